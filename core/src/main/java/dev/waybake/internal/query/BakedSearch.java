package dev.waybake.internal.query;

import dev.waybake.internal.index.BakedIndex;
import dev.waybake.internal.space.Rules;
import dev.waybake.internal.space.Waypoints;
import dev.waybake.internal.table.Layout;
import dev.waybake.internal.table.ProfileTables;
import dev.waybake.internal.table.Side;
import dev.waybake.internal.table.TableSet;
import dev.waybake.internal.util.IntList;
import dev.waybake.internal.util.LongList;

/**
 * Exact routes for one profile on the map as it was baked. Cells are {@code Cell}s on which the body can stand, and
 * costs are in the units of {@code Rules}, {@code Rules.NEVER} where there is no route. It holds scratch in proportion
 * to the number of portals, so each thread needs its own, and it allocates nothing once warm.
 *
 * <p>Goals write their distances to their hubs into a {@link HubScratch}, and a start reads its own hubs against it.
 */
public abstract class BakedSearch implements BakedIndex {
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

    @Override
    public long distance(int from, int to) {
        clearGoals();
        addGoal(to, 0);
        return distanceFrom(from);
    }

    @Override
    public long route(int from, int to, Waypoints out) {
        clearGoals();
        addGoal(to, 0);
        return routeFrom(from, out);
    }

    @Override
    public void clearGoals() {
        scratch.clear();
        goals.clear();
        extras.clear();
    }

    @Override
    public final void addGoal(int goal, long extra) {
        long most = (scratch.far >> scratch.lowBits + 1) - 1;
        long distance = extra == 0 ? 0 : Math.min(extra / layout.grain(), most / layout.tieScale()) * layout.tieScale();
        long packed = distance << scratch.lowBits;
        goals.add(goal);
        extras.add(packed);
        writeGoal(goal, packed);
    }

    @Override
    public long estimateFrom(int from) {
        return distanceFrom(from);
    }

    @Override
    public final long routeFrom(int from, Waypoints out) {
        return trace(from, out, true);
    }

    @Override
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
