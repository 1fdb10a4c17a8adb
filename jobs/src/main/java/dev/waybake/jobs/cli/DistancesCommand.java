package dev.waybake.jobs.cli;

import dev.waybake.jobs.bake.LocalPlace;
import dev.waybake.jobs.bake.LocalPlaces;
import dev.waybake.jobs.bake.Place;
import dev.waybake.jobs.bake.Places;
import dev.waybake.jobs.distances.CsvRows;
import dev.waybake.jobs.distances.DistanceJob;
import dev.waybake.jobs.distances.Rows;
import dev.waybake.jobs.distances.SharedTables;
import dev.waybake.jobs.distances.Workers;
import dev.waybake.jobs.input.InputFile;
import dev.waybake.jobs.input.Words;
import dev.waybake.jobs.input.lists.Points;
import dev.waybake.jobs.input.lists.PointsFile;
import dev.waybake.jobs.output.GeneratedFile;
import dev.waybake.jobs.spark.ParquetPoints;
import dev.waybake.jobs.spark.ParquetRows;
import dev.waybake.jobs.spark.SparkConnection;
import dev.waybake.map.Areas;
import dev.waybake.map.BadInputException;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Writes the distances between two lists of points. */
@Command(name = "distances", description = "Measure from many starts to many goals.", sortOptions = false)
final class DistancesCommand implements Callable<Integer> {
    private static final String PARQUET = "parquet";

    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "TABLES", description = TablesOptions.TABLES)
    String tables;

    @Option(
            names = "--from",
            required = true,
            paramLabel = "FILE",
            description = "The starts: id, x, y and any area; CSV or Parquet.")
    String from;

    @Option(names = "--to", required = true, paramLabel = "FILE", description = "The goals, in the same form.")
    String to;

    @Option(names = "--nearest", description = "Give only each start's cheapest goal.")
    boolean nearest;

    @Option(names = "--out", required = true, paramLabel = "FILE", description = "The .csv or .parquet file to write.")
    String out;

    @Mixin
    TablesOptions options;

    @Mixin
    EngineOptions engine;

    @Override
    public Integer call() throws IOException {
        engine.check();
        if (LocalPlace.isUrl(out)) {
            throw new BadInputException(
                    "--out " + out + " is a URL; give a path on this machine, or use SparkDistances from Java");
        }
        if (!extension().equals("csv") && !extension().equals(PARQUET)) {
            throw new BadInputException("--out " + out + " names no format; end it in .csv or .parquet");
        }
        try {
            if (engine.noSpark) {
                measure(new LocalPlaces(), () -> Workers.THREADS);
            } else {
                measureOnSpark();
            }
        } catch (NoClassDefFoundError e) {
            throw new BadInputException(
                    "Spark's jars are missing (" + e.getMessage()
                            + "); run the waybake launcher, or use CSV files and --no-spark",
                    e);
        }
        return Main.OK;
    }

    private void measureOnSpark() throws IOException {
        BakeProgress progress = new BakeProgress(spec.commandLine().getErr(), false);
        try (SparkConnection spark = new SparkConnection(engine.master, progress)) {
            measure(spark, spark::workers);
        }
    }

    private void measure(Places places, Supplier<Workers> start) throws IOException {
        Path[] inputs = Stream.of(tables, from, to)
                .map(places::place)
                .flatMap(place -> place instanceof LocalPlace local ? Stream.of(local.path()) : Stream.<Path>empty())
                .toArray(Path[]::new);
        GeneratedFile result = GeneratedFile.claimDistances(Path.of(out), inputs);
        Points givenStarts = read(places.place(from));
        Points givenGoals = read(places.place(to));
        Workers workers = start.get();
        SharedTables shared = workers.open(places.place(tables), options.memory);
        Areas areas = Areas.of(shared.areas());
        Points starts = givenStarts.inWorld(areas);
        Points goals = givenGoals.inWorld(areas).sortedById();
        DistanceJob job = new DistanceJob(
                workers, shared, options.profile(shared.options()).name());
        PrintWriter err = spec.commandLine().getErr();
        job.skipped(starts, "start").forEach(err::println);
        job.skipped(goals, "goal").forEach(err::println);
        AtomicLong count = new AtomicLong();
        result.write(file -> {
            try (Rows rows = extension().equals(PARQUET)
                    ? new ParquetRows(file, starts.idType(), goals.idType())
                    : new CsvRows(file)) {
                count.set(job.write(starts, goals, nearest, rows));
            }
        });
        spec.commandLine()
                .getOut()
                .println("Wrote " + out + ": " + Words.count(count.get(), "row") + " for "
                        + Words.count(starts.size(), "start") + " and " + Words.count(goals.size(), "goal"));
    }

    private String extension() {
        return InputFile.of(Path.of(out)).extension();
    }

    private static Points read(Place points) throws IOException {
        return points.isFolder() || points.asFile().extension().equals(PARQUET)
                ? ParquetPoints.read(points)
                : PointsFile.read(points.asFile());
    }
}
