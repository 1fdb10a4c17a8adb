package dev.waybake.bench.suites;

import dev.waybake.Navigator;
import dev.waybake.Route;
import dev.waybake.RouteTables;
import dev.waybake.bench.measure.Case;
import dev.waybake.bench.measure.Findings;
import dev.waybake.bench.measure.Timing;
import dev.waybake.bench.measure.Trial;
import dev.waybake.bench.measure.Trips;
import dev.waybake.bench.peers.GridGraph;
import dev.waybake.bench.report.CaseTable;
import dev.waybake.bench.report.Report;
import dev.waybake.bench.report.Target;
import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Routes for each kind of profile, and the further queries. */
final class ProfileSuite implements Suite {
    private static final List<String> OPEN_MAPS = List.of("Aftershock", "Berlin_0_1024");
    private static final List<String> DENSE_MAPS = List.of("random512-20-0");
    private static final List<Variant> OTHER_GROUND = List.of(Variant.TERRAIN, Variant.FOUR_MOVES, Variant.KNIGHT);
    private static final List<Variant> SAME_GROUND = List.of(Variant.SIZE_2, Variant.LINKS);
    private static final String ROUTE = "Waybake";
    private static final String BASELINE = "Default profile";
    private static final int MOST_TRIPS = 2000;

    @Override
    public void measure(Lab lab) throws IOException, InterruptedException {
        for (MapFile map : lab.maps(OPEN_MAPS)) {
            for (Variant variant : OTHER_GROUND) {
                againstGdxAi(lab, map, variant);
            }
        }
        for (MapFile map : lab.named(DENSE_MAPS)) {
            againstGdxAi(lab, map, Variant.DEFAULT);
        }
        for (MapFile map : lab.maps(MapFile.SIX)) {
            for (Variant variant : SAME_GROUND) {
                againstDefault(lab, map, variant);
            }
        }
        Catalogue.QUERIES.measure(lab);
    }

    private static void againstGdxAi(Lab lab, MapFile map, Variant variant) throws IOException, InterruptedException {
        File folder = lab.tables(map, variant);
        lab.fork(map.as(variant.label()), trial -> {
            RouteTables tables = RouteTables.load(folder.toPath());
            Trips trips = trips(map, tables);
            Rival.GDX_AI.race(trial, GridGraph.of(tables), trips, ROUTE, time(trial, ROUTE, tables, trips));
        });
    }

    /** The default profile gets the same trips, in a JVM of its own. */
    private static void againstDefault(Lab lab, MapFile map, Variant variant) throws IOException, InterruptedException {
        File folder = lab.tables(map, variant);
        File defaults = lab.tables(map, Variant.DEFAULT);
        Trips trips = trips(map, RouteTables.load(folder.toPath()));
        lab.fork(map.as(variant.label()), trial -> {
            RouteTables tables = RouteTables.load(folder.toPath());
            Timing ours = time(trial, ROUTE, tables, trips);
            Rival.checkSome(trial, GridGraph.of(tables), trips, ours);
        });
        lab.fork(map.as(variant.label()), trial -> time(trial, BASELINE, RouteTables.load(defaults.toPath()), trips));
    }

    private static Trips trips(MapFile map, RouteTables tables) {
        return map.trips().somePossible(tables.navigator(), MOST_TRIPS);
    }

    private static Timing time(Trial trial, String name, RouteTables tables, Trips trips) {
        Navigator nav = tables.navigator();
        Timing timing = trial.watch().warm(trips.count(), trips.routes(nav, new Route()));
        trial.add(name, timing.figure().withMemory(tables.bytes()));
        return timing;
    }

    @Override
    public void report(Lab lab, Findings found, Report report) {
        ToDoubleFunction<Case> lead = subject -> Rival.GDX_AI.lead(found, subject, ROUTE);
        ToDoubleFunction<Case> share = subject -> found.ratio(subject, ROUTE, BASELINE);
        for (Variant variant : OTHER_GROUND) {
            List<Case> cases = MapFile.cases(OPEN_MAPS, variant.label());
            report.add(Target.atLeast("Lead on gdx-ai with " + variant.label(), 100, cases, lead));
        }
        report.add(Target.atLeast("Lead on gdx-ai among dense walls", 50, MapFile.cases(DENSE_MAPS, ""), lead));
        for (Variant variant : SAME_GROUND) {
            List<Case> cases = MapFile.cases(MapFile.SIX, variant.label());
            report.add(Target.atMost("Time with " + variant.label() + " over the default's", 2, cases, share));
        }
        CaseTable other = report.table("Whole routes on other ground or moves:", Rival.GDX_AI.label());
        Rival.GDX_AI.columns(other.times(ROUTE).allocated("Allocates", ROUTE).memory("Tables", ROUTE), ROUTE);
        report.table("A larger body, and links, on the rows that have a route:", BASELINE)
                .count("Rows", ROUTE)
                .times(ROUTE, BASELINE)
                .ratio("Ratio", share)
                .allocated("Allocates", ROUTE)
                .memory("Tables", ROUTE);
        Catalogue.QUERIES.report(lab, found, report);
        report.chart(List.of(ROUTE, BASELINE, Rival.GDX_AI.label()));
    }
}
