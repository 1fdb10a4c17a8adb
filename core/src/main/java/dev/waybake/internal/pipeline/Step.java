package dev.waybake.internal.pipeline;

import java.io.Serializable;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One task of a bake. It is a record whose result depends on its components alone, so it can be retried, run twice at
 * once, or skipped if its result is known. Results cross the cluster and are stored, so they are small serialisable
 * records, and all that is large goes into the workspace.
 */
public interface Step<R> extends Serializable {
    R run(Workspace workspace);

    /** A guess at the work, relative to the stage's other steps, so that the longest can start first. */
    default long weight() {
        return 1;
    }

    /** All that the result depends on, if the bake of a changed map may reuse it; else null. */
    default @Nullable Object reuseKey(Workspace workspace) {
        return null;
    }

    /** Indexes in the order to start them, so that no long step is left running alone at the end. */
    static List<Integer> heaviestFirst(List<? extends Step<?>> steps) {
        return IntStream.range(0, steps.size())
                .boxed()
                .sorted(Comparator.comparingLong(i -> -steps.get(i).weight()))
                .collect(Collectors.toList());
    }
}
