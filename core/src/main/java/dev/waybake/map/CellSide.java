package dev.waybake.map;

import java.util.Locale;

/** A side of a cell. North is up, where y is lower. {@link Grid#sides} says which a cell has. */
public enum CellSide {
    /** Toward higher x. */
    EAST,
    /** Toward higher y. */
    SOUTH,
    /** Toward lower x. */
    WEST,
    /** Toward lower y. */
    NORTH,
    /** Of a hexagon. */
    SOUTH_EAST,
    /** Of a hexagon. */
    SOUTH_WEST,
    /** Of a hexagon. */
    NORTH_WEST,
    /** Of a hexagon. */
    NORTH_EAST;

    private static final CellSide[] ALL = values();

    /** The same edge, as the neighbour across it has it. */
    public CellSide opposite() {
        return ALL[ordinal() ^ 2];
    }

    /** Its name in files and commands, such as {@code north} or {@code south-east}. */
    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
