package dev.waybake.internal.publish;

import dev.waybake.internal.bake.Engine;
import dev.waybake.internal.bake.Receipt;
import dev.waybake.internal.bake.Step;
import dev.waybake.internal.bake.Workspace;
import java.util.ArrayList;
import java.util.List;

/**
 * Runs steps in this process.
 *
 * @param workspace what every step uses
 * @param listener hears the progress
 * @param threads the most steps that run at once
 * @param heapPerStep see {@link Engine#heapPerStep}
 * @param heapAdvice how the user gets more heap
 */
public record ThreadEngine(Workspace workspace, BakeListener listener, int threads, long heapPerStep, String heapAdvice)
        implements Engine {
    /** An engine that may use all of this process's cores and heap. */
    public ThreadEngine(Workspace workspace, BakeListener listener) {
        this(
                workspace,
                listener,
                Threads.fitting(),
                StepMemory.perStep(Runtime.getRuntime().maxMemory(), Threads.fitting()),
                "give Java more heap with -Xmx");
    }

    @Override
    public List<Receipt> run(String stage, List<? extends Step> steps) {
        List<Work<Receipt>> works = new ArrayList<>();
        for (Step step : steps) {
            works.add(new Work<>(step.weight(), () -> step.run(workspace)));
        }
        return Threads.run(stage, works, threads, listener);
    }

    @Override
    public void say(String message) {
        listener.say(message);
    }
}
