package dev.waybake.internal.util;

import java.io.Serializable;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.function.IntBinaryOperator;
import java.util.function.IntPredicate;

/**
 * A rectangle of small numbers in square pages, each number in the fewest of 1, 2, 4, 8 or 16 bits. The pages that hold
 * one number all over share their words, so its size follows what is on it.
 */
public final class PagedGrid implements Serializable {
    public static final int SIDE = 64;
    /** In place of a page's one number: it may have several. */
    public static final int MIXED = -1;

    private static final long serialVersionUID = 1;
    private static final int SHARED = 1;

    private final int width;
    private final int height;
    private final int across;
    private final int log2Bits;
    private final int mask;
    /** A word in which every number is 1. */
    private final long ones;
    /** For each page: where its words start, plus {@link #SHARED} if it holds one number. */
    private final int[] directory;

    private final HashMap<Integer, Integer> sharedPages = new HashMap<>();
    private long[] words;
    private int used;

    /** A grid of one number that can hold those below {@code limit}. */
    public PagedGrid(int width, int height, int limit, int value) {
        this(width, height, limit, new int[pagesAlong(width) * pagesAlong(height)], new long[0]);
        Arrays.fill(directory, sharedPage(value));
    }

    /** A grid on another's {@link #directory} and {@link #words}, to be read only. */
    public PagedGrid(int width, int height, int limit, int[] directory, long[] words) {
        this.width = width;
        this.height = height;
        this.directory = directory;
        this.words = words;
        across = pagesAlong(width);
        log2Bits = PackedGrid.log2BitsFor(limit);
        mask = (1 << (1 << log2Bits)) - 1;
        ones = Long.divideUnsigned(-1, mask);
        used = words.length;
    }

    /** A grid of what a function gives for each x and y. */
    public static PagedGrid of(int width, int height, int limit, IntBinaryOperator valueAt) {
        return of(width, height, limit, valueAt, (left, top) -> MIXED);
    }

    /** The same, given the one number of the page at each top left, or {@link #MIXED} where that is not known. */
    public static PagedGrid of(
            int width, int height, int limit, IntBinaryOperator valueAt, IntBinaryOperator soleValueAt) {
        PagedGrid grid = new PagedGrid(width, height, limit, 0);
        for (int top = 0; top < height; top += SIDE) {
            for (int left = 0; left < width; left += SIDE) {
                int sole = soleValueAt.applyAsInt(left, top);
                grid.directory[grid.page(left, top)] =
                        sole == MIXED ? grid.newPage(left, top, valueAt) : grid.sharedPage(sole);
            }
        }
        grid.words = Arrays.copyOf(grid.words, grid.used);
        return grid;
    }

    /** A copy in the least memory that can hold the numbers below {@code limit}. */
    public PagedGrid copy(int limit) {
        return of(width, height, limit, this::get, this::soleValue);
    }

    public int get(int x, int y) {
        int bit = bit(x, y);
        return (int) (words[(directory[page(x, y)] & ~SHARED) + (bit >> 6)] >>> bit) & mask;
    }

    /** Writes, from {@code out[at]} on, what a table holds for each number in some cells of a row. */
    public void lookUpRow(int x, int y, int count, int[] table, int[] out, int at) {
        int bits = 1 << log2Bits;
        for (int done = 0; done < count; ) {
            int bit = bit(x + done, y);
            long word = words[(directory[page(x + done, y)] & ~SHARED) + (bit >> 6)] >>> bit;
            for (int end = Math.min(count, done + (Long.SIZE - (bit & Long.SIZE - 1) >> log2Bits));
                    done < end;
                    done++) {
                out[at + done] = table[(int) word & mask];
                word >>>= bits;
            }
        }
    }

    /** The one number of the page that holds a cell, or {@link #MIXED}. */
    public int soleValue(int x, int y) {
        return (directory[page(x, y)] & SHARED) == 0 ? MIXED : get(x, y);
    }

    public void set(int x, int y, int value) {
        setRow(x, y, 1, value);
    }

    /** Sets some cells of a row that lie in one page. */
    private void setRow(int x, int y, int count, int value) {
        int page = page(x, y);
        if ((directory[page] & SHARED) != 0) {
            if (get(x, y) == value) {
                return;
            }
            directory[page] = evenPage(get(x, y));
        }
        for (int bit = bit(x, y), end = bit + (count << log2Bits); bit < end; bit = (bit | Long.SIZE - 1) + 1) {
            long bits = -1L >>> Long.SIZE - Math.min(Long.SIZE, end - bit) << bit;
            int at = directory[page] + (bit >> 6);
            words[at] = words[at] & ~bits | ones * value & bits;
        }
    }

    /** Sets a rectangle, right and bottom excluded. */
    public void fill(int left, int top, int right, int bottom, int value) {
        for (int y = top; y < bottom; y = (y | SIDE - 1) + 1) {
            for (int x = left; x < right; x = (x | SIDE - 1) + 1) {
                int pageRight = Math.min(width, (x | SIDE - 1) + 1);
                int pageBottom = Math.min(height, (y | SIDE - 1) + 1);
                if ((x | y) % SIDE == 0 && right >= pageRight && bottom >= pageBottom) {
                    directory[page(x, y)] = sharedPage(value);
                }
                for (int row = y; row < Math.min(bottom, pageBottom) && soleValue(x, y) != value; row++) {
                    setRow(x, row, Math.min(right, pageRight) - x, value);
                }
            }
        }
    }

    /** The numbers that some cell holds. It must be as {@link #of} or {@link #copy} made it. */
    public BitSet valuesUsed() {
        BitSet values = new BitSet();
        int entry = -1;
        for (int page : directory) {
            int end = page == entry ? 0 : (page & SHARED) != 0 ? 1 : SIDE << log2Bits;
            for (int at = page & ~SHARED, count = 0; count < end; at++, count++) {
                for (int bit = 0; bit < Long.SIZE && (count == 0 || words[at] != words[at - 1]); bit += 1 << log2Bits) {
                    values.set((int) (words[at] >>> bit) & mask);
                }
            }
            entry = page;
        }
        return values;
    }

    /** The number of cells outside the pages that hold one number, which passes a test. */
    public long cellsOutside(IntPredicate blank) {
        long count = 0;
        for (int top = 0; top < height; top += SIDE) {
            for (int left = 0; left < width; left += SIDE) {
                count += soleValue(left, top) != MIXED && blank.test(get(left, top))
                        ? 0
                        : Math.min(SIDE, width - left) * (long) Math.min(SIDE, height - top);
            }
        }
        return count;
    }

    /** Whether it can hold this number. */
    public boolean fits(int value) {
        return value <= mask;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public int[] directory() {
        return directory;
    }

    public long[] words() {
        return words;
    }

    /** The heap that it takes. */
    public long bytes() {
        return (long) Long.BYTES * words.length + (long) Integer.BYTES * directory.length;
    }

    private static int pagesAlong(int cells) {
        return (cells + SIDE - 1) / SIDE;
    }

    private int page(int x, int y) {
        return (y >> 6) * across + (x >> 6);
    }

    private int bit(int x, int y) {
        return ((y & SIDE - 1) * SIDE | x & SIDE - 1) << log2Bits;
    }

    /** Past the grid's edge, a page repeats its first number. */
    private int newPage(int left, int top, IntBinaryOperator valueAt) {
        int first = valueAt.applyAsInt(left, top);
        int start = evenPage(first);
        int differences = 0;
        for (int y = top; y < Math.min(height, top + SIDE); y++) {
            for (int x = left; x < Math.min(width, left + SIDE); x++) {
                int difference = valueAt.applyAsInt(x, y) ^ first;
                words[start + (bit(x, y) >> 6)] ^= (long) difference << bit(x, y);
                differences |= difference;
            }
        }
        used = differences == 0 ? start : used;
        return differences == 0 ? sharedPage(first) : start;
    }

    private int sharedPage(int value) {
        return sharedPages.computeIfAbsent(value, known -> evenPage(known) + SHARED);
    }

    private int evenPage(int value) {
        int start = used;
        used += SIDE << log2Bits;
        words = used <= words.length ? words : Arrays.copyOf(words, used + used / 2);
        Arrays.fill(words, start, used, ones * value);
        return start;
    }
}
