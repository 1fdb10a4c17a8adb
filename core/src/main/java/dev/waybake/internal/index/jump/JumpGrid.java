package dev.waybake.internal.index.jump;

import dev.waybake.internal.edit.CellSet;
import dev.waybake.internal.edit.Chunk;
import dev.waybake.internal.live.Changes;
import dev.waybake.internal.live.LiveMap;
import dev.waybake.internal.space.Bitboard;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.util.IntList;
import java.util.Arrays;

/**
 * Where straight runs across a live map stop: at a wall, just past a wall's corner, and at a <em>rough</em> cell, which
 * is a goal or the end of a link, or lies beside a change of cost, a fence or a banned move. Tiles of bits are painted when first read, in a
 * cache of bounded size.
 */
final class JumpGrid implements Changes.Cache {
    private static final int MAX_LOG2_TILES = 6;

    /** A run is cut after this many cells, so that no search strays far on a large open map. */
    private static final int LONGEST_RUN = 512;

    private static final int NOWHERE = Integer.MIN_VALUE;
    private static final long[] WALLS = walls();

    /** Changes are dated by blocks of cells, in a square table that wraps round. */
    private static final int LOG2_BLOCK = 4;

    private final boolean canJump;
    private final int width;
    private final int height;
    private final int log2Side;
    private final long[][] tiles;
    /** For each slot of the cache: the tile that it holds, and the chunks of it that are out of date. */
    private final int[] places;

    private final long[] staleChunks;
    /** The place if no chunk is stale, so that a read needs one comparison. */
    private final int[] ready;

    private final JumpTile painter;
    private final Changes changes;
    private final CellSet goals = new CellSet();
    private final IntList keys = new IntList();
    private final int log2Blocks;
    private final long[] changedAt;
    private int paintedSlots;
    private long clock;
    private long version;

    JumpGrid(LiveMap map) {
        canJump = map.rules().bendsAtCorners();
        width = map.width();
        height = map.height();
        changes = map.changes();
        painter = new JumpTile(map);
        log2Side = Math.min(MAX_LOG2_TILES, 32 - Integer.numberOfLeadingZeros((Math.max(width, height) - 1) >> 6));
        tiles = new long[1 << (2 * log2Side)][];
        places = new int[tiles.length];
        staleChunks = new long[tiles.length];
        ready = new int[tiles.length];
        log2Blocks = log2Side + 6 - LOG2_BLOCK;
        changedAt = new long[1 << 2 * log2Blocks];
        Arrays.fill(tiles, WALLS);
        forgetAll();
    }

    /** The tile that holds a cell, which may be off the map. It stays valid while only tiles near it are read. */
    long[] tile(int x, int y) {
        int slot = slot(x, y);
        return ready[slot] == place(x, y) ? tiles[slot] : refresh(x, y);
    }

    boolean isOpen(int x, int y) {
        return isOpen(tile(x, y), x, y);
    }

    /** Whether a run along dx, dy that has come level with this cell beside it has just passed a corner there. */
    boolean turnsAt(int x, int y, int dx, int dy) {
        return Bitboard.corners(1, isOpen(x, y) ? 1 : 0, isOpen(x - dx, y - dy) ? 1 : 0) != 0;
    }

    static boolean isOpen(long[] tile, int x, int y) {
        return (tile[JumpTile.row(y) + JumpTile.OPEN] >>> x & 1) != 0;
    }

    static boolean isRough(long[] tile, int x, int y) {
        return (tile[JumpTile.row(y) + JumpTile.ROUGH] >>> x & 1) != 0;
    }

    /** The steps along a row from a cell of this tile to the next stop: positive if that is ground, else negative. */
    int runAcross(long[] tile, int x, int y, int dx) {
        int run = runWithin(tile, JumpTile.row(y), x, dx);
        return run != 0 ? run : runBeyond(x, y, dx, 0);
    }

    /** As {@link #runAcross}, along a column. */
    int runDown(long[] tile, int x, int y, int dy) {
        int run = runWithin(tile, JumpTile.column(x), y, dy);
        return run != 0 ? run : runBeyond(x, y, 0, dy);
    }

    /** Whether jumps can leave a cell of ground. */
    boolean isSmooth(int x, int y) {
        return canJump && !isRough(tile(x, y), x, y);
    }

    /** Whether a scan from smooth ground would come to another cell, were its diagonal to go on for half a run. */
    boolean hasLeg(int from, int to) {
        int across = Cell.x(to) - Cell.x(from);
        int down = Cell.y(to) - Cell.y(from);
        int dx = Integer.signum(across);
        int dy = Integer.signum(down);
        int slanted = Math.min(Math.abs(across), Math.abs(down));
        if (slanted > LONGEST_RUN / 2) {
            return false;
        }
        int x = Cell.x(from) + slanted * dx;
        int y = Cell.y(from) + slanted * dy;
        int rest = Cell.steps(from, to) - slanted;
        if (rest > 0
                && rest
                        > Successors.passed(
                                y == Cell.y(to) ? runAcross(tile(x, y), x, y, dx) : runDown(tile(x, y), x, y, dy))) {
            return false;
        }
        for (; slanted > 0; slanted--, x -= dx, y -= dy) {
            if (!isOpen(x, y) || !isSmooth(x, y) || !isOpen(x - dx, y) || !isOpen(x, y - dy)) {
                return false;
            }
        }
        return true;
    }

    long bytes() {
        return Long.BYTES * ((long) JumpTile.WORDS * paintedSlots + changedAt.length);
    }

    /** A number that rises with every change. */
    long clock() {
        return clock;
    }

    /** Whether no run in the rectangle between two cells can have changed since the clock read this. */
    boolean isUnchanged(int first, int last, long since) {
        for (int y = Cell.y(first) >> LOG2_BLOCK; y <= Cell.y(last) >> LOG2_BLOCK; y++) {
            for (int x = Cell.x(first) >> LOG2_BLOCK; x <= Cell.x(last) >> LOG2_BLOCK; x++) {
                if (changedAt[block(x, y)] > since) {
                    return false;
                }
            }
        }
        return true;
    }

    void catchUp() {
        version = changes.replay(version, this);
    }

    /** Makes these cells, and no others, stop runs wherever they lie. */
    void setGoals(CellSet cells) {
        goals.listDifferences(cells, keys);
        goals.copy(cells);
        while (!keys.isEmpty()) {
            int key = keys.pop();
            forgetChunk(Cell.x(key), Cell.y(key));
        }
    }

    @Override
    public void forget(int key, long cells) {
        int left = (cells & Chunk.LEFT_COLUMN) != 0 ? -Chunk.SIDE : 0;
        int right = (cells & Chunk.LEFT_COLUMN << 7) != 0 ? Chunk.SIDE : 0;
        int bottom = cells >>> 56 != 0 ? Chunk.SIDE : 0;
        for (int y = (cells & 0xff) != 0 ? -Chunk.SIDE : 0; y <= bottom; y += Chunk.SIDE) {
            for (int x = left; x <= right; x += Chunk.SIDE) {
                forgetChunk(Cell.x(key) + x, Cell.y(key) + y);
            }
        }
    }

    @Override
    public void forgetAll() {
        Arrays.fill(changedAt, ++clock);
        Arrays.fill(places, NOWHERE);
        Arrays.fill(ready, NOWHERE);
    }

    /** The run along one line of a tile, or 0 if it leaves the tile. */
    private static int runWithin(long[] tile, int line, int from, int sign) {
        int steps = sign > 0
                ? Long.numberOfTrailingZeros(tile[line + JumpTile.RISING] >>> from & -2)
                : Long.numberOfLeadingZeros(tile[line + JumpTile.FALLING] << ~from & Long.MAX_VALUE);
        return signed(steps & 63, tile[line + JumpTile.OPEN] >>> (from + sign * steps));
    }

    private int runBeyond(int x, int y, int dx, int dy) {
        int line = dx != 0 ? JumpTile.row(y) : JumpTile.column(x);
        int from = dx != 0 ? x : y;
        int sign = dx + dy;
        for (int steps = sign > 0 ? 64 - (from & 63) : 1 + (from & 63); ; steps += 64) {
            long[] tile = tile(x + steps * dx, y + steps * dy);
            long stops = steps > LONGEST_RUN ? -1 : tile[line + (sign > 0 ? JumpTile.RISING : JumpTile.FALLING)];
            if (stops != 0) {
                int total = steps + (sign > 0 ? Long.numberOfTrailingZeros(stops) : Long.numberOfLeadingZeros(stops));
                return signed(total, tile[line + JumpTile.OPEN] >>> (from + sign * total));
            }
        }
    }

    /** The steps, negated unless the lowest bit says that they end on ground. */
    private static int signed(int steps, long open) {
        int wall = ((int) open & 1) - 1;
        return (steps ^ wall) - wall;
    }

    private int slot(int x, int y) {
        int mask = (1 << log2Side) - 1;
        return (y >> 6 & mask) << log2Side | (x >> 6 & mask);
    }

    private static int place(int x, int y) {
        return Cell.offset(x >> 6, y >> 6);
    }

    private int block(int column, int row) {
        int mask = (1 << log2Blocks) - 1;
        return (row & mask) << log2Blocks | column & mask;
    }

    private void forgetChunk(int x, int y) {
        changedAt[block(x >> LOG2_BLOCK, y >> LOG2_BLOCK)] = ++clock;
        int slot = slot(x, y);
        if (places[slot] == place(x, y)) {
            staleChunks[slot] |= 1L << ((y & 56) | (x >> 3 & 7));
            ready[slot] = NOWHERE;
        }
    }

    private long[] refresh(int x, int y) {
        return (x | y) < 0 || (x & -64) >= width || (y & -64) >= height ? WALLS : repaint(x & -64, y & -64);
    }

    private long[] repaint(int left, int top) {
        int slot = slot(left, top);
        if (tiles[slot] == WALLS) {
            tiles[slot] = new long[JumpTile.WORDS];
            paintedSlots++;
        }
        for (long stale = places[slot] == place(left, top) ? staleChunks[slot] : -1; stale != 0; stale &= stale - 1) {
            int x = left + ((Long.numberOfTrailingZeros(stale) & 7) << 3);
            int y = top + (Long.numberOfTrailingZeros(stale) & 56);
            painter.paint(tiles[slot], x, y, goals.maskOf(Cell.at(x, y)));
        }
        staleChunks[slot] = 0;
        places[slot] = place(left, top);
        ready[slot] = places[slot];
        return tiles[slot];
    }

    private static long[] walls() {
        long[] tile = new long[JumpTile.WORDS];
        Arrays.setAll(tile, word -> (word & 3) == JumpTile.OPEN ? 0 : -1);
        return tile;
    }
}
