package dev.waybake.internal.pipeline;

import dev.waybake.internal.util.Sizes;
import dev.waybake.map.BadInputException;
import dev.waybake.map.BakeListener;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What the stages of one bake run with. The caller's thread handles only their results. */
public record Pipeline(StepExecutor executor, Workspace workspace, BakeListener listener) {
    public <R> List<R> run(String stage, List<? extends Step<R>> steps) {
        return executor.run(stage, steps, workspace, listener);
    }

    /** Runs a stage with one step for each index below {@code count}. */
    public <R> List<R> run(String stage, int count, IntFunction<Step<R>> step) {
        return run(stage, IntStream.range(0, count).mapToObj(step).collect(Collectors.toList()));
    }

    /** Refuses the bake if a step cannot count on this much heap. */
    public void requireHeap(long bytes) {
        HeapBudget budget = executor.budget();
        if (bytes > budget.perStep()) {
            throw new BadInputException(
                    "One task of this bake needs about " + Sizes.format(bytes) + " of heap, but has "
                            + Sizes.format(budget.perStep()) + "; " + budget.advice() + ", or lower --memory");
        }
    }
}
