package dev.waybake.internal.hub;

import dev.waybake.internal.space.Cell;

/** Numbers some cells of one region in reading order, at a quarter of a byte for each cell of the region. */
public final class CellRanks {
    /** For each 32 cells of the region: the members before them, above a bit for each member. */
    private final long[] words;

    private final int regionBits;

    /** The cells are in reading order. */
    public CellRanks(Layout layout, int[] cells) {
        regionBits = layout.indexBits() / 2;
        words = new long[bytes(layout, cells.length) / Long.BYTES];
        for (int rank = cells.length - 1; rank >= 0; rank--) {
            int place = place(cells[rank]);
            words[place >> 5] = (long) rank << 32 | Integer.toUnsignedLong((int) words[place >> 5] | 1 << place);
        }
    }

    /** The heap that it takes for so many members. */
    public static int bytes(Layout layout, int members) {
        return members == 0 ? 0 : layout.region() * layout.region() / Integer.SIZE * Long.BYTES;
    }

    public long bytes() {
        return (long) Long.BYTES * words.length;
    }

    /** The number of a cell that is a member. */
    public int of(int cell) {
        int place = place(cell);
        long word = words[place >> 5];
        return (int) (word >> 32) + Integer.bitCount((int) word & ~(-1 << place));
    }

    private int place(int cell) {
        int inside = (1 << regionBits) - 1;
        return (Cell.y(cell) & inside) << regionBits | (Cell.x(cell) & inside);
    }
}
