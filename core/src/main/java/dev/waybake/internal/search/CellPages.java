package dev.waybake.internal.search;

import dev.waybake.internal.edit.Chunk;
import dev.waybake.internal.live.Changes;
import dev.waybake.internal.live.LiveMap;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.Rules;
import dev.waybake.internal.util.IntList;
import dev.waybake.map.Moves;
import java.util.Arrays;

/**
 * The cells that a {@link CellSearch} has met, as <em>nodes</em> in flat arrays, which it keeps from one search to the
 * next. Square pages are laid out as searches spread, so memory follows the area reached and not the map.
 */
final class CellPages implements Changes.Cache {
    static final int SIDE = 64;
    static final int PAGE_SHIFT = 12;
    /** In place of a node's moves: its page's costs do not say them all, so they must be listed. */
    static final int LISTED = 0x200;

    private static final int KNOWN = 0x100;
    /** A search that starts with more pages than this lays them out afresh. */
    private static final int MOST_PAGES = 300;

    /** Each node's body cost. It is right for every node within a move of one whose moves are known. */
    int[] costs = {};

    private final LiveMap map;
    private final Rules rules;
    private final int across;
    /** For each square of the map: one more than its page. */
    private final int[] directory;

    private final IntList corners = new IntList();
    private final int[] block = new int[Chunk.CELLS];
    private short[] moves = {};
    /** For each page, a bit for each chunk whose costs are read. */
    private long[] loaded = {};

    private long version;

    CellPages(LiveMap map) {
        this.map = map;
        rules = map.rules();
        across = (map.width() + SIDE - 1) / SIDE;
        directory = new int[across * ((map.height() + SIDE - 1) / SIDE)];
    }

    /** Catches up with the map. Unless {@code keepNodes}, cells may get other nodes. */
    void catchUp(boolean keepNodes) {
        version = map.changes().replay(version, this);
        if (!keepNodes && corners.size() > MOST_PAGES) {
            while (!corners.isEmpty()) {
                directory[square(corners.pop())] = 0;
            }
        }
    }

    /** The node of a cell of the map. The arrays may be replaced. */
    int node(int cell) {
        int page = directory[square(cell)];
        return nodeIn(page == 0 ? addPage(cell) : page, cell);
    }

    /** The node of a cell of the map, or a negative number if it has none. */
    int find(int cell) {
        return nodeIn(directory[square(cell)], cell);
    }

    int cell(int node) {
        return corners.get(node >> PAGE_SHIFT) + Cell.at(node & SIDE - 1, node >> 6 & SIDE - 1);
    }

    /** {@link #LISTED}, or else a bit for each of the built-in moves that is legal from this ground. */
    int movesAt(int node) {
        int known = moves[node];
        return known != 0 ? known : findMoves(node);
    }

    @Override
    public void forget(int key, long cells) {
        int node = find(key);
        if (node < 0) {
            return;
        }
        // Moves that cross a page's border are listed each time, so no other page depends on these cells.
        loaded[node >> PAGE_SHIFT] &= ~(1L << (Cell.y(key) & 56 | Cell.x(key) >> 3 & 7));
        int first = Chunk.first(key, cells);
        int last = Chunk.last(key, cells);
        int left = Math.max(0, Cell.x(first) % SIDE - rules.reach());
        int right = Math.min(SIDE, Cell.x(last) % SIDE + rules.reach() + 1);
        int bottom = Math.min(SIDE, Cell.y(last) % SIDE + rules.reach() + 1);
        for (int y = Math.max(0, Cell.y(first) % SIDE - rules.reach()); y < bottom; y++) {
            int row = (node & -SIDE * SIDE) + y * SIDE;
            Arrays.fill(moves, row + left, row + right, (short) 0);
        }
    }

    @Override
    public void forgetAll() {
        Arrays.fill(moves, 0, corners.size() << PAGE_SHIFT, (short) 0);
        Arrays.fill(loaded, 0);
    }

    private int findMoves(int node) {
        int left = (node & SIDE - 1) - rules.reach();
        int top = (node >> 6 & SIDE - 1) - rules.reach();
        int right = left + 2 * rules.reach();
        int bottom = top + 2 * rules.reach();
        int known = LISTED;
        if (((left | top | right | bottom) & -SIDE) == 0 && !map.isSpecial(cell(node))) {
            int page = node >> PAGE_SHIFT;
            long columns = (2L << (right >> 3)) - (1L << (left >> 3));
            long rows = -1L << (top & 56) & -1L >>> 56 - (bottom & 56);
            for (long missing = columns * Chunk.LEFT_COLUMN & rows & ~loaded[page];
                    missing != 0;
                    missing &= missing - 1) {
                load(page, Long.numberOfTrailingZeros(missing));
            }
            known = KNOWN;
            for (int move = 0; move < rules.count() && rules.moves() != Moves.CUSTOM; move++) {
                known |= rules.cost(move, costs, node, SIDE) < Rules.NEVER ? 1 << move : 0;
            }
        }
        moves[node] = (short) known;
        return known;
    }

    private void load(int page, int chunk) {
        int corner = page << PAGE_SHIFT | (chunk & 56) * SIDE | (chunk & 7) * Chunk.SIDE;
        map.copyCosts(Cell.x(cell(corner)), Cell.y(cell(corner)), Chunk.SIDE, block);
        for (int y = 0; y < Chunk.SIDE; y++) {
            System.arraycopy(block, y * Chunk.SIDE, costs, corner + y * SIDE, Chunk.SIDE);
        }
        loaded[page] |= 1L << chunk;
    }

    private int addPage(int cell) {
        int page = corners.size();
        if (page == loaded.length) {
            loaded = Arrays.copyOf(loaded, Math.min(directory.length, Math.max(1, 2 * page)));
            costs = Arrays.copyOf(costs, loaded.length << PAGE_SHIFT);
            moves = Arrays.copyOf(moves, costs.length);
        }
        loaded[page] = 0;
        Arrays.fill(moves, page << PAGE_SHIFT, page + 1 << PAGE_SHIFT, (short) 0);
        corners.add(cell & ~Cell.at(SIDE - 1, SIDE - 1));
        directory[square(cell)] = page + 1;
        return page + 1;
    }

    private int square(int cell) {
        return (Cell.y(cell) >> 6) * across + (Cell.x(cell) >> 6);
    }

    private static int nodeIn(int entry, int cell) {
        return entry - 1 << PAGE_SHIFT | (Cell.y(cell) & SIDE - 1) * SIDE | cell & SIDE - 1;
    }
}
