package dev.waybake.bench.measure;

import dev.waybake.Navigator;
import dev.waybake.Route;
import dev.waybake.Status;
import dev.waybake.jobs.verify.Trip;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntSupplier;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** Numbered pairs of ends, flat so that reading them costs a timed query next to nothing. */
public final class Trips implements Serializable {
    private static final long serialVersionUID = 1;

    private final int[] ends;

    public Trips(List<Trip> trips) {
        ends = trips.stream()
                .flatMapToInt(trip -> IntStream.of(trip.x(), trip.y(), trip.goalX(), trip.goalY()))
                .toArray();
    }

    public int count() {
        return ends.length / 4;
    }

    public int x(int trip) {
        return ends[4 * trip];
    }

    public int y(int trip) {
        return ends[4 * trip + 1];
    }

    public int goalX(int trip) {
        return ends[4 * trip + 2];
    }

    public int goalY(int trip) {
        return ends[4 * trip + 3];
    }

    public Trips at(int[] numbers) {
        return new Trips(Arrays.stream(numbers)
                .mapToObj(i -> new Trip(x(i), y(i), goalX(i), goalY(i)))
                .toList());
    }

    /** The numbers of at most so many trips, evenly spread; scenarios are in order of length. */
    public int[] spread(int most) {
        return Stopwatch.spread(count(), most);
    }

    /** The numbers of the trips that have a route. */
    private int[] possible(Navigator nav) {
        return IntStream.range(0, count())
                .filter(i -> nav.reachability(x(i), y(i), goalX(i), goalY(i)) == Status.FOUND)
                .toArray();
    }

    /** At most so many trips that have a route, evenly spread. */
    public Trips somePossible(Navigator nav, int most) {
        Trips some = at(spread(2 * most));
        Trips possible = some.at(some.possible(nav));
        return possible.at(possible.spread(most));
    }

    /** The query that writes a trip's waypoints and answers with its cost. */
    public IntToDoubleFunction routes(Navigator nav, Route out) {
        return i -> cost(nav.route(x(i), y(i), goalX(i), goalY(i), out), out);
    }

    /** The same, but each is counted too, as a route may put off making its waypoints or its cells until then. */
    public IntToDoubleFunction routes(Navigator nav, Route out, IntSupplier count) {
        IntToDoubleFunction routes = routes(nav, out);
        return i -> {
            double cost = routes.applyAsDouble(i);
            return count.getAsInt() > 0 ? cost : Double.POSITIVE_INFINITY;
        };
    }

    public static double cost(Status status, Route route) {
        return status == Status.FOUND ? route.cost() : Double.POSITIVE_INFINITY;
    }
}
