package dev.waybake.internal.bake;

import java.io.Serializable;

/** One task of a bake. Its receipt depends on its fields alone, so it can be retried or run twice at once. */
public interface Step extends Serializable {
    Receipt run(Workspace workspace);

    /** A guess at the work, relative to the stage's other steps, so that the longest can start first. */
    default long weight() {
        return 1;
    }
}
