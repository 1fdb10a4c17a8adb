package dev.waybake.internal.index.border;

import dev.waybake.internal.space.Adjacency;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.Rules;
import dev.waybake.internal.util.Buckets;
import dev.waybake.internal.util.CoverSearch;
import dev.waybake.internal.util.IntList;
import dev.waybake.map.Costs;

/**
 * Joins a cell to the border portals of one sector. The portals are the ends of links, and the cells of the strips
 * between sectors, which lie along each one's top and left, as thick as the longest move. The search sees one sector
 * and the four strips round it, so it gives the same edges from either end. Costs are in units. It serves one thread.
 */
final class SectorSearch {
    private final Adjacency adjacency;
    private final Rules rules;
    private final int side;
    private final int reach;
    private final int stride;
    private final boolean backward;
    private final boolean hasLinks;
    /** The window's body costs, inside a frame of wall that no move can cross. */
    private final int[] costs;

    private final boolean[] isPortal;
    private final int[] offsets;
    private final CoverSearch search;
    private final IntList portals = new IntList();
    private final Buckets buckets = new Buckets();
    private long cheapestMove;
    private boolean bucketsSuit;
    private int left = -1;
    private int top = -1;

    /** A search along the moves or, if {@code backward}, against them. */
    SectorSearch(Adjacency adjacency, int side, boolean backward) {
        this.adjacency = adjacency;
        this.side = side;
        this.backward = backward;
        rules = adjacency.rules();
        hasLinks = !adjacency.links().all().isEmpty();
        reach = rules.reach();
        stride = side + 3 * reach;
        costs = new int[stride * stride];
        isPortal = new boolean[costs.length];
        search = new CoverSearch(costs.length);
        offsets = new int[rules.count()];
        for (int move = 0; move < offsets.length; move++) {
            offsets[move] = (backward ? -1 : 1) * (rules.dy(move) * stride + rules.dx(move));
        }
    }

    /** Whether this cell is a portal if the body can stand on it. */
    boolean isPortal(int cell) {
        return inStrip(Cell.x(cell))
                || inStrip(Cell.y(cell))
                || (hasLinks && adjacency.links().isEnd(cell));
    }

    /** Turns to the sector that holds this cell. */
    void enter(int cell) {
        int x = Cell.x(cell) / side * side;
        int y = Cell.y(cell) / side * side;
        if (x == left && y == top) {
            return;
        }
        left = x;
        top = y;
        int cheapest = Integer.MAX_VALUE;
        int dearest = 1;
        for (int j = 0; j < side + reach; j++) {
            int at = (j + reach) * stride + reach;
            boolean strip = inStrip(y + j);
            for (int i = 0; i < side + reach; i++) {
                int cost = adjacency.ground().cost(x + i, y + j);
                costs[at + i] = cost;
                // Takes 1 off, so that a wall is no candidate for the cheapest.
                cheapest = Math.min(cheapest, cost - 1 & Integer.MAX_VALUE);
                dearest = Math.max(dearest, cost);
                isPortal[at + i] =
                        strip || (i < reach && x > 0) || i >= side || (hasLinks && isPortal(Cell.at(x + i, y + j)));
            }
        }
        cheapestMove = rules.cheapestMove(Math.min(cheapest + 1L, dearest));
        bucketsSuit = buckets.suits(cheapestMove, rules.dearestMove(dearest));
    }

    /** Lists the sector's portals, those of the strips that close it on the right and below included. */
    IntList portals() {
        portals.clear();
        for (int at = 0; at < costs.length; at++) {
            if (isPortal[at] && costs[at] != Costs.WALL) {
                portals.add(cell(at));
            }
        }
        return portals;
    }

    /** Starts a search from many cells; {@link #addSource} adds them and {@link #flood} runs it. */
    void clearSources() {
        search.clear();
    }

    void addSource(int cell, long cost) {
        search.offer(index(cell), cost, -1, false);
    }

    /** Finds the {@link #cost} of every cell from its cheapest source. */
    void flood() {
        for (int at = search.settleNext(); at >= 0; at = search.settleNext()) {
            expand(at, false);
        }
    }

    /** Whether the search sees this cell. */
    boolean sees(int cell) {
        int x = Cell.x(cell) - left;
        int y = Cell.y(cell) - top;
        return (x | y) >= 0 && x < side + reach && y < side + reach;
    }

    /** Lists the portals that a cell reaches with no other portal on any shortest way. */
    IntList portalsFrom(int cell) {
        int source = index(cell);
        portals.clear();
        if (bucketsSuit) {
            search.begin(source, buckets);
        } else {
            search.begin(source);
        }
        for (int at = search.settleNext(); at >= 0; at = search.settleNext()) {
            boolean covered = search.isCovered(at);
            if (isPortal[at] && at != source) {
                if (!covered) {
                    portals.add(cell(at));
                }
                covered = true;
            }
            expand(at, covered);
        }
        return portals;
    }

    /** The cost of the last search's route to a cell, if no portal lies on any that is as short; else never. */
    long cost(int cell) {
        int at = index(cell);
        return search.isSettled(at) && !search.isCovered(at) ? search.distance(at) : Rules.NEVER;
    }

    /** Appends the ends of the moves on the last search's route to a cell, from there back to before the source. */
    void trace(int cell, IntList out) {
        int sign = backward ? -1 : 1;
        int here = cell;
        for (int at = index(cell), move = search.via(at); move >= 0; at -= offsets[move], move = search.via(at)) {
            out.add(here);
            here -= sign * Cell.offset(rules.dx(move), rules.dy(move));
        }
    }

    private boolean inStrip(int coordinate) {
        return coordinate >= side && coordinate % side < reach;
    }

    private void expand(int at, boolean covered) {
        long here = search.distance(at);
        // A way that at best ties is worth pricing only if it covers the cell.
        long beaten = here + cheapestMove - (covered ? 1 : 0);
        for (int move = 0; move < offsets.length; move++) {
            int next = at + offsets[move];
            if (costs[next] != Costs.WALL && search.distance(next) > beaten) {
                long step = rules.cost(move, costs, backward ? next : at, stride);
                if (step != Rules.NEVER) {
                    search.offer(next, here + step, move, covered);
                }
            }
        }
    }

    private int index(int cell) {
        return (Cell.y(cell) - top + reach) * stride + Cell.x(cell) - left + reach;
    }

    private int cell(int index) {
        return Cell.at(index % stride + left - reach, index / stride + top - reach);
    }
}
