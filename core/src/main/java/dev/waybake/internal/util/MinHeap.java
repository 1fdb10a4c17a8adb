package dev.waybake.internal.util;

import java.util.Arrays;

/** A queue of ints by long key; the same pushes and pops always give the same order. */
public final class MinHeap {
    private long[] keys = new long[64];
    private int[] values = new int[64];
    private int size;

    public void push(long key, int value) {
        if (size + 1 == keys.length) {
            keys = Arrays.copyOf(keys, 2 * keys.length);
            values = Arrays.copyOf(values, keys.length);
        }
        rise(size++, key, value);
    }

    /** The key of the value that {@link #pop} would return. */
    public long leastKey() {
        return keys[0];
    }

    public int pop() {
        long[] k = keys;
        int[] v = values;
        int top = v[0];
        int last = --size;
        int hole = 0;
        // Sinking the hole to a leaf needs no branch that depends on the keys.
        for (int child = 1; child < last; child = 2 * hole + 1) {
            child += (int) ((k[child + 1] - k[child]) >>> 63);
            k[hole] = k[child];
            v[hole] = v[child];
            hole = child;
        }
        if (hole != last) {
            rise(hole, k[last], v[last]);
        }
        return top;
    }

    /** The value that {@link #pop} would return. */
    public int peek() {
        return values[0];
    }

    public boolean isEmpty() {
        return size == 0;
    }

    public void clear() {
        size = 0;
    }

    private void rise(int from, long key, int value) {
        int hole = from;
        while (hole > 0 && keys[(hole - 1) >> 1] > key) {
            int parent = (hole - 1) >> 1;
            keys[hole] = keys[parent];
            values[hole] = values[parent];
            hole = parent;
        }
        keys[hole] = key;
        values[hole] = value;
    }
}
