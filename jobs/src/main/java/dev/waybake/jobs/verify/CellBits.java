package dev.waybake.jobs.verify;

import dev.waybake.map.GridMap;
import org.jspecify.annotations.Nullable;

/** A set of a map's cells, counted from its top left. Only the blocks that hold some take memory. */
final class CellBits {
    private static final int SIDE = Long.SIZE;

    private final int across;
    private final long[] @Nullable [] blocks;

    CellBits(GridMap map) {
        across = (map.width() - 1) / SIDE + 1;
        blocks = new long[across * ((map.height() - 1) / SIDE + 1)][];
    }

    boolean has(int x, int y) {
        long[] rows = blocks[block(x, y)];
        return rows != null && (rows[y % SIDE] >>> x & 1) != 0;
    }

    /** Says whether the cell is new. */
    boolean add(int x, int y) {
        long[] rows = blocks[block(x, y)];
        if (rows == null) {
            rows = new long[SIDE];
            blocks[block(x, y)] = rows;
        }
        long before = rows[y % SIDE];
        rows[y % SIDE] |= 1L << x;
        return rows[y % SIDE] != before;
    }

    private int block(int x, int y) {
        return y / SIDE * across + x / SIDE;
    }
}
