package dev.waybake.internal.pipeline;

import java.io.Serializable;

/**
 * A step's share of its process's heap, which is what a cache and the other steps leave.
 *
 * @param perStep the bytes that it can count on
 * @param advice how the user gets more, such as "raise spark.executor.memory"
 */
public record HeapBudget(long perStep, String advice) implements Serializable {
    /** The cache for {@link Workspace#get} may take one part in this many. */
    public static final int BLOB_SHARE = 6;

    public static HeapBudget of(long heap, int stepsAtOnce, String advice) {
        return new HeapBudget((heap - heap / BLOB_SHARE) / stepsAtOnce, advice);
    }
}
