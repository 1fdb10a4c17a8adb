package dev.waybake.jobs.verify;

import dev.waybake.Navigator;
import dev.waybake.Route;
import dev.waybake.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Holds one navigator's answers against the right ones, and keeps the faults. */
public final class Checker {
    /** On a large map routes share their starts, so that all searches together settle about this many cells. */
    private static final int CELLS_TO_SETTLE = 50_000_000;

    private static final int FEWEST_STARTS = 4;

    private final PlainRules rules;
    private final Navigator navigator;
    private final Route route = new Route();
    private final List<String> faults = new ArrayList<>();
    private int checked;
    private int withoutRoute;

    public Checker(PlainRules rules, Navigator navigator) {
        this.rules = rules;
        this.navigator = navigator;
    }

    /** Checks a scenario's row, whose length is good to within {@code slack}. */
    public void checkRow(String place, Trip trip, double length, double slack) {
        if (trip.ends(rules) != Status.FOUND) {
            check(place, trip, PlainRules.NEVER, 0);
        } else {
            // Scenarios give a length of 0 to ends that nothing joins.
            check(
                    place,
                    trip,
                    length > 0 || trip.plainCost(rules) != PlainRules.NEVER ? length : PlainRules.NEVER,
                    slack);
        }
    }

    /** Checks seeded routes, long and short, against plain Dijkstra. */
    public void checkRandom(int count, long seed) {
        RandomCells cells = new RandomCells(rules, seed);
        int startCount = Math.min(count, Math.max(FEWEST_STARTS, CELLS_TO_SETTLE / Math.max(1, cells.openCount())));
        int[] starts = new int[startCount];
        int[][] goals = new int[startCount][];
        for (int s = 0; s < startCount; s++) {
            int start = cells.open();
            starts[s] = start;
            goals[s] = IntStream.generate(() -> cells.goalFor(start))
                    .limit((count + s) / startCount)
                    .toArray();
        }
        double[][] costs = IntStream.range(0, startCount)
                .parallel()
                .mapToObj(s -> Dijkstra.distances(rules, starts[s], goals[s]))
                .toArray(double[][]::new);
        for (int s = 0; s < startCount; s++) {
            for (int g = 0; g < goals[s].length; g++) {
                check("", Trip.between(rules, starts[s], goals[s][g]), costs[s][g], 0);
            }
        }
    }

    public int checked() {
        return checked;
    }

    /** How many of the trips have no route, because of a wall at an end or between them. */
    public int withoutRoute() {
        return withoutRoute;
    }

    public List<String> faults() {
        return faults;
    }

    private void check(String place, Trip trip, double cost, double slack) {
        checked++;
        withoutRoute += cost == PlainRules.NEVER ? 1 : 0;
        String fault = fault(trip, cost, slack);
        if (fault != null) {
            faults.add(place + trip.describe(rules.areas()) + ": " + fault);
        }
    }

    private @Nullable String fault(Trip trip, double cost, double slack) {
        Status ends = trip.ends(rules);
        Status expected = ends == Status.FOUND && cost == PlainRules.NEVER ? Status.UNREACHABLE : ends;
        Status status = trip.route(navigator, route);
        if (status != expected) {
            return "the status is " + status.label() + ", but should be " + expected.label();
        }
        if (!Walk.agree(route.cost(), cost, slack)) {
            return String.format(Locale.ROOT, "the route costs %.6f, but should cost %.6f", route.cost(), cost);
        }
        double distance = trip.distance(navigator);
        if (distance != route.cost()) {
            return "the distance is " + distance + ", but the route costs " + route.cost();
        }
        return status == Status.FOUND ? Walk.fault(rules, trip, route) : null;
    }
}
