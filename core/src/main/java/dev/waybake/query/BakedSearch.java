package dev.waybake.query;

import dev.waybake.rules.Waypoints;
import dev.waybake.table.ProfileTables;

/**
 * Exact routes for one profile on the map as it was baked. Cells are {@code Cell}s on which the body can stand, and
 * costs are in the units of {@code Rules}, {@code Rules.NEVER} where there is no route. It holds scratch in proportion
 * to the number of portals, so each thread needs its own, and it allocates nothing once warm.
 */
public abstract class BakedSearch {
    /** A search for routes that lead to its goals. */
    public static BakedSearch toward(ProfileTables tables) {
        throw new UnsupportedOperationException();
    }

    /** A search in which every move is turned round, so that it gives distances from its goals, and no routes. */
    public static BakedSearch awayFrom(ProfileTables tables) {
        throw new UnsupportedOperationException();
    }

    /** The cost of a cheapest route. It leaves the goals undefined. */
    public abstract long distance(int from, int to);

    /** Appends the waypoints that follow {@code from}, which must be the last one. It leaves the goals undefined. */
    public abstract long route(int from, int to, Waypoints out);

    /** Forgets the goals. */
    public abstract void clearGoals();

    /** Adds a goal at which {@code extra} more is to pay. This is half the work of one query. */
    public abstract void addGoal(int goal, long extra);

    /** The least cost to any goal, its extra included. This is the other half. */
    public abstract long distanceFrom(int from);

    /** As {@link #distanceFrom}, and appends the waypoints that follow {@code from}; the last is the goal. */
    public abstract long routeFrom(int from, Waypoints out);

    /** As {@link #routeFrom}, but may stop once it has appended one leg. */
    public abstract long firstLegFrom(int from, Waypoints out);
}
