package dev.waybake.internal.space;

import dev.waybake.internal.util.LongList;
import java.util.Arrays;

/**
 * Tells in a few word operations whether a diagonal-first leg is free both ways, with no corner cut. It is immutable.
 * Each row, column and diagonal is a <em>lane</em> with a bit for each legal step. A page holds 64 steps of 64 lanes,
 * and all the pages that have no legal step are one, so the size follows the open ground.
 */
public final class FreeLegs {
    /** The side of the blocks of cells that pages are made from. */
    public static final int BLOCK = Long.SIZE;

    /** A block has steps on a page of rows, one of columns, and two of each kind of diagonal. */
    private static final int PAGES_OF_A_BLOCK = 6;

    private final int blocksAcross;
    private final int blocksDown;
    /** For each 64 lanes, then each 64 steps along them: where the page starts in {@link #words}. */
    private final int[] rows;

    private final int[] columns;
    private final int[] falling;
    private final int[] rising;
    private final long[] words;

    public FreeLegs(BakedGround ground) {
        blocksAcross = blocksAlong(ground.width());
        blocksDown = blocksAlong(ground.height());
        rows = new int[blocksAcross * blocksDown];
        columns = new int[rows.length];
        falling = new int[(blocksAcross + blocksDown) * blocksDown];
        rising = new int[falling.length];
        LongList pages = new LongList();
        add(new long[BLOCK], pages);
        for (int row = 0; row < blocksDown; row++) {
            for (int column = 0; column < blocksAcross; column++) {
                int left = column * BLOCK;
                int top = row * BLOCK;
                if (!ground.isWallAround(left, top)) {
                    addBlock(
                            new Passages(ground, new Box(left, top, left + BLOCK + 1, top + BLOCK + 1)),
                            column,
                            row,
                            pages);
                }
            }
        }
        words = pages.toArray();
    }

    /** At least the heap that the lanes of a map take, if so many of its blocks have an open cell. */
    public static long bytes(int width, int height, long openBlocks) {
        long across = blocksAlong(width);
        long down = blocksAlong(height);
        long pages = 1 + Math.min(PAGES_OF_A_BLOCK * openBlocks, (4 * across + 2) * down);
        return Long.BYTES * BLOCK * pages + Integer.BYTES * 2 * down * (2 * across + down);
    }

    public boolean isFree(int from, int to) {
        int x = Cell.x(from);
        int y = Cell.y(from);
        int dx = Cell.x(to) - x;
        int dy = Cell.y(to) - y;
        int steps = Math.min(Math.abs(dx), Math.abs(dy));
        int bendX = x + (dx >> 31 | 1) * steps;
        int bendY = y + (dy >> 31 | 1) * steps;
        boolean falls = (dx ^ dy) >= 0;
        int lane = falls ? x - y + blocksDown * BLOCK : x + y;
        if (!isClear(falls ? falling : rising, blocksDown, lane, y, bendY)) {
            return false;
        }
        return bendY == Cell.y(to)
                ? isClear(rows, blocksAcross, bendY, bendX, Cell.x(to))
                : isClear(columns, blocksDown, bendX, bendY, Cell.y(to));
    }

    /** Whether the steps between two places on a lane are all legal; step n joins places n and n + 1. */
    private boolean isClear(int[] pages, int pagesAlong, int lane, int one, int other) {
        int low = Math.min(one, other);
        int high = Math.max(one, other);
        int first = (lane >> 6) * pagesAlong;
        int inPage = lane & BLOCK - 1;
        int page = first + (low >> 6);
        long blocked = ~words[pages[page] + inPage] & -1L << low;
        for (int last = first + (high >> 6); page < last; blocked = ~words[pages[++page] + inPage]) {
            if (blocked != 0) {
                return false;
            }
        }
        return (blocked & ~(-1L << high)) == 0;
    }

    private void addBlock(Passages block, int column, int row, LongList pages) {
        long[] east = new long[BLOCK];
        long[] south = new long[BLOCK];
        // A diagonal moves a column with each row, so these rows are shifted, and spill into a second page.
        long[][] southEast = new long[2][BLOCK];
        long[][] southWest = new long[2][BLOCK];
        for (int y = 0; y < BLOCK; y++) {
            east[y] = block.steps(1, y + 1, 1, 0);
            south[y] = block.steps(1, y + 1, 0, 1);
            long squares = block.steps(1, y + 1, 1, 1);
            southEast[0][y] = squares << 1 << ~y;
            southEast[1][y] = squares >>> y;
            southWest[0][y] = squares << 1 << y;
            southWest[1][y] = squares >>> ~y;
        }
        merge(east, rows, row * blocksAcross + column, pages);
        merge(Bitboard.transpose(south), columns, column * blocksDown + row, pages);
        for (int half = 0; half < 2; half++) {
            int fallingPage = (column - row + blocksDown - 1 + half) * blocksDown + row;
            merge(Bitboard.transpose(southEast[half]), falling, fallingPage, pages);
            merge(Bitboard.transpose(southWest[half]), rising, (column + row + half) * blocksDown + row, pages);
        }
    }

    private static void merge(long[] steps, int[] directory, int page, LongList pages) {
        if (directory[page] != 0) {
            for (int lane = 0; lane < BLOCK; lane++) {
                pages.set(directory[page] + lane, pages.get(directory[page] + lane) | steps[lane]);
            }
        } else if (Arrays.stream(steps).anyMatch(lane -> lane != 0)) {
            directory[page] = add(steps, pages);
        }
    }

    private static int add(long[] page, LongList pages) {
        for (long lane : page) {
            pages.add(lane);
        }
        return pages.size() - BLOCK;
    }

    private static int blocksAlong(int cells) {
        return (cells + BLOCK - 1) / BLOCK;
    }
}
