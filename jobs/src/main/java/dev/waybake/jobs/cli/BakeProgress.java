package dev.waybake.jobs.cli;

import dev.waybake.map.BakeListener;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Shows a bake's progress, in place on a terminal and as a few lines in a log, and keeps each stage's times. */
final class BakeProgress implements BakeListener {
    /** A finished stage: its seconds on the clock, those of all its steps together, and those of the longest. */
    record Stage(String name, int steps, double seconds, double work, double longest) {
        Stage plus(Stage other) {
            return new Stage(
                    name,
                    steps + other.steps,
                    seconds + other.seconds,
                    work + other.work,
                    Math.max(longest, other.longest));
        }
    }

    private record Running(String name, int steps, long started) {}

    private static final double NANOS = 1e9;
    private static final double TERMINAL_PAUSE = 0.1;
    private static final double LOG_PAUSE = 10;

    private final PrintWriter err;
    private final boolean terminal;
    private final List<Stage> stages = new ArrayList<>();
    /** Stages may overlap, but each starts and ends on one thread. */
    private final Map<Thread, Running> running = new LinkedHashMap<>();

    private final Set<String> announced = new HashSet<>();
    private int done;
    private long shown;
    private int lineLength;

    BakeProgress(PrintWriter err, boolean terminal) {
        this.err = err;
        this.terminal = terminal;
    }

    static double secondsSince(long nanos) {
        return (System.nanoTime() - nanos) / NANOS;
    }

    @Override
    public synchronized void stageStarted(String name, int count) {
        running.remove(Thread.currentThread());
        done = running.isEmpty() ? 0 : done;
        running.put(Thread.currentThread(), new Running(name, count, System.nanoTime()));
        // Profiles that bake side by side would fill a log with the same stages.
        if (announced.add(name) || running.size() == 1 || terminal) {
            show();
        }
    }

    @Override
    public synchronized void stepsDone(int count) {
        done += count;
        if (count > 0 && secondsSince(shown) >= (terminal ? TERMINAL_PAUSE : LOG_PAUSE)) {
            show();
        }
    }

    @Override
    public synchronized void stageEnded(long[] stepNanos) {
        double work = Arrays.stream(stepNanos).sum() / NANOS;
        double longest = Arrays.stream(stepNanos).max().orElse(0) / NANOS;
        Running stage = Objects.requireNonNull(running.remove(Thread.currentThread()));
        done -= stage.steps();
        stages.add(new Stage(stage.name(), stage.steps(), secondsSince(stage.started()), work, longest));
        clear();
    }

    @Override
    public synchronized void say(String message) {
        clear();
        err.println(message);
    }

    synchronized List<Stage> stages() {
        return List.copyOf(stages);
    }

    /** Takes the progress line off a terminal. */
    synchronized void clear() {
        if (lineLength > 0) {
            err.print("\r" + " ".repeat(lineLength) + "\r");
            err.flush();
            lineLength = 0;
        }
    }

    private void show() {
        clear();
        shown = System.nanoTime();
        int steps = running.values().stream().mapToInt(Running::steps).sum();
        String stage = running.values().stream().map(Running::name).findFirst().orElse("")
                + (running.size() > 1 ? " and " + (running.size() - 1) + " more" : "");
        String line = steps == 0 ? stage : stage + ": " + done + "/" + steps;
        if (terminal) {
            err.print(line);
            err.flush();
            lineLength = line.length();
        } else {
            err.println(line);
        }
    }
}
