package dev.waybake.behave;

import dev.waybake.live.Edges;
import dev.waybake.map.Moves;
import dev.waybake.rules.Rules;
import dev.waybake.rules.Waypoints;
import dev.waybake.util.IntList;
import dev.waybake.util.MinHeap;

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
            bandEnd = Math.min(limit, beyond.leastKey() + walker.span(BAND, pages.cheapest()));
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

    /** The rank of a cell, or -1 if it has not been reached. */
    int rank(int cell) {
        int node = pages.find(cell);
        return node < 0 ? -1 : pages.ranks[node];
    }

    /** The rank of the cell before this one on the way from its source, or -1. */
    int parent(int rank) {
        int node = pages.parents[reached.get(rank)];
        return node < 0 ? -1 : pages.ranks[node];
    }

    /** Appends the way to a reached cell from its source, which must be the last waypoint, and returns its cost. */
    long appendWayTo(int rank, Waypoints out) {
        for (int at = rank; parent(at) >= 0; at = parent(at)) {
            way.add(cell(at));
        }
        while (!way.isEmpty()) {
            walker.edges().append(way.pop(), out);
        }
        return distance(rank);
    }

    private void expand(Rules rules, int node) {
        pages.queued[node] = false;
        if (pages.ranks[node] < 0) {
            pages.ranks[node] = reached.size();
            reached.add(node);
        }
        long here = pages.distances[node];
        if (rules.moves() == Moves.CUSTOM || !pages.loadAround(node, rules.reach())) {
            Edges edges = walker.edges();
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
