package dev.waybake.internal.search;

import dev.waybake.internal.edit.Chunk;
import dev.waybake.internal.live.Changes;
import dev.waybake.internal.live.LiveMap;
import dev.waybake.internal.live.LiveSpace;
import dev.waybake.internal.live.PageDirectory;
import dev.waybake.internal.space.Bitboard;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.Rules;
import dev.waybake.internal.space.Stepper;
import dev.waybake.map.Moves;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The cells that a {@link CellSearch} has met, as <em>nodes</em> in flat arrays, which it keeps from one search to the
 * next. Square pages are laid out as searches spread, so memory follows the area reached and not the map.
 */
final class CellPages implements Changes.Cache {
    static final int SIDE = PageDirectory.SIDE;
    static final int PAGE_SHIFT = 12;
    /** Beside a node's moves: some lead to other pages. */
    static final int ON_BORDER = 0x400;
    /** Beside all eight steps: they lead to ground of the same cost, with no link or forbidden move. */
    static final int SMOOTH = 0x200;
    /** In place of a node's moves: its page's costs do not say them all, so they must be listed. */
    static final int LISTED = 0x800;

    private static final int KNOWN = 0x100;
    /** A search that starts with more pages than this lays them out afresh, unless one search alone has needed nearly so many. */
    private static final int MOST_PAGES = 300;

    private static final int FEW_CELLS = 6;
    private static final int MOST_MENDED = 24;
    private static final int MOST_BUILT_IN = 8;
    private static final int[] AROUND = {-SIDE - 1, -SIDE, -SIDE + 1, -1, 1, SIDE - 1, SIDE, SIDE + 1};

    /** Each node's body cost. It is right for every node within a move of an inner one whose moves are known. */
    int[] costs = {};
    /** Each node's stops likewise, once any has had some. */
    byte @Nullable [] stops;
    /** Whether the moves that enter a node must be priced apart from those that leave it. */
    final boolean twoSided;
    /** The costs of the moves of the nodes {@link #ON_BORDER}, followed if {@link #twoSided} by those that enter. */
    long[] borderCosts = new long[2 * MOST_BUILT_IN];

    private final LiveMap map;
    private final Rules rules;

    private final int costsPerNode;
    private final int borderPlaces;
    /** Page 0 has no nodes, so the arrays count pages from one less. */
    private final PageDirectory directory;

    private final Stepper stepper;
    private final LiveSpace space;
    private final long[] stepCosts;
    private final int[] block = new int[Chunk.CELLS];
    private final byte[] blockStops = new byte[Chunk.CELLS];
    private short[] moves = {};
    /** For each page and each node of its border, by {@link #placeOnBorder}: where its border costs end, or 0. */
    private int[] borderEnds = {};

    private int borderCostCount;
    /** For each page: whether any of its moves may be known. */
    private boolean[] visited = {};

    /** For each page, a bit for each chunk whose costs are read. */
    private long[] loaded = {};

    /** Likewise, for those of them in which a link or a forbidden move may end. */
    private long[] special = {};
    /** Likewise, for those that have stops. */
    private long[] stopped = {};
    /** For steps: the legal ones, by a bit for each of the eight cells round a node that is ground. */
    private final byte[] legalSteps;

    private long version;
    private int pagesAtStart;
    private int mostPages = MOST_PAGES;

    CellPages(LiveMap map) {
        this.map = map;
        rules = map.rules();
        stepper = new Stepper(rules);
        stepCosts = new long[rules.count()];
        legalSteps = rules.walks() ? listLegalSteps() : new byte[0];
        space = new LiveSpace(map);
        twoSided = rules.moves() == Moves.CUSTOM || rules.paysOnEntry();
        costsPerNode = (twoSided ? 2 : 1) * rules.count();
        borderPlaces = 4 * SIDE * rules.reach();
        directory = new PageDirectory(map.width(), map.height());
    }

    /** Catches up with the map. Unless {@code keepNodes}, cells may get other nodes. */
    void catchUp(boolean keepNodes) {
        version = map.changes().replay(version, this);
        if (keepNodes) {
            return;
        }
        mostPages = Math.max(mostPages, (directory.count() - pagesAtStart) * 3 / 2);
        if (directory.count() > mostPages) {
            borderCostCount = 0;
            directory.clear();
        }
        pagesAtStart = directory.count();
    }

    /** The node of a cell of the map. The arrays may be replaced. */
    int node(int cell) {
        int page = directory.at(cell);
        return nodeIn(page == 0 ? addPage(cell) : page, cell);
    }

    /** The node of a cell of the map, or a negative number if it has none. */
    int find(int cell) {
        return nodeIn(directory.at(cell), cell);
    }

    int cell(int node) {
        return directory.corner((node >> PAGE_SHIFT) + 1) + Cell.at(node & SIDE - 1, node >> 6 & SIDE - 1);
    }

    /** {@link #LISTED}, or a bit for each of up to eight moves that may be legal from this ground; a step is. */
    int movesAt(int node) {
        int known = moves[node];
        return known != 0 ? known : findMoves(node);
    }

    /** Where a border node's moves start in {@link #borderCosts}. */
    int firstBorderCost(int node) {
        return borderEnds[placeOnBorder(node)] - costsPerNode;
    }

    /** Whether every move from a node, legal or not, stays in its page. */
    boolean isInner(int node) {
        return isInside(node, rules.reach());
    }

    private static boolean isInside(int node, int margin) {
        int x = node & SIDE - 1;
        int y = node >> 6 & SIDE - 1;
        return Math.min(x, y) >= margin && Math.max(x, y) < SIDE - margin;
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

    /** Temporary walls come and go with each query, so their few costs are mended in place. */
    @Override
    public void forgetCosts(int key, long cells) {
        int corner = find(key);
        if (corner < 0 || Long.bitCount(cells) > MOST_MENDED) {
            forget(key, cells);
            return;
        }
        // Inside a page, leaps and jumps are priced as they are made.
        boolean keepsMoves = !rules.walks() && !map.hasOneWayFences();
        for (long left = cells; left != 0; left &= left - 1) {
            int cell = Chunk.cellAt(key, Long.numberOfTrailingZeros(left));
            int node = nodeIn((corner >> PAGE_SHIFT) + 1, cell);
            costs[node] = map.cost(Cell.x(cell), Cell.y(cell));
            if (!keepsMoves || !isInside(node, 2 * rules.reach())) {
                forgetMoves(cell, cell);
            }
        }
    }

    @Override
    public void forgetAll() {
        for (int page = 0; page < directory.count(); page++) {
            clear(page);
        }
    }

    private void clear(int page) {
        loaded[page] = 0;
        if (visited[page]) {
            visited[page] = false;
            Arrays.fill(moves, page << PAGE_SHIFT, page + 1 << PAGE_SHIFT, (short) 0);
        }
    }

    /** Forgets the moves of every cell within a move of a rectangle. */
    private void forgetMoves(int first, int last) {
        int corner = find(first);
        if (first == last && corner >= 0 && rules.reach() == 1 && isInner(corner)) {
            for (int row = corner - SIDE; row <= corner + SIDE; row += SIDE) {
                moves[row - 1] = 0;
                moves[row] = 0;
                moves[row + 1] = 0;
            }
            return;
        }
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
        int known = isInner(node) ? findInnerMoves(node) : findBorderMoves(node);
        moves[node] = (short) known;
        visited[node >> PAGE_SHIFT] = true;
        return known;
    }

    private int findInnerMoves(int node) {
        int left = (node & SIDE - 1) - rules.reach();
        int top = (node >> 6 & SIDE - 1) - rules.reach();
        long columns = (2L << (left + 2 * rules.reach() >> 3)) - (1L << (left >> 3));
        long chunks = columns * Chunk.LEFT_COLUMN & -1L << (top & 56) & -1L >>> 56 - (top + 2 * rules.reach() & 56);
        load(node >> PAGE_SHIFT, chunks);
        boolean maybeSpecial = (special[node >> PAGE_SHIFT] & chunks) != 0;
        boolean maybeStopped = (stopped[node >> PAGE_SHIFT] & chunks) != 0;
        if ((maybeSpecial && map.isSpecial(cell(node))) || (maybeStopped && space.meetsOneWayFence(cell(node)))) {
            return LISTED;
        }
        // Leaps and jumps are priced only when they might help, and that tells if they are legal.
        return rules.walks()
                ? findSteps(node, maybeSpecial, maybeStopped ? stops : null)
                : KNOWN | (1 << Math.min(rules.count(), MOST_BUILT_IN)) - 1;
    }

    private int findSteps(int node, boolean maybeSpecial, byte @Nullable [] near) {
        int ground = 0;
        int differences = rules.hasStrictDiagonals() ? 0 : 1;
        for (int i = 0; i < AROUND.length; i++) {
            int cost = costs[node + AROUND[i]];
            ground |= Bitboard.isOpen(cost) << i;
            differences |= cost ^ costs[node];
        }
        int legal = legalSteps[ground] & 0xff;
        for (int move = 0; near != null && move < rules.count(); move++) {
            legal &= rules.cost(move, costs, near, node, SIDE) < Rules.NEVER ? -1 : ~(1 << move);
            differences |= near[node + AROUND[move]];
        }
        for (int move = 0; maybeSpecial && differences == 0 && move < rules.count(); move++) {
            differences |= map.isSpecial(cell(node) + rules.offset(move)) ? 1 : 0;
        }
        return KNOWN | legal | (legal == 0xff && differences == 0 ? SMOOTH : 0);
    }

    private byte[] listLegalSteps() {
        byte[] legal = new byte[1 << AROUND.length];
        int[] window = new int[2 * SIDE + 3];
        window[SIDE + 1] = 1;
        for (int ground = 0; ground < legal.length; ground++) {
            for (int i = 0; i < AROUND.length; i++) {
                window[SIDE + 1 + AROUND[i]] = ground >> i & 1;
            }
            for (int move = 0; move < rules.count(); move++) {
                legal[ground] |= (byte) (rules.cost(move, window, null, SIDE + 1, SIDE) < Rules.NEVER ? 1 << move : 0);
            }
        }
        return legal;
    }

    private int findBorderMoves(int node) {
        int cell = cell(node);
        if (rules.count() > MOST_BUILT_IN || map.isSpecial(cell) || space.meetsOneWayFence(cell)) {
            return LISTED;
        }
        if (borderEnds[placeOnBorder(node)] == 0) {
            borderCostCount += costsPerNode;
            borderEnds[placeOnBorder(node)] = borderCostCount;
            borderCosts = borderCostCount <= borderCosts.length
                    ? borderCosts
                    : Arrays.copyOf(borderCosts, 2 * borderCostCount);
        }
        int first = firstBorderCost(node);
        stepper.costsFrom(map, Cell.x(cell), Cell.y(cell), stepCosts);
        int known = ON_BORDER;
        for (int move = 0; move < stepCosts.length; move++) {
            borderCosts[first + move] = stepCosts[move];
            known |= stepCosts[move] < Rules.NEVER ? 1 << move : 0;
            if (twoSided) {
                borderCosts[first + stepCosts.length + move] = space.costInto(cell, move);
            }
        }
        return known;
    }

    /** Numbers the border line by line, so that neighbours along it lie together in memory. */
    private int placeOnBorder(int node) {
        int reach = rules.reach();
        int x = node + reach & SIDE - 1;
        int y = (node >> 6) + reach & SIDE - 1;
        return (node >> PAGE_SHIFT) * borderPlaces + (y < 2 * reach ? y * SIDE + x : (2 * reach + x) * SIDE + y);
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
        loadStops(corner, chunk);
        loaded[page] |= 1L << chunk;
        special[page] &= ~(1L << chunk);
        special[page] |= map.hasSpecialSteps(Cell.x(cell(corner)), Cell.y(cell(corner)), 1, 1) ? 1L << chunk : 0;
    }

    private void loadStops(int corner, int chunk) {
        boolean any = map.copyStops(Cell.x(cell(corner)), Cell.y(cell(corner)), Chunk.SIDE, blockStops) != null;
        stopped[corner >> PAGE_SHIFT] = stopped[corner >> PAGE_SHIFT] & ~(1L << chunk) | (any ? 1L << chunk : 0);
        stops = any && stops == null ? new byte[costs.length] : stops;
        if (!any) {
            Arrays.fill(blockStops, (byte) 0);
        }
        for (int y = 0; y < Chunk.SIDE && stops != null; y++) {
            System.arraycopy(blockStops, y * Chunk.SIDE, stops, corner + y * SIDE, Chunk.SIDE);
        }
    }

    private int addPage(int cell) {
        int page = directory.add(cell) - 1;
        if (page == loaded.length) {
            loaded = Arrays.copyOf(loaded, directory.room());
            special = Arrays.copyOf(special, loaded.length);
            visited = Arrays.copyOf(visited, loaded.length);
            borderEnds = Arrays.copyOf(borderEnds, loaded.length * borderPlaces);
            costs = Arrays.copyOf(costs, loaded.length << PAGE_SHIFT);
            moves = Arrays.copyOf(moves, costs.length);
            stopped = Arrays.copyOf(stopped, loaded.length);
            stops = stops == null ? null : Arrays.copyOf(stops, costs.length);
        }
        clear(page);
        Arrays.fill(borderEnds, page * borderPlaces, (page + 1) * borderPlaces, 0);

        return page + 1;
    }

    private static int nodeIn(int entry, int cell) {
        return entry - 1 << PAGE_SHIFT | (Cell.y(cell) & SIDE - 1) * SIDE | cell & SIDE - 1;
    }
}
