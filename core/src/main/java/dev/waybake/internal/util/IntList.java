package dev.waybake.internal.util;

import java.util.Arrays;

/** A growing list of ints that allocates nothing once it has reached its working size. */
public final class IntList {
    private int[] values = new int[16];
    private int size;

    public void add(int value) {
        if (size == values.length) {
            values = Arrays.copyOf(values, 2 * size);
        }
        values[size++] = value;
    }

    public void addAll(int[] source, int from, int count) {
        int at = size;
        resize(at + count);
        System.arraycopy(source, from, values, at, count);
    }

    public int get(int index) {
        return values[index];
    }

    public void set(int index, int value) {
        values[index] = value;
    }

    public int last() {
        return values[size - 1];
    }

    public int pop() {
        return values[--size];
    }

    public int size() {
        return size;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    public void clear() {
        size = 0;
    }

    /** Sets the size; any new elements hold whatever was there before. */
    public void resize(int newSize) {
        if (newSize > values.length) {
            values = Arrays.copyOf(values, Math.max(newSize, 2 * values.length));
        }
        size = newSize;
    }

    /** Reverses the elements from this index to the end. */
    public void reverseFrom(int from) {
        for (int i = from, j = size - 1; i < j; i++, j--) {
            int value = values[i];
            values[i] = values[j];
            values[j] = value;
        }
    }

    /** The backing array, valid until the list next grows. */
    public int[] array() {
        return values;
    }

    public int[] toArray() {
        return Arrays.copyOf(values, size);
    }
}
