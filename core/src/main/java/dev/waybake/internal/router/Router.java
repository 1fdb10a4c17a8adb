package dev.waybake.internal.router;

import dev.waybake.internal.index.BakedIndex;
import dev.waybake.internal.index.Index;
import dev.waybake.internal.index.jump.BakedEstimate;
import dev.waybake.internal.index.jump.GuidedSearch;
import dev.waybake.internal.live.LiveMap;
import dev.waybake.internal.live.LiveSpace;
import dev.waybake.internal.live.RouteCheck;
import dev.waybake.internal.search.Goals;
import dev.waybake.internal.space.Waypoints;

/**
 * Exact routes on a live map. Goals outlast changes to the map, and several searches can share one map.
 */
public final class Router implements Index {
    private final LiveMap map;
    private final BakedIndex baked;
    private final LiveSpace edges;
    private final RouteCheck check;
    private final Goals goals = new Goals();
    private final BakedEstimate estimate;
    private final GuidedSearch search;

    public Router(LiveMap map) {
        this.map = map;
        baked = map.tables().indexes().get();
        edges = new LiveSpace(map);
        check = new RouteCheck(map, edges);
        estimate = new BakedEstimate(map, goals, baked);
        search = new GuidedSearch(map, goals, estimate, check);
    }

    public LiveMap map() {
        return map;
    }

    /** A lister for callers, which searches do not disturb. */
    public LiveSpace edges() {
        return edges;
    }

    public RouteCheck check() {
        return check;
    }

    @Override
    public long distance(int from, int to) {
        if (map.isUnedited()) {
            estimate.forget();
            return baked.distance(from, to);
        }
        aimAt(to);
        return distanceFrom(from);
    }

    @Override
    public long route(int from, int to, Waypoints out) {
        if (map.isUnedited()) {
            estimate.forget();
            return baked.route(from, to, out);
        }
        aimAt(to);
        return routeFrom(from, out);
    }

    @Override
    public void clearGoals() {
        goals.clear();
    }

    @Override
    public void addGoal(int goal) {
        goals.add(goal);
    }

    /** Makes this the only goal; it is free if that is so already. */
    public void aimAt(int goal) {
        if (goals.cells.size() != 1 || goals.cells.get(0) != goal) {
            goals.clear();
            goals.add(goal);
        }
    }

    /** A number that stays the same only while the goals do. */
    public long goalsVersion() {
        return goals.version();
    }

    @Override
    public long distanceFrom(int from) {
        return aimBaked() ? baked.distanceFrom(from) : search(from);
    }

    @Override
    public long routeFrom(int from, Waypoints out) {
        if (aimBaked()) {
            return baked.routeFrom(from, out);
        }
        search(from);
        return appendFound(out);
    }

    @Override
    public long firstLegFrom(int from, Waypoints out) {
        return aimBaked() ? baked.firstLegFrom(from, out) : routeFrom(from, out);
    }

    /** Starts a search to the goals in instalments. Until it ends, nothing else may change or search the map. */
    public void begin(int from) {
        search.begin(from);
    }

    /** Tries up to this many more cells, and says whether the search has ended. */
    public boolean resume(long work) {
        return search.run(work);
    }

    /** Appends what the search that has ended found, and returns its cost. */
    public long appendFound(Waypoints out) {
        search.appendRoute(out);
        return search.cost();
    }

    private long search(int from) {
        search.begin(from);
        search.run(Long.MAX_VALUE);
        return search.cost();
    }

    /** Aims the baked search at the goals if its answers need no check. */
    private boolean aimBaked() {
        if (!map.isUnedited()) {
            return false;
        }
        estimate.prepare();
        return true;
    }
}
