package dev.waybake.internal.util;

import java.util.Arrays;

/**
 * A queue for a search from one source whose steps all cost much the same. Its ring of buckets are each no wider than
 * the cheapest step, so the order within one does not matter, and a push or a pop takes a few instructions.
 */
public final class Buckets implements NodeQueue {
    private final int[] first = new int[Long.SIZE];
    /** For each push: its node, and the push before it in the same bucket. */
    private int[] pushes = new int[256];

    private int size;
    private int shift;
    private long occupied;
    private int current;

    /** Prepares for steps within these costs, and says whether they are close enough for the ring to span them. */
    public boolean suits(long cheapestStep, long dearestStep) {
        shift = Long.SIZE - 1 - Long.numberOfLeadingZeros(cheapestStep);
        return dearestStep >> shift < Long.SIZE - 1;
    }

    @Override
    public void push(long distance, int node) {
        if (size == pushes.length) {
            pushes = Arrays.copyOf(pushes, 2 * size);
        }
        int bucket = (int) (distance >> shift) & Long.SIZE - 1;
        pushes[size] = node;
        pushes[size + 1] = first[bucket];
        first[bucket] = size;
        size += 2;
        occupied |= 1L << bucket;
    }

    @Override
    public int pop() {
        current = current + Long.numberOfTrailingZeros(Long.rotateRight(occupied, current)) & Long.SIZE - 1;
        int push = first[current];
        int before = pushes[push + 1];
        first[current] = before;
        occupied ^= (long) (before >>> 31) << current;
        return pushes[push];
    }

    @Override
    public void clear() {
        Arrays.fill(first, -1);
        size = 0;
        occupied = 0;
        current = 0;
    }
}
