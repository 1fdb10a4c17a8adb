package dev.waybake.jobs.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The {@code waybake} command. Results go to standard output, progress and errors to standard error. */
@Command(
        name = "waybake",
        description = "Bakes grid maps into tables, and answers exact routes from them.",
        synopsisSubcommandLabel = "COMMAND",
        footer = "%nRun 'waybake COMMAND --help' for a command's options.",
        versionProvider = Main.Version.class)
public final class Main {
    /** The exit status for success. */
    static final int OK = 0;

    /** The exit status when there is no route, or a check finds a fault. */
    static final int NO = 1;

    /** The exit status for bad usage, bad input or damaged tables. */
    static final int REFUSED = 2;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            description = "Show the version.")
    boolean version;

    private Main() {}

    public static void main(String[] args) {
        System.setProperty("java.awt.headless", "true");
        // System.out would hide a closed pipe or a full disk.
        int status = run(System.in, new FileOutputStream(FileDescriptor.out), System.err, args);
        // YARN takes any call of exit for a failure.
        if (status != OK) {
            System.exit(status);
        }
    }

    /** Runs one command on these streams and returns its exit status. */
    public static int run(InputStream in, OutputStream out, OutputStream err, String... args) {
        CommandLine line = new CommandLine(new Main());
        Map<String, Supplier<Object>> commands = commands(in, out);
        // Reading a command's annotations is slow and may load Spark, so only the one that is named is read.
        boolean named = args.length > 0 && commands.containsKey(args[0]);
        commands.forEach((name, command) -> {
            if (!named || name.equals(args[0])) {
                line.addSubcommand(name, command.get());
            }
        });
        line.setOut(new PrintWriter(out, true, StandardCharsets.UTF_8))
                .setErr(new PrintWriter(err, true, StandardCharsets.UTF_8))
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setUsageHelpWidth(100)
                .setParameterExceptionHandler((usage, given) -> Failures.badUsage(usage))
                .setExecutionExceptionHandler((failure, command, parsed) -> Failures.report(failure, line.getErr()));
        try {
            int status = line.execute(args);
            return line.getOut().checkError()
                    ? Failures.report(new IOException("Cannot write to standard output"), line.getErr())
                    : status;
        } catch (OutOfMemoryError full) {
            return Failures.report(full, line.getErr());
        } finally {
            line.getOut().flush();
            line.getErr().flush();
        }
    }

    private static Map<String, Supplier<Object>> commands(InputStream in, OutputStream out) {
        Map<String, Supplier<Object>> commands = new LinkedHashMap<>();
        commands.put("demo", DemoCommand::new);
        commands.put("bake", BakeCommand::new);
        commands.put("route", RouteCommand::new);
        commands.put("query", () -> new QueryCommand(in, out));
        commands.put("distances", DistancesCommand::new);
        commands.put("verify", VerifyCommand::new);
        commands.put("inspect", InspectCommand::new);
        commands.put("pack", PackCommand::new);
        commands.put("bench", BenchCommand::new);
        commands.put("generate", GenerateCommand::new);
        return commands;
    }

    /** The version in the jar's manifest. */
    static final class Version implements IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"waybake " + Main.class.getPackage().getImplementationVersion()};
        }
    }
}
