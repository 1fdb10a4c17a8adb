package dev.waybake.internal.util;

import java.util.Arrays;

/** A growing list of longs that allocates nothing once it has reached its working size. */
public final class LongList {
    private long[] values = new long[16];
    private int size;

    public void add(long value) {
        if (size == values.length) {
            values = Arrays.copyOf(values, 2 * size);
        }
        values[size++] = value;
    }

    public long get(int index) {
        return values[index];
    }

    public void set(int index, long value) {
        values[index] = value;
    }

    public int size() {
        return size;
    }

    public void clear() {
        size = 0;
    }

    public void sort() {
        Arrays.sort(values, 0, size);
    }

    /** Sorts it, and keeps one of each value. */
    public void sortDistinct() {
        sort();
        int kept = Math.min(1, size);
        for (int i = 1; i < size; i++) {
            if (values[i] != values[kept - 1]) {
                values[kept++] = values[i];
            }
        }
        size = kept;
    }

    public boolean hasSameValues(LongList other) {
        boolean same = size == other.size;
        for (int i = 0; i < size && same; i++) {
            same = values[i] == other.values[i];
        }
        return same;
    }

    public long[] toArray() {
        return Arrays.copyOf(values, size);
    }
}
