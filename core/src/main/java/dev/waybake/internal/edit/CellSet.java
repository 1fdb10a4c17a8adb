package dev.waybake.internal.edit;

import dev.waybake.internal.space.Cell;
import dev.waybake.internal.util.IntIndex;
import dev.waybake.internal.util.IntList;
import dev.waybake.internal.util.LongList;

/** A set of {@code Cell}s that allocates nothing once it has reached its working size. */
public final class CellSet {
    private final IntIndex keys = new IntIndex();
    private final LongList masks = new LongList();

    public void add(int cell) {
        addAll(Chunk.keyOf(cell), 1L << Chunk.bitOf(cell));
    }

    public boolean contains(int cell) {
        return (maskOf(Chunk.keyOf(cell)) >>> Chunk.bitOf(cell) & 1) != 0;
    }

    public void clear() {
        keys.clear();
        masks.clear();
    }

    /** Makes this set equal to another. */
    public void copy(CellSet other) {
        clear();
        for (int chunk = 0; chunk < other.keys.size(); chunk++) {
            addAll(other.keys.key(chunk), other.masks.get(chunk));
        }
    }

    /** The number of chunks that have had cells since it was last cleared. */
    public int chunks() {
        return keys.size();
    }

    public int key(int chunk) {
        return keys.key(chunk);
    }

    public long mask(int chunk) {
        return masks.get(chunk);
    }

    /** Adds a rectangle, right and bottom excluded. */
    public void addRectangle(int left, int top, int right, int bottom) {
        for (int y = top & -Chunk.SIDE; y < bottom; y += Chunk.SIDE) {
            for (int x = left & -Chunk.SIDE; x < right; x += Chunk.SIDE) {
                addAll(Cell.at(x, y), maskWithin(left - x, top - y, right - x, bottom - y));
            }
        }
    }

    /** Takes out, or puts back, a cell that was added. */
    public void toggle(int cell) {
        int chunk = keys.find(Chunk.keyOf(cell));
        masks.set(chunk, masks.get(chunk) ^ 1L << Chunk.bitOf(cell));
    }

    /** Appends the keys of the chunks in which the two sets differ, some of them twice. */
    public void listDifferences(CellSet other, IntList out) {
        listMissingFrom(other, out);
        other.listMissingFrom(this, out);
    }

    public long maskOf(int key) {
        int chunk = keys.find(key);
        return chunk < 0 ? 0 : masks.get(chunk);
    }

    /** Whether any cell lies in this square. */
    public boolean isNear(int left, int top, int side) {
        for (int y = top & -Chunk.SIDE; y < top + side && chunks() > 0; y += Chunk.SIDE) {
            for (int x = left & -Chunk.SIDE; x < left + side; x += Chunk.SIDE) {
                if ((maskOf(Cell.at(x, y)) & maskWithin(left - x, top - y, left + side - x, top + side - y)) != 0) {
                    return true;
                }
            }
        }
        return false;
    }

    /** The cells of a chunk in a rectangle that meets it, counted from the chunk's top left. */
    private static long maskWithin(int left, int top, int right, int bottom) {
        long rows = -1L << Chunk.SIDE * Math.max(0, top) & -1L >>> Chunk.SIDE * Math.max(0, Chunk.SIDE - bottom);
        int columns = 0xff << Math.max(0, left) & 0xff >> Math.max(0, Chunk.SIDE - right);
        return rows & columns * Chunk.LEFT_COLUMN;
    }

    private void listMissingFrom(CellSet other, IntList out) {
        for (int chunk = 0; chunk < keys.size(); chunk++) {
            if ((masks.get(chunk) & ~other.maskOf(keys.key(chunk))) != 0) {
                out.add(keys.key(chunk));
            }
        }
    }

    public void addAll(int key, long mask) {
        int chunk = keys.add(key);
        if (chunk == masks.size()) {
            masks.add(0);
        }
        masks.set(chunk, masks.get(chunk) | mask);
    }
}
