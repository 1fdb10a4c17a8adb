package dev.waybake.query;

import dev.waybake.rules.Rules;
import dev.waybake.rules.Waypoints;
import dev.waybake.table.Layout;
import dev.waybake.table.ProfileTables;
import dev.waybake.table.Side;
import dev.waybake.table.TableSet;
import dev.waybake.util.IntList;
import dev.waybake.util.LongList;
import java.util.Arrays;

/**
 * Exact routes for one profile on the map as it was baked. Cells are {@code Cell}s on which the body can stand, and
 * costs are in the units of {@code Rules}, {@code Rules.NEVER} where there is no route. It holds scratch in proportion
 * to the number of portals, so each thread needs its own, and it allocates nothing once warm.
 *
 * <p>Goals write their distances to their hubs into the scratch, and a start reads its own hubs against it. Inside,
 * a <em>packed</em> value is a table distance shifted left by {@code lowBits}, with ids in the bits below.
 */
public abstract class BakedSearch {
    /** A packed value above every real one. Three of them can be added. */
    static final long FAR = 1L << 61;

    final Layout layout;
    final Side startSide;
    final Side goalSide;
    final int lowBits;
    final long distanceMask;
    final RouteWriter writer;
    /** For each hub: the packed distance to the nearest goal, above the low bits of that goal's index. */
    final long[] toGoal;

    final IntList goals = new IntList();
    /** For each goal: its packed extra, above the low bits of its index. */
    final LongList extras = new LongList();

    BakedSearch(TableSet set, boolean backward) {
        layout = set.facts().layout();
        startSide = backward ? set.backward() : set.forward();
        goalSide = backward ? set.forward() : set.backward();
        lowBits = set.facts().lowBits();
        distanceMask = -1L << lowBits;
        writer = new RouteWriter(set);
        toGoal = new long[set.facts().portals()];
        Arrays.fill(toGoal, FAR);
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
    public final void clearGoals() {
        eraseGoals();
        goals.clear();
        extras.clear();
    }

    /**
     * Adds a goal at which {@code extra} more is to pay. This is half the work of one query. The extra is rounded down
     * to what the tables can count, so it is exact if it is 0 or a baked distance, and else gives a lower bound.
     */
    public final void addGoal(int goal, long extra) {
        long most = (1L << Layout.PACKED_BITS - lowBits) - 1;
        long distance = extra == 0 ? 0 : Math.min(extra / layout.grain(), most / layout.tieScale()) * layout.tieScale();
        long packed = distance << lowBits | (goals.size() & ~distanceMask);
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

    /** Puts the scratch back to {@link #FAR}. */
    abstract void eraseGoals();

    abstract long trace(int from, Waypoints out, boolean whole);

    final long toUnits(long packed) {
        return packed >= FAR ? Rules.NEVER : layout.toUnits(packed >> lowBits);
    }

    /** The first goal that may have written this hub. The others follow at every {@link #goalStride}. */
    final int firstGoalOf(int hub) {
        return (int) (toGoal[hub] & ~distanceMask);
    }

    final int goalStride() {
        return 1 << Math.min(lowBits, 30);
    }

    /** The JIT would make a branch of {@code Math.min} on longs, and here none can be predicted. */
    static long least(long a, long b) {
        long gain = b - a;
        return a + (gain & gain >> 63);
    }
}
