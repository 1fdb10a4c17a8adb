package dev.waybake.internal.edit;

import dev.waybake.internal.space.Cell;
import dev.waybake.internal.util.IntList;
import java.util.function.IntBinaryOperator;

/**
 * An immutable map from keys to chunks. A changed copy shares all but four small nodes with the original, on a map of
 * any size.
 */
public final class ChunkTrie {
    public static final ChunkTrie EMPTY = new ChunkTrie(0, new Object[0], 0);

    /** Each level takes three bits of both coordinates, from this bit down to the chunks' own. */
    private static final int TOP = 12;

    private static final int LEVEL = 3;

    private final long mask;
    private final Object[] children;
    private final int size;

    private ChunkTrie(long mask, Object[] children, int size) {
        this.mask = mask;
        this.children = children;
        this.size = size;
    }

    /** The number of its chunks. */
    int size() {
        return size;
    }

    /** The chunk that holds a cell. */
    public Chunk get(int cell) {
        ChunkTrie node = this;
        for (int shift = TOP; shift > LEVEL && node != EMPTY; shift -= LEVEL) {
            node = (ChunkTrie) node.child(slot(cell, shift), EMPTY);
        }
        return (Chunk) node.child(slot(cell, LEVEL), Chunk.EMPTY);
    }

    ChunkTrie with(int cell, Chunk chunk) {
        return with(cell, chunk.isEmpty() ? Chunk.EMPTY : chunk, TOP);
    }

    /** A copy in which each cell of a rectangle has the value that the function gives for its x and y. */
    ChunkTrie withCells(int left, int top, int width, int height, IntBinaryOperator valueAt) {
        ChunkTrie changed = this;
        for (int y = top & -Chunk.SIDE; y < top + height; y += Chunk.SIDE) {
            for (int x = left & -Chunk.SIDE; x < left + width; x += Chunk.SIDE) {
                int key = Cell.at(x, y);
                changed = changed.with(key, get(key).withCells(key, left, top, left + width, top + height, valueAt));
            }
        }
        return changed;
    }

    /** A copy in which each edited cell has the value that the function gives for that cell and its value now. */
    ChunkTrie withValues(IntBinaryOperator valueFor) {
        ChunkTrie copy = this;
        for (int key : keys()) {
            Chunk chunk = get(key);
            copy = copy.withCells(Cell.x(key), Cell.y(key), Chunk.SIDE, Chunk.SIDE, (x, y) -> {
                int value = chunk.value(Chunk.bitOf(Cell.at(x, y)));
                return value == Overlay.UNEDITED ? value : valueFor.applyAsInt(Cell.at(x, y), value);
            });
        }
        return copy;
    }

    /** The keys of the chunks, in an order that depends on nothing else. */
    int[] keys() {
        IntList keys = new IntList();
        listDifferences(EMPTY, keys);
        return keys.toArray();
    }

    /** Appends the keys whose chunks are not the same object in both, in time proportional to their number. */
    public void listDifferences(ChunkTrie other, IntList keys) {
        listDifferences(other, 0, TOP, keys);
    }

    private void listDifferences(ChunkTrie other, int corner, int shift, IntList keys) {
        for (long left = this == other ? 0 : mask | other.mask; left != 0; left &= left - 1) {
            int slot = Long.numberOfTrailingZeros(left);
            int key = corner + Cell.at((slot & 7) << shift, (slot >> 3) << shift);
            Object mine = child(slot, EMPTY);
            Object theirs = other.child(slot, EMPTY);
            if (mine != theirs && shift == LEVEL) {
                keys.add(key);
            } else if (mine != theirs) {
                ((ChunkTrie) mine).listDifferences((ChunkTrie) theirs, key, shift - LEVEL, keys);
            }
        }
    }

    private ChunkTrie with(int cell, Chunk chunk, int shift) {
        int slot = slot(cell, shift);
        Object absent = shift == LEVEL ? Chunk.EMPTY : EMPTY;
        Object before = child(slot, absent);
        Object after = shift == LEVEL ? chunk : ((ChunkTrie) before).with(cell, chunk, shift - LEVEL);
        if (after == before) {
            return this;
        }
        long slots = after == absent ? mask & ~(1L << slot) : mask | 1L << slot;
        Object[] copy = new Object[Long.bitCount(slots)];
        int earlier = rank(slot);
        int later = Long.bitCount(mask >>> slot >>> 1);
        System.arraycopy(children, 0, copy, 0, earlier);
        System.arraycopy(children, children.length - later, copy, copy.length - later, later);
        if (after != absent) {
            copy[earlier] = after;
        }
        int count = shift == LEVEL ? copy.length : size - ((ChunkTrie) before).size + ((ChunkTrie) after).size;
        return slots == 0 ? EMPTY : new ChunkTrie(slots, copy, count);
    }

    private Object child(int slot, Object absent) {
        return (mask >>> slot & 1) == 0 ? absent : children[rank(slot)];
    }

    private int rank(int slot) {
        return Long.bitCount(mask & ((1L << slot) - 1));
    }

    private static int slot(int cell, int shift) {
        return (Cell.y(cell) >> shift & 7) << 3 | (Cell.x(cell) >> shift & 7);
    }
}
