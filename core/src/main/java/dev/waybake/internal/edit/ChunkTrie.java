package dev.waybake.internal.edit;

import dev.waybake.internal.space.Cell;
import dev.waybake.internal.util.IntList;

/**
 * An immutable map from keys to chunks. A changed copy shares all but four small nodes with the original, on a map of
 * any size.
 */
public final class ChunkTrie {
    public static final ChunkTrie EMPTY = new ChunkTrie(0, new Object[0]);

    /** Each level takes three bits of both coordinates, from this bit down to the chunks' own. */
    private static final int TOP = 12;

    private static final int LEVEL = 3;

    private final long mask;
    private final Object[] children;

    private ChunkTrie(long mask, Object[] children) {
        this.mask = mask;
        this.children = children;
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
        return slots == 0 ? EMPTY : new ChunkTrie(slots, copy);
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
