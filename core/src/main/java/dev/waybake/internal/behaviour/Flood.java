package dev.waybake.internal.behaviour;

import dev.waybake.internal.live.LiveSpace;
import dev.waybake.internal.space.Bitboard;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.Rules;
import dev.waybake.internal.space.Waypoints;
import dev.waybake.internal.util.IntList;
import dev.waybake.internal.util.MinHeap;
import dev.waybake.map.Corners;
import dev.waybake.map.Moves;

/**
 * The exact distance to every cell within a limit, which can be raised: it answers "which cells" where a search answers
 * "which way". It works a band at a time, first in first out with corrections, which is far cheaper than a heap.
 */
final class Flood {
    /** A band's depth, in cells of the cheapest ground. */
    private static final int BAND = 24;

    private static final int MOST_MOVES = 8;

    private final Walker walker;
    private final boolean backward;
    private final Pages pages;
    private final IntList reached = new IntList();
    private final IntList band = new IntList();
    private final MinHeap beyond = new MinHeap();
    private final IntList way = new IntList();
    private final int[] offsets = new int[MOST_MOVES];
    private final long[] lengths = new long[MOST_MOVES];
    private boolean runs;
    private long bandEnd;

    /** A flood that measures from its sources or, if {@code backward}, to them. */
    Flood(Walker walker, boolean backward) {
        this.walker = walker;
        this.backward = backward;
        pages = new Pages(walker);
    }

    /** Forgets all, and starts from one source. The map must stay as it is while the flood grows. */
    void begin(int source) {
        pages.reset(source);
        reached.clear();
        beyond.clear();
        Rules rules = walker.rules();
        for (int move = 0; move < Math.min(MOST_MOVES, rules.count()); move++) {
            offsets[move] = rules.dy(move) * Pages.SIDE + rules.dx(move);
            lengths[move] = rules.length(move);
        }
        runs = rules.moves() == Moves.EIGHT && rules.corners() == Corners.NEVER;
        addSource(source);
    }

    void addSource(int cell) {
        bandEnd = -1;
        offer(pages.node(cell), 0, -1);
    }

    /** Reaches every cell whose distance is at most this. */
    void growTo(long limit) {
        Rules rules = walker.rules();
        while (!beyond.isEmpty() && beyond.leastKey() <= limit) {
            bandEnd = Math.min(limit, nextBandEnd());
            band.clear();
            while (!beyond.isEmpty() && beyond.leastKey() <= bandEnd) {
                long distance = beyond.leastKey();
                int node = beyond.pop();
                if (pages.distances[node] == distance) {
                    enqueue(node);
                }
            }
            for (int next = 0; next < band.size(); next++) {
                expand(rules, band.get(next));
            }
        }
    }

    /** Reaches some more cells; there must be a frontier. */
    void growOneBand() {
        growTo(nextBandEnd());
    }

    /** No cell that is still to be reached is nearer than this; {@link Rules#NEVER} if there is none. */
    long frontier() {
        return beyond.isEmpty() ? Rules.NEVER : beyond.leastKey();
    }

    /** The number of cells reached; they are ranked from 0, roughly from near to far. */
    int count() {
        return reached.size();
    }

    int cell(int rank) {
        return pages.cell(reached.get(rank));
    }

    long distance(int rank) {
        return pages.distances[reached.get(rank)];
    }

    /** The distance of a cell, or {@link Rules#NEVER} if it has not been reached. */
    long distanceAt(int cell) {
        int node = pages.find(cell);
        return node < 0 || pages.ranks[node] < 0 ? Rules.NEVER : pages.distances[node];
    }

    /** The cell next to a reached one on the way to its source; {@link Cell#NONE} at the source. */
    int parent(int cell) {
        int node = pages.parents[pages.find(cell)];
        return node < 0 ? Cell.NONE : pages.cell(node);
    }

    /** Appends the way to a reached cell from its source, which must be the last waypoint, and returns its cost. */
    long appendWayTo(int rank, Waypoints out) {
        for (int node = reached.get(rank); pages.parents[node] >= 0; node = pages.parents[node]) {
            way.add(pages.cell(node));
        }
        while (!way.isEmpty()) {
            walker.append(way.pop(), out);
        }
        return distance(rank);
    }

    /** The least, over a cell's reached neighbours, of the value at that rank plus the mover's step into the cell. */
    long leastByNeighbour(int rank, long[] values, Walker mover) {
        int node = reached.get(rank);
        Rules rules = mover.rules();
        long least = Rules.NEVER;
        if (!mover.isAlike(walker) || rules.moves() == Moves.CUSTOM || !pages.loadAround(node, rules.reach())) {
            LiveSpace edges = mover.edges();
            for (int edge = edges.into(pages.cell(node)) - 1; edge >= 0; edge--) {
                int other = pages.find(edges.cell(edge));
                int before = other < 0 ? -1 : pages.ranks[other];
                least = before < 0 ? least : Math.min(least, values[before] + edges.cost(edge));
            }
            return least;
        }
        for (int move = 0; move < rules.count(); move++) {
            int before = pages.ranks[node + offsets[move]];
            if (before >= 0 && values[before] < least) {
                least = Math.min(least, values[before] + rules.cost(move, pages.costs, node, Pages.SIDE));
            }
        }
        return least;
    }

    private long nextBandEnd() {
        return beyond.leastKey() + walker.span(BAND, pages.cheapest());
    }

    private void expand(Rules rules, int node) {
        pages.queued[node] = false;
        list(node);
        if (runs && goOn(rules, node)) {
            return;
        }
        long here = pages.distances[node];
        if (rules.moves() == Moves.CUSTOM || !pages.loadAround(node, rules.reach())) {
            LiveSpace edges = walker.edges();
            int count = backward ? edges.into(pages.cell(node)) : edges.outOf(pages.cell(node));
            for (int edge = 0; edge < count; edge++) {
                offer(pages.node(edges.cell(edge)), here + edges.cost(edge), node);
            }
            return;
        }
        int[] costs = pages.costs;
        long[] distances = pages.distances;
        long cost = costs[node];
        for (int move = 0; move < rules.count(); move++) {
            int next = node + offsets[move];
            // No move costs less than this, so few need their true price. Built-in moves cost the same both ways.
            if (here + lengths[move] * (cost + costs[next]) < distances[next]) {
                offer(next, here + rules.cost(move, costs, node, Pages.SIDE), node);
            }
        }
    }

    /**
     * On ground of one cost, some cheapest way to every cell goes diagonally first and turns only at a wall's corner.
     * So a node with nothing else round it need only go on as it came. Says whether this is such a node.
     */
    private boolean goOn(Rules rules, int node) {
        int[] plain = pages.plain;
        int cost = plain[node];
        int parent = pages.parents[node];
        if (cost == 0
                || parent < 0
                || !isEven(node - Pages.SIDE, 1, cost)
                || !isEven(node, 1, cost)
                || !isEven(node + Pages.SIDE, 1, cost)) {
            return false;
        }
        int step = node - parent;
        int down = (step + Pages.SIDE / 2) & -Pages.SIDE;
        int across = step - down;
        if (across == 0 || down == 0) {
            if (passesCorner(node, step)) {
                return false;
            }
            run(node, step, cost);
            return true;
        }
        run(node, across, cost);
        run(node, down, cost);
        int move = MOST_MOVES - 1;
        while (offsets[move] != step) {
            move--;
        }
        offer(node + step, pages.distances[node] + rules.cost(move, pages.costs, node, Pages.SIDE), node);
        return true;
    }

    /** Goes straight on from an even node, and queues the first node that needs a closer look. */
    private void run(int from, int step, int cost) {
        long[] distances = pages.distances;
        long price = 2 * lengths[0] * cost;
        int aside = Pages.SIDE + 1 - Math.abs(step);
        long distance = distances[from] + price;
        for (int node = from + step; distance < distances[node]; node += step) {
            if (distance > bandEnd || passesCorner(node, step) || !isEven(node + step, aside, cost)) {
                offer(node, distance, node - step);
                return;
            }
            distances[node] = distance;
            pages.parents[node] = node - step;
            list(node);
            distance += price;
        }
    }

    private boolean passesCorner(int node, int step) {
        int[] plain = pages.plain;
        int aside = Pages.SIDE + 1 - Math.abs(step);
        return (Bitboard.corners(-1, ~plain[node - aside], ~plain[node - step - aside])
                        | Bitboard.corners(-1, ~plain[node + aside], ~plain[node - step + aside]))
                < 0;
    }

    /** Whether a node and those on either side are each a wall or plain ground of this cost. */
    private boolean isEven(int node, int aside, int cost) {
        int[] plain = pages.plain;
        return (differs(plain[node - aside], cost) | differs(plain[node], cost) | differs(plain[node + aside], cost))
                == 0;
    }

    private static int differs(int plain, int cost) {
        return (plain ^ cost) & ~(plain >> 31);
    }

    private void list(int node) {
        if (pages.ranks[node] < 0) {
            pages.ranks[node] = reached.size();
            reached.add(node);
        }
    }

    private void offer(int node, long distance, int parent) {
        if (distance < pages.distances[node]) {
            pages.distances[node] = distance;
            pages.parents[node] = parent;
            if (distance <= bandEnd) {
                enqueue(node);
            } else {
                beyond.push(distance, node);
            }
        }
    }

    private void enqueue(int node) {
        if (!pages.queued[node]) {
            pages.queued[node] = true;
            band.add(node);
        }
    }
}
