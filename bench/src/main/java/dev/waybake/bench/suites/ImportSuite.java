package dev.waybake.bench.suites;

import dev.waybake.RouteTables;
import dev.waybake.bench.measure.Case;
import dev.waybake.bench.measure.Figure;
import dev.waybake.bench.measure.Findings;
import dev.waybake.bench.measure.Fork;
import dev.waybake.bench.measure.Stopwatch;
import dev.waybake.bench.measure.Timing;
import dev.waybake.bench.measure.Trial;
import dev.waybake.bench.report.Report;
import dev.waybake.bench.report.Target;
import dev.waybake.jobs.generate.World;
import dev.waybake.map.GridMap;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Reads one generated world in each format, and bakes it, each in a new JVM. */
final class ImportSuite implements Suite {
    private static final int SIDE = 4096;
    private static final int BAKE_LIMIT_SECONDS = 20;
    private static final String IMPORT = "Import";
    private static final String BAKE = "Bake in memory";

    @Override
    public void measure(Lab lab) throws IOException, InterruptedException {
        Path folder = Files.createTempDirectory("waybake-bench");
        try {
            MapFile source = new MapFile(folder.resolve("source.map").toFile());
            try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(source.path()))) {
                new World(side(lab), side(lab), Picks.SEED).write(World.Format.MOVING_AI, out);
            }
            GridMap map = source.read();
            int walls = fingerprint(map);
            for (MapWriter format : MapWriter.values()) {
                MapFile file = new MapFile(folder.resolve(format.fileName()).toFile());
                format.write(map, file.path());
                lab.fork(new Case(size(lab), format.fileName()), trial -> measure(trial, file, walls));
            }
            lab.fork(new Case(size(lab), ""), trial -> measureBake(trial, source.read()));
        } finally {
            Fork.delete(folder);
        }
    }

    private static void measure(Trial trial, MapFile file, int walls) {
        GridMap[] read = new GridMap[1];
        Timing timing = trial.watch().once(1, i -> {
            read[i] = file.read();
            return 0;
        });
        trial.add(IMPORT, timing.figure().withMemory(file.file().length()));
        if (fingerprint(read[0]) != walls) {
            trial.findings().faults().add(trial.subject().label() + ": other walls were read than were written");
        }
    }

    /** A bake that outlasts the limit has shown all that the target asks. */
    private static void measureBake(Trial trial, GridMap map) {
        double start = Stopwatch.now();
        long limit = trial.watch().scaled(BAKE_LIMIT_SECONDS, BAKE_LIMIT_SECONDS);
        long bytes = CompletableFuture.supplyAsync(() -> RouteTables.bake(map).bytes())
                .completeOnTimeout(0L, limit, TimeUnit.SECONDS)
                .join();
        Figure bake = Figure.ofSeconds(Stopwatch.now() - start);
        trial.add(BAKE, bytes == 0 ? bake : bake.withMemory(bytes));
        if (bytes == 0) {
            trial.findings().notes().add("The bake was stopped unfinished after " + limit + " s; it takes longer.");
        }
    }

    private static int fingerprint(GridMap map) {
        int hash = 0;
        for (int y = 0; y < map.height(); y++) {
            for (int x = 0; x < map.width(); x++) {
                hash = 31 * hash + (map.terrainAt(x, y).isWall() ? 1 : 0);
            }
        }
        return hash;
    }

    @Override
    public void report(Lab lab, Findings found, Report report) {
        double bake = found.get(new Case(size(lab), ""), BAKE).mean();
        List<Case> formats = side(lab) == SIDE ? found.having(IMPORT) : List.of();
        report.add(Target.atMost(
                "Importing 4096×4096 over baking it",
                1,
                formats,
                format -> found.get(format, IMPORT).mean() / bake));
        report.table("Wall time in a new JVM:", IMPORT)
                .times(IMPORT)
                .allocated("Allocates", IMPORT)
                .memory("File", IMPORT);
        report.table("The same world, on all cores:", BAKE).times(BAKE).memory("Tables", BAKE);
        report.chart(List.of(IMPORT));
    }

    private static int side(Lab lab) {
        return (int) Math.max(64, SIDE * Math.min(1, Math.sqrt(lab.scale())));
    }

    private static String size(Lab lab) {
        return side(lab) + "×" + side(lab);
    }
}
