package dev.waybake.internal.index.corner;

import java.util.Arrays;

/**
 * While a portal stays within one <em>octant</em> (between steps s and s + 1) of a tile's cells, the cost of the leg
 * to it is linear in the cell: a base, which is its value at the tile's top left, plus that octant's slope. So two such
 * costs are compared for all 64 cells by one look-up.
 */
final class Slopes {
    private static final int CELLS = Tiles.STORED * Tiles.STORED;

    private final long[] perColumn = new long[Heading.STEPS];
    private final long[] perRow = new long[Heading.STEPS];
    /** For each two octants: the sorted differences of their slopes, and the cells up to each difference. */
    private final long[] differences = new long[Heading.STEPS * Heading.STEPS * CELLS];

    private final long[] cells = new long[differences.length];

    Slopes(StepLengths lengths) {
        long straight = lengths.straight();
        long aside = lengths.diagonal() - straight;
        for (int octant = 0; octant < Heading.STEPS; octant++) {
            int axis = (octant + 1) / 2 * 2 % Heading.STEPS;
            int diagonal = octant | 1;
            perColumn[octant] = -Heading.dx(diagonal) * (Heading.dx(axis) != 0 ? straight : aside);
            perRow[octant] = -Heading.dy(diagonal) * (Heading.dy(axis) != 0 ? straight : aside);
        }
        for (int pair = 0; pair < Heading.STEPS * Heading.STEPS; pair++) {
            tabulate(pair / Heading.STEPS, pair % Heading.STEPS, pair * CELLS);
        }
    }

    /** The base of the leg to a portal that lies this far from the tile's top left. */
    long base(int octant, int dx, int dy) {
        return -(perColumn[octant] * dx + perRow[octant] * dy);
    }

    /** The least that the slope adds to a base within a tile. */
    long least(int octant) {
        return (Tiles.STORED - 1) * (Math.min(0, perColumn[octant]) + Math.min(0, perRow[octant]));
    }

    long most(int octant) {
        return (Tiles.STORED - 1) * (Math.max(0, perColumn[octant]) + Math.max(0, perRow[octant]));
    }

    /** The cells at which the first cost is no more than the second. */
    long noWorse(int octant, long base, int otherOctant, long otherBase) {
        long lead = otherBase - base;
        int at = (octant * Heading.STEPS + otherOctant) * CELLS;
        if (lead < differences[at]) {
            return 0;
        }
        if (lead >= differences[at + CELLS - 1]) {
            return -1L;
        }
        for (int half = CELLS / 2; half > 0; half >>= 1) {
            at += (int) ((differences[at + half] - lead - 1) >> 63) & half;
        }
        return cells[at];
    }

    private void tabulate(int octant, int other, int at) {
        long[] sorted = new long[CELLS];
        for (int cell = 0; cell < CELLS; cell++) {
            long difference = (perColumn[octant] - perColumn[other]) * (cell % Tiles.STORED)
                    + (perRow[octant] - perRow[other]) * (cell / Tiles.STORED);
            sorted[cell] = difference * CELLS + cell;
        }
        Arrays.sort(sorted);
        long mask = 0;
        for (int i = 0; i < CELLS; i++) {
            mask |= 1L << sorted[i];
            differences[at + i] = sorted[i] >> 6;
            cells[at + i] = mask;
        }
    }
}
