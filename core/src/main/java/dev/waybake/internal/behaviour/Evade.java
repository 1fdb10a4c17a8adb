package dev.waybake.internal.behaviour;

import dev.waybake.internal.router.DistanceField;
import dev.waybake.internal.search.Neighbours;
import dev.waybake.internal.space.Rules;
import dev.waybake.internal.space.Waypoints;
import dev.waybake.internal.util.IntList;
import dev.waybake.internal.util.LongList;
import dev.waybake.internal.util.MinHeap;

/** Finds the first move toward the best refuge that the runner reaches before any threat, both in moves and in cost. */
public final class Evade {
    /** The cells that it looks at round each of the first few threats. */
    private static final int CELLS_PER_THREAT = 2048;

    private static final int FEW_THREATS = 4;

    /** Kinds of refuge, from the worst to the best. */
    private enum Refuge {
        DEAD_END,
        /** The edge of what it has looked at. */
        OPEN,
        LOOP,
        OUT_OF_REACH
    }

    private final Walker runner;
    private final Threats threats;
    private final Pursuit pursuit;
    private final MinHeap queue = new MinHeap();
    private final Neighbours cells;
    // By the number of a cell: the runner's cost and moves to it, and where the first of those moves ends.
    private final LongList costs = new LongList();
    private final IntList moves = new IntList();
    private final IntList firsts = new IntList();

    /** Where diagonals are free, the fewest of them on a cheapest way to the cell; else 0. */
    private final IntList slants = new IntList();

    private int best;
    private Refuge bestKind = Refuge.DEAD_END;
    private long bestSafety;

    public Evade(Walker runner, Threats threats) {
        this.runner = runner;
        this.threats = threats;
        cells = new Neighbours(runner.search().flood());
        pursuit = new Pursuit(threats.hunter);
    }

    /** Appends at most one move, and returns its cost, or {@link Rules#NEVER} if cornered. */
    public long route(int from, Waypoints out) {
        int most = CELLS_PER_THREAT * Math.min(FEW_THREATS, threats.cells().size());
        cells.begin(runner.search().flood());
        pursuit.flood(threats.cells(), most);
        if (pursuit.moves(from) == Pursuit.UNKNOWN) {
            return 0;
        }
        DistanceField danger = threats.danger(most);
        long safety = threats.safety(danger, from);
        costs.clear();
        moves.clear();
        firsts.clear();
        slants.clear();
        queue.clear();
        offer(cells.add(from), 0, 0, 0, from);
        best = 0;
        bestKind = Refuge.DEAD_END;
        bestSafety = -1;
        while (!queue.isEmpty()) {
            long cost = queue.leastKey();
            int at = queue.pop();
            if (cost == costs.get(at)) {
                visit(at, threats.safety(danger, cells.cell(at)), safety == 0);
            }
        }
        if (best == 0) {
            return bestKind == Refuge.DEAD_END && threats.areNear(safety) ? Rules.NEVER : 0;
        }
        return runner.edges().append(firsts.get(best), out);
    }

    /** One that has been {@code caught} up with cannot be first anywhere, so it settles for being no later. */
    private void visit(int at, long safety, boolean caught) {
        int cell = cells.cell(at);
        int theirs = pursuit.moves(cell);
        boolean first =
                theirs > moves.get(at) - (caught ? 1 : 0) && threats.isFirst(runner, costs.get(at), safety, caught);
        if (at > 0 && !first) {
            return;
        }
        Refuge kind =
                safety >= Rules.NEVER ? Refuge.OUT_OF_REACH : theirs == Pursuit.UNKNOWN ? Refuge.OPEN : Refuge.DEAD_END;
        if (kind == Refuge.DEAD_END && beatsTheBest(at, Refuge.LOOP, safety) && pursuit.isAcrossALoop(cell)) {
            kind = Refuge.LOOP;
        }
        if (beatsTheBest(at, kind, safety)) {
            best = at;
            bestKind = kind;
            bestSafety = safety;
        }
        for (int edge = 0, edges = theirs == Pursuit.UNKNOWN ? 0 : cells.list(cell, false); edge < edges; edge++) {
            int next = cells.addEnd(edge);
            long cost = costs.get(at) + cells.cost(edge);
            if (next == costs.size() || cost <= costs.get(next)) {
                int slanted = slants.get(at) + runner.rules().sliver(cells.move(edge));
                offer(next, cost, slanted, moves.get(at) + 1, at == 0 ? cells.end(edge) : firsts.get(at));
            }
        }
    }

    private boolean beatsTheBest(int at, Refuge kind, long safety) {
        if (kind != bestKind) {
            return kind.compareTo(bestKind) > 0;
        }
        return safety > bestSafety
                || (safety == bestSafety && costs.get(at) == costs.get(best) && slants.get(at) < slants.get(best));
    }

    private void offer(int at, long cost, int slanted, int count, int first) {
        if (at == costs.size()) {
            costs.add(Rules.NEVER);
            moves.add(0);
            firsts.add(0);
            slants.add(0);
        }
        if (cost < costs.get(at)) {
            queue.push(cost, at);
        }
        if (cost < costs.get(at) || (cost == costs.get(at) && slanted < slants.get(at))) {
            costs.set(at, cost);
            slants.set(at, slanted);
            moves.set(at, count);
            firsts.set(at, first);
        }
    }
}
