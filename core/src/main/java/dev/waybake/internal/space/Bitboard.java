package dev.waybake.internal.space;

/** A bit for each cell of a map, or of a box of it, and of a frame round it, one cell thick, by rows. The top left of the frame is 0,0. */
public final class Bitboard {
    /** Gives the bits of 64 cells along a row, from the one named. */
    public interface Bits {
        long from(int x, int y);
    }

    private final int rowWords;
    /** It has spare words at both ends, so that a shift needs no test. */
    private final long[] words;

    private Bitboard(int rowWords, int rows) {
        this.rowWords = rowWords;
        words = new long[rowWords * rows + 3];
    }

    /** The cells of a box on which the body can stand. */
    public static Bitboard open(Ground ground, Box box) {
        Bitboard open = new Bitboard((box.width() + 2) / Long.SIZE + 1, box.height() + 2);
        for (int y = 1; y <= box.height(); y++) {
            for (int x = 1; x <= box.width(); x++) {
                open.words[open.at(x, y)] |= (long) isOpen(ground.cost(box.left() + x - 1, box.top() + y - 1)) << x;
            }
        }
        return open;
    }

    /** 1 for the cost of ground, and 0 for a wall. */
    public static int isOpen(int cost) {
        return -cost >>> 31;
    }

    /**
     * The places that a wall's corner points at, given which are open one cell across, one cell down and at the
     * diagonal between. Only there can a shortest route over ground of one cost need to turn.
     */
    public static long corners(long across, long down, long diagonal) {
        return across & down & ~diagonal;
    }

    /** A board of the same size with no bit set. */
    public Bitboard blank() {
        return new Bitboard(rowWords, rows());
    }

    public Bitboard inverted() {
        Bitboard inverse = blank();
        for (int at = 0; at < words.length; at++) {
            inverse.words[at] = ~words[at];
        }
        return inverse;
    }

    /** A copy with more bits set, on the rows inside the frame. */
    public Bitboard with(Bits more) {
        Bitboard copy = blank();
        System.arraycopy(words, 0, copy.words, 0, words.length);
        for (int y = 1; y < rows() - 1; y++) {
            for (int x = 0; x < rowWords * Long.SIZE; x += Long.SIZE) {
                copy.words[at(x, y)] |= words[at(x, y)] == -1 ? 0 : more.from(x, y);
            }
        }
        return copy;
    }

    public Bitboard transposed() {
        Bitboard turned = new Bitboard(rows() / Long.SIZE + 1, rowWords * Long.SIZE);
        long[] square = new long[Long.SIZE];
        for (int top = 0; top < rows(); top += Long.SIZE) {
            for (int left = 0; left < rowWords * Long.SIZE; left += Long.SIZE) {
                for (int y = 0; y < Long.SIZE; y++) {
                    square[y] = top + y < rows() ? words[at(left, top + y)] : 0;
                }
                transpose(square);
                for (int x = 0; x < Long.SIZE; x++) {
                    turned.words[turned.at(top, left + x)] = square[x];
                }
            }
        }
        return turned;
    }

    /**
     * Swaps the rows and columns of a square of bits in place, by swapping ever smaller quarters, and returns it. With 32
     * rows, or a smaller power of two, it does so for each of the squares that lie side by side in them.
     */
    public static long[] transpose(long[] square) {
        long lowHalves = Long.divideUnsigned(-1L, (1L << square.length / 2) + 1);
        for (int half = square.length / 2; half > 0; half >>= 1, lowHalves ^= lowHalves << half) {
            for (int row = 0; row < square.length; row = row + half + 1 & ~half) {
                long change = (square[row] >>> half ^ square[row + half]) & lowHalves;
                square[row] ^= change << half;
                square[row + half] ^= change;
            }
        }
        return square;
    }

    /** Shows the set bits in reading order. */
    public void forEach(Box.Visitor visitor) {
        for (int y = 0; y < rows(); y++) {
            for (int left = 0; left < rowWords * Long.SIZE; left += Long.SIZE) {
                for (long bits = words[at(left, y)]; bits != 0; bits &= bits - 1) {
                    visitor.visit(left + Long.numberOfTrailingZeros(bits), y);
                }
            }
        }
    }

    public boolean get(int x, int y) {
        return (words[at(x, y)] >>> x & 1) != 0;
    }

    public void set(int x, int y) {
        words[at(x, y)] |= 1L << x;
    }

    /** The bits of 64 cells along a row, from this one. Those past the frame are undefined. */
    public long bitsFrom(int x, int y) {
        return words[at(x, y)] >>> x | words[at(x, y) + 1] << 1 << ~x;
    }

    /** The steps along a row, to the right if the sign is positive, to the next set bit. There must be one. */
    public int run(int x, int y, int sign) {
        int next = x + sign;
        int line = at(0, y);
        int word = next >> 6;
        long bits = words[line + word] & (sign > 0 ? -1L << next : -1L >>> ~next);
        while (bits == 0) {
            word += sign;
            bits = words[line + word];
        }
        return sign > 0
                ? word * Long.SIZE + Long.numberOfTrailingZeros(bits) - x
                : x - word * Long.SIZE - 63 + Long.numberOfLeadingZeros(bits);
    }

    private int rows() {
        return (words.length - 3) / rowWords;
    }

    private int at(int x, int y) {
        return 1 + y * rowWords + (x >> 6);
    }
}
