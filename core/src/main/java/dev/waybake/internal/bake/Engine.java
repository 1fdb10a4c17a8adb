package dev.waybake.internal.bake;

import java.util.List;

/** Runs a bake's steps: on this process's threads, or on a cluster. */
public interface Engine {
    /** Runs the steps of one stage in any order, and returns their receipts in the order given. */
    List<Receipt> run(String stage, List<? extends Step> steps);

    /** The heap, in bytes, that one step can count on. */
    long heapPerStep();

    /** How the user gives steps more heap, such as "raise spark.executor.memory". */
    String heapAdvice();

    /** The workspace as the caller's own process sees it. */
    Workspace workspace();

    /** Tells the user something that the bake chose or rounded. */
    void say(String message);
}
