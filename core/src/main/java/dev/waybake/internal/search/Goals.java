package dev.waybake.internal.search;

import dev.waybake.internal.live.LiveMap;
import dev.waybake.internal.space.Bounds;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.util.IntList;
import org.jspecify.annotations.Nullable;

/** The cells at which a search may end. Some may be walls. */
public interface Goals {
    boolean contains(int cell);

    /** A rectangle that holds them all. */
    Bounds bounds();

    /** The goals themselves, if they are so few and so far apart that a search should steer by each; else null. */
    default @Nullable IntList scattered() {
        return null;
    }

    /** About how many steps lead from a cell to the nearest, were there no walls. */
    default int stepsFrom(int cell) {
        IntList few = scattered();
        int steps = few == null ? bounds().stepsFrom(cell) : Integer.MAX_VALUE;
        for (int i = 0; few != null && i < few.size(); i++) {
            steps = Math.min(steps, Cell.steps(cell, few.get(i)));
        }
        return steps;
    }

    /** About how many cells {@link #list} would give, which depends on the goals alone. */
    int count();

    /** Appends those on which the body can stand. It may leave out any that can be entered only from the others. */
    void list(LiveMap map, IntList out);

    /** Whether the body can stand on any. */
    boolean hasPlace(LiveMap map);

    /** A number that stays the same only while the goals do. */
    long version();
}
