package dev.waybake.bench.measure;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;

/** What a whole run of a program took, in seconds. */
public record Execution(double wall, double cpu) {
    /** Java cannot ask for the CPU time of a process that has ended; the shell's {@code times} can. */
    private static final String TIMED = "\"$@\" >&2; status=$?; times; exit $status";

    private static final Pattern MINUTES_AND_SECONDS = Pattern.compile("(\\d+)m(\\d+)\\D(\\d+)s");

    /** Runs a command with no input, in a folder, and throws with its output if it fails. */
    public static Execution of(List<String> command, Path folder) throws IOException, InterruptedException {
        return within(Long.MAX_VALUE, command, folder).orElseThrow();
    }

    /** As {@link #of}, but stops the command and gives nothing if it runs for longer than this. */
    public static Optional<Execution> within(long seconds, List<String> command, Path folder)
            throws IOException, InterruptedException {
        List<String> shell = new ArrayList<>(List.of("bash", "-c", TIMED, "bash"));
        shell.addAll(command);
        Path log = Files.createTempFile("waybake-bench", ".log");
        try {
            double start = Stopwatch.now();
            Process process = new ProcessBuilder(shell)
                    .directory(folder.toFile())
                    .redirectError(log.toFile())
                    .start();
            process.getOutputStream().close();
            if (!process.waitFor(seconds, TimeUnit.SECONDS)) {
                process.descendants().forEach(ProcessHandle::destroyForcibly);
                process.waitFor();
                return Optional.empty();
            }
            double wall = Stopwatch.now() - start;
            if (process.exitValue() != 0) {
                String output = new String(Files.readAllBytes(log), StandardCharsets.UTF_8);
                throw new IOException(String.join(" ", command) + " failed: " + output);
            }
            String times = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            return Optional.of(new Execution(wall, childSeconds(times)));
        } finally {
            Files.delete(log);
        }
    }

    /** The shell's own user and system times come first. */
    private static double childSeconds(String times) {
        return MINUTES_AND_SECONDS
                .matcher(times)
                .results()
                .skip(2)
                .mapToDouble(time -> 60 * Double.parseDouble(time.group(1))
                        + Double.parseDouble(time.group(2) + "." + time.group(3)))
                .sum();
    }
}
