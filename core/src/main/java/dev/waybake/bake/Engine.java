package dev.waybake.bake;

import java.util.List;

/** Runs a bake's steps: on this process's threads, or on a cluster. */
public interface Engine {
    /** Runs the steps of one stage in any order, and returns their receipts in the order given. */
    List<Receipt> run(String stage, List<? extends Step> steps);

    /** The heap, in bytes, that one step can count on. */
    long heapPerStep();

    /** Tells the user something that the bake chose or rounded. */
    void say(String message);
}
