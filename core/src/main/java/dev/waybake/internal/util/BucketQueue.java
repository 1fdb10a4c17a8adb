package dev.waybake.internal.util;

import java.util.Arrays;

/**
 * A queue of nodes that keeps their keys in order only from one bucket to the next, so that a push or a pop takes a few
 * instructions. Within a bucket the newest comes first. Keys beyond its ring of buckets wait in a heap.
 */
public final class BucketQueue {
    private static final int RING = 512;

    private final long never;
    private final int[] heads = new int[RING];
    private final long[] occupied = new long[RING / Long.SIZE];
    private final MinHeap beyond = new MinHeap();
    /** For each entry: its node, and the entry after it. Entry 0 ends a list. */
    private int[] entries = new int[512];

    private int size;
    private int free;
    private int shift;
    private long current;
    /** Whether the ring is known to be empty. Nothing is pushed then, so a flood that has ended is quick to ask. */
    private boolean dry;

    /** {@code never} is the {@link #frontier} when no node waits. */
    public BucketQueue(long never) {
        this.never = never;
    }

    /** Empties it, and makes its buckets no wider than this. */
    public void clear(long width) {
        for (int word = 0; word < occupied.length; word++) {
            for (; occupied[word] != 0; occupied[word] &= occupied[word] - 1) {
                heads[word * Long.SIZE + Long.numberOfTrailingZeros(occupied[word])] = 0;
            }
        }
        beyond.clear();
        shift = Long.SIZE - 1 - Long.numberOfLeadingZeros(Math.max(1, width));
        size = 2;
        free = 0;
        dry = true;
    }

    /** Adds a node of any key. The queue must have been cleared or emptied since the last push. */
    public void seed(long key, int node) {
        beyond.push(key, node);
    }

    /** Adds a node whose key is, or may count as, no lower than the {@link #frontier}. */
    public void push(long key, int node) {
        if (isInRing(key)) {
            link((int) Math.max(key >> shift, current) & RING - 1, node);
        } else {
            beyond.push(key, node);
        }
    }

    /** Whether a key would go straight to a bucket. Only then does pushing it leave the order of all others alone. */
    public boolean isInRing(long key) {
        return (key >> shift) - current < RING;
    }

    /** No waiting node has a lower key; if none waits, the key for that. */
    public long frontier() {
        return heads[(int) current & RING - 1] != 0 || advance() ? current << shift : never;
    }

    /** A node from the bucket at the frontier, which must have been asked for just before. */
    public int pop() {
        int bucket = (int) current & RING - 1;
        int entry = heads[bucket];
        heads[bucket] = entries[entry + 1];
        entries[entry + 1] = free;
        free = entry;
        return entries[entry];
    }

    private void link(int bucket, int node) {
        int entry = free;
        if (entry != 0) {
            free = entries[entry + 1];
        } else {
            entries = size < entries.length ? entries : Arrays.copyOf(entries, 2 * size);
            entry = size;
            size += 2;
        }
        entries[entry] = node;
        entries[entry + 1] = heads[bucket];
        heads[bucket] = entry;
        occupied[bucket >> 6] |= 1L << bucket;
    }

    private boolean advance() {
        int at = (int) current & RING - 1;
        occupied[at >> 6] &= ~(1L << at);
        long next = Long.MAX_VALUE;
        for (int ahead = 0; ahead < RING && !dry; ahead += Long.SIZE - (at + ahead & Long.SIZE - 1)) {
            long bits = occupied[(at + ahead & RING - 1) >> 6] >>> at + ahead;
            if (bits != 0) {
                next = current + ahead + Long.numberOfTrailingZeros(bits);
                break;
            }
        }
        if (!beyond.isEmpty()) {
            next = Math.min(next, beyond.leastKey() >> shift);
            while (!beyond.isEmpty() && beyond.leastKey() >> shift == next) {
                link((int) next & RING - 1, beyond.pop());
            }
        }
        dry = next == Long.MAX_VALUE;
        current = dry ? current : next;
        return !dry;
    }
}
