package dev.waybake.query;

import dev.waybake.rules.Rules;
import dev.waybake.rules.Waypoints;
import dev.waybake.table.Layout;
import dev.waybake.table.ProfileTables;
import dev.waybake.table.Side;
import dev.waybake.table.TableSet;
import dev.waybake.util.IntList;
import dev.waybake.util.LongList;

/**
 * Exact routes for one profile on the map as it was baked. Cells are {@code Cell}s on which the body can stand, and
 * costs are in the units of {@code Rules}, {@code Rules.NEVER} where there is no route. It holds scratch in proportion
 * to the number of portals, so each thread needs its own, and it allocates nothing once warm.
 *
 * <p>Goals write their distances to their hubs into a {@link HubScratch}, and a start reads its own hubs against it.
 */
public abstract class BakedSearch {
    final Layout layout;
    final Side startSide;
    final Side goalSide;
    final RouteWriter writer;
    final HubScratch scratch;
    final IntList goals = new IntList();
    /** For each goal: its packed extra. */
    final LongList extras = new LongList();

    BakedSearch(TableSet set, boolean backward) {
        layout = set.facts().layout();
        startSide = backward ? set.backward() : set.forward();
        goalSide = backward ? set.forward() : set.backward();
        writer = new RouteWriter(set);
        scratch = new HubScratch(set.facts());
    }

    /** A search for routes that lead to its goals. */
    public static BakedSearch toward(ProfileTables tables) {
        return of(tables, false);
    }

    /** A search in which every move is turned round, so that it gives distances from its goals, and no routes. */
    public static BakedSearch awayFrom(ProfileTables tables) {
        return of(tables, true);
    }

    private static BakedSearch of(ProfileTables tables, boolean backward) {
        return tables.hasCornerPortals()
                ? new CornerSearch(tables.set(), backward)
                : new BorderSearch(tables.set(), backward);
    }

    /** The cost of a cheapest route. It leaves the goals undefined. */
    public long distance(int from, int to) {
        clearGoals();
        addGoal(to, 0);
        return distanceFrom(from);
    }

    /** Appends the waypoints that follow {@code from}, which must be the last one. It leaves the goals undefined. */
    public long route(int from, int to, Waypoints out) {
        clearGoals();
        addGoal(to, 0);
        return routeFrom(from, out);
    }

    /** Forgets the goals. */
    public void clearGoals() {
        scratch.clear();
        goals.clear();
        extras.clear();
    }

    /**
     * Adds a goal at which {@code extra} more is to pay. This is half the work of one query. The extra is rounded down
     * to what the tables can count, so it is exact if it is 0 or a baked distance, and else gives a lower bound.
     */
    public final void addGoal(int goal, long extra) {
        long most = (scratch.far >> scratch.lowBits + 1) - 1;
        long distance = extra == 0 ? 0 : Math.min(extra / layout.grain(), most / layout.tieScale()) * layout.tieScale();
        long packed = distance << scratch.lowBits;
        goals.add(goal);
        extras.add(packed);
        writeGoal(goal, packed);
    }

    /** The least cost to any goal, its extra included. This is the other half. */
    public abstract long distanceFrom(int from);

    /** The same value as {@link #distanceFrom}, for callers that ask it of many cells near each other. */
    public long estimateFrom(int from) {
        return distanceFrom(from);
    }

    /** As {@link #distanceFrom}, and appends the waypoints that follow {@code from}; the last is the goal. */
    public final long routeFrom(int from, Waypoints out) {
        return trace(from, out, true);
    }

    /** As {@link #routeFrom}, but may stop once it has appended one leg. */
    public final long firstLegFrom(int from, Waypoints out) {
        return trace(from, out, false);
    }

    /** Lowers the scratch to this goal's distances plus its packed extra. */
    abstract void writeGoal(int goal, long extra);

    abstract long trace(int from, Waypoints out, boolean whole);

    final long toUnits(long packed) {
        return packed >= scratch.far ? Rules.NEVER : layout.toUnits(packed >> scratch.lowBits);
    }
}
