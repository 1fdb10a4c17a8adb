package dev.waybake.bench.suites;

import dev.waybake.RouteTables;
import dev.waybake.bench.measure.Case;
import dev.waybake.bench.measure.Execution;
import dev.waybake.bench.measure.Figure;
import dev.waybake.bench.measure.Findings;
import dev.waybake.bench.measure.Fork;
import dev.waybake.bench.measure.Stopwatch;
import dev.waybake.bench.measure.Trial;
import dev.waybake.bench.report.Report;
import dev.waybake.bench.report.Target;
import dev.waybake.jobs.cli.Main;
import dev.waybake.map.BakeOptions;
import dev.waybake.map.GridMap;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;

/** The CPU time of a bake by each engine, in a warm JVM and as a whole command. */
final class BakeSuite implements Suite {
    private static final String PEER = "JPS+BB+";
    private static final List<String> LARGE_MAPS = List.of("TheFrozenSea", "Berlin_0_1024");
    private static final List<String> SPARK_MAPS = List.of("Aftershock");
    private static final String TO_FILES = "Warm, file to files";
    private static final String IN_MEMORY = "Warm, in memory";
    private static final String PROTOTYPE = "Prototype";
    private static final String NO_SPARK = "bake --no-spark";
    private static final String SPARK = "bake";
    private static final String SPARK_WARM = "Spark, warm";
    private static final String WALL = ", wall";
    private static final double WARM_UP_SECONDS = 6;

    @Override
    public void measure(Lab lab) throws IOException, InterruptedException {
        List<MapFile> all = lab.inputs().maps();
        List<MapFile> six = lab.maps(MapFile.SIX);
        lab.fork(new Case("warm bakes", ""), trial -> measureWarm(trial, all, six));
        for (MapFile map : all) {
            lab.indexed(lab.peers(PEER), map);
        }
        for (MapFile map : six) {
            command(lab, map, NO_SPARK, "--no-spark");
            if (lab.prototype().isPresent()) {
                lab.findings().add(map.as(""), PROTOTYPE, lab.prototype().get().bake(map.path(), map.scenario()));
            }
        }
        for (MapFile map : lab.maps(SPARK_MAPS)) {
            command(lab, map, SPARK, "--master=local[*]");
            lab.forkWithSpark(map.as(""), trial -> {
                bakeOnSpark(trial, map);
                trial.add(SPARK_WARM, trial.watch().cpu(() -> bakeOnSpark(trial, map)));
            });
        }
    }

    private static void measureWarm(Trial trial, List<MapFile> all, List<MapFile> six) {
        double start = Stopwatch.now();
        for (int i = 0; !all.isEmpty() && !trial.watch().isOver(start, WARM_UP_SECONDS); i++) {
            bakeToFiles(trial, all.get(i % all.size()));
        }
        for (MapFile map : all) {
            trial.findings().add(map.as(""), TO_FILES, trial.watch().cpu(() -> bakeToFiles(trial, map)));
        }
        for (MapFile map : six) {
            GridMap read = map.read();
            trial.findings().add(map.as(""), IN_MEMORY, trial.watch().cpu(() -> RouteTables.bake(read)));
        }
    }

    private static void bakeToFiles(Trial trial, MapFile map) {
        RouteTables.bakeInto(newFolder(trial), map.read(), BakeOptions.DEFAULT);
    }

    private static void bakeOnSpark(Trial trial, MapFile map) {
        ByteArrayOutputStream said = new ByteArrayOutputStream();
        String[] arguments = {
            "bake", map.path().toString(), "--out", newFolder(trial).toString()
        };
        if (Main.run(InputStream.nullInputStream(), said, said, arguments) != 0) {
            throw new IllegalStateException(said.toString(StandardCharsets.UTF_8));
        }
    }

    /** A bake into an earlier bake's folder would reuse its work. */
    private static Path newFolder(Trial trial) {
        return trial.scratch().resolve(UUID.randomUUID().toString());
    }

    private static void command(Lab lab, MapFile map, String name, String engine)
            throws IOException, InterruptedException {
        Path folder = Files.createTempDirectory("waybake-bench");
        try {
            Execution run = Execution.of(lab.waybake("bake", map.path(), "--out", "tables", engine), folder);
            lab.findings().add(map.as(""), name, Figure.ofSeconds(run.cpu()));
            lab.findings().add(map.as(""), name + WALL, Figure.ofSeconds(run.wall()));
        } finally {
            Fork.delete(folder);
        }
    }

    @Override
    public void report(Lab lab, Findings found, Report report) {
        String index = Lab.indexOf(PEER);
        List<Case> six = MapFile.cases(MapFile.SIX, "");
        String lead = "A warm bake's lead on JPS+BB+'s preprocessing";
        report.add(Target.atLeast(lead + ", on the six", 50, six, map -> found.ratio(map, index, TO_FILES)));
        report.add(Target.atLeast(
                lead + ", on every map", 50, found.having(TO_FILES), map -> found.ratio(map, index, TO_FILES)));
        report.add(Target.atMost(
                "A warm bake in memory over the prototype's, at 1024×1024",
                0.5,
                MapFile.cases(LARGE_MAPS, ""),
                map -> found.ratio(map, IN_MEMORY, PROTOTYPE)));
        report.add(Target.within(
                "CPU time of bake --no-spark beyond the prototype's bake",
                2,
                six,
                map -> found.get(map, NO_SPARK).seconds()
                        - found.get(map, PROTOTYPE).seconds()));
        report.table("CPU time without Spark, unless it says wall:", NO_SPARK)
                .times(IN_MEMORY, PROTOTYPE, NO_SPARK, NO_SPARK + WALL);
        report.table("On local Spark:", SPARK).times(SPARK_WARM, SPARK, SPARK + WALL);
        report.table("CPU time from the map's file to files on disk:", TO_FILES)
                .times(TO_FILES, index)
                .ratio("Lead", map -> found.ratio(map, index, TO_FILES));
        report.chart(List.of(TO_FILES, NO_SPARK, SPARK, PROTOTYPE, index));
    }
}
