package dev.waybake.bench.suites;

import dev.waybake.Navigator;
import dev.waybake.NextStep;
import dev.waybake.Route;
import dev.waybake.RouteTables;
import dev.waybake.bench.measure.Case;
import dev.waybake.bench.measure.Findings;
import dev.waybake.bench.measure.Stopwatch;
import dev.waybake.bench.measure.Timing;
import dev.waybake.bench.measure.Trial;
import dev.waybake.bench.measure.Trips;
import dev.waybake.bench.peers.GridGraph;
import dev.waybake.bench.peers.NativePeer;
import dev.waybake.bench.report.CaseTable;
import dev.waybake.bench.report.Report;
import dev.waybake.bench.report.Table;
import dev.waybake.bench.report.Target;
import dev.waybake.jobs.input.lists.Scenario;
import dev.waybake.jobs.verify.Trip;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;

/** Routes for the default profile on every map beside the native peers, and on the six beside the Java ones. */
final class RouteSuite implements Suite {
    private static final String WAYPOINTS = "Waybake, waypoints";
    private static final String CELLS = "Waybake, cells";
    private static final String DISTANCE = "Distance";
    private static final String NEXT_STEP = "Next step";
    private static final String FRESH = "Fresh pairs";
    private static final String SHORT = "Short routes";
    private static final String TWO_THREADS = "Two threads";
    private static final String BEST_PASS = "Waybake, best pass";
    private static final String PROTOTYPE = "Prototype";

    @Override
    public void measure(Lab lab) throws IOException, InterruptedException {
        for (MapFile map : lab.inputs().maps()) {
            File tables = lab.tables(map, Variant.DEFAULT);
            List<NativePeer> peers = lab.indexed(lab.octilePeers(), map);
            boolean withJava = lab.maps(MapFile.SIX).contains(map);
            lab.fork(map.as(""), trial -> measure(trial, map, tables, peers, withJava));
            if (withJava && lab.prototype().isPresent()) {
                lab.findings().add(map.as(""), PROTOTYPE, lab.prototype().get().route(map.path(), map.scenario()));
            }
        }
    }

    private static void measure(Trial trial, MapFile map, File folder, List<NativePeer> peers, boolean withJava)
            throws IOException, InterruptedException {
        RouteTables tables = RouteTables.load(folder.toPath());
        Navigator nav = tables.navigator();
        Route route = new Route();
        Stopwatch watch = trial.watch();
        Trips trips = checkedTrips(trial, map, tables);
        IntToDoubleFunction routes = trips.routes(nav, route, route::waypointCount);
        Timing waypoints = watch.warm(trips.count(), routes);
        trial.add(WAYPOINTS, waypoints.figure().withMemory(tables.bytes()));
        if (withJava) {
            trial.add(BEST_PASS, watch.bestPass(trips.count(), routes));
        }
        trial.add(TWO_THREADS, besideAnotherThread(watch, tables, trips, routes));
        Timing cells = trial.add(CELLS, watch.warm(trips.count(), trips.routes(nav, route, route::cellCount)));
        NextStep step = new NextStep();
        trial.add(
                DISTANCE,
                watch.warm(trips.count(), i -> nav.distance(trips.x(i), trips.y(i), trips.goalX(i), trips.goalY(i))));
        trial.add(NEXT_STEP, watch.warm(trips.count(), i -> {
            nav.nextStep(trips.x(i), trips.y(i), trips.goalX(i), trips.goalY(i), step);
            return step.cost();
        }));
        for (NativePeer peer : peers) {
            peer.race(trial, map.path(), tables.map(), trips, waypoints.answers());
        }
        measureRandom(trial, tables, nav, route);
        if (withJava) {
            GridGraph graph = GridGraph.of(tables);
            Rival.GDX_AI.race(trial, graph, trips, CELLS, cells);
            Rival.JGRAPHT.race(trial, graph, trips, CELLS, cells);
        }
    }

    /** The scenario's trips, less any with an end on a wall, after checking our costs against its lengths. */
    private static Trips checkedTrips(Trial trial, MapFile map, RouteTables tables) {
        List<Scenario> rows = map.rows().stream()
                .filter(row -> Picks.isOpen(tables.map(), row.startX(), row.startY())
                        && Picks.isOpen(tables.map(), row.goalX(), row.goalY()))
                .toList();
        Trips trips = MapFile.trips(rows);
        double[] costs = new double[trips.count()];
        Arrays.setAll(costs, trips.routes(tables.navigator(), new Route()));
        trial.check(
                "the scenario",
                rows.stream().mapToDouble(Scenario::length).toArray(),
                costs,
                row -> rows.get(row).tolerance());
        return trips;
    }

    /** The first half of the random pairs lets the compiler see cases that the scenario lacks; the rest are timed. */
    private static void measureRandom(Trial trial, RouteTables tables, Navigator nav, Route route) {
        int count = trial.watch().scaled(10_000, 100);
        List<Trip> pairs = Picks.anywhere(tables.map(), 2 * count);
        Trips known = new Trips(pairs.subList(0, count));
        Trips fresh = new Trips(pairs.subList(count, 2 * count));
        Trips near = Picks.near(known.at(known.spread(count / 5)), nav, 16, 32);
        trial.watch().warm(count, known.routes(nav, route));
        trial.add(FRESH, trial.watch().once(count, fresh.routes(nav, route)).whereAnswer(Double::isFinite));
        trial.add(SHORT, trial.watch().warm(near.count(), near.routes(nav, route)));
    }

    private static Timing besideAnotherThread(
            Stopwatch watch, RouteTables tables, Trips trips, IntToDoubleFunction routes) throws InterruptedException {
        CountDownLatch running = new CountDownLatch(1);
        Thread other = new Thread(() -> {
            IntToDoubleFunction own = trips.routes(tables.navigator(), new Route());
            running.countDown();
            while (!Thread.interrupted()) {
                watch.once(trips.count(), own);
            }
        });
        other.start();
        try {
            running.await();
            return watch.repeated(trips.count(), routes);
        } finally {
            other.interrupt();
            other.join();
        }
    }

    @Override
    public void report(Lab lab, Findings found, Report report) {
        List<Case> six = MapFile.cases(MapFile.SIX, "");
        List<Case> all = found.having(WAYPOINTS);
        List<Contest> contests = List.of(
                new Contest("Waypoints", WAYPOINTS, names(lab, false), found),
                new Contest("Every cell", CELLS, names(lab, true), found));
        for (Contest contest : contests) {
            String text = contest.title() + ": lead on the fastest native peer";
            report.add(Target.atLeast(text + ", on every map", 2, all, contest::lead));
            report.add(Target.meanAtLeast(text + ", on the six", 8, six, contest::lead));
        }
        report.add(Target.atLeast("Lead on gdx-ai, on the six", 500, six, map -> Rival.GDX_AI.lead(found, map, CELLS)));
        report.add(Target.atLeast("Lead on the prototype", 1, six, map -> found.ratio(map, PROTOTYPE, BEST_PASS)));

        List<Case> shown = addHeadline(report, contests, all, six);
        List<String> series = new ArrayList<>(List.of(WAYPOINTS, CELLS));
        for (Contest contest : contests) {
            series.addAll(contest.peers());
            report.table(contest.title() + ", over the whole scenario:", contest.ours())
                    .times(contest.ours())
                    .times(contest.peers().toArray(String[]::new))
                    .ratio("Lead", contest::lead);
        }
        report.table("Waybake in other uses:", WAYPOINTS)
                .times(DISTANCE, NEXT_STEP, FRESH, SHORT, TWO_THREADS)
                .allocated("Allocates", WAYPOINTS, CELLS, DISTANCE, NEXT_STEP, FRESH, SHORT, TWO_THREADS)
                .memory("Tables", WAYPOINTS);
        CaseTable java =
                report.table("Java libraries, against Waybake's every cell on the same rows:", Rival.GDX_AI.label());
        for (Rival rival : List.of(Rival.GDX_AI, Rival.JGRAPHT)) {
            rival.columns(java, CELLS).allocated(rival.label() + " allocates", rival.label());
            series.add(rival.label());
        }
        report.table("The prototype, by its own statistic:", PROTOTYPE)
                .times(BEST_PASS, PROTOTYPE)
                .ratio("Lead", map -> found.ratio(map, PROTOTYPE, BEST_PASS));
        report.chart(shown, series);
    }

    /** Adds a table of the six, and of the map on which each lead is least, and returns its maps. */
    private static List<Case> addHeadline(Report report, List<Contest> contests, List<Case> all, List<Case> six) {
        List<Case> worst = contests.stream()
                .flatMap(contest -> contest.worstOf(all).stream())
                .toList();
        List<Case> shown = all.stream()
                .filter(map -> worst.isEmpty() || six.contains(map) || worst.contains(map))
                .toList();
        Table<Case> table = report.table(
                "Beside the fastest native peer that returns the same. A map has a lead only if each such peer has an index for it."
                        + contests.stream().map(contest -> contest.summary(all)).collect(Collectors.joining()),
                shown);
        table.column("On", Case::label);
        contests.forEach(contest -> contest.addColumns(table));
        return shown;
    }

    private static List<String> names(Lab lab, boolean returnCells) {
        return lab.octilePeers().stream()
                .filter(peer -> peer.returnsCells() == returnCells)
                .map(NativePeer::name)
                .distinct()
                .toList();
    }
}
