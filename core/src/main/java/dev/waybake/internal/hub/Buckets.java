package dev.waybake.internal.hub;

import dev.waybake.internal.util.MinHeap;
import java.util.Arrays;

/**
 * A queue of the ways that a search from one source has found. Its ring of buckets are each no wider than the cheapest
 * edge, so the order within one does not matter, and a push or a pop takes a few instructions. A way that lies beyond
 * the ring waits in a heap.
 */
final class Buckets {
    private static final int MOST_BUCKETS = 1 << 14;

    private final int shift;

    /** For each bucket that is occupied: its last push. */
    private final int[] last;

    private final long[] occupied;
    private final MinHeap beyond = new MinHeap();

    /** For each push: its way, and the push before it in the same bucket, or -1. */
    private long[] ways = new long[256];

    private int[] earlier = new int[ways.length];
    private int pushes;
    private int inRing;

    /** The least way's bucket, counting on past the ring's end. */
    private long current;

    Buckets(long cheapestEdge, long dearestEdge) {
        shift = Long.SIZE - 1 - Long.numberOfLeadingZeros(cheapestEdge);
        last = new int[2 * Integer.highestOneBit((int) Math.min(MOST_BUCKETS, (dearestEdge >> shift) + 2 * Long.SIZE))];
        occupied = new long[last.length / Long.SIZE];
    }

    void clear() {
        Arrays.fill(occupied, 0);
        beyond.clear();
        pushes = 0;
        inRing = 0;
        current = 0;
    }

    void push(long way) {
        if ((way >> shift) - current >= last.length - Long.SIZE) {
            beyond.push(way, 0);
            return;
        }
        if (pushes == ways.length) {
            ways = Arrays.copyOf(ways, 2 * pushes);
            earlier = Arrays.copyOf(earlier, 2 * pushes);
        }
        int bucket = (int) (way >> shift) & last.length - 1;
        long bits = occupied[bucket >> 6];
        ways[pushes] = way;
        earlier[pushes] = last[bucket] | ((int) (bits >>> bucket) & 1) - 1;
        last[bucket] = pushes++;
        occupied[bucket >> 6] = bits | 1L << bucket;
        inRing++;
    }

    /** There must be one. */
    long pop() {
        if (!beyond.isEmpty()) {
            takeIn();
        }
        long bits = occupied[(int) (current >> 6) & occupied.length - 1] >>> current;
        while (bits == 0) {
            current = (current | Long.SIZE - 1) + 1;
            bits = occupied[(int) (current >> 6) & occupied.length - 1];
        }
        current += Long.numberOfTrailingZeros(bits);
        int bucket = (int) current & last.length - 1;
        int push = last[bucket];
        last[bucket] = earlier[push];
        occupied[bucket >> 6] ^= (long) (earlier[push] >>> 31) << bucket;
        inRing--;
        return ways[push];
    }

    /** Moves into the ring all that now lies within it. */
    private void takeIn() {
        if (inRing == 0) {
            current = beyond.leastKey() >> shift;
        }
        while (!beyond.isEmpty() && (beyond.leastKey() >> shift) - current < last.length - Long.SIZE) {
            push(beyond.leastKey());
            beyond.pop();
        }
    }
}
