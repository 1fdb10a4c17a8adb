package dev.waybake.internal.space;

/** Where one profile's body can stand, and at what cost. */
public interface Ground {
    /** The hundredths that a body anchored here pays; {@code Costs.WALL} where it cannot stand or is off the map. */
    int cost(int x, int y);

    /** The {@link Stops} of a body anchored here. */
    default int stops(int x, int y) {
        return 0;
    }

    /** Whether any cell may have {@link #stops}. */
    default boolean hasStops() {
        return false;
    }
}
