package dev.waybake.live;

import dev.waybake.rules.Waypoints;

/**
 * Exact routes on a live map, with the conventions of {@code BakedSearch}: the body can stand on every cell given, and
 * {@code Rules.NEVER} means no route. Goals outlast changes to the map, but not {@link #route} or {@link #distance}.
 */
public final class LiveSearch {
    public LiveSearch(LiveMap map) {}

    public LiveMap map() { throw new UnsupportedOperationException(); }

    /** A lister for callers, which searches do not disturb. */
    public Edges edges() { throw new UnsupportedOperationException(); }

    public long distance(int from, int to) { throw new UnsupportedOperationException(); }

    /** Appends the waypoints that follow {@code from}, which must be the last one. */
    public long route(int from, int to, Waypoints out) { throw new UnsupportedOperationException(); }

    public void clearGoals() {}

    /** Adds a goal at which {@code extra} more is to pay. */
    public void addGoal(int goal, long extra) {}

    /** Makes this the only goal; it is free if that is so already. */
    public void aimAt(int goal) {}

    public long distanceFrom(int from) { throw new UnsupportedOperationException(); }

    /** Appends the waypoints that follow {@code from}; the last is the cheapest goal. */
    public long routeFrom(int from, Waypoints out) { throw new UnsupportedOperationException(); }

    /** As {@link #routeFrom}, but may stop once it has appended one leg. */
    public long firstLegFrom(int from, Waypoints out) { throw new UnsupportedOperationException(); }
}
