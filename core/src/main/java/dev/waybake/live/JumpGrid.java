package dev.waybake.live;

import dev.waybake.map.Costs;
import dev.waybake.rules.Cell;
import dev.waybake.util.IntList;
import java.util.Arrays;

/**
 * Where straight runs across a live map stop, as bits in tiles of 64 by 64 cells. A run stops at a wall, just past a
 * wall's corner, and at a <em>rough</em> cell: a goal, or one beside a change of cost, a link or a banned move. Tiles
 * are painted when first read, in a cache of bounded size.
 */
final class JumpGrid {
    private static final int MAX_LOG2_TILES = 6;
    private static final int LONGEST_RUN = 512;

    // A tile has four words for each row, then two for each column, then three about itself.
    private static final int EAST = 0;
    private static final int WEST = 1;
    private static final int OPEN = 2;
    private static final int ROUGH = 3;
    private static final int SOUTH = 256;
    private static final int NORTH = 257;
    private static final int PLACE = 384;
    private static final int STALE_CHUNKS = 385;
    /** The place if no chunk is stale, so that a read needs one comparison. */
    private static final int READY = 386;

    private static final long NOWHERE = Long.MIN_VALUE;
    private static final long[] WALLS = walls();

    /** A chunk with a margin of one cell. */
    private static final int WINDOW = Chunk.SIDE + 2;

    private final int width;
    private final int height;
    private final int log2Side;
    private final long[][] tiles;
    private final CellSet goals = new CellSet();
    private final IntList keys = new IntList();
    private final int[] costs = new int[WINDOW * WINDOW];
    private final int[] rows = new int[WINDOW];
    private final int[] columns = new int[WINDOW];
    private final LiveMap map;

    JumpGrid(LiveMap map, int width, int height) {
        this.map = map;
        this.width = width;
        this.height = height;
        log2Side = Math.min(MAX_LOG2_TILES, 32 - Integer.numberOfLeadingZeros((Math.max(width, height) - 1) >> 6));
        tiles = new long[1 << (2 * log2Side)][];
        Arrays.fill(tiles, WALLS);
    }

    boolean isOpen(int x, int y) {
        return (tile(x, y)[(y & 63) << 2 | OPEN] >>> x & 1) != 0;
    }

    boolean isRough(int x, int y) {
        return (tile(x, y)[(y & 63) << 2 | ROUGH] >>> x & 1) != 0;
    }

    /** The steps along a row to the next stop: positive if that is ground, negative if it is a wall. */
    int runAcross(int x, int y, int dx) {
        int row = (y & 63) << 2;
        for (int at = x + dx; ; at = dx > 0 ? (at | 63) + 1 : (at & -64) - 1) {
            long[] tile = tile(at, y);
            int skipped = skipped(tile[row | (dx > 0 ? EAST : WEST)], at, dx, (at - x) * dx);
            if (skipped < 64) {
                int stop = at + skipped * dx;
                return (tile[row | OPEN] >>> stop & 1) != 0 ? (stop - x) * dx : (x - stop) * dx;
            }
        }
    }

    /** As {@link #runAcross}, along a column. */
    int runDown(int x, int y, int dy) {
        int column = ((x & 63) << 1) + (dy > 0 ? SOUTH : NORTH);
        for (int at = y + dy; ; at = dy > 0 ? (at | 63) + 1 : (at & -64) - 1) {
            long[] tile = tile(x, at);
            int skipped = skipped(tile[column], at, dy, (at - y) * dy);
            if (skipped < 64) {
                int stop = at + skipped * dy;
                return (tile[(stop & 63) << 2 | OPEN] >>> x & 1) != 0 ? (stop - y) * dy : (y - stop) * dy;
            }
        }
    }

    /** Makes these cells, and no others, stop runs wherever they lie. */
    void setGoals(CellSet cells) {
        goals.listDifferences(cells, keys);
        goals.copy(cells);
        while (!keys.isEmpty()) {
            int key = keys.pop();
            forget(Cell.x(key), Cell.y(key));
        }
    }

    /** Notes that some cells of a chunk have changed. */
    void forgetAround(int key, long cells) {
        int left = (cells & 0x0101010101010101L) != 0 ? -Chunk.SIDE : 0;
        int right = (cells & 0x8080808080808080L) != 0 ? Chunk.SIDE : 0;
        int bottom = cells >>> 56 != 0 ? Chunk.SIDE : 0;
        for (int y = (cells & 0xff) != 0 ? -Chunk.SIDE : 0; y <= bottom; y += Chunk.SIDE) {
            for (int x = left; x <= right; x += Chunk.SIDE) {
                forget(Cell.x(key) + x, Cell.y(key) + y);
            }
        }
    }

    void forgetAll() {
        for (long[] tile : tiles) {
            if (tile != WALLS) {
                tile[PLACE] = NOWHERE;
                tile[READY] = NOWHERE;
            }
        }
    }

    /** The cells from {@code at} to the first stop in this word, or 64. A long run is cut, so that no search strays. */
    private static int skipped(long stops, int at, int sign, int runSoFar) {
        if (runSoFar > LONGEST_RUN) {
            return 0;
        }
        return sign > 0 ? Long.numberOfTrailingZeros(stops >>> at) : Long.numberOfLeadingZeros(stops << ~at);
    }

    private long[] tile(int x, int y) {
        long[] tile = tiles[slot(x, y)];
        return tile[READY] == place(x, y) ? tile : refresh(x, y);
    }

    private int slot(int x, int y) {
        int mask = (1 << log2Side) - 1;
        return (y >> 6 & mask) << log2Side | (x >> 6 & mask);
    }

    private static int place(int x, int y) {
        return (y >> 6 << 16) + (x >> 6);
    }

    private void forget(int x, int y) {
        long[] tile = tiles[slot(x, y)];
        if (tile[PLACE] == place(x, y)) {
            tile[STALE_CHUNKS] |= 1L << ((y & 56) | (x >> 3 & 7));
            tile[READY] = NOWHERE;
        }
    }

    private long[] refresh(int x, int y) {
        if ((x | y) < 0 || (x & -64) >= width || (y & -64) >= height) {
            return WALLS;
        }
        if (tiles[slot(x, y)] == WALLS) {
            tiles[slot(x, y)] = WALLS.clone();
        }
        long[] tile = tiles[slot(x, y)];
        for (long stale = tile[PLACE] == place(x, y) ? tile[STALE_CHUNKS] : -1; stale != 0; stale &= stale - 1) {
            int chunk = Long.numberOfTrailingZeros(stale);
            paint(tile, (x & -64) + ((chunk & 7) << 3), (y & -64) + (chunk & 56));
        }
        tile[STALE_CHUNKS] = 0;
        tile[PLACE] = place(x, y);
        tile[READY] = place(x, y);
        return tile;
    }

    private void paint(long[] tile, int left, int top) {
        map.copyCosts(left - 1, top - 1, WINDOW, WINDOW, costs);
        Arrays.fill(columns, 0);
        int anyBits = 0;
        int allBits = -1;
        for (int y = 0; y < WINDOW; y++) {
            int row = 0;
            for (int x = 0; x < WINDOW; x++) {
                int cost = costs[y * WINDOW + x];
                int open = -cost >>> 31;
                row |= open << x;
                columns[x] |= open << y;
                anyBits |= cost;
                allBits &= cost | (open - 1);
            }
            rows[y] = row;
        }
        boolean special = map.hasSpecialSteps(left - 1, top - 1, WINDOW, WINDOW);
        long rough = goals.maskOf(Cell.at(left, top));
        if (special || (anyBits != 0 && anyBits != allBits)) {
            rough |= roughCells(left, top, special);
        }
        for (int i = 0; i < Chunk.SIDE; i++) {
            int row = ((top & 63) + i) << 2;
            int roughRow = (int) (rough >>> 8 * i);
            setByte(tile, row | OPEN, left, rows[i + 1] >> 1);
            setByte(tile, row | ROUGH, left, roughRow);
            paintLine(tile, row | EAST, left, rows, i + 1, roughRow);
            int roughColumn = (int) ((rough >>> i & 0x0101010101010101L) * 0x0102040810204080L >>> 56);
            paintLine(tile, (((left & 63) + i) << 1) + SOUTH, top, columns, i + 1, roughColumn);
        }
    }

    /** Writes one line's stops for runs up it, and in the next word those for runs down it. */
    private static void paintLine(long[] tile, int word, int first, int[] lines, int line, int rough) {
        int before = lines[line - 1];
        int after = lines[line + 1];
        int always = ~lines[line] | rough << 1;
        setByte(tile, word, first, (always | (before & ~(before << 1)) | (after & ~(after << 1))) >> 1);
        setByte(tile, word + 1, first, (always | (before & ~(before >> 1)) | (after & ~(after >> 1))) >> 1);
    }

    private static void setByte(long[] tile, int word, int first, int bits) {
        tile[word] = (tile[word] & ~(0xffL << first)) | (bits & 0xffL) << first;
    }

    private long roughCells(int left, int top, boolean special) {
        for (int at = 0; special && at < costs.length; at++) {
            if (costs[at] != Costs.WALL && map.isSpecial(Cell.at(left - 1 + at % WINDOW, top - 1 + at / WINDOW))) {
                costs[at] = -1;
            }
        }
        long rough = 0;
        for (int bit = 0; bit < Chunk.CELLS; bit++) {
            int corner = (bit >> 3) * WINDOW + (bit & 7);
            int centre = costs[corner + WINDOW + 1];
            boolean uneven = centre < 0;
            for (int near = 0; near < 9; near++) {
                int cost = costs[corner + near / 3 * WINDOW + near % 3];
                uneven |= cost != Costs.WALL && cost != centre;
            }
            rough |= uneven && centre != Costs.WALL ? 1L << bit : 0;
        }
        return rough;
    }

    private static long[] walls() {
        long[] tile = new long[READY + 1];
        Arrays.fill(tile, -1);
        for (int y = 0; y < 64; y++) {
            tile[y << 2 | OPEN] = 0;
        }
        tile[PLACE] = NOWHERE;
        tile[READY] = NOWHERE;
        return tile;
    }
}
