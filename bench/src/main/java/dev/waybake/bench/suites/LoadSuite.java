package dev.waybake.bench.suites;

import dev.waybake.RouteTables;
import dev.waybake.bench.measure.Case;
import dev.waybake.bench.measure.Figure;
import dev.waybake.bench.measure.Findings;
import dev.waybake.bench.measure.Stopwatch;
import dev.waybake.bench.measure.Trial;
import dev.waybake.bench.report.Report;
import dev.waybake.bench.report.Target;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** Loading tables in a new JVM, and the heap that they then take. */
final class LoadSuite implements Suite {
    private static final String SGCH = "SGCH";
    private static final String LOAD = "Load in a new JVM";
    private static final String AGAIN = "Load again";

    @Override
    public void measure(Lab lab) throws IOException, InterruptedException {
        for (MapFile map : lab.maps(MapFile.SIX)) {
            File tables = lab.tables(map, Variant.DEFAULT);
            lab.indexed(lab.peers(SGCH), map);
            lab.fork(map.as(""), trial -> measure(trial, tables.toPath()));
        }
    }

    /** The heap is that of a later copy, so that it leaves out the classes and constants that the first one loads. */
    private static void measure(Trial trial, Path folder) throws IOException {
        Figure cold = load(folder);
        Figure again = load(folder);
        trial.add(LOAD, cold.withMemory(Stopwatch.heapOf(() -> RouteTables.load(folder))));
        try (Stream<Path> files = Files.walk(folder)) {
            long onDisk = files.filter(Files::isRegularFile)
                    .mapToLong(file -> file.toFile().length())
                    .sum();
            trial.add(AGAIN, again.withMemory(onDisk));
        }
    }

    private static Figure load(Path folder) {
        double start = Stopwatch.now();
        RouteTables.load(folder);
        return Figure.ofSeconds(Stopwatch.now() - start);
    }

    @Override
    public void report(Lab lab, Findings found, Report report) {
        String index = Lab.indexOf(SGCH);
        ToDoubleFunction<Case> share =
                map -> found.get(map, LOAD).memory() / found.get(map, index).memory();
        report.add(Target.atMost("Heap over SGCH's index", 0.5, MapFile.cases(MapFile.SIX, ""), share));
        report.add(Target.within(
                LOAD,
                1.5,
                List.of(new Case("Berlin_0_1024", "")),
                map -> found.get(map, LOAD).seconds()));
        report.table("Wall time, and the heap as measured after a full collection:", LOAD)
                .times(LOAD, AGAIN)
                .memory("On disk", AGAIN)
                .memory("Heap", LOAD)
                .memory(index, index)
                .ratio("Heap over the index", share);
        report.chart(List.of(LOAD, AGAIN));
    }
}
