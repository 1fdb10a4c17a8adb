package dev.waybake.bench.suites;

import dev.waybake.Navigator;
import dev.waybake.Route;
import dev.waybake.RouteTables;
import dev.waybake.bench.measure.Case;
import dev.waybake.bench.measure.Execution;
import dev.waybake.bench.measure.Figure;
import dev.waybake.bench.measure.Findings;
import dev.waybake.bench.measure.Fork;
import dev.waybake.bench.measure.Stopwatch;
import dev.waybake.bench.measure.Timing;
import dev.waybake.bench.measure.Trial;
import dev.waybake.bench.measure.Trips;
import dev.waybake.bench.peers.GridGraph;
import dev.waybake.bench.peers.NativePeer;
import dev.waybake.bench.report.CaseTable;
import dev.waybake.bench.report.Report;
import dev.waybake.bench.report.Target;
import dev.waybake.map.Moves;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** Whole routes and bakes where corner portals do not serve, beside another build of Waybake and the terrain peers. */
final class TerrainSuite implements Suite {
    /** Weighted JPS, whose diagonal pays the mean of four cells. */
    private static final String WJPS = "WJPS";

    /** These take drawn maps. PCH is a contraction hierarchy that was made from a customised CCH. */
    static final List<String> PEERS = List.of("CH", LiveSuite.CCH, "PCH", WJPS);

    private static final double WJPS_SLACK = 0.05;
    private static final double WJPS_SHORT_SLACK = 0.5;
    private static final List<String> KNIGHT_MAPS = List.of("Aftershock", "colony-256");
    private static final List<String> DENSE_MAPS = List.of("random512-20-0");
    private static final int TRIPS = 1000;
    private static final int SHORT_REACH = 12;
    private static final String ROUTE = "Route";
    private static final String SHORT = "Short route";
    private static final String BAKE = "Bake";
    private static final String OLD = ", baseline";
    private static final String BAKE_PART = "bake";
    private static final String ROUTES_PART = "routes";

    @Override
    public List<String> parts() {
        return List.of(BAKE_PART, ROUTES_PART);
    }

    @Override
    public void measure(Lab lab) throws IOException, InterruptedException {
        List<NativePeer> peers =
                PEERS.stream().flatMap(name -> lab.peers(name).stream()).toList();
        for (MapFile map : lab.drawn(MapFile.WEIGHTED_SIX)) {
            measure(lab, map, Variant.DEFAULT, lab.indexed(peers, map));
        }
        for (MapFile map : Stream.concat(lab.named(KNIGHT_MAPS).stream(), lab.drawn(KNIGHT_MAPS).stream())
                .filter(map -> KNIGHT_MAPS.contains(map.name()))
                .toList()) {
            measure(lab, map, Variant.KNIGHT, List.of());
        }
        for (MapFile map : lab.named(DENSE_MAPS)) {
            measure(lab, map, Variant.DEFAULT, List.of());
        }
    }

    private void measure(Lab lab, MapFile map, Variant variant, List<NativePeer> peers)
            throws IOException, InterruptedException {
        Case subject = map.as(variant.label());
        File ours = bake(lab, lab.home(), map, variant, "");
        RouteTables loaded = RouteTables.load(ours.toPath());
        Trips candidates =
                Files.exists(map.scenario()) ? map.trips() : new Trips(Picks.anywhere(loaded.map(), 2 * TRIPS));
        Trips far = candidates.somePossible(loaded.navigator(), new Stopwatch(lab.scale()).scaled(TRIPS, 10));
        Trips near = Picks.near(far, loaded.navigator(), SHORT_REACH, Double.MAX_VALUE);
        double[] farCosts = costs(loaded, far);
        double[] nearCosts = costs(loaded, near);
        long open = loaded.summaries().get(0).openCells();
        lab.fork(subject, trial -> {
            RouteTables tables = RouteTables.load(ours.toPath());
            Timing timing = time(trial, ROUTE, tables, far, open);
            time(trial, SHORT, tables, near, open);
            Rival.checkSome(trial, GridGraph.of(tables), far, timing);
            for (NativePeer peer : peers) {
                boolean exact = !peer.name().equals(WJPS);
                peer.race(trial, peer.name(), map.path(), tables.map(), far, farCosts, exact ? 0 : WJPS_SLACK);
                peer.race(
                        trial,
                        shortOf(peer.name()),
                        map.path(),
                        tables.map(),
                        near,
                        nearCosts,
                        exact ? 0 : WJPS_SHORT_SLACK);
            }
        });
        if (lab.baseline().isPresent()) {
            File theirs = bake(lab, lab.baseline().get(), map, variant, OLD);
            lab.forkOnBaseline(subject, trial -> {
                RouteTables tables = RouteTables.load(theirs.toPath());
                trial.check(
                        "the baseline",
                        time(trial, ROUTE + OLD, tables, far, open).answers(),
                        farCosts);
                trial.check(
                        "the baseline",
                        time(trial, SHORT + OLD, tables, near, open).answers(),
                        nearCosts);
            });
        }
    }

    /** With {@code --only routes}, tables that the baseline baked in an earlier run will do. */
    private File bake(Lab lab, Path build, MapFile map, Variant variant, String suffix)
            throws IOException, InterruptedException {
        Path folder =
                lab.work().resolve(map.name() + "-" + variant.name() + "-by-" + Integer.toHexString(build.hashCode()));
        boolean kept =
                !suffix.isEmpty() && !lab.only().of(parts(), part -> part).contains(BAKE_PART);
        if (!kept || !Files.exists(folder.resolve("manifest.json"))) {
            Fork.delete(Files.createDirectories(folder));
            List<String> command = List.of(
                    build.resolve("waybake").toString(),
                    "bake",
                    map.path().toString(),
                    "--out=" + folder,
                    "--no-spark",
                    "--moves=" + (variant.profile().moves() == Moves.KNIGHT ? "knight" : "8"));
            // The launcher may first have to build, and to make its cache of classes.
            Execution.of(List.of(command.get(0), "--version"), lab.work());
            Figure cpu = Figure.ofSeconds(Execution.of(command, lab.work()).cpu());
            lab.findings().add(map.as(variant.label()), BAKE + suffix, cpu);
        }
        return folder.toFile();
    }

    private static double[] costs(RouteTables tables, Trips trips) {
        double[] costs = new double[trips.count()];
        Arrays.setAll(costs, trips.routes(tables.navigator(), new Route()));
        return costs;
    }

    /** Every cell is listed. The figure's memory is the tables' bytes for each open cell. */
    private static Timing time(Trial trial, String name, RouteTables tables, Trips trips, long open) {
        Navigator nav = tables.navigator();
        Route route = new Route();
        Timing timing = trial.watch().warm(trips.count(), trips.routes(nav, route, route::cellCount));
        trial.add(name, timing.figure().withMemory(tables.bytes() / open));
        return timing;
    }

    private static String shortOf(String peer) {
        return peer + ", short";
    }

    @Override
    public void report(Lab lab, Findings found, Report report) {
        List<Case> six = MapFile.cases(MapFile.WEIGHTED_SIX, "");
        ToDoubleFunction<Case> routes = subject -> found.ratio(subject, ROUTE + OLD, ROUTE);
        ToDoubleFunction<Case> bakes = subject -> found.ratio(subject, BAKE + OLD, BAKE);
        List<String> raced =
                PEERS.stream().filter(peer -> !lab.peers(peer).isEmpty()).toList();
        ToDoubleFunction<Case> lead = new Contest(ROUTE, ROUTE, raced, found)::lead;
        report.add(Target.meanAtLeast("Routes' lead on the baseline", 5, six, routes));
        report.add(Target.meanAtLeast("The bake's lead on the baseline", 6, six, bakes));
        report.add(Target.fits(
                "Tables for each open cell",
                256,
                six,
                subject -> found.get(subject, ROUTE).memory()));
        report.add(Target.atLeast("Lead on the fastest peer", 20, six, lead));
        report.add(Target.atLeast(
                "A knight's lead on the baseline", 10, MapFile.cases(KNIGHT_MAPS, Variant.KNIGHT.label()), routes));
        report.add(Target.atLeast("Lead on the baseline among dense walls", 4, MapFile.cases(DENSE_MAPS, ""), routes));
        report.table("Whole routes, the CPU time of `bake --no-spark`, and the loaded tables:", ROUTE)
                .times(ROUTE, SHORT)
                .ratio("Lead on the fastest peer", lead)
                .times(BAKE)
                .memory("For an open cell", ROUTE);
        report.table("The same by another build, and the lead on it:", ROUTE + OLD)
                .times(ROUTE + OLD)
                .ratio("Lead", routes)
                .times(SHORT + OLD)
                .ratio("Short lead", subject -> found.ratio(subject, SHORT + OLD, SHORT))
                .times(BAKE + OLD)
                .ratio("Bake's lead", bakes)
                .memory("For an open cell", ROUTE + OLD);
        CaseTable others = report.table("The peers' whole routes, and their preprocessing:", LiveSuite.CCH);
        PEERS.forEach(peer -> others.times(peer, shortOf(peer), Lab.indexOf(peer)));
        report.chart(
                Stream.concat(Stream.of(ROUTE, ROUTE + OLD), PEERS.stream()).toList());
    }
}
