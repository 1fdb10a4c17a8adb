package dev.waybake.internal.hub;

import dev.waybake.map.Costs;
import java.util.List;

/** Forecasts and bakes one profile's set of tables with one kind of portals. */
public interface SetBuilder {
    /**
     * What a bake made.
     *
     * @param tables all its parts, and the heap that the whole loaded set takes
     * @param mostSteps the most moves between a cell and its first portal
     * @param tileSide see {@link SetFacts}
     * @param tileWords see {@link SetFacts}
     */
    record Built(Hierarchy hierarchy, WrittenTables tables, double mostSteps, int tileSide, int tileWords) {}

    /** The sides to try for the smallest sectors if the user chose none, the fastest first. */
    List<Integer> sectors();

    /** See {@link Layout#groundCost}. */
    default int groundCost() {
        return Costs.WALL;
    }

    /** The heap that the steps in one process share, beside the map. */
    default long sharedBytes() {
        return 0;
    }

    /** A guess at the loaded set's heap. The rules are fitted to game maps, and can be off by half either way. */
    long forecast(Layout layout);

    /** Bakes the set, which should take at most {@code memory} bytes when loaded. */
    Built build(Layout layout, long memory);
}
