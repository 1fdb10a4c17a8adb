package dev.waybake.internal.behaviour;

import dev.waybake.internal.live.LiveMap;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.Rules;
import dev.waybake.internal.util.IntIndex;
import java.util.Arrays;

/**
 * A {@link Flood}'s cells as nodes in flat arrays. Square pages are laid out as the flood spreads, so memory follows
 * the area reached, and are read from the map a block at a time. The arrays are replaced when they grow.
 */
final class Pages {
    static final int SIDE = 64;

    private static final int PAGE_SHIFT = 12;
    private static final int BLOCK = 8;

    /** Each node's body cost. */
    int[] costs = new int[0];
    /** The cost again, but -1 for a wall, and 0 if unread, on the page's border or near a link or forbidden move. */
    int[] plain = new int[0];
    /** The best distance so far; -1 on a wall, so that no step improves on it. */
    long[] distances = new long[0];

    int[] parents = new int[0];
    /** The order in which nodes were reached, or -1. */
    int[] ranks = new int[0];

    boolean[] queued = new boolean[0];

    private final Walker walker;
    private final IntIndex keys = new IntIndex();
    private final int[] block = new int[BLOCK * BLOCK];
    /** For each page, one bit a block. */
    private long[] loaded = new long[0];
    /** The blocks that may hold a link or a forbidden move. */
    private long[] special = new long[0];

    private int originX;
    private int originY;
    private int cheapest;

    Pages(Walker walker) {
        this.walker = walker;
    }

    /** Forgets all, and centres the first page on this cell, so that a small flood needs no other. */
    void reset(int centre) {
        for (int page = 0; page < keys.size(); page++) {
            Arrays.fill(plain, page << PAGE_SHIFT, (page + 1) << PAGE_SHIFT, 0);
        }
        keys.clear();
        originX = (Cell.x(centre) - (SIDE - BLOCK) / 2) & -BLOCK;
        originY = (Cell.y(centre) - (SIDE - BLOCK) / 2) & -BLOCK;
        cheapest = Integer.MAX_VALUE;
    }

    /** The node of a cell, which is read from the map if need be. */
    int node(int cell) {
        int known = keys.size();
        int page = keys.add(keyOf(cell));
        if (page == known) {
            addPage(page);
        }
        int node = nodeIn(page, cell);
        load(page, blockOf(node));
        return node;
    }

    /** The node of a cell, or -1 if it has not been read. */
    int find(int cell) {
        int page = keyOf(cell) == 0 ? 0 : keys.find(keyOf(cell));
        int node = nodeIn(page, cell);
        return page >= 0 && (loaded[page] & blockOf(node)) != 0 ? node : -1;
    }

    int cell(int node) {
        int key = keys.key(node >> PAGE_SHIFT);
        return Cell.at(originX + (short) key * SIDE + column(node), originY + (key >> 16) * SIDE + row(node));
    }

    /** Reads the nodes this near to one, if they are in its page and their costs alone decide its steps. */
    boolean loadAround(int node, int reach) {
        int page = node >> PAGE_SHIFT;
        int left = column(node) - reach;
        int top = row(node) - reach;
        int right = left + 2 * reach;
        int bottom = top + 2 * reach;
        if (((left | top | right | bottom) & -SIDE) != 0 || (special[page] & blockOf(node)) != 0) {
            return false;
        }
        long columns = 1L << (left >> 3) | 1L << (right >> 3);
        load(page, columns << (top & -BLOCK) | columns << (bottom & -BLOCK));
        return true;
    }

    /** The cost of the cheapest ground that has been read. */
    int cheapest() {
        return cheapest;
    }

    private void load(int page, long blocks) {
        for (long missing = blocks & ~loaded[page]; missing != 0; missing &= missing - 1) {
            loadBlock(page, Long.numberOfTrailingZeros(missing));
        }
    }

    private void loadBlock(int page, int bit) {
        int column = bit % BLOCK * BLOCK;
        int row = bit & -BLOCK;
        int left = originX + (short) keys.key(page) * SIDE + column;
        int top = originY + (keys.key(page) >> 16) * SIDE + row;
        LiveMap map = walker.map();
        map.copyCosts(left, top, BLOCK, BLOCK, block);
        loaded[page] |= 1L << bit;
        boolean isSpecial = map.hasSpecialSteps(left, top, BLOCK, BLOCK);
        special[page] |= isSpecial ? 1L << bit : 0;
        boolean border = row == 0 || column == 0 || row == SIDE - BLOCK || column == SIDE - BLOCK;
        int corner = page << PAGE_SHIFT | row * SIDE | column;
        int least = cheapest - 1;
        for (int j = 0; j < BLOCK; j++) {
            for (int i = 0; i < BLOCK; i++) {
                int node = corner + j * SIDE + i;
                int cost = block[j * BLOCK + i];
                int wall = (cost - 1) >> 31;
                costs[node] = cost;
                plain[node] = isSpecial ? 0 : cost | wall;
                distances[node] = Rules.NEVER | wall;
                ranks[node] = -1;
                least = Math.min(least, (cost - 1) & Integer.MAX_VALUE);
            }
        }
        cheapest = least + 1;
        for (int i = 0; border && i < BLOCK; i++) {
            int base = page << PAGE_SHIFT;
            plain[base + column + i] = 0;
            plain[base + (SIDE - 1) * SIDE + column + i] = 0;
            plain[base + (row + i) * SIDE] = 0;
            plain[base + (row + i) * SIDE + SIDE - 1] = 0;
        }
    }

    private void addPage(int page) {
        if (page == loaded.length) {
            int pages = Math.max(1, 2 * page);
            loaded = Arrays.copyOf(loaded, pages);
            special = Arrays.copyOf(special, pages);
            costs = Arrays.copyOf(costs, pages << PAGE_SHIFT);
            plain = Arrays.copyOf(plain, costs.length);
            distances = Arrays.copyOf(distances, costs.length);
            parents = Arrays.copyOf(parents, costs.length);
            ranks = Arrays.copyOf(ranks, costs.length);
            queued = Arrays.copyOf(queued, costs.length);
        }
        loaded[page] = 0;
        special[page] = 0;
    }

    private int keyOf(int cell) {
        return ((Cell.y(cell) - originY) >> 6) << 16 | ((Cell.x(cell) - originX) >> 6 & 0xffff);
    }

    private int nodeIn(int page, int cell) {
        return page << PAGE_SHIFT
                | ((Cell.y(cell) - originY) & (SIDE - 1)) * SIDE
                | ((Cell.x(cell) - originX) & (SIDE - 1));
    }

    private static long blockOf(int node) {
        return 1L << ((row(node) & -BLOCK) | column(node) >> 3);
    }

    private static int column(int node) {
        return node & (SIDE - 1);
    }

    private static int row(int node) {
        return node >> 6 & (SIDE - 1);
    }
}
