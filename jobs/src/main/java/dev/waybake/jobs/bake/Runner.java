package dev.waybake.jobs.bake;

import dev.waybake.internal.publish.BakeListener;
import dev.waybake.internal.publish.Work;
import java.io.Serializable;
import java.util.List;

/** Who runs a bake's tasks and reaches its files: this process, or a Spark application. */
public interface Runner extends AutoCloseable {
    /**
     * The memory of a task.
     *
     * @param heapPerStep the bytes that it can count on
     * @param advice how the user gets more
     */
    record Budget(long heapPerStep, String advice) implements Serializable {}

    /** The file or folder that a user means by this path or URL. */
    Place place(String name);

    /** A Parquet table of cells or chunks. */
    MapInput table(Place table);

    /** Runs one stage and returns the results in the order given. */
    <R> List<R> run(String stage, List<Work<R>> works, BakeListener listener);

    Budget budget();

    @Override
    default void close() {}
}
