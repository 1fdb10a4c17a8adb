package dev.waybake.internal.hub;

import dev.waybake.internal.index.BakedIndex;
import dev.waybake.internal.space.Adjacency;
import dev.waybake.internal.space.Rules;
import dev.waybake.internal.space.Waypoints;
import dev.waybake.internal.util.IntList;
import dev.waybake.internal.util.LongList;

/**
 * What all queries over hub labels share. Goals write their distances to their hubs into a {@link HubScratch}, and a
 * start reads its own hubs against it.
 */
public abstract class HubSearch implements BakedIndex {
    protected final IntList goals = new IntList();
    /** For each goal: its packed extra. */
    protected final LongList extras = new LongList();

    protected final RouteWriter writer;
    protected final HubScratch scratch;
    private final Layout layout;
    private long lastDistance;

    protected HubSearch(SetFacts set, Adjacency adjacency) {
        layout = set.layout();
        writer = new RouteWriter(adjacency, layout);
        scratch = new HubScratch(set);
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
    public void addGoal(int goal, long extra) {
        long most = (scratch.far >> scratch.lowBits + 1) - 1;
        long distance = extra == 0 ? 0 : Math.min(extra / layout.grain(), most / layout.tieScale()) * layout.tieScale();
        goals.add(goal);
        extras.add(distance << scratch.lowBits);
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

    @Override
    public final int slivers() {
        return (int) (lastDistance % layout.tieScale());
    }

    protected abstract long trace(int from, Waypoints out, boolean whole);

    protected final long toUnits(long packed) {
        lastDistance = packed >> scratch.lowBits;
        return packed >= scratch.far ? Rules.NEVER : layout.toUnits(lastDistance);
    }
}
