package dev.waybake.jobs.distances;

import dev.waybake.Cells;
import dev.waybake.Navigator;
import dev.waybake.Queries;
import java.io.Serializable;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Measures batches of starts against one list of goals, on one thread. Cells come as x and y in turn. */
public final class Measurer {
    private static final int COSTS_AT_ONCE = 1 << 22;

    private final Cells goals;
    private final Queries queries;
    private final @Nullable NearestGoals nearest;

    /** The costs of a batch, start after start; infinite where there is no route. */
    public static final class Costs implements Serializable {
        private static final long serialVersionUID = 1;

        private final double[] costs;
        private final int perStart;
        /** Each cost's goal, if there is not a cost for every goal. */
        private final int @Nullable [] chosen;

        private Costs(double[] costs, int perStart, int @Nullable [] chosen) {
            this.costs = costs;
            this.perStart = perStart;
            this.chosen = chosen;
        }

        /** The pairs that have a route, as arguments for the other methods. */
        public IntStream found() {
            return IntStream.range(0, costs.length).filter(pair -> Double.isFinite(costs[pair]));
        }

        public int start(int pair) {
            return pair / perStart;
        }

        public int goal(int pair) {
            return chosen == null ? pair % perStart : chosen[pair];
        }

        public double cost(int pair) {
            return costs[pair];
        }
    }

    /** Measures to every goal, or to the nearest only. */
    public Measurer(Navigator nav, int[] goals, boolean nearestOnly) {
        this.goals = cells(goals);
        queries = new Queries(nav);
        nearest = nearestOnly ? new NearestGoals(nav, this.goals) : null;
    }

    /** The most starts whose costs are few enough to hold. */
    public static int batchSize(int goals, boolean nearestOnly) {
        return Math.max(1, COSTS_AT_ONCE / (nearestOnly ? 4 : Math.max(4, goals)));
    }

    /** The costs from these starts. */
    public Costs from(int[] coordinates) {
        Cells starts = cells(coordinates);
        if (nearest == null) {
            double[] costs = new double[starts.size() * goals.size()];
            queries.distances(starts, goals, costs);
            return new Costs(costs, goals.size(), null);
        }
        double[] costs = new double[starts.size()];
        int[] chosen = new int[starts.size()];
        for (int start = 0; start < costs.length; start++) {
            costs[start] = nearest.cost(starts.x(start), starts.y(start));
            if (Double.isFinite(costs[start])) {
                chosen[start] = nearest.goal(starts.x(start), starts.y(start));
            }
        }
        return new Costs(costs, 1, chosen);
    }

    private static Cells cells(int[] coordinates) {
        Cells cells = new Cells();
        for (int at = 0; at < coordinates.length; at += 2) {
            cells.add(coordinates[at], coordinates[at + 1]);
        }
        return cells;
    }
}
