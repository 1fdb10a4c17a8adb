package dev.waybake.map;

import java.io.Serializable;

/**
 * A wall on the side of a cell. It stops steps, but not links or custom jumps.
 *
 * @param x the cell's column
 * @param y the cell's row
 * @param side the cell's side
 * @param oneWay whether it stops only the step that leaves this cell, as at the foot of a cliff
 * @param clear whether it can be seen through, as a one-way fence always can
 */
public record Fence(int x, int y, CellSide side, boolean oneWay, boolean clear) implements Serializable {
    /** The number that every {@link GridMap#fencesAt} is below. */
    public static final int BITS_LIMIT = 1 << Short.SIZE;

    /** Makes a one-way fence clear. */
    public Fence {
        clear |= oneWay;
    }

    /** A fence that stops steps both ways, and sight. */
    public Fence(int x, int y, CellSide side) {
        this(x, y, side, false, false);
    }

    /** A copy that stops only the step that leaves its cell. */
    public Fence asOneWay() {
        return new Fence(x, y, side, true, true);
    }

    /** A copy that can be seen through. */
    public Fence asClear() {
        return new Fence(x, y, side, oneWay, true);
    }

    /** A copy that is so many columns and rows away. */
    public Fence movedBy(int across, int down) {
        return new Fence(x + across, y + down, side, oneWay, clear);
    }

    /** A copy on the same edge that belongs to the cell across it. A one-way fence then stops the other way. */
    public Fence turned(Grid grid) {
        return new Fence(grid.neighbourX(x, y, side), grid.neighbourY(x, y, side), side.opposite(), oneWay, clear);
    }

    /** The bit of {@link GridMap#fencesAt} that says that the step out of a cell by this side is stopped. */
    public static int stopBit(CellSide side) {
        return 1 << side.ordinal();
    }

    /** The bit of {@link GridMap#fencesAt} that says that this side blocks sight. */
    public static int sightBit(CellSide side) {
        return stopBit(side) << Byte.SIZE;
    }

    /** Is shown cells, each with some bits of {@link GridMap#fencesAt}. */
    @FunctionalInterface
    public interface Marker {
        /** Takes a cell in the coordinates that queries use. */
        void mark(int x, int y, int bits);
    }

    /** Shows what it adds to its own cell and, if that is on the map, to the cell across it. */
    public void mark(MapInfo map, Marker marker) {
        marker.mark(x, y, bits());
        Fence back = turned(map.grid());
        if (!oneWay && map.contains(back.x, back.y)) {
            marker.mark(back.x, back.y, back.bits());
        }
    }

    /** What it adds to {@link GridMap#fencesAt} of its own cell. */
    public int bits() {
        return stopBit(side) | (clear ? 0 : sightBit(side));
    }
}
