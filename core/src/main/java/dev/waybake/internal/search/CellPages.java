package dev.waybake.internal.search;

import dev.waybake.internal.edit.Chunk;
import dev.waybake.internal.live.Changes;
import dev.waybake.internal.live.LiveMap;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.Rules;
import dev.waybake.internal.space.Stepper;
import dev.waybake.internal.util.IntIndex;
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
    /** Beside a node's moves: some lead to other pages. */
    static final int ON_BORDER = 0x400;
    /** Beside all eight steps: they lead to ground of the same cost, with no link or forbidden move. */
    static final int SMOOTH = 0x200;
    /** In place of a node's moves: its page's costs do not say them all, so they must be listed. */
    static final int LISTED = 0x800;

    private static final int KNOWN = 0x100;
    /** A search that starts with more pages than this lays them out afresh. */
    private static final int MOST_PAGES = 300;

    private static final int FEW_CELLS = 6;
    private static final int MOST_BUILT_IN = 8;

    /** Each node's body cost. It is right for every node within a move of an inner one whose moves are known. */
    int[] costs = {};
    /** The costs of the moves of the nodes {@link #ON_BORDER}. */
    long[] borderCosts = new long[MOST_BUILT_IN];

    private final LiveMap map;
    private final Rules rules;
    private final int across;
    /** For each square of the map: one more than its page. */
    private final int[] directory;

    private final IntIndex borderNodes = new IntIndex();
    private final IntList corners = new IntList();
    private final Stepper stepper;
    private final long[] stepCosts;
    private final int[] block = new int[Chunk.CELLS];
    private short[] moves = {};
    /** For each page, a bit for each chunk whose costs are read. */
    private long[] loaded = {};

    private long version;

    CellPages(LiveMap map) {
        this.map = map;
        rules = map.rules();
        stepper = new Stepper(rules);
        stepCosts = new long[rules.count()];
        across = (map.width() + SIDE - 1) / SIDE;
        directory = new int[across * ((map.height() + SIDE - 1) / SIDE)];
    }

    /** Catches up with the map. Unless {@code keepNodes}, cells may get other nodes. */
    void catchUp(boolean keepNodes) {
        version = map.changes().replay(version, this);
        if (!keepNodes && corners.size() > MOST_PAGES) {
            borderNodes.clear();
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

    /** {@link #LISTED}, or a bit for each of the built-in moves that is legal from this ground.  */
    int movesAt(int node) {
        int known = moves[node];
        return known != 0 ? known : findMoves(node);
    }

    /** Where a border node's moves start in {@link #borderCosts}. */
    int firstBorderCost(int node) {
        return MOST_BUILT_IN * borderNodes.add(node);
    }

    /** Whether every move from a node, legal or not, stays in its page. */
    boolean isInner(int node) {
        int x = node & SIDE - 1;
        int y = node >> 6 & SIDE - 1;
        return Math.min(x, y) >= rules.reach() && Math.max(x, y) < SIDE - rules.reach();
    }

    @Override
    public void forget(int key, long cells) {
        int corner = find(key);
        if (corner >= 0) {
            loaded[corner >> PAGE_SHIFT] &= ~chunkOf(corner);
        }
        if (Long.bitCount(cells) > FEW_CELLS) {
            forgetMoves(Chunk.first(key, cells), Chunk.last(key, cells));
            return;
        }
        for (long left = cells; left != 0; left &= left - 1) {
            int cell = Chunk.cellAt(key, Long.numberOfTrailingZeros(left));
            forgetMoves(cell, cell);
        }
    }

    @Override
    public void forgetAll() {
        Arrays.fill(moves, 0, corners.size() << PAGE_SHIFT, (short) 0);
        Arrays.fill(loaded, 0);
    }

    /** Forgets the moves of every cell within a move of a rectangle. */
    private void forgetMoves(int first, int last) {
        int left = Math.max(0, Cell.x(first) - rules.reach());
        int right = Math.min(map.width() - 1, Cell.x(last) + rules.reach());
        int bottom = Math.min(map.height() - 1, Cell.y(last) + rules.reach());
        for (int y = Math.max(0, Cell.y(first) - rules.reach()); y <= bottom; y++) {
            for (int x = left; x <= right; x = (x | SIDE - 1) + 1) {
                int node = find(Cell.at(x, y));
                for (int end = node + Math.min(right, x | SIDE - 1) - x; node >= 0 && node <= end; node++) {
                    moves[node] = 0;
                }
            }
        }
    }

    private int findMoves(int node) {
        int left = (node & SIDE - 1) - rules.reach();
        int top = (node >> 6 & SIDE - 1) - rules.reach();
        int right = left + 2 * rules.reach();
        int bottom = top + 2 * rules.reach();
        boolean inside = isInner(node);
        int known = KNOWN;
        if ((!inside && rules.moves() == Moves.CUSTOM) || map.isSpecial(cell(node))) {
            known = LISTED;
        } else if (inside) {
            long columns = (2L << (right >> 3)) - (1L << (left >> 3));
            load(node >> PAGE_SHIFT, columns * Chunk.LEFT_COLUMN & -1L << (top & 56) & -1L >>> 56 - (bottom & 56));
            for (int move = 0; move < rules.count() && rules.moves() != Moves.CUSTOM; move++) {
                known |= rules.cost(move, costs, node, SIDE) < Rules.NEVER ? 1 << move : 0;
            }
            known |= known == (KNOWN | 0xff) && rules.walks() && isSmooth(node) ? SMOOTH : 0;
        } else {
            known = findBorderMoves(node);
        }
        moves[node] = (short) known;
        return known;
    }

    private boolean isSmooth(int node) {
        int differences = 0;
        for (int row = node - SIDE; row <= node + SIDE; row += SIDE) {
            differences |= costs[row - 1] ^ costs[node] | costs[row] ^ costs[node] | costs[row + 1] ^ costs[node];
        }
        int cell = cell(node);
        boolean anySpecial = differences == 0 && map.hasSpecialSteps(Cell.x(cell) - 1, Cell.y(cell) - 1, 3, 3);
        for (int move = 0; anySpecial && move < rules.count(); move++) {
            differences |= map.isSpecial(cell + rules.offset(move)) ? 1 : 0;
        }
        return differences == 0;
    }

    private int findBorderMoves(int node) {
        int first = firstBorderCost(node);
        if (first == borderCosts.length) {
            borderCosts = Arrays.copyOf(borderCosts, 2 * first);
        }
        stepper.costsFrom(map, Cell.x(cell(node)), Cell.y(cell(node)), stepCosts);
        int known = ON_BORDER;
        for (int move = 0; move < stepCosts.length; move++) {
            borderCosts[first + move] = stepCosts[move];
            known |= stepCosts[move] < Rules.NEVER ? 1 << move : 0;
        }
        return known;
    }

    private void load(int page, long chunks) {
        for (long missing = chunks & ~loaded[page]; missing != 0; missing &= missing - 1) {
            loadChunk(page, Long.numberOfTrailingZeros(missing));
        }
    }

    private static long chunkOf(int node) {
        return 1L << (node >> 6 & 56 | node >> 3 & 7);
    }

    private void loadChunk(int page, int chunk) {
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
