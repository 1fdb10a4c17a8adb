package dev.waybake.internal.behaviour;

import dev.waybake.internal.live.LiveSpace;
import dev.waybake.internal.router.DistanceField;
import dev.waybake.internal.search.CellSearch;
import dev.waybake.internal.space.Rules;
import dev.waybake.internal.space.Waypoints;
import java.util.Arrays;

/**
 * Finds the safest cell within a budget. Few cells need their safety looked up, since none is safer than a neighbour by more than the threat's step between them.
 */
public final class Flee {
    /** A first look at every so many cells finds a good one early, which rules most others out. */
    private static final int SAMPLE = 16;
    /** About how many cells need their safety looked up. */
    private static final int EXPECTED_LOOKUPS = 24;

    /** The most area that the threats' flood is sure to be worth, as a multiple of the runner's. */
    private static final int LARGEST_FLOOD = 8;

    private final Walker runner;
    private final Walker hunter;
    private final Threats threats;
    /** For each node of the runner's flood, the most that its safety can be; far for any outside the budget. */
    private long[] bounds = new long[0];
    /** No cell is safer than its distance plus this. */
    private long lead;

    /** Whether a threat is on its cell. It then cannot be first anywhere, so settles for being no later. */
    private boolean caught;

    private int start;
    private int best;
    private long bestDistance;
    private long bestSafety;

    public Flee(Walker runner, Threats threats) {
        this.runner = runner;
        this.threats = threats;
        hunter = threats.hunter;
    }

    /** Appends the waypoints that follow {@code from}, and returns the cost, or {@link Rules#NEVER} if cornered. */
    public long route(int from, long budget, Waypoints out) {
        DistanceField danger = threats.danger(EXPECTED_LOOKUPS);
        start = from;
        best = from;
        bestDistance = 0;
        bestSafety = threats.safety(danger, from);
        if (bestSafety >= Rules.NEVER) {
            return 0;
        }
        CellSearch reach = runner.search().flood();
        reach.begin(false);
        reach.addSource(from, 0);
        reach.growTo(budget);
        if (bounds.length < reach.nodes()) {
            bounds = new long[reach.nodes()];
            Arrays.fill(bounds, Rules.NEVER);
        }
        caught = bestSafety == 0;
        lead = runner.isAlike(hunter) ? bestSafety : Rules.NEVER;

        if (floodPays(budget)) {
            danger = threats.flooded();
        }
        considerEvery(SAMPLE, reach, budget, danger);
        considerEvery(1, reach, budget, danger);
        for (int rank = 0; rank < reach.count(); rank++) {
            bounds[reach.nodeOf(rank)] = Rules.NEVER;
        }
        if (best == from) {
            return threats.areNear(bestSafety) ? Rules.NEVER : 0;
        }
        return reach.appendWayTo(best, out);
    }

    /** Where each look-up is a search for jump points, a flood from near threats over all the runner's ground is quicker. */
    private boolean floodPays(long budget) {
        double radius = 1 + (double) lead / (double) budget;
        return !hunter.search().looksUp()
                && hunter.rules().bendsAtCorners()
                && threats.cells().size() * radius * radius <= LARGEST_FLOOD;
    }

    private void considerEvery(int stride, CellSearch reach, long budget, DistanceField danger) {
        for (int rank = reach.count() - 1; rank > 0; rank -= stride) {
            long distance = reach.label(rank);
            if (distance <= budget && distance >= bestSafety - lead) {
                consider(reach.nodeOf(rank), reach.cell(rank), distance, reach, danger);
            }
        }
    }

    private void consider(int node, int cell, long distance, CellSearch reach, DistanceField danger) {
        if (!wins(cell, distance, bounds[node])) {
            return;
        }
        long safety = danger.known(cell);
        if (safety < 0) {
            bounds[node] = Math.min(lead + distance, leastByNeighbour(node, cell, reach));
            if (!wins(cell, distance, bounds[node])) {
                return;
            }
            safety = threats.safety(danger, cell);
        }
        bounds[node] = safety;
        if (wins(cell, distance, safety)) {
            best = cell;
            bestDistance = distance;
            bestSafety = safety;
        }
    }

    private long leastByNeighbour(int node, int cell, CellSearch reach) {
        long least = runner.isAlike(hunter) ? reach.leastByNeighbour(node, bounds) : -1;
        if (least >= 0) {
            return least;
        }
        least = Rules.NEVER;
        LiveSpace edges = hunter.edges();
        for (int edge = edges.into(cell) - 1; edge >= 0; edge--) {
            int other = reach.nodeAt(edges.cell(edge));
            least = other < 0 ? least : Math.min(least, bounds[other] + edges.cost(edge));
        }
        return least;
    }

    /** Whether a cell would be the best so far if it were this safe. */
    private boolean wins(int cell, long distance, long safety) {
        boolean nearer = distance < bestDistance || (distance == bestDistance && distance > 0 && precedes(cell));
        return (safety > bestSafety || (safety == bestSafety && nearer))
                && threats.isFirst(runner, distance, safety, caught);
    }

    /** Among equals it is the first in reading order; but where diagonals are free, first of all the straightest run. */
    private boolean precedes(int cell) {
        long farther = runner.rules().canZigzag()
                ? runner.plane().apart(start, cell) - runner.plane().apart(start, best)
                : 0;
        return farther < 0 || (farther == 0 && cell < best);
    }
}
