package dev.waybake.internal.space;

/** A bit for each cell of a map, or of a box of it, and of a frame round it, one cell thick, by rows. The top left of the frame is 0,0. */
public final class Bitboard {
    private final int rowWords;
    /** It has a spare word at each end, so that a shift needs no test. */
    private final long[] words;

    private Bitboard(int rowWords, int rows) {
        this.rowWords = rowWords;
        words = new long[rowWords * rows + 2];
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

    /** The cells of the whole map on which the body can stand. */
    public static Bitboard open(BakedGround ground) {
        return open(ground, new Box(0, 0, ground.width(), ground.height()));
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

    /** The walls, and the cells at which a corner points from this diagonal or its opposite. */
    public Bitboard wallsAndCorners(int dx, int dy) {
        Bitboard stops = new Bitboard(rowWords, rows());
        for (int at = 1; at < words.length - 1; at++) {
            stops.words[at] = words[at] == 0 ? -1 : ~words[at] | cornersAt(at, dx, dy) | cornersAt(at, -dx, -dy);
        }
        return stops;
    }

    /** Whether a wall's corner points at an open cell from this diagonal. */
    public boolean hasCorner(int x, int y, int dx, int dy) {
        return (cornersAt(at(x, y), dx, dy) >>> x & 1) != 0;
    }

    public Bitboard transposed() {
        Bitboard turned = new Bitboard(rows() / Long.SIZE + 1, rowWords * Long.SIZE);
        for (int y = 0; y < rows(); y++) {
            for (int left = 0; left < rowWords * Long.SIZE; left += Long.SIZE) {
                for (long bits = words[at(left, y)]; bits != 0; bits &= bits - 1) {
                    turned.set(y, left + Long.numberOfTrailingZeros(bits));
                }
            }
        }
        return turned;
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

    private long cornersAt(int at, int dx, int dy) {
        return corners(beside(at, dx), words[at + dy * rowWords], beside(at + dy * rowWords, dx));
    }

    /** For each cell of a word, the bit of the cell to its right or left. */
    private long beside(int at, int dx) {
        return dx > 0 ? words[at] >>> 1 | words[at + 1] << 63 : words[at] << 1 | words[at - 1] >>> 63;
    }

    private int rows() {
        return (words.length - 2) / rowWords;
    }

    private int at(int x, int y) {
        return 1 + y * rowWords + (x >> 6);
    }
}
