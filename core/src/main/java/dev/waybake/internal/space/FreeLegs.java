package dev.waybake.internal.space;

/**
 * Tells in a few word operations whether a diagonal-first leg is free, with no corner cut. It is immutable. There is a
 * bit for each illegal step along each row, column and diagonal; diagonals wrap round the map's side.
 */
public final class FreeLegs {
    private final int width;
    private final int rowWords;
    private final int columnWords;
    private final long[] rows;
    private final long[] columns;
    private final long[] falling;
    private final long[] rising;

    public FreeLegs(BakedGround ground) {
        width = ground.width();
        int height = ground.height();
        rowWords = width / Long.SIZE + 1;
        columnWords = height / Long.SIZE + 1;
        rows = new long[rowWords * height];
        columns = new long[columnWords * width];
        falling = new long[columns.length];
        rising = new long[columns.length];
        Bitboard open = Bitboard.open(ground);
        for (int y = 0; y < height; y++) {
            for (int word = 0; word * Long.SIZE < width; word++) {
                int x = word * Long.SIZE;
                long onMap = width - x < Long.SIZE ? ~(-1L << width) : -1;
                long here = open.bitsFrom(x + 1, y + 1);
                long right = open.bitsFrom(x + 2, y + 1);
                long below = open.bitsFrom(x + 1, y + 2);
                rows[y * rowWords + word] = ~(here & right);
                markColumns(word, y, ~(here & below) & onMap);
                markSquares(
                        word,
                        y,
                        ~(here & right & below & open.bitsFrom(x + 2, y + 2))
                                & onMap >>> (width - x <= Long.SIZE ? 1 : 0));
            }
        }
    }

    /** The heap that the lanes of a map take. */
    public static long bytes(int width, int height) {
        return 8L * (width / Long.SIZE + 1) * height + 24L * (height / Long.SIZE + 1) * width;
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
        int lane = Math.floorMod(falls ? x - y : x + y, width);
        if (!isClear(falls ? falling : rising, lane * columnWords, y, bendY)) {
            return false;
        }
        return bendY == Cell.y(to)
                ? isClear(rows, bendY * rowWords, bendX, Cell.x(to))
                : isClear(columns, bendX * columnWords, bendY, Cell.y(to));
    }

    /** Whether the steps between two places on a lane are all legal; step n joins places n and n + 1. */
    private static boolean isClear(long[] lanes, int lane, int one, int other) {
        int low = Math.min(one, other);
        int high = Math.max(one, other);
        int word = lane + (low >> 6);
        long blocked = lanes[word] & -1L << low;
        for (int last = lane + (high >> 6); word < last; blocked = lanes[++word]) {
            if (blocked != 0) {
                return false;
            }
        }
        return (blocked & ~(-1L << high)) == 0;
    }

    private void markColumns(int word, int y, long blocked) {
        for (long left = blocked; left != 0; left &= left - 1) {
            int x = word * Long.SIZE + Long.numberOfTrailingZeros(left);
            columns[x * columnWords + (y >> 6)] |= 1L << y;
        }
    }

    /** Each set bit is the top left of a square of four cells that holds a wall. */
    private void markSquares(int word, int y, long blocked) {
        for (long left = blocked; left != 0; left &= left - 1) {
            int x = word * Long.SIZE + Long.numberOfTrailingZeros(left);
            falling[Math.floorMod(x - y, width) * columnWords + (y >> 6)] |= 1L << y;
            rising[(x + 1 + y) % width * columnWords + (y >> 6)] |= 1L << y;
        }
    }
}
