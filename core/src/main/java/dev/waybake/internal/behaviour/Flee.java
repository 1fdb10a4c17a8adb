package dev.waybake.internal.behaviour;

import dev.waybake.internal.router.Router;
import dev.waybake.internal.space.Rules;
import dev.waybake.internal.space.Waypoints;
import dev.waybake.internal.util.IntList;
import dev.waybake.map.Costs;
import java.util.Arrays;

/**
 * Finds the safest cell within a budget. A cell's <em>safety</em> is its distance from the nearest threat. Few cells
 * need theirs looked up, since none is safer than a neighbour by more than the threat's step between them.
 */
public final class Flee {
    /** A first look at every so many cells finds a good one early, which rules most others out. */
    private static final int SAMPLE = 16;

    private final Walker runner;
    private final Walker hunter;
    private final Flood reach;
    private final IntList threats = new IntList();
    /** For each cell in reach, the most that its safety can be. */
    private long[] bounds = new long[0];
    /** No cell is safer than its distance plus this. */
    private long lead;

    private double runnerUnit;
    private double hunterUnit;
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
    public long route(int from, long budget, Waypoints out) {
        aim();
        best = 0;
        bestSafety = safety(from);
        if (bestSafety >= Rules.NEVER) {
            return 0;
        }
        reach.begin(from);
        reach.growTo(budget);
        if (bounds.length < reach.count()) {
            bounds = new long[2 * reach.count()];
        }
        Arrays.fill(bounds, 0, reach.count(), Rules.NEVER);
        runnerUnit = (double) runner.rules().unit();
        hunterUnit = (double) hunter.rules().unit();
        lead = runner.isAlike(hunter) ? bestSafety : Rules.NEVER;
        considerEvery(SAMPLE);
        considerEvery(1);
        return best == 0 ? Rules.NEVER : reach.appendWayTo(best, out);
    }

    private void considerEvery(int stride) {
        for (int rank = reach.count() - 1; rank > 0; rank -= stride) {
            if (reach.distance(rank) >= bestSafety - lead) {
                consider(rank);
            }
        }
    }

    private void consider(int rank) {
        if (!wins(rank, bounds[rank])) {
            return;
        }
        bounds[rank] = Math.min(lead + reach.distance(rank), reach.leastByNeighbour(rank, bounds, hunter));
        if (wins(rank, bounds[rank])) {
            bounds[rank] = safety(reach.cell(rank));
            if (wins(rank, bounds[rank])) {
                best = rank;
                bestSafety = bounds[rank];
            }
        }
    }

    /** Whether a cell would be the best so far if it were this safe. */
    private boolean wins(int rank, long safety) {
        return (safety > bestSafety || (safety == bestSafety && reach.distance(rank) < reach.distance(best)))
                && (safety >= Rules.NEVER || reach.distance(rank) * hunterUnit < safety * runnerUnit);
    }

    /** Where the way back costs the same, the threats can be goals, and each look-up is half a query. */
    private void aim() {
        aimedAtThreats = hunter.map().isSymmetric();
        if (aimedAtThreats) {
            hunter.search().clearGoals();
            for (int i = 0; i < threats.size(); i++) {
                hunter.search().addGoal(threats.get(i));
            }
        }
    }

    private long safety(int cell) {
        Router search = hunter.search();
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
