package dev.waybake.jobs.cli;

import dev.waybake.Navigator;
import dev.waybake.Route;
import dev.waybake.Status;
import dev.waybake.World;
import dev.waybake.jobs.verify.PlainRules;
import dev.waybake.jobs.verify.RandomCells;
import dev.waybake.jobs.verify.Trip;
import dev.waybake.map.Profile;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Times queries on the user's own map or tables, on one thread. */
@Command(name = "bench", description = "Time routes and distances on a map or its tables.", sortOptions = false)
final class BenchCommand implements Callable<Integer> {
    private static final long WARM_UP_NANOS = 600_000_000;
    private static final long TIMED_NANOS = 300_000_000;

    @Spec
    CommandSpec spec;

    @Mixin
    TripOptions chosen;

    @Mixin
    WorldOptions source;

    @Option(names = "--json", description = "Print one line of JSON.")
    boolean json;

    /** How many trips of the last pass had a route; counting them keeps the compiler from dropping the queries. */
    private int found;

    @Override
    public Integer call() throws IOException {
        int randomCount = chosen.randomCount();
        long start = System.nanoTime();
        World world = source.open();
        long loadMillis = (System.nanoTime() - start) / 1_000_000;
        Profile profile = source.profile(world);
        List<Trip> trips = new ArrayList<>();
        chosen.rows(world.map()).forEach(row -> trips.add(TripOptions.of(row)));
        if (randomCount > 0) {
            trips.addAll(new RandomCells(new PlainRules(world.map(), profile), chosen.seed).trips(randomCount));
        }
        Navigator navigator = world.navigator(profile.name());
        Route route = new Route();
        Predicate<Trip> routing = trip -> trip.route(navigator, route) == Status.FOUND;
        List<Report> times = source.tables.memory > 0
                ? coldAndAgain(trips, routing)
                : coldAndWarm(trips, routing, trip -> Double.isFinite(trip.distance(navigator)));
        new Report()
                .with("profile", profile.name())
                .with("load_ms", loadMillis)
                .with("trips", trips.size())
                .with("found", found)
                .withTable("microseconds", times)
                .print(spec.commandLine().getOut(), json);
        return Main.OK;
    }

    private List<Report> coldAndWarm(List<Trip> trips, Predicate<Trip> routing, Predicate<Trip> measuring) {
        List<Report> times = new ArrayList<>(List.of(
                row("route, cold", timeEach(trips, routing)),
                warm("route, warm", trips, routing),
                warm("distance, warm", trips, measuring)));
        // Saying that there is no route is quick, and would flatter a world of many islands.
        if (found > 0 && found < trips.size()) {
            times.add(warm(
                    "route that is found, warm", trips.stream().filter(routing).toList(), routing));
        }
        return times;
    }

    /** Under a cap a second pass would load every region again, so each trip is repeated while its own are there. */
    private List<Report> coldAndAgain(List<Trip> trips, Predicate<Trip> query) {
        long[] cold = new long[trips.size()];
        long[] again = new long[trips.size()];
        for (int i = 0; i < cold.length; i++) {
            cold[i] = time(trips.get(i), query);
            int foundSoFar = found;
            again[i] = time(trips.get(i), query);
            found = foundSoFar;
        }
        return List.of(row("route, cold", cold), row("route, warm", again));
    }

    /** The mean comes from whole passes, since reading the clock costs a good share of one query. */
    private Report warm(String name, List<Trip> trips, Predicate<Trip> query) {
        meanNanos(trips, query, WARM_UP_NANOS);
        return row(name, meanNanos(trips, query, TIMED_NANOS), timeEach(trips, query));
    }

    private double meanNanos(List<Trip> trips, Predicate<Trip> query, long atLeast) {
        long start = System.nanoTime();
        double queries = 0;
        do {
            found = pass(trips, query);
            queries += trips.size();
        } while (System.nanoTime() - start < atLeast);
        return (double) (System.nanoTime() - start) / queries;
    }

    private static int pass(List<Trip> trips, Predicate<Trip> query) {
        int count = 0;
        for (Trip trip : trips) {
            count += query.test(trip) ? 1 : 0;
        }
        return count;
    }

    private long[] timeEach(List<Trip> trips, Predicate<Trip> query) {
        found = 0;
        return trips.stream().mapToLong(trip -> time(trip, query)).toArray();
    }

    private long time(Trip trip, Predicate<Trip> query) {
        long start = System.nanoTime();
        found += query.test(trip) ? 1 : 0;
        return System.nanoTime() - start;
    }

    private static Report row(String name, long[] nanos) {
        return row(name, Arrays.stream(nanos).average().orElse(0), nanos);
    }

    private static Report row(String name, double meanNanos, long[] nanos) {
        long[] sorted = Arrays.stream(nanos).sorted().toArray();
        long slow = sorted[(int) Math.ceil(0.99 * sorted.length) - 1];
        return new Report().with("query", name).with("mean", meanNanos / 1000).with("p99", (double) slow / 1000);
    }
}
