package dev.waybake.internal.index.corner;

/**
 * How a set's tiles are laid out in memory. They are stored 8 cells a side, and cut smaller at load where memory
 * allows, since a smaller tile has fewer labels to read.
 */
final class Tiles {
    /** The side of a stored tile, whose cells are the bits of one long. */
    static final int STORED = 8;

    /** The side of the <em>patches</em> by which a stored tile says where a label is needed, one bit each. */
    static final int PATCH = 2;

    private static final int PATCHES_ACROSS = STORED / PATCH;

    private Tiles() {}

    /** The patches that hold any of these cells. Both are numbered in reading order. */
    static int patchesOf(long cells) {
        long any = cells | cells >>> STORED;
        any = (any | any >>> 1) & 0x0055_0055_0055_0055L;
        any = (any | any >>> 1) & 0x0033_0033_0033_0033L;
        any = (any | any >>> 2) & 0x000f_000f_000f_000fL;
        return (int) (any | any >>> 12 | any >>> 24 | any >>> 36) & 0xffff;
    }

    /** The patches of the loaded tile of this side that is in this column and row of its stored tile. */
    static int patchesOf(int side, int column, int row) {
        int across = side / PATCH;
        int block = ((1 << across) - 1) * (0x1111 & (1 << PATCHES_ACROSS * across) - 1);
        return block << (row * PATCHES_ACROSS + column) * across;
    }

    /** How many copies the loaded tiles of this side hold of slots or labels that these patches need. */
    static int copies(int side, int[] needs) {
        if (side == STORED) {
            return needs.length;
        }
        int copies = 0;
        for (int patches : needs) {
            int any = patches | patches >>> PATCHES_ACROSS;
            copies += Integer.bitCount(side == PATCH ? patches : (any | any >>> 1) & 0x0505);
        }
        return copies;
    }
}
