package dev.waybake.bench.suites;

import dev.waybake.bench.measure.Case;
import dev.waybake.bench.measure.Execution;
import dev.waybake.bench.measure.Figure;
import dev.waybake.bench.measure.Findings;
import dev.waybake.bench.measure.Fork;
import dev.waybake.bench.measure.Stopwatch;
import dev.waybake.bench.report.Report;
import dev.waybake.bench.report.Target;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Each command from start to end, through the launcher, on the demo's small map. */
final class StartupSuite implements Suite {
    private static final String WALL = "Wall time";
    private static final String CPU = "CPU time";
    private static final String ROUTE = "route tables --from 3,12 --to 30,15";
    private static final String DEMO = "demo --out demo";
    private static final double SECONDS_A_COMMAND = 1;

    /** OUT is a new name in each run. */
    private static final List<String> COMMANDS = List.of(
            "--version",
            "bake keep.map --out OUT --no-spark",
            "bake keep.map --out OUT",
            ROUTE,
            "query tables",
            "verify tables",
            "inspect tables",
            "pack tables --out OUT",
            "bench tables",
            "generate --size 256 --out OUT.map",
            DEMO);

    @Override
    public void measure(Lab lab) throws IOException, InterruptedException {
        Path folder = Files.createTempDirectory("waybake-bench");
        try {
            Files.copy(lab.home().resolve("data/keep.map"), folder.resolve("keep.map"));
            Execution.of(lab.waybake("bake", "keep.map", "--out", "tables", "--no-spark"), folder);
            int outputs = 0;
            for (String command : COMMANDS) {
                List<Execution> runs = new ArrayList<>();
                double start = Stopwatch.now();
                do {
                    Object[] words = command.replace("OUT", "out" + outputs++).split(" ", -1);
                    runs.add(Execution.of(lab.waybake(words), folder));
                } while (!new Stopwatch(lab.scale()).isOver(start, SECONDS_A_COMMAND));
                double wall = runs.stream().mapToDouble(Execution::wall).sum();
                double cpu = runs.stream().mapToDouble(Execution::cpu).sum();
                lab.findings().add(new Case(command, ""), WALL, Figure.ofSeconds(wall / runs.size()));
                lab.findings().add(new Case(command, ""), CPU, Figure.ofSeconds(cpu / runs.size()));
            }
        } finally {
            Fork.delete(folder);
        }
    }

    @Override
    public void report(Lab lab, Findings found, Report report) {
        report.add(Target.within(
                "route",
                1,
                List.of(new Case(ROUTE, "")),
                run -> found.get(run, WALL).seconds()));
        report.add(Target.within(
                "demo",
                15,
                List.of(new Case(DEMO, "")),
                run -> found.get(run, WALL).seconds()));
        report.table("Whole commands:", WALL).times(WALL, CPU);
        report.chart(List.of(WALL, CPU));
    }
}
