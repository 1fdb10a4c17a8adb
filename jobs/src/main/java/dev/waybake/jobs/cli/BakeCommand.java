package dev.waybake.jobs.cli;

import dev.waybake.internal.pipeline.StepExecutor;
import dev.waybake.internal.pipeline.ThreadExecutor;
import dev.waybake.jobs.bake.BakeJob;
import dev.waybake.jobs.bake.LocalPlaces;
import dev.waybake.jobs.bake.MapResult;
import dev.waybake.jobs.bake.Place;
import dev.waybake.jobs.bake.Places;
import dev.waybake.jobs.input.config.Config;
import dev.waybake.jobs.spark.SparkConnection;
import dev.waybake.map.BadInputException;
import dev.waybake.map.BakeOptions;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Bakes maps into tables. */
@Command(name = "bake", description = "Bake maps into route tables.", sortOptions = false)
final class BakeCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(
            arity = "1..*",
            paramLabel = "MAP",
            description = "A map file, a Parquet table, old tables, or a folder of maps.")
    List<String> maps;

    @Option(
            names = "--out",
            required = true,
            paramLabel = "DIR",
            description = "Where one map's tables go; several maps go into DIR/NAME.")
    String out;

    @Option(names = "--join", description = "Bake all the maps into one world, in which each is an area.")
    boolean join;

    @Mixin
    ProfileOptions profiles;

    @Mixin
    PartOptions part;

    @Option(names = "--sector", paramLabel = "N", description = "The side of the smallest sectors.")
    @Nullable
    Integer sector;

    @Option(
            names = "--memory",
            paramLabel = "SIZE",
            converter = ByteSize.class,
            description = "The most heap for the loaded tables, such as 256m.")
    @Nullable
    Long memory;

    @Mixin
    EngineOptions engine;

    @Option(names = "--reuse", paramLabel = "OLD_DIR", description = "Redo only what differs from this earlier bake.")
    @Nullable
    String reuse;

    @Option(names = "--json", description = "Print the times and sizes as JSON.")
    boolean json;

    @Override
    @SuppressWarnings("SystemConsoleNull") // Console.isTerminal needs Java 22.
    public Integer call() throws IOException {
        checkOptions();
        long started = System.nanoTime();
        PrintWriter err = spec.commandLine().getErr();
        BakeProgress progress = new BakeProgress(err, System.console() != null);
        List<MapResult> results;
        try {
            results = engine.noSpark
                    ? bake(ThreadExecutor.fitting(BakeJob.HEAP_ADVICE), new LocalPlaces(), progress)
                    : bakeOnSpark(progress);
        } finally {
            progress.clear();
        }
        for (MapResult result : results) {
            result.notes().forEach(note -> err.println(result.name() + ": " + note));
            if (result.failure() != null) {
                err.println(result.name() + " was not baked:");
                Failures.report(result.failure(), err);
            }
        }
        BakeReport report = BakeReport.of(progress.stages(), results, BakeProgress.secondsSince(started));
        if (json) {
            report.printJson(spec.commandLine().getOut());
        } else {
            report.printText(spec.commandLine().getOut());
        }
        return report.failed().isEmpty() ? Main.OK : Main.REFUSED;
    }

    private List<MapResult> bakeOnSpark(BakeProgress progress) throws IOException {
        try (SparkConnection spark = new SparkConnection(engine.master, progress)) {
            return bake(spark.executor(), spark, progress);
        }
    }

    private List<MapResult> bake(StepExecutor executor, Places places, BakeProgress progress) throws IOException {
        ProfileOptions.Finder files = name -> places.place(name).asFile();
        Config config = profiles.config(files);
        config.notes().forEach(progress::say);
        Place folder = places.place(out);
        if (folder.length() >= 0) {
            throw new BadInputException(
                    "--out " + out + " is a file; give a folder, and use `waybake pack` for one file");
        }
        BakeJob job = new BakeJob(
                executor,
                places,
                part.over(config.importOptions(), files),
                new BakeChoices(profiles, config, this::tuned),
                folder,
                reuse == null ? null : places.place(reuse),
                progress);
        List<Place> given = new ArrayList<>();
        maps.forEach(map -> given.add(places.place(map)));
        if (join) {
            return List.of(new MapResult(out, job.bakeJoined(given), null, List.of()));
        }
        return BakeJob.isOneMap(given)
                ? List.of(new MapResult(out, job.bakeOne(given.get(0)), null, List.of()))
                : job.bakeAll(given);
    }

    private BakeOptions tuned(BakeOptions options) {
        BakeOptions sized = sector == null ? options : options.withSector(sector);
        return memory == null ? sized : sized.withMemory(memory);
    }

    private void checkOptions() {
        engine.check();
        profiles.check();
        if (out.isBlank()) {
            throw new BadInputException("--out is blank; give a folder");
        }
        if (sector != null && sector == 0) {
            throw new BadInputException("--sector is 0; give a side, or leave it out");
        }
        tuned(BakeOptions.DEFAULT);
    }
}
