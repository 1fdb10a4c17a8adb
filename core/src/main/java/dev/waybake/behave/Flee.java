package dev.waybake.behave;

import dev.waybake.live.Edges;
import dev.waybake.live.LiveSearch;
import dev.waybake.map.Costs;
import dev.waybake.rules.Rules;
import dev.waybake.rules.Waypoints;
import dev.waybake.util.IntList;
import dev.waybake.util.LongList;

/**
 * Finds the safest cell within a budget. A cell's <em>safety</em> is its distance from the nearest threat. Few cells
 * need theirs looked up, since none is safer than a neighbour by more than the threat's step between them.
 */
public final class Flee {
    /** A first look at every so many cells finds a good one early, which rules most others out. */
    private static final int SAMPLE = 24;

    private final Walker runner;
    private final Walker hunter;
    private final Flood reach;
    private final IntList threats = new IntList();
    /** For each cell in reach, the most that its safety can be. */
    private final LongList bounds = new LongList();

    private boolean aimedAtThreats;
    private int best;
    private long bestSafety;

    public Flee(Walker runner, Walker hunter) {
        this.runner = runner;
        this.hunter = hunter;
        reach = new Flood(runner, false);
    }

    /** The cells of the threats, for the caller to fill. */
    public IntList threats() {
        return threats;
    }

    /** Appends the waypoints that follow {@code from}, and returns the cost, or {@link Rules#NEVER} if cornered. */
    @SuppressWarnings("ReferenceEquality")
    public long route(int from, long budget, Waypoints out) {
        aim();
        best = 0;
        bestSafety = safety(from);
        if (bestSafety >= Rules.NEVER) {
            return 0;
        }
        reach.begin(from);
        reach.growTo(budget);
        boolean alike = runner.search() == hunter.search();
        bounds.clear();
        for (int rank = 0; rank < reach.count(); rank++) {
            bounds.add(alike ? bestSafety + reach.distance(rank) : Rules.NEVER);
        }
        for (int rank = reach.count() - 1; rank > 0; rank -= SAMPLE) {
            consider(rank);
        }
        for (int rank = reach.count() - 1; rank > 0; rank--) {
            consider(rank);
        }
        return best == 0 ? Rules.NEVER : reach.appendWayTo(best, out);
    }

    private void consider(int rank) {
        if (wins(rank, bounds.get(rank)) && wins(rank, tighten(rank))) {
            long safety = safety(reach.cell(rank));
            bounds.set(rank, safety);
            if (wins(rank, safety)) {
                best = rank;
                bestSafety = safety;
            }
        }
    }

    /** Whether a cell would be the best so far if it were this safe. */
    private boolean wins(int rank, long safety) {
        return (safety > bestSafety || (safety == bestSafety && reach.distance(rank) < reach.distance(best)))
                && runner.rules().toCost(reach.distance(rank)) < hunter.rules().toCost(safety);
    }

    private long tighten(int rank) {
        long bound = bounds.get(rank);
        Edges edges = hunter.edges();
        for (int edge = edges.into(reach.cell(rank)) - 1; edge >= 0; edge--) {
            int before = reach.rank(edges.cell(edge));
            if (before >= 0) {
                bound = Math.min(bound, bounds.get(before) + edges.cost(edge));
            }
        }
        bounds.set(rank, bound);
        return bound;
    }

    /** Where the way back costs the same, the threats can be goals, and each look-up is half a query. */
    private void aim() {
        aimedAtThreats = hunter.map().isSymmetric();
        if (aimedAtThreats) {
            hunter.search().clearGoals();
            for (int i = 0; i < threats.size(); i++) {
                hunter.search().addGoal(threats.get(i), 0);
            }
        }
    }

    private long safety(int cell) {
        LiveSearch search = hunter.search();
        if (hunter.ground(cell) == Costs.WALL) {
            return Rules.NEVER;
        }
        if (aimedAtThreats) {
            return search.distanceFrom(cell);
        }
        search.aimAt(cell);
        long least = Rules.NEVER;
        for (int i = 0; i < threats.size(); i++) {
            least = Math.min(least, search.distanceFrom(threats.get(i)));
        }
        return least;
    }
}
