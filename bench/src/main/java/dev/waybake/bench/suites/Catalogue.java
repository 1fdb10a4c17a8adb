package dev.waybake.bench.suites;

import dev.waybake.RouteTables;
import dev.waybake.World;
import dev.waybake.bench.measure.Case;
import dev.waybake.bench.measure.Findings;
import dev.waybake.bench.measure.Stopwatch;
import dev.waybake.bench.measure.Trial;
import dev.waybake.bench.report.Report;
import java.io.File;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;

/** Every call of one kind, for each kind of profile, with and without edits. */
enum Catalogue {
    QUERIES("Queries"),
    BEHAVIOURS("Behaviours");

    private static final List<String> MAPS = List.of("brc202d");
    private static final int TRIPS = 100;
    /** There are so many calls that each gets less time than a figure that has a target. */
    private static final double HASTE = 0.25;

    private final String title;

    Catalogue(String title) {
        this.title = title;
    }

    void measure(Lab lab) throws IOException, InterruptedException {
        for (MapFile map : lab.maps(MAPS)) {
            for (Variant variant : Variant.values()) {
                File tables = lab.tables(map, variant);
                for (boolean edited : new boolean[] {false, true}) {
                    lab.fork(subject(map, variant, edited), trial -> measure(trial, map, tables, edited));
                }
            }
        }
    }

    private void measure(Trial trial, MapFile map, File tables, boolean edited) {
        World world = new World(RouteTables.load(tables.toPath()));
        if (edited) {
            Walls.ADDED.applyTo(world);
        }
        Stopwatch watch = new Stopwatch(trial.watch().scale() * HASTE);
        Calls calls = new Calls(world, map.trips(), TRIPS);
        (this == QUERIES ? calls.queries() : calls.behaviours())
                .forEach((name, call) ->
                        trial.add(name, watch.warmSample(calls.far().count(), call)));
    }

    void report(Lab lab, Findings found, Report report) {
        for (MapFile map : lab.maps(MAPS)) {
            for (boolean edited : new boolean[] {false, true}) {
                List<Case> cases = Arrays.stream(Variant.values())
                        .map(variant -> subject(map, variant, edited))
                        .filter(found.figures()::containsKey)
                        .toList();
                List<String> names = cases.stream()
                        .flatMap(one -> found.names(one).stream())
                        .distinct()
                        .toList();
                report.grid(
                        title + " on " + subject(map, Variant.DEFAULT, edited).label() + ":", names, cases);
            }
        }
    }

    private static Case subject(MapFile map, Variant variant, boolean edited) {
        return new Case(map.name() + " with " + (edited ? Walls.ADDED.label() : "no edits"), variant.label());
    }
}
