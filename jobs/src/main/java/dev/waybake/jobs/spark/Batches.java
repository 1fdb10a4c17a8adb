package dev.waybake.jobs.spark;

import dev.waybake.internal.pipeline.Step;
import java.util.ArrayList;
import java.util.List;

/** Groups a stage's steps into Spark tasks, since a task costs some milliseconds however little it does. */
final class Batches {
    /** The last task to end keeps the other cores waiting for at most this part of the stage. */
    private static final int TASKS_PER_CORE = 16;

    private Batches() {}

    /** Indexes into the stage, heaviest first; a heavy step has a task to itself. */
    static List<List<Integer>> of(List<? extends Step<?>> steps, int cores) {
        double limit = steps.stream().mapToDouble(Batches::weight).sum() / cores / TASKS_PER_CORE;
        List<List<Integer>> batches = new ArrayList<>();
        double filled = Double.POSITIVE_INFINITY;
        for (int index : Step.heaviestFirst(steps)) {
            double weight = weight(steps.get(index));
            if (filled + weight > limit) {
                batches.add(new ArrayList<>());
                filled = 0;
            }
            batches.get(batches.size() - 1).add(index);
            filled += weight;
        }
        return batches;
    }

    private static double weight(Step<?> step) {
        return Math.max(1, step.weight());
    }
}
