package dev.waybake.internal.live;

import dev.waybake.internal.edit.Chunk;
import dev.waybake.internal.space.Cell;
import dev.waybake.map.Costs;
import java.util.Arrays;

/**
 * Where the body can stand on a live map, as a word of bits for each row of each page. A chunk is <em>plain</em> if its ground has one
 * cost and no stops, links or forbidden moves. Chunks are read when first wanted, so memory follows what was asked about.
 */
public final class Openings implements Changes.Cache {
    /** The cells in a word, and the side of a page. */
    public static final int SIDE = PageDirectory.SIDE;

    /** In place of the cost of a chunk that is not plain. It is dearer than any. */
    public static final int UNEVEN = Integer.MAX_VALUE;

    private static final int UNREAD = -1;

    private final LiveMap map;

    /** A page has a word for each row and a cost for each chunk, which are as many. Page 0 stays unread. */
    private final PageDirectory pages;

    private final int[] costs = new int[Chunk.CELLS];
    private final byte[] stops = new byte[Chunk.CELLS];
    private long[] rows = new long[SIDE];
    private int[] chunkCosts = new int[SIDE];

    /** For each page: a bit for each row of its chunks that is known to be read. */
    private byte[] wholeBands = new byte[1];

    private long version;

    public Openings(LiveMap map) {
        this.map = map;
        pages = new PageDirectory(map.width(), map.height());
        forgetAll();
    }

    /** Catches up with the map, which must then stay as it is while this is read. */
    public Openings catchUp() {
        if (version != map.changes().version()) {
            version = map.changes().replay(version, this);
        }
        return this;
    }

    /** The word that holds a cell of the map. */
    public long word(int x, int y) {
        int page = pages.at(Cell.at(x, y));
        return (wholeBands[page] >> (y >> 3 & 7) & 1) != 0 ? rows[page * SIDE + (y & SIDE - 1)] : readWord(x, y);
    }

    /** What a rectangle costs, given its top left and its bottom right, if it is all plain ground of one cost; else {@link #UNEVEN}. */
    public int costOf(int left, int top, int right, int bottom) {
        if (((left ^ right) | (top ^ bottom)) >> 3 == 0) {
            return costInChunk(left, top, right, bottom);
        }
        if ((left | top) < 0 || !map.contains(right, bottom)) {
            return UNEVEN;
        }
        int cost = plainCost(left, top);
        for (int y = top; y <= bottom && cost != UNEVEN; y = (y | Chunk.SIDE - 1) + 1) {
            for (int x = left; x <= right; x = (x | Chunk.SIDE - 1) + 1) {
                if (costInChunk(x, y, Math.min(right, x | Chunk.SIDE - 1), Math.min(bottom, y | Chunk.SIDE - 1))
                        != cost) {
                    return UNEVEN;
                }
            }
        }
        return cost;
    }

    @Override
    public void forget(int key, long cells) {
        chunkCosts[chunk(Cell.x(key), Cell.y(key))] = UNREAD;
        wholeBands[pages.at(key)] = 0;
    }

    @Override
    public void forgetAll() {
        Arrays.fill(chunkCosts, UNREAD);
        Arrays.fill(wholeBands, (byte) 0);
    }

    private long readWord(int x, int y) {
        if (pages.at(Cell.at(x, y)) == 0 && map.patches.gains.isEmpty() && !map.unedited.mayHaveGroundAround(x, y)) {
            return 0;
        }
        for (int left = 0; left < SIDE; left += Chunk.SIDE) {
            plainCost((x & -SIDE) + left, y);
        }
        wholeBands[pages.at(Cell.at(x, y))] |= (byte) (1 << (y >> 3 & 7));
        return rows[row(x, y)];
    }

    private int costInChunk(int left, int top, int right, int bottom) {
        int cost = plainCost(left, top);
        int row = row(left, top);
        long wanted = (2L << right) - (1L << left);
        long open = rows[row] & rows[row + bottom - top];
        for (int between = 1; between < bottom - top; between++) {
            open &= rows[row + between];
        }
        return (open & wanted) == wanted ? cost : UNEVEN;
    }

    private int plainCost(int x, int y) {
        int cost = chunkCosts[chunk(x, y)];
        return cost == UNREAD ? read(x & -Chunk.SIDE, y & -Chunk.SIDE) : cost;
    }

    private int read(int left, int top) {
        if (pages.at(Cell.at(left, top)) == 0) {
            addPage(Cell.at(left, top));
        }
        map.copyCosts(left, top, Chunk.SIDE, costs);
        int cost = Costs.WALL;
        for (int y = 0; y < Chunk.SIDE; y++) {
            long open = 0;
            for (int x = 0; x < Chunk.SIDE; x++) {
                int here = costs[y * Chunk.SIDE + x];
                if (here != Costs.WALL) {
                    open |= 1L << x;
                    cost = cost == Costs.WALL || cost == here ? here : UNEVEN;
                }
            }
            rows[row(left, top + y)] = rows[row(left, top + y)] & ~(0xffL << left) | open << left;
        }
        boolean plain = map.copyStops(left, top, Chunk.SIDE, stops) == null && !map.hasSpecialSteps(left, top, 1, 1);
        chunkCosts[chunk(left, top)] = plain ? cost : UNEVEN;
        return plain ? cost : UNEVEN;
    }

    private void addPage(int cell) {
        int first = pages.add(cell) * SIDE;
        if (first == rows.length) {
            rows = Arrays.copyOf(rows, (pages.room() + 1) * SIDE);
            chunkCosts = Arrays.copyOf(chunkCosts, rows.length);
            wholeBands = Arrays.copyOf(wholeBands, rows.length / SIDE);
            Arrays.fill(chunkCosts, first, chunkCosts.length, UNREAD);
        }
    }

    private int row(int x, int y) {
        return pages.at(Cell.at(x, y)) * SIDE + (y & SIDE - 1);
    }

    private int chunk(int x, int y) {
        return pages.at(Cell.at(x, y)) * SIDE + (y & 56 | x >> 3 & 7);
    }
}
