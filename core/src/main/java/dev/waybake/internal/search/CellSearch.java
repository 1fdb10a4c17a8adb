package dev.waybake.internal.search;

import dev.waybake.internal.live.LiveMap;
import dev.waybake.internal.space.Bitboard;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.Rules;
import dev.waybake.internal.util.BucketQueue;
import dev.waybake.internal.util.IntList;
import dev.waybake.internal.util.LongList;
import dev.waybake.map.Moves;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Dijkstra's search or A* on a live map, cell by cell, which can pause. A label is exact once it is below the {@link
 * #frontier}. The map must stay as it is until the next search begins, unless a {@link FloodRepair} follows it.
 */
public final class CellSearch extends CellLabels {
    /** A* takes the nodes of a bucket in any order, so its buckets must be narrow beside a step. */
    private static final int BUCKETS_IN_A_STEP = 16;
    /** A longer run would more often be overtaken by a cheaper way. */
    private static final int LONGEST_RUN = 24;

    private final LiveMap map;
    private final PlainEstimate estimate;
    private final BucketQueue queue = new BucketQueue(Rules.NEVER);

    /** The nodes round a square that a flood must stay in, and their own labels. */
    private final IntList posts = new IntList();

    private final LongList postLabels = new LongList();

    /** What each move adds to a node in the direction of the search; 0 for those that fill up a last eight. */
    private final int[] ahead;

    /** What the cells inside each leap of a knight cost; 0 for other moves. */
    private final int[] between = new int[Byte.SIZE];

    private @Nullable Goals goals;
    private boolean backward;
    /** How many times a step of the search counts the cost of the cell that it starts from, and of the other. */
    private int hereWeight;

    private int thereWeight;
    private boolean guided;
    private boolean withTies;
    private boolean penned;
    /** Whether it takes runs over smooth ground, and the dearest step that it has left out for them. */
    private boolean running;

    private long dearestRun;
    private long bound;
    private long best;
    private int found;

    /** The highest estimate of a source, and the lowest of any cell. */
    private long farthest;

    private long nearest;

    private int cheapest;

    public CellSearch(LiveMap map) {
        super(map);
        this.map = map;
        estimate = new PlainEstimate(map);
        ahead = Arrays.copyOf(offsets, lengths.length);
    }

    /** Begins a flood that measures from its sources or, if {@code toSources}, to them. */
    public void begin(boolean toSources) {
        guided = false;
        reset(toSources, 1);
        goals = null;
        running = true;
        dearestRun = 0;
    }

    /** Begins A* for the nearest of some cells. With ties, it labels every cell that is on any cheapest route; without, it takes one source, of label 0. */
    public void begin(boolean toSources, Goals ends, boolean ties) {
        guided = ends.scattered() != null
                || ends.bounds().first() != 0
                || ends.bounds().last() != Cell.at(map.width() - 1, map.height() - 1);
        reset(toSources, guided ? BUCKETS_IN_A_STEP : 1);
        goals = ends;
        running = false;
        withTies = ties;
        estimate.aim(ends, toSources);
        farthest = 0;
        nearest = Rules.NEVER;
    }

    /** Adds ground as a source, before the search runs or when it has run dry. */
    public void addSource(int cell, long label) {
        int node = node(cell);
        if (label <= labels[node]) {
            label(node, label, node);
            long rest = guided ? estimate.from(cell) : 0;
            farthest = Math.max(farthest, rest);
            queue.seed(label + rest, node);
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
        postLabels.clear();
        for (int y = Math.max(0, top - reach); y < Math.min(map.height(), top + side + reach); y++) {
            for (int x = Math.max(0, left - reach); x < right; x++) {
                x += x == left && y >= top && y < top + side ? side : 0;
                if (x < right) {
                    int node = node(Cell.at(x, y));
                    posts.add(node);
                    postLabels.add(labels[node]);
                    labels[node] = -1;
                }
            }
        }
        penned = true;
        running = false;
        long tried = run(Long.MAX_VALUE);
        penned = false;
        while (!posts.isEmpty()) {
            labels[posts.pop()] = postLabels.get(posts.size());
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

    /** By how many of the cheapest moves A* has come nearer to its goals. */
    public long headway() {
        return Math.max(0, farthest - nearest) / rules.cheapestMove(cheapest);
    }

    /** The goal that A* found. */
    public int goal() {
        return pages.cell(found);
    }

    /** Catches up with the map and keeps the labels. The cells that waited go into the list, and wait no more. */
    void interrupt(IntList waiting) {
        // A step that a run left out may lead beyond the frontier, where the way that made up for it may now be gone.
        long fringe = dearestRun > 0 && !isDone() ? frontier() - dearestRun : Rules.NEVER;
        for (int rank = 0; rank < count && fringe < Rules.NEVER; rank++) {
            if (label(rank) >= fringe) {
                waiting.add(cell(rank));
            }
        }
        dearestRun = 0;
        catchUp(true);
        while (queue.frontier() < Rules.NEVER) {
            int node = queue.pop();
            if (parents[node] < 0) {
                parents[node] ^= WAITING;
                waiting.add(pages.cell(node));
            }
        }
    }

    /** Makes a labelled cell wait again, after an {@link #interrupt}. */
    void retry(int cell) {
        int node = pages.find(cell);
        if (parents[node] >= 0) {
            parents[node] |= WAITING | RETRIED;
            queue.seed(labels[node], node);
        }
    }

    private void reset(boolean toSources, int bucketsInAStep) {
        while (count > 0) {
            labels[met[--count]] = UNSEEN;
        }
        catchUp(false);
        queue.clear(rules.cheapestMove(cheapest) / bucketsInAStep);
        for (int move = 0; toSources != backward && kind == Moves.CUSTOM && move < offsets.length; move++) {
            ahead[move] = -ahead[move];
        }
        backward = toSources;
        hereWeight = !rules.paysOnEntry() ? 1 : backward ? 2 : 0;
        thereWeight = 2 - hereWeight;
        bound = Rules.NEVER - 1;
        best = Rules.NEVER;
    }

    private void catchUp(boolean keepNodes) {
        pages.catchUp(keepNodes);
        cheapest = map.cheapestGround();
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
        // No route beats the estimate of a lone source, so the rest of its bucket need not be tried.
        bound = withTies ? best : best == farthest ? -1 : best - 1;
        found = node;
        return false;
    }

    private void expand(int node) {
        int moves = pages.movesAt(node);
        if (moves >= CellPages.ON_BORDER) {
            expandSlowly(node, moves);
        } else if (moves >= CellPages.SMOOTH && running && parents[node] != node && parents[node] < RETRIED) {
            goOn(node);
        } else if (kind == Moves.CUSTOM) {
            expandJumps(node);
        } else if (kind == Moves.KNIGHT) {
            expandLeaps(node);
        } else {
            expandSteps(node, moves & loweredBySteps(node));
        }
    }

    /** A bit for each of the eight steps, legal or not, that would lower a label. That is too random to branch on. */
    private int loweredBySteps(int node) {
        int[] costs = pages.costs;
        long[] known = labels;
        long straight = known[node] + rules.straight() * hereWeight * costs[node];
        long slanted = known[node] + rules.diagonal() * hereWeight * costs[node];
        long straightOn = rules.straight() * thereWeight;
        long slantedOn = rules.diagonal() * thereWeight;
        int south = node + CellPages.SIDE;
        int north = node - CellPages.SIDE;
        return lowers(straight, straightOn, costs[node + 1], known[node + 1])
                | lowers(straight, straightOn, costs[south], known[south]) << 1
                | lowers(straight, straightOn, costs[node - 1], known[node - 1]) << 2
                | lowers(straight, straightOn, costs[north], known[north]) << 3
                | lowers(slanted, slantedOn, costs[south + 1], known[south + 1]) << 4
                | lowers(slanted, slantedOn, costs[south - 1], known[south - 1]) << 5
                | lowers(slanted, slantedOn, costs[north - 1], known[north - 1]) << 6
                | lowers(slanted, slantedOn, costs[north + 1], known[north + 1]) << 7;
    }

    /** The same for eight leaps or jumps that end on ground, with no wall {@link #between}. */
    private int loweredByEight(int node, int first) {
        return lowersBy(node, first)
                | lowersBy(node, first + 1) << 1
                | lowersBy(node, first + 2) << 2
                | lowersBy(node, first + 3) << 3
                | lowersBy(node, first + 4) << 4
                | lowersBy(node, first + 5) << 5
                | lowersBy(node, first + 6) << 6
                | lowersBy(node, first + 7) << 7;
    }

    private int lowersBy(int node, int move) {
        int next = node + ahead[move];
        return (int) (labels[node] + farCost(node, move) - labels[next] >>> 63)
                & Bitboard.isOpen(pages.costs[next])
                & between[move & 7] - LeapGround.WALLED >>> 31;
    }

    /** What a leap or a jump costs, were there no fences. */
    private long farCost(int node, int move) {
        return endsCost(node, move) + 2L * Rules.STRAIGHT * between[move & 7];
    }

    /** What a move of the search pays for its two ends. */
    private long endsCost(int node, int move) {
        return lengths[move]
                * ((long) hereWeight * pages.costs[node] + (long) thereWeight * pages.costs[node + ahead[move]]);
    }

    /**
     * Amid ground of one cost, every other way on is as cheap without this node, so a flood only goes on as it came.
     */
    private void goOn(int node) {
        int step = node - parents[node];
        int down = step + CellPages.SIDE / 2 & -CellPages.SIDE;
        int across = step - down;
        long ends = 2L * pages.costs[node];
        dearestRun = Math.max(dearestRun, ends * rules.diagonal());
        if (across == 0 || down == 0) {
            runOn(node, step, ends * rules.straight());
        } else {
            runOn(node, across, ends * rules.straight());
            runOn(node, down, ends * rules.straight());
            offer(node + step, labels[node] + ends * rules.diagonal(), node);
        }
    }

    /** Labels a straight line ahead of the queue, and queues only its end. */
    private void runOn(int from, int step, long price) {
        long label = labels[from] + price;
        int left = LONGEST_RUN;
        for (int node = from + step; label < labels[node]; node += step, label += price) {
            if (--left == 0 || label > bound || (pages.movesAt(node) & CellPages.SMOOTH) == 0) {
                offer(node, label, node - step);
                return;
            }
            label(node, label, node - step);
            parents[node] = node - step;
        }
    }

    private static int lowers(long leaving, long length, int cost, long label) {
        return (int) (leaving + length * cost - label >>> 63);
    }

    /** Unless a node is listed, its built-in moves are legal both ways or neither. */
    private void expandSteps(int node, int moves) {
        long here = labels[node];
        for (int left = moves; left != 0; left &= left - 1) {
            int move = Integer.numberOfTrailingZeros(left);
            offer(node + offsets[move], here + endsCost(node, move), node);
        }
    }

    private void expandLeaps(int node) {
        LeapGround.read(pages.costs, node, between);
        for (int left = loweredByEight(node, 0); left != 0; left &= left - 1) {
            int move = Integer.numberOfTrailingZeros(left);
            long cost = pages.stops == null
                    ? farCost(node, move)
                    : backward ? stepCostBack(node, move) : stepCost(node, move);
            if (cost < Rules.NEVER) {
                offer(node + offsets[move], labels[node] + cost, node);
            }
        }
    }

    private void expandJumps(int node) {
        for (int first = 0; first < ahead.length; first += Byte.SIZE) {
            for (int left = loweredByEight(node, first); left != 0; left &= left - 1) {
                int move = first + Integer.numberOfTrailingZeros(left);
                offer(node + ahead[move], labels[node] + endsCost(node, move), node);
            }
        }
    }

    private void expandSlowly(int node, int moves) {
        int cell = pages.cell(node);
        long here = labels[node];
        if (moves == CellPages.LISTED) {
            for (int edge = 0, edges = space.list(cell, backward); edge < edges; edge++) {
                if (!penned || !space.isLink(edge)) {
                    offer(node(space.cell(edge)), here + space.cost(edge), node);
                }
            }
            return;
        }
        int first = pages.firstBorderCost(node);
        if (backward && pages.twoSided) {
            for (int move = 0; move < offsets.length; move++) {
                long cost = pages.borderCosts[first + offsets.length + move];
                if (cost < Rules.NEVER) {
                    offer(node(cell - rules.offset(move)), here + cost, node);
                }
            }
            return;
        }
        for (int left = moves & 0xff; left != 0; left &= left - 1) {
            int move = Integer.numberOfTrailingZeros(left);
            offer(node(cell + rules.offset(move)), here + pages.borderCosts[first + move], node);
        }
    }

    private void offer(int node, long label, int parent) {
        if (label < labels[node]) {
            label(node, label, parent);
            queue.push(guided ? label + estimateAt(node) : label, node);
        }
    }

    private long estimateAt(int node) {
        long rest = estimate.from(pages.cell(node));
        nearest = Math.min(nearest, rest);
        return rest;
    }
}
