package dev.waybake.bench.suites;

import dev.waybake.Navigator;
import dev.waybake.RouteTables;
import dev.waybake.World;
import dev.waybake.bench.games.March;
import dev.waybake.bench.measure.Case;
import dev.waybake.bench.measure.Execution;
import dev.waybake.bench.measure.Figure;
import dev.waybake.bench.measure.Findings;
import dev.waybake.bench.measure.Stopwatch;
import dev.waybake.bench.measure.Trial;
import dev.waybake.bench.peers.NativePeer;
import dev.waybake.bench.report.Report;
import dev.waybake.bench.report.Target;
import dev.waybake.jobs.verify.Trip;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Thousands of units with goals of their own: the time of a step, and whole runs beside the authors' PIBT. */
final class TrafficSuite implements Suite {
    /**
     * The peer is run as {@code PROGRAM MAP TRIPS MOST_STEPS RESULT}, with a line {@code X Y GX GY} for each trip. It writes
     * its seconds to the first step and to the last, its peak bytes, its units' steps, and how many arrived.
     */
    static final String PIBT = "PIBT";

    private static final String OURS = "Waybake";
    private static final String STEP = "Step";
    private static final String ORDERS = "Orders";
    private static final String EDITED = Walls.ADDED.label();
    private static final String BUILDING = "a wall in each step";
    private static final String FIRST = ", first step";
    private static final String STEPS = ", steps";
    private static final String ARRIVED = ", arrived";
    private static final String BERLIN = "Berlin_0_1024";
    private static final int ARMY = 10_000;
    private static final int TIMED_STEPS = 300;

    @Override
    public List<String> parts() {
        return List.of("steps", "race-1000", "race-10000");
    }

    @Override
    public void measure(Lab lab) throws IOException, InterruptedException {
        for (String part : lab.only().of(parts(), name -> name)) {
            if (part.equals("steps")) {
                measureSteps(lab);
                continue;
            }
            int units = new Stopwatch(lab.scale()).scaled(Integer.parseInt(part.substring("race-".length())), 2);
            List<NativePeer> peers = lab.peers(PIBT);
            for (MapFile map : lab.maps(List.of("Berlin_0_256", "brc202d", "Aftershock"))) {
                File tables = lab.tables(map, Variant.FOUR_MOVES);
                lab.fork(map.as(units + " units"), trial -> race(trial, map, tables, units, peers));
            }
        }
    }

    private static void measureSteps(Lab lab) throws IOException, InterruptedException {
        for (MapFile map : lab.maps(List.of(BERLIN))) {
            File tables = lab.tables(map, Variant.DEFAULT);
            for (String variant : List.of("", EDITED, BUILDING)) {
                lab.fork(map.as(variant), trial -> timeSteps(trial, tables));
            }
        }
        for (MapFile map : lab.drawn(List.of("mysticisles"))) {
            File tables = lab.tables(map, Variant.DEFAULT);
            lab.fork(map.as(""), trial -> timeSteps(trial, tables));
        }
    }

    private static void timeSteps(Trial trial, File tables) {
        World world = new World(RouteTables.load(tables.toPath()));
        if (trial.subject().variant().equals(EDITED)) {
            Walls.ADDED.applyTo(world);
        }
        world.prepare();
        List<Trip> trips = March.trips(world, trial.watch().scaled(ARMY, 2));
        List<Trip> walls = Picks.anywhere(world.map(), TIMED_STEPS);
        double start = Stopwatch.now();
        March march = new March(world, trips);
        trial.add(ORDERS, Figure.ofSeconds(Stopwatch.now() - start));
        trial.add(STEP, trial.watch().onceEach(TIMED_STEPS, step -> {
            if (trial.subject().variant().equals(BUILDING)) {
                world.block(walls.get(step).x(), walls.get(step).y());
            }
            march.step();
        }));
    }

    private static void race(Trial trial, MapFile map, File tables, int units, List<NativePeer> peers)
            throws IOException, InterruptedException {
        World world = new World(RouteTables.load(tables.toPath()));
        List<Trip> trips = March.trips(world, units);
        Navigator nav = world.navigator();
        // Neither side is sure to bring every unit home.
        int most = 4
                * (int) trips.stream()
                        .mapToDouble(trip -> trip.distance(nav))
                        .max()
                        .orElse(0);
        // A game's JVM is warm, so one run is not counted.
        run(world, trips, most, new double[2]);
        double[] seconds = new double[2];
        March march = run(world, trips, most, seconds);
        long bytes = Stopwatch.heapOf(() -> run(new World(RouteTables.load(tables.toPath())), trips, 1, new double[2]));
        note(trial, OURS, seconds[0], seconds[1], (double) bytes, (double) march.steps(), march.arrived());
        Path listed = Files.write(
                trial.scratch().resolve("trips"),
                trips.stream()
                        .map(trip -> trip.x() + " " + trip.y() + " " + trip.goalX() + " " + trip.goalY())
                        .toList());
        for (NativePeer peer : peers) {
            Path result = trial.scratch().resolve("result");
            List<String> command = new ArrayList<>();
            List.of(peer.program(), map.path().toAbsolutePath(), listed, most, result)
                    .forEach(word -> command.add(word.toString()));
            Execution.of(command, peer.folder().toPath());
            note(
                    trial,
                    PIBT,
                    Arrays.stream(Files.readString(result).trim().split(" ", -1))
                            .mapToDouble(Double::parseDouble)
                            .toArray());
        }
    }

    /** Writes the seconds to the end of the first step and of the last. */
    private static March run(World world, List<Trip> trips, int most, double[] seconds) {
        double start = Stopwatch.now();
        March march = new March(world, trips);
        march.step();
        seconds[0] = Stopwatch.now() - start;
        for (int step = 1; step < most && march.arrived() < trips.size(); step++) {
            march.step();
        }
        seconds[1] = Stopwatch.now() - start;
        return march;
    }

    /** Takes the figures in the order in which the peer writes them. */
    private static void note(Trial trial, String side, double... figures) {
        trial.add(side + FIRST, Figure.ofSeconds(figures[0]));
        trial.add(side, Figure.ofSeconds(figures[1]).withMemory((long) figures[2]));
        trial.add(side + STEPS, tally(figures[3]));
        trial.add(side + ARRIVED, tally(figures[4]));
    }

    private static Figure tally(double count) {
        return new Figure((int) count, Double.NaN, Double.NaN, Double.NaN, Double.NaN);
    }

    @Override
    public void report(Lab lab, Findings found, Report report) {
        ToDoubleFunction<Case> step = row -> found.get(row, STEP).seconds();
        List<Case> races = found.having(PIBT);
        ToDoubleFunction<Case> steps = row -> found.get(row, OURS + STEPS).count()
                / (double) found.get(row, PIBT + STEPS).count();
        report.add(Target.within("A step on " + BERLIN, 0.008, List.of(new Case(BERLIN, "")), step));
        report.add(Target.within("A step on any map", 0.016, found.having(STEP), step));
        report.add(Target.atLeast(
                "Lead in the first step", 20, races, row -> found.ratio(row, PIBT + FIRST, OURS + FIRST)));
        report.add(Target.atLeast("Lead in a whole run", 2, races, row -> found.ratio(row, PIBT, OURS)));
        report.add(Target.atLeast(
                "Lead in memory",
                10,
                races,
                row -> found.get(row, PIBT).memory() / found.get(row, OURS).memory()));
        report.add(Target.atMost("The units' steps over the peer's", 1.05, races, steps));
        report.table("A step of all units, and the orders before the first:", STEP)
                .times(STEP, ORDERS)
                .allocated("A step allocates", STEP);
        report.table("A whole run with 4 moves, and the time to its first step:", OURS)
                .times(OURS, PIBT, OURS + FIRST, PIBT + FIRST)
                .memory("Waybake's heap, with tables", OURS)
                .memory("PIBT's memory", PIBT);
        report.table("The steps that all units took, and the units that arrived:", OURS)
                .count(OURS + STEPS, OURS + STEPS)
                .count(PIBT + STEPS, PIBT + STEPS)
                .count(OURS + ARRIVED, OURS + ARRIVED)
                .count(PIBT + ARRIVED, PIBT + ARRIVED);
        report.chart(List.of(STEP, OURS, PIBT));
    }
}
