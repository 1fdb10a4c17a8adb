package dev.waybake.internal.util;

import java.util.Arrays;

/** An array of ints, at first 0, that takes memory only round those that are set. */
public final class SparseInts {
    private static final int PAGE_BITS = 8;
    private static final int[] ZEROS = new int[1 << PAGE_BITS];

    private final int[][] pages;

    public SparseInts(int length) {
        pages = new int[(length >> PAGE_BITS) + 1][];
        Arrays.fill(pages, ZEROS);
    }

    public int get(int index) {
        return pages[index >> PAGE_BITS][index & ZEROS.length - 1];
    }

    public void set(int index, int value) {
        if (pages[index >> PAGE_BITS] == ZEROS) {
            pages[index >> PAGE_BITS] = new int[ZEROS.length];
        }
        pages[index >> PAGE_BITS][index & ZEROS.length - 1] = value;
    }
}
