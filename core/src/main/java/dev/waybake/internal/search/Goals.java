package dev.waybake.internal.search;

import dev.waybake.internal.live.LiveMap;
import dev.waybake.internal.space.Bounds;
import dev.waybake.internal.util.IntList;

/** The cells at which a search may end. Some may be walls. */
public interface Goals {
    boolean contains(int cell);

    /** A rectangle that holds them all. */
    Bounds bounds();

    /** About how many cells {@link #list} would give, which depends on the goals alone. */
    int count();

    /** Appends those on which the body can stand. It may leave out any that can be entered only from the others. */
    void list(LiveMap map, IntList out);

    /** Whether the body can stand on any. */
    boolean hasPlace(LiveMap map);

    /** A number that stays the same only while the goals do. */
    long version();
}
