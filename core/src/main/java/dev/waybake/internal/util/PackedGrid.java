package dev.waybake.internal.util;

import java.io.Serializable;

/** A rectangle of small numbers, each in the fewest of 1, 2, 4, 8 or 16 bits; every row starts a new word. */
public final class PackedGrid implements Serializable {
    private static final long serialVersionUID = 1;

    private final int width;
    private final int height;
    private final int log2Bits;
    private final int mask;
    private final int rowWords;
    private final long[] words;

    /** A grid of zeros that can hold the numbers below {@code limit}. */
    public PackedGrid(int width, int height, int limit) {
        this.width = width;
        this.height = height;
        int log2 = log2BitsFor(limit);
        log2Bits = log2;
        mask = (1 << (1 << log2)) - 1;
        rowWords = ((width << log2) + 63) >> 6;
        words = new long[rowWords * height];
    }

    static int log2BitsFor(int limit) {
        int log2 = 0;
        while (1L << (1 << log2) < limit) {
            log2++;
        }
        return log2;
    }

    public int get(int x, int y) {
        int bit = x << log2Bits;
        return (int) (words[y * rowWords + (bit >> 6)] >>> bit) & mask;
    }

    public void set(int x, int y, int value) {
        int bit = x << log2Bits;
        int at = y * rowWords + (bit >> 6);
        words[at] = words[at] & ~((long) mask << bit) | (long) value << bit;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** The least number that it cannot hold. */
    public int limit() {
        return mask + 1;
    }

    public int rowWords() {
        return rowWords;
    }

    /** The backing array, row by row. */
    public long[] words() {
        return words;
    }
}
