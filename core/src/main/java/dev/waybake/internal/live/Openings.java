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
        if (pages.at(Cell.at(x, y)) == 0 && map.patches.gains.isEmpty() && !map.unedited.mayHaveGroundAround(x, y)) {
            return 0;
        }
        int first = chunk(x & -SIDE, y);
        int unread = 0;
        for (int i = 0; i < SIDE / Chunk.SIDE; i++) {
            unread |= chunkCosts[first + i];
        }
        for (int left = 0; unread < 0 && left < SIDE; left += Chunk.SIDE) {
            plainCost((x & -SIDE) + left, y);
        }
        return rows[row(x, y)];
    }

    /**
     * What a rectangle of the map costs, given its top left and its bottom right, if it is all ground of one plain chunk; else {@link
     * #UNEVEN}.
     */
    public int costOf(int left, int top, int right, int bottom) {
        if (((left ^ right) | (top ^ bottom)) >> 3 != 0) {
            return UNEVEN;
        }
        int cost = plainCost(left, top);
        int row = row(left, top);
        long wanted = (2L << right) - (1L << left);
        long open = rows[row] & rows[row + bottom - top];
        for (int between = 1; between < bottom - top; between++) {
            open &= rows[row + between];
        }
        return (open & wanted) == wanted ? cost : UNEVEN;
    }

    @Override
    public void forget(int key, long cells) {
        chunkCosts[chunk(Cell.x(key), Cell.y(key))] = UNREAD;
    }

    @Override
    public void forgetAll() {
        Arrays.fill(chunkCosts, UNREAD);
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
