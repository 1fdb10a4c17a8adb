package dev.waybake.bench;

import dev.waybake.bench.measure.Findings;
import dev.waybake.bench.measure.Stopwatch;
import dev.waybake.bench.peers.NativePeer;
import dev.waybake.bench.peers.Prototype;
import dev.waybake.bench.report.Page;
import dev.waybake.bench.report.Report;
import dev.waybake.bench.suites.Inputs;
import dev.waybake.bench.suites.Lab;
import dev.waybake.bench.suites.Only;
import dev.waybake.bench.suites.Suite;
import dev.waybake.map.BadInputException;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The benchmark command. Its exit status is 1 if contestants disagree or one fails, and 2 for bad usage. */
@Command(name = "bench/run", description = "Times Waybake beside other pathfinders.", sortOptions = false)
public final class Bench implements Callable<Integer> {
    private final Path home;
    private final Path work;

    @Spec
    CommandSpec spec;

    @Parameters(
            paramLabel = "SUITE",
            description =
                    "routes, profiles, terrain, distances, edits, live, calls, games, behaviours, traffic, bake, load,"
                            + " first, import or startup (default: all).")
    List<String> suites = new ArrayList<>();

    @Option(
            names = "--maps",
            paramLabel = "DIR",
            description = "A folder of NAME.map with NAME.map.scen, dynamic NAME.scen with NAME.patch, or NAME.txt.")
    List<File> folders = new ArrayList<>();

    @Option(names = "--map", paramLabel = "NAME", split = ",", description = "Run every suite on just these maps.")
    List<String> chosen = new ArrayList<>();

    @Option(
            names = "--only",
            paramLabel = "PART",
            split = ",",
            description = "Run just these parts of calls, games and terrain.")
    List<String> only = new ArrayList<>();

    @Option(names = "--scale", paramLabel = "S", description = "Scales every duration and sample (default: 1).")
    double scale = 1;

    @Option(
            names = "--peer",
            paramLabel = NativePeer.SYNTAX,
            description = {
                "A program of the competition's kind.",
                "CH, CCH, PCH and WJPS get a drawn map, and PIBT serves traffic.",
                "On the dynamic track, JPS2 gets the patches in place of a map,",
                "and gives a length below 0 where there is no route."
            })
    List<NativePeer> peers = new ArrayList<>();

    @Option(
            names = "--index-limit",
            paramLabel = "SECONDS",
            description = "How long a peer may preprocess a map; 0 uses only what is there (default: 1200).")
    long indexLimit = 1200;

    @Option(names = "--prototype", paramLabel = "FILE.java", description = "The one-file proof of the method.")
    @Nullable
    File prototype;

    @Option(names = "--spike", paramLabel = "FILE.java", description = "The one-file proof of live sectors.")
    @Nullable
    File spike;

    @Option(names = "--baseline", paramLabel = "DIR", description = "Another checkout of Waybake, to compare with.")
    @Nullable
    Path baseline;

    @Option(names = "--out", paramLabel = "DIR", description = "For SUITE.md, .csv and .svg (default: out/bench).")
    Path out = Path.of("out", "bench");

    @Option(
            names = "--page",
            paramLabel = "FILE.md",
            description = "Also put each suite's first table and chart on this page.")
    @Nullable
    Page page;

    @Option(names = "--help", usageHelp = true, description = "Show this help.")
    boolean help;

    private Bench(Path home, Path work) {
        this.home = home;
        this.work = work;
    }

    /** The checkout is in the property {@code waybake.home}. */
    public static void main(String[] args) {
        Path home = Path.of(System.getProperty("waybake.home", "")).toAbsolutePath();
        PrintWriter out = new PrintWriter(System.out, true, StandardCharsets.UTF_8);
        System.exit(
                command(home, home.resolve("bench/target/tables")).setOut(out).execute(args));
    }

    static CommandLine command(Path home, Path work) {
        return new CommandLine(new Bench(home, work))
                .registerConverter(NativePeer.class, NativePeer::parse)
                .registerConverter(Page.class, file -> new Page(Path.of(file)))
                .setExecutionExceptionHandler((failure, line, parsed) -> {
                    if (!(failure instanceof BadInputException)) {
                        throw failure;
                    }
                    line.getErr().println("bench/run: " + failure.getMessage());
                    return CommandLine.ExitCode.USAGE;
                });
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (!(scale > 0 && scale <= 1000)) {
            throw new BadInputException("--scale is " + scale + "; give a number above 0 and up to 1000");
        }
        checkFile("--prototype", prototype);
        checkFile("--spike", spike);
        checkFile(
                "--baseline",
                baseline == null ? null : baseline.resolve("waybake").toFile());
        Map<String, Suite> picked = pickedSuites();
        new Only(only)
                .check(picked.values().stream()
                        .flatMap(suite -> suite.parts().stream())
                        .toList());
        Inputs inputs = Inputs.find(folders, chosen);
        Files.createDirectories(out);
        Files.createDirectories(work);
        boolean sound = true;
        for (Map.Entry<String, Suite> suite : picked.entrySet()) {
            sound &= run(suite.getKey(), suite.getValue(), inputs);
        }
        return sound ? 0 : 1;
    }

    private static void checkFile(String option, @Nullable File file) {
        if (file != null && !file.isFile()) {
            throw new BadInputException(option + " " + file + " is not a file");
        }
    }

    private Map<String, Suite> pickedSuites() throws IOException {
        Map<String, Suite> all = Suite.all();
        for (String name : suites) {
            if (!all.containsKey(name)) {
                throw new BadInputException("There is no suite '" + name + "'; give any of " + all.keySet());
            }
        }
        all.keySet().removeIf(name -> !suites.isEmpty() && !suites.contains(name));
        for (String name : all.keySet()) {
            if (folders.isEmpty() && !name.matches("import|startup")) {
                throw new BadInputException("The suite " + name + " needs maps; give --maps DIR");
            }
            if (page != null) {
                page.check(name);
            }
        }
        return all;
    }

    private boolean run(String name, Suite suite, Inputs inputs) throws IOException, InterruptedException {
        double start = Stopwatch.now();
        Findings findings = new Findings();
        Optional<Prototype> proof = Optional.ofNullable(prototype).map(file -> new Prototype(file.getAbsoluteFile()));
        Lab lab = new Lab(
                home,
                work,
                inputs,
                peers,
                indexLimit,
                proof,
                Optional.ofNullable(spike),
                Optional.ofNullable(baseline).map(Path::toAbsolutePath),
                new Only(only),
                scale,
                findings);
        suite.measure(lab);
        Report report = new Report(findings);
        suite.report(lab, findings, report);
        String markdown = report.markdown() + conditions(name);
        spec.commandLine().getOut().println("## " + name + "\n\n" + report.verdicts() + markdown);
        Files.writeString(out.resolve(name + ".md"), report.verdicts() + markdown);
        Files.writeString(out.resolve(name + ".svg"), report.svg());
        report.writeCsv(out.resolve(name + ".csv"));
        if (page != null) {
            page.rewrite(name, report.headline(), report.svg());
        }
        spec.commandLine().getErr().println(name + " took " + Math.round(Stopwatch.now() - start) + " s");
        return findings.faults().isEmpty();
    }

    private String conditions(String suite) {
        return "From `bench/run " + suite + " --scale " + scale + "` on "
                + Runtime.getRuntime().availableProcessors() + " cores, with Java " + System.getProperty("java.version")
                + ".\n\n";
    }
}
