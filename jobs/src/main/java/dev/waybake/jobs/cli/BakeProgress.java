package dev.waybake.jobs.cli;

import dev.waybake.map.BakeListener;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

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

    private static final double NANOS = 1e9;
    private static final double TERMINAL_PAUSE = 0.1;
    private static final double LOG_PAUSE = 10;

    private final PrintWriter err;
    private final boolean terminal;
    private final List<Stage> stages = new ArrayList<>();
    private String stage = "";
    private int steps;
    private int done;
    private long started;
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
        stage = name;
        steps = count;
        done = 0;
        started = System.nanoTime();
        show();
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
        stages.add(new Stage(stage, steps, secondsSince(started), work, longest));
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
