package dev.waybake.bench.suites;

import dev.waybake.Navigator;
import dev.waybake.NextStep;
import dev.waybake.Route;
import dev.waybake.RouteTables;
import dev.waybake.World;
import dev.waybake.bench.measure.Figure;
import dev.waybake.bench.measure.Findings;
import dev.waybake.bench.measure.Stopwatch;
import dev.waybake.bench.measure.Timing;
import dev.waybake.bench.measure.Trial;
import dev.waybake.bench.measure.Trips;
import dev.waybake.bench.report.Report;
import dev.waybake.bench.report.Target;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A game's first frames: the first queries of a new JVM, after {@code prepare}. */
final class FirstQuerySuite implements Suite {
    private static final String QUERY = "One of the first 1,000";
    private static final String WORST = "The slowest";
    private static final String PREPARE = "prepare";
    private static final int TRIPS = 500;

    @Override
    public void measure(Lab lab) throws IOException, InterruptedException {
        List<MapFile> maps = new ArrayList<>(lab.maps(List.of("brc202d", "Berlin_0_1024")));
        maps.addAll(lab.drawn(List.of("colony-256", "mysticisles")));
        for (MapFile map : maps) {
            File tables = lab.tables(map, Variant.DEFAULT);
            Trips far = new Trips(Picks.anywhere(map.read(), TRIPS));
            Trips near = Picks.near(far, RouteTables.load(tables.toPath()).navigator(), 12, Double.MAX_VALUE);
            lab.fork(map.as("baked"), trial -> ask(trial, new World(RouteTables.load(tables.toPath())), far, near));
            lab.fork(map.as("unbaked"), trial -> ask(trial, World.of(map.read()), far, near));
        }
    }

    /** Far and near trips take turns, and so do routes and next steps. */
    private static void ask(Trial trial, World world, Trips far, Trips near) {
        double start = Stopwatch.now();
        world.prepare();
        trial.add(PREPARE, Figure.ofSeconds(Stopwatch.now() - start));
        Navigator nav = world.navigator();
        Route route = new Route();
        NextStep step = new NextStep();
        Timing timing = trial.add(QUERY, trial.watch().onceEach(2 * near.count(), query -> {
            Trips trips = query % 2 == 0 ? far : near;
            int trip = query / 2;
            if (trip % 2 == 0) {
                nav.route(trips.x(trip), trips.y(trip), trips.goalX(trip), trips.goalY(trip), route);
                route.cellCount();
            } else {
                nav.nextStep(trips.x(trip), trips.y(trip), trips.goalX(trip), trips.goalY(trip), step);
            }
        }));
        trial.add(WORST, Figure.ofSeconds(Arrays.stream(timing.nanos()).max().orElseThrow() / 1e9));
    }

    @Override
    public void report(Lab lab, Findings found, Report report) {
        report.add(Target.within(
                WORST,
                0.001,
                found.having(WORST),
                subject -> found.get(subject, WORST).seconds()));
        report.table("Wall time in a new JVM:", QUERY).times(PREPARE, QUERY, WORST);
        report.chart(List.of(QUERY, WORST));
    }
}
