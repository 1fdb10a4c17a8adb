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

    /** Whether nothing was added since it was last cleared. */
    public boolean isCleared() {
        return keys.size() == 0;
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

    /** Whether any cell lies in a chunk that meets this square. */
    public boolean isNear(int left, int top, int side) {
        for (int y = top & -Chunk.SIDE; y < top + side && !isCleared(); y += Chunk.SIDE) {
            for (int x = left & -Chunk.SIDE; x < left + side; x += Chunk.SIDE) {
                if (maskOf(Cell.at(x, y)) != 0) {
                    return true;
                }
            }
        }
        return false;
    }

    private void listMissingFrom(CellSet other, IntList out) {
        for (int chunk = 0; chunk < keys.size(); chunk++) {
            if ((masks.get(chunk) & ~other.maskOf(keys.key(chunk))) != 0) {
                out.add(keys.key(chunk));
            }
        }
    }

    private void addAll(int key, long mask) {
        int chunk = keys.add(key);
        if (chunk == masks.size()) {
            masks.add(0);
        }
        masks.set(chunk, masks.get(chunk) | mask);
    }
}
