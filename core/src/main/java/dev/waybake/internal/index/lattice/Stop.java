package dev.waybake.internal.index.lattice;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A portal that one end of a route has reached. */
final class Stop {
    /** Null once it is let go. */
    @Nullable
    RowBlock held;

    int portal;

    /** A bit for each octant in which a shortest route can leave it. */
    int onward;

    long distance;

    /** The stop that it was climbed to from, and by which edge; null at an entry. */
    @Nullable
    Stop below;

    int edge;

    RowBlock block() {
        return Objects.requireNonNull(held);
    }

    int id() {
        return block().id(portal);
    }

    boolean hasLabel() {
        return block().hasLabel(portal);
    }

    int start(int octant) {
        return block().start(portal, octant);
    }
}
