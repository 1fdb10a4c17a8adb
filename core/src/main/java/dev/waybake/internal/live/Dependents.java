package dev.waybake.internal.live;

import dev.waybake.internal.edit.Chunk;
import dev.waybake.internal.util.IntIndex;
import dev.waybake.internal.util.IntList;
import org.jspecify.annotations.Nullable;

/**
 * The edited chunks whose patches rest on each price and on the tags, so that turning to other terms reads those alone.
 * Kinds of terrain are bits, modulo 64.
 */
final class Dependents {
    // Where the lists start: by the kind whose price moves, by the kind that becomes a wall or ground, and for tags.
    private static final int PRICES = 0;
    private static final int WALLS = Long.SIZE;
    private static final int TAGS = 2 * Long.SIZE;

    private final Layers layers;
    private final @Nullable IntIndex[] lists = new IntIndex[TAGS + 1];

    /** Chunks are sorted into the lists only when terms change, as in most games they never do. */
    private final IntIndex unsorted = new IntIndex();

    Dependents(Layers layers) {
        this.layers = layers;
    }

    /** Notes a chunk that has been read. */
    void note(int key) {
        unsorted.add(key);
    }

    /** Appends and forgets the chunks that rest on what has changed, which must be read and noted again. */
    void take(long repriced, long rewalled, boolean retagged, IntList keys) {
        for (int i = 0; i < unsorted.size(); i++) {
            sort(unsorted.key(i));
        }
        unsorted.clear();
        take(PRICES, repriced, keys);
        take(WALLS, rewalled, keys);
        take(TAGS, retagged ? 1 : 0, keys);
    }

    private void sort(int key) {
        if (layers.hasEditsIn(key, Chunk.SIDE)) {
            add(PRICES, layers.kindsPaidFor(key), key);
            add(WALLS, layers.kindsAround(key), key);
            add(TAGS, layers.hasSteps(key) ? 1 : 0, key);
        }
    }

    private void add(int first, long bits, int key) {
        for (long left = bits; left != 0; left &= left - 1) {
            int at = first + Long.numberOfTrailingZeros(left);
            IntIndex list = lists[at];
            if (list == null) {
                list = new IntIndex();
                lists[at] = list;
            }
            list.add(key);
        }
    }

    private void take(int first, long bits, IntList keys) {
        for (long left = bits; left != 0; left &= left - 1) {
            IntIndex list = lists[first + Long.numberOfTrailingZeros(left)];
            if (list != null) {
                for (int i = 0; i < list.size(); i++) {
                    keys.add(list.key(i));
                }
                list.clear();
            }
        }
    }
}
