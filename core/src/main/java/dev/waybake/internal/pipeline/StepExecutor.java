package dev.waybake.internal.pipeline;

import dev.waybake.map.BakeListener;
import java.io.Serializable;
import java.util.List;

/** Decides where a bake's steps run, and nothing else: on this process's threads, or on a cluster. */
public interface StepExecutor {
    /** What a running step can ask of its executor. */
    interface Attempt extends Serializable {
        /** Whether the step would not be run again if it failed now. */
        boolean isLast();
    }

    /**
     * Runs the steps of one stage in any order, and returns their results in the order given. Several threads may each
     * run a stage at once; the listener hears a stage start and end on its caller's thread.
     */
    <R> List<R> run(String stage, List<? extends Step<R>> steps, Workspace workspace, BakeListener listener);

    HeapBudget budget();

    default Attempt attempt() {
        return () -> true;
    }
}
