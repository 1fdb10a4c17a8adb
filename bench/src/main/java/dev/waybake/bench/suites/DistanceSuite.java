package dev.waybake.bench.suites;

import dev.waybake.Navigator;
import dev.waybake.bench.measure.Case;
import dev.waybake.bench.measure.Figure;
import dev.waybake.bench.measure.Findings;
import dev.waybake.bench.measure.Stopwatch;
import dev.waybake.bench.measure.Trial;
import dev.waybake.bench.report.Report;
import dev.waybake.bench.report.Target;
import dev.waybake.jobs.bake.LocalPlace;
import dev.waybake.jobs.cli.Main;
import dev.waybake.jobs.distances.DistanceJob;
import dev.waybake.jobs.distances.Rows;
import dev.waybake.jobs.distances.SharedTables;
import dev.waybake.jobs.distances.Workers;
import dev.waybake.jobs.input.lists.Points;
import dev.waybake.jobs.verify.Trip;
import dev.waybake.map.Profile;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The CPU time for each of a million starts to get its nearest of 100 goals, beside one distance query. */
final class DistanceSuite implements Suite {
    private static final List<String> MAPS = List.of("Aftershock", "Berlin_0_1024", "colony-256", "mysticisles");
    private static final int STARTS = 1_000_000;
    private static final int GOALS = 100;
    private static final int QUERIES = 20_000;
    private static final int CHECKED = 100;
    private static final String QUERY = "One distance";
    private static final String NEAREST = "Nearest, a start";
    private static final String FILES = "From CSV to CSV, a start";

    /** Keeps the cost of each start, whose id is its index. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Kept(double[] costs) implements Rows {
        @Override
        public void add(Object from, Object to, double cost) {
            costs[(Integer) from] = cost;
        }

        @Override
        public void close() {}
    }

    @Override
    public void measure(Lab lab) throws IOException, InterruptedException {
        for (MapFile map : lab.any(MAPS)) {
            File tables = lab.tables(map, Variant.DEFAULT);
            lab.fork(map.as(""), trial -> measure(trial, tables.toPath()));
        }
    }

    private static void measure(Trial trial, Path folder) throws IOException {
        SharedTables tables = SharedTables.at(LocalPlace.of(folder), 0);
        Navigator nav = tables.get().navigator();
        List<Trip> trips = Picks.anywhere(tables.get().map(), trial.watch().scaled(STARTS, GOALS));
        Points starts = new Points();
        Points goals = new Points();
        trips.forEach(trip -> starts.add(starts.size(), trip.x(), trip.y()));
        trips.subList(0, GOALS).forEach(trip -> goals.add(goals.size(), trip.goalX(), trip.goalY()));
        Stopwatch watch = trial.watch();
        int queries = Math.min(QUERIES, trips.size());
        watch.warm(queries, i -> trips.get(i).distance(nav));
        trial.add(QUERY, watch.bestPass(queries, i -> trips.get(i).distance(nav)));

        double[] costs = new double[starts.size()];
        Arrays.fill(costs, Double.POSITIVE_INFINITY);
        DistanceJob job = new DistanceJob(Workers.THREADS, tables, Profile.DEFAULT.name());
        trial.add(NEAREST, each(watch, starts.size(), () -> {
            try {
                job.write(starts, goals, true, new Kept(costs));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }));
        double[] least = trips.subList(0, CHECKED).stream()
                .mapToDouble(from -> trips.subList(0, GOALS).stream()
                        .mapToDouble(to -> nav.distance(from.x(), from.y(), to.goalX(), to.goalY()))
                        .min()
                        .orElseThrow())
                .toArray();
        trial.check("the least of all distances", least, Arrays.copyOf(costs, CHECKED));

        String[] command = {
            "distances",
            folder.toString(),
            "--from=" + csv(starts, trial.scratch().resolve("starts.csv")),
            "--to=" + csv(goals, trial.scratch().resolve("goals.csv")),
            "--out=" + trial.scratch().resolve("nearest.csv"),
            "--nearest",
            "--no-spark"
        };
        trial.add(FILES, each(watch, starts.size(), () -> {
            if (Main.run(InputStream.nullInputStream(), OutputStream.nullOutputStream(), System.err, command) != 0) {
                throw new IllegalStateException("distances failed");
            }
        }));
    }

    /** The first run warms the JVM. */
    private static Figure each(Stopwatch watch, int starts, Runnable work) {
        work.run();
        return Figure.ofSeconds(watch.cpu(work).seconds() / starts);
    }

    private static Path csv(Points points, Path file) throws IOException {
        int[] cells = points.coordinates(0, points.size());
        Stream<String> rows =
                IntStream.range(0, points.size()).mapToObj(i -> i + "," + cells[2 * i] + "," + cells[2 * i + 1]);
        return Files.write(file, Stream.concat(Stream.of("id,x,y"), rows).toList());
    }

    @Override
    public void report(Lab lab, Findings found, Report report) {
        ToDoubleFunction<Case> share = map -> found.ratio(map, NEAREST, QUERY);
        report.add(Target.atMost("A start's nearest goal over one distance", 2, found.having(NEAREST), share));
        report.table("CPU time of all threads. The last column includes loading the tables:", NEAREST)
                .times(QUERY, NEAREST)
                .ratio("Ratio", share)
                .times(FILES);
        report.chart(List.of(NEAREST, QUERY, FILES));
    }
}
