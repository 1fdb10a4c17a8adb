package dev.waybake.internal.index;

import dev.waybake.internal.space.Waypoints;

/**
 * Exact routes for one profile on one map. Cells are {@code Cell}s on which the body can stand, and costs are in the
 * units of {@code Rules}, {@code Rules.NEVER} where there is no route. It holds scratch, so each thread needs its own,
 * and it allocates nothing once warm.
 */
public interface Index {
    /** The cost of a cheapest route. It leaves the goals undefined. */
    long distance(int from, int to);

    /** Appends the waypoints that follow {@code from}, which must be the last one. It leaves the goals undefined. */
    long route(int from, int to, Waypoints out);

    /** The least cost to any of the goals that it was given. */
    long distanceFrom(int from);

    /** As {@link #distanceFrom}, and appends the waypoints that follow {@code from}; the last is the nearest goal. */
    long routeFrom(int from, Waypoints out);

    /** As {@link #routeFrom}, but may stop once it has appended one leg. */
    long firstLegFrom(int from, Waypoints out);
}
