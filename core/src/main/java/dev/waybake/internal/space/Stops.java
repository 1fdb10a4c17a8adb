package dev.waybake.internal.space;

import dev.waybake.map.CellSide;
import dev.waybake.map.Fence;
import dev.waybake.map.Grid;
import dev.waybake.map.Profile;

/**
 * A cell's <em>stops</em> are a bit for each of the eight steps, in the order of {@link Rules}, that may not leave it.
 * On squares they are the straight steps that fences stop. A hexagon has two of the eight stopped by its shape as well.
 */
public final class Stops {
    private static final int ALL = 0xff;
    /** For each grid, each parity and the stop bits of each set of fences. */
    private static final byte[] BY_FENCES = new byte[Grid.values().length * 2 * (ALL + 1)];

    static {
        Rules steps = new Rules(Profile.DEFAULT, Grid.SQUARE);
        for (Grid grid : Grid.values()) {
            for (int at = 0; at <= 1; at++) {
                for (int fences = 0; fences <= ALL; fences++) {
                    int stops = grid.isHexagonal() ? ALL : fences;
                    for (CellSide side : grid.sides()) {
                        int move = steps.moveBy(grid.neighbourX(at, at, side) - at, grid.neighbourY(at, at, side) - at);
                        stops &= (fences & Fence.stopBit(side)) == 0 ? ~(1 << move) : ALL;
                    }
                    BY_FENCES[index(grid, at, at, fences)] = (byte) stops;
                }
            }
        }
    }

    private Stops() {}

    /** The stops of one cell, given its {@code GridMap.fencesAt}. */
    public static int of(Grid grid, int x, int y, int fences) {
        return BY_FENCES[index(grid, x, y, fences & ALL)] & ALL;
    }

    /** The number of the straight step that goes this way. */
    public static int straight(int dx, int dy) {
        return dy == 0 ? 1 - dx : 2 - dy;
    }

    /** Copies the stops of a rectangle, row by row, and says whether there are any. */
    public static boolean copy(Ground ground, int left, int top, int width, int height, byte[] out) {
        int any = 0;
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                out[y * width + x] = (byte) ground.stops(left + x, top + y);
                any |= out[y * width + x];
            }
        }
        return any != 0;
    }

    private static int index(Grid grid, int x, int y, int fences) {
        return (2 * grid.ordinal() + ((grid.shiftsRows() ? y : x) & 1)) * (ALL + 1) + fences;
    }
}
