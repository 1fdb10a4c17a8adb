package dev.waybake.map;

/** Hears how a bake is going. Calls may come from any thread. Stages may overlap; each starts and ends on one thread. */
public interface BakeListener {
    /** Ignores everything. */
    BakeListener SILENT = new BakeListener() {};

    /** A stage of this many steps begins. */
    default void stageStarted(String stage, int steps) {}

    /** This many more of the stage's steps are done. */
    default void stepsDone(int steps) {}

    /** The stage has ended well, its steps having taken these times. */
    default void stageEnded(long[] stepNanos) {}

    /** Something that the user should know. */
    default void say(String message) {}
}
