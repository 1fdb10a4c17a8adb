package dev.waybake.internal.search;

import dev.waybake.internal.live.LiveMap;
import dev.waybake.internal.live.LiveSpace;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.Rules;
import dev.waybake.internal.space.Waypoints;
import dev.waybake.internal.util.IntList;
import dev.waybake.internal.util.LongList;
import dev.waybake.map.Costs;
import dev.waybake.map.Moves;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Dijkstra's search or A* on a live map, cell by cell, which can pause. Each cell that it meets gets a <em>label</em>,
 * the cost of some way between it and a source, which is exact once it is below the {@link #frontier}. The map must
 * stay as it is until the next search begins, unless a {@link FloodRepair} follows it.
 */
public final class CellSearch implements Descent.Labels {
    private static final long UNSEEN = Long.MAX_VALUE;
    /** In a node's parent: it waits in the queue. */
    private static final int WAITING = Integer.MIN_VALUE;
    /** A* takes the nodes of a bucket in any order, so its buckets must be narrow beside a step. */
    private static final int BUCKETS_IN_A_STEP = 16;

    private final LiveMap map;
    private final Rules rules;
    private final LiveSpace space;
    private final CellPages pages;
    private final PlainEstimate estimate;
    private final BucketQueue queue = new BucketQueue();
    private final IntList met = new IntList();
    private final IntList way = new IntList();
    private final LongList fence = new LongList();
    /** For each move: what it adds to a node and to a cell, and its length. */
    private final int[] offsets;

    private final int[] cellOffsets;
    private final long[] lengths;
    private final Moves kind;
    private long[] labels = {};
    /** A source is its own parent. */
    private int[] parents = {};

    private @Nullable Goals goals;
    private boolean backward;
    private boolean withTies;
    private boolean fenced;
    private long bound;
    private long best;
    private int found;

    public CellSearch(LiveMap map) {
        this.map = map;
        rules = map.rules();
        kind = rules.moves();
        space = new LiveSpace(map);
        pages = new CellPages(map);
        estimate = new PlainEstimate(map);
        offsets = new int[rules.count()];
        cellOffsets = new int[rules.count()];
        lengths = new long[rules.count()];
        Arrays.setAll(offsets, move -> rules.dy(move) * CellPages.SIDE + rules.dx(move));
        Arrays.setAll(cellOffsets, rules::offset);
        Arrays.setAll(lengths, rules::length);
    }

    /** Begins a flood that measures from its sources or, if {@code toSources}, to them. */
    public void begin(boolean toSources) {
        reset(toSources, 1);
        goals = null;
    }

    /** Begins A* for the nearest of some cells. With ties, it labels every cell that is on any cheapest route. */
    public void begin(boolean toSources, Goals ends, boolean ties) {
        reset(toSources, BUCKETS_IN_A_STEP);
        goals = ends;
        withTies = ties;
        estimate.aim(ends.bounds(), toSources);
    }

    /** Adds ground as a source, before the search runs or when it has run dry. */
    public void addSource(int cell, long label) {
        int node = node(cell);
        if (label <= labels[node]) {
            label(node, label, node);
            queue.seed(goals == null ? label : label + estimate.from(cell), node);
        }
    }

    /** Tries up to this many more cells, and returns how many it did. */
    public long run(long work) {
        long tried = 0;
        while (tried < work && queue.frontier() <= bound) {
            int node = queue.pop();
            if (parents[node] < 0) {
                parents[node] ^= WAITING;
                tried++;
                if (goals == null || isWorthExpanding(node, goals)) {
                    expand(node);
                }
            }
        }
        return tried;
    }

    /** Floods until every label of at most this is exact. */
    public void growTo(long limit) {
        bound = limit;
        run(Long.MAX_VALUE);
        bound = Rules.NEVER - 1;
    }

    /** Floods from the sources added since it last ran, by the moves inside a square, and returns the cells tried. */
    public long floodWithin(int left, int top, int side) {
        int reach = rules.reach();
        int right = Math.min(map.width(), left + side + reach);
        fence.clear();
        for (int y = Math.max(0, top - reach); y < Math.min(map.height(), top + side + reach); y++) {
            for (int x = Math.max(0, left - reach); x < right; x++) {
                x += x == left && y >= top && y < top + side ? side : 0;
                if (x < right) {
                    int node = node(Cell.at(x, y));
                    way.add(node);
                    fence.add(labels[node]);
                    labels[node] = -1;
                }
            }
        }
        fenced = true;
        long tried = run(Long.MAX_VALUE);
        fenced = false;
        while (!way.isEmpty()) {
            labels[way.pop()] = fence.get(way.size());
        }
        return tried;
    }

    public boolean isDone() {
        return queue.frontier() > bound;
    }

    /** Every label below this is exact; {@link Rules#NEVER} once all are. */
    public long frontier() {
        return queue.frontier();
    }

    /** The cost that A* found, or {@link Rules#NEVER}. */
    public long cost() {
        return best;
    }

    /** The goal that A* found. */
    public int goal() {
        return pages.cell(found);
    }

    /** The number of cells that have labels. They are ranked from 0, roughly from near to far. */
    public int count() {
        return met.size();
    }

    public int cell(int rank) {
        return pages.cell(met.get(rank));
    }

    public long label(int rank) {
        return labels[met.get(rank)];
    }

    @Override
    public long at(int cell) {
        int node = pages.find(cell);
        return node < 0 ? Rules.NEVER : Math.min(Rules.NEVER, labels[node]);
    }

    @Override
    public int stepDown(int cell, long label, LiveSpace edges) {
        int node = pages.find(cell);
        int moves = pages.movesAt(node);
        if (moves == CellPages.LISTED || kind == Moves.CUSTOM) {
            return Descent.Labels.super.stepDown(cell, label, edges);
        }
        for (int move = offsets.length - 1; move >= 0; move--) {
            if ((moves >> move & 1) != 0 && labels[node + offsets[move]] == label - stepCost(node, move)) {
                return cell + cellOffsets[move];
            }
        }
        return Cell.NONE;
    }

    /** The cell next to a labelled one on the way to its source; {@link Cell#NONE} at the source. */
    public int parent(int cell) {
        int node = pages.find(cell);
        int parent = parents[node] & ~WAITING;
        return parent == node ? Cell.NONE : pages.cell(parent);
    }

    /** Appends the way to a labelled cell from its source, which must be the last waypoint, and returns its cost. */
    public long appendWayTo(int cell, Waypoints out) {
        int end = pages.find(cell);
        for (int node = end; (parents[node] & ~WAITING) != node; node = parents[node] & ~WAITING) {
            way.add(node);
        }
        while (!way.isEmpty()) {
            space.step(pages.cell(way.pop()), out);
        }
        return labels[end];
    }

    /** The number of nodes, which is how long an array by {@link #nodeOf} must be. */
    public int nodes() {
        return labels.length;
    }

    public int nodeOf(int rank) {
        return met.get(rank);
    }

    /** The node of a cell, or a negative number if it has none. */
    public int nodeAt(int cell) {
        return pages.find(cell);
    }

    /** The least, over the neighbours of a node, of their value plus the step from there; -1 if they must be listed. */
    public long leastByNeighbour(int node, long[] values) {
        int moves = pages.movesAt(node);
        long least = moves == CellPages.LISTED || kind == Moves.CUSTOM ? -1 : Rules.NEVER;
        for (int left = moves & 0xff; left != 0; left &= left - 1) {
            int move = Integer.numberOfTrailingZeros(left);
            least = Math.min(least, values[node + offsets[move]] + stepCost(node, move));
        }
        return least;
    }

    /** Catches up with the map and keeps the labels. The cells that waited go into the list, and wait no more. */
    void interrupt(IntList waiting) {
        pages.catchUp(true);
        while (queue.frontier() < Rules.NEVER) {
            int node = queue.pop();
            if (parents[node] < 0) {
                parents[node] ^= WAITING;
                waiting.add(pages.cell(node));
            }
        }
    }

    void dropLabel(int cell) {
        labels[pages.find(cell)] = Rules.NEVER;
    }

    /** Makes a labelled cell wait again, after an {@link #interrupt}. */
    void retry(int cell) {
        int node = pages.find(cell);
        if (parents[node] >= 0) {
            parents[node] |= WAITING;
            queue.seed(labels[node], node);
        }
    }

    private void reset(boolean toSources, int bucketsInAStep) {
        while (!met.isEmpty()) {
            labels[met.pop()] = UNSEEN;
        }
        pages.catchUp(false);
        queue.clear(rules.cheapestMove(map.cheapestGround()) / bucketsInAStep);
        backward = toSources;
        bound = Rules.NEVER - 1;
        best = Rules.NEVER;
    }

    private boolean isWorthExpanding(int node, Goals ends) {
        int cell = pages.cell(node);
        if (best < Rules.NEVER && labels[node] + estimate.from(cell) > bound) {
            return false;
        }
        if (!ends.contains(cell)) {
            return true;
        }
        best = labels[node];
        bound = withTies ? best : best - 1;
        found = node;
        return false;
    }

    private void expand(int node) {
        int moves = pages.movesAt(node);
        if (moves == CellPages.LISTED) {
            expandListed(node);
        } else if (kind == Moves.CUSTOM) {
            expandJumps(node);
        } else {
            expandSteps(node, moves & 0xff);
        }
    }

    /** The built-in moves cost the same both ways. */
    private void expandSteps(int node, int moves) {
        int[] costs = pages.costs;
        long[] known = labels;
        long here = known[node];
        long cost = costs[node];
        for (int left = moves; left != 0; left &= left - 1) {
            int move = Integer.numberOfTrailingZeros(left);
            int next = node + offsets[move];
            // That is the cost of a step, and less than that of a leap, so few leaps need their true price.
            long label = here + lengths[move] * (cost + costs[next]);
            if (label < known[next]) {
                offer(next, kind == Moves.KNIGHT ? here + stepCost(node, move) : label, node);
            }
        }
    }

    private void expandJumps(int node) {
        int[] costs = pages.costs;
        long here = labels[node];
        long cost = costs[node];
        for (int move = 0; move < offsets.length; move++) {
            int next = backward ? node - offsets[move] : node + offsets[move];
            if (costs[next] != Costs.WALL) {
                offer(next, here + lengths[move] * (cost + costs[next]), node);
            }
        }
    }

    private void expandListed(int node) {
        for (int edge = 0, count = space.list(pages.cell(node), backward); edge < count; edge++) {
            if (!fenced || !space.isLink(edge)) {
                offer(node(space.cell(edge)), labels[node] + space.cost(edge), node);
            }
        }
    }

    private long stepCost(int node, int move) {
        return rules.legalCost(move, pages.costs, node, CellPages.SIDE);
    }

    private void offer(int node, long label, int parent) {
        if (label < labels[node]) {
            label(node, label, parent);
            queue.push(goals == null ? label : label + estimate.from(pages.cell(node)), node);
        }
    }

    private void label(int node, long label, int parent) {
        if (labels[node] == UNSEEN) {
            met.add(node);
        }
        labels[node] = label;
        parents[node] = parent | WAITING;
    }

    private int node(int cell) {
        int node = pages.node(cell);
        if (labels.length < pages.costs.length) {
            int known = labels.length;
            labels = Arrays.copyOf(labels, pages.costs.length);
            parents = Arrays.copyOf(parents, labels.length);
            Arrays.fill(labels, known, labels.length, UNSEEN);
        }
        return node;
    }
}
