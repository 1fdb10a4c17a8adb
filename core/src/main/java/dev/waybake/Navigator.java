package dev.waybake;

import dev.waybake.internal.behaviour.Range;
import dev.waybake.internal.edit.Overlay;
import dev.waybake.internal.router.Router;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.Rules;
import dev.waybake.internal.space.Waypoints;
import dev.waybake.map.BadInputException;
import dev.waybake.map.Costs;
import dev.waybake.map.MapInfo;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Answers queries on a {@link World}, for one profile or for one {@link Npc} after another. It holds scratch, so each
 * thread needs its own; queries allocate nothing once warm.
 */
public final class Navigator {
    private final World world;
    private final MapInfo map;
    private final Npc.State ownProfile;
    private final Routers routers;
    private final BlockerWalls blockerWalls = new BlockerWalls();
    /** For threats and targets, while the NPC has edits of its own that they do not share. */
    private @Nullable Routers strangers;

    private @Nullable Npc npc;

    // What the last query was asked on.
    private World.State shared;
    private Npc.State own;
    private boolean walled;
    private @Nullable Blockers blockedBy;
    private Router current;

    Navigator(World world, String profile) {
        this.world = world;
        map = world.setting.info();
        ownProfile = Npc.State.plain(world.options().indexOf(profile));
        routers = new Routers(world);
        shared = world.state();
        own = ownProfile;
        current = routers.get(shared, own.profile());
    }

    /** The world whose edits it follows. A navigator that came straight from the tables has one of its own. */
    public World world() {
        return world;
    }

    /** Makes later answers this NPC's, with its profile and private edits; null goes back to the navigator's own. */
    public Navigator actFor(@Nullable Npc who) {
        if (who != null && who.world() != world) {
            throw new BadInputException("The NPC lives in another world; take the navigator from npc.world()");
        }
        npc = who;
        return this;
    }

    /** Writes a cheapest route into {@code out}, or empties it and says why there is none. */
    public Status route(int x, int y, int goalX, int goalY, Route out) {
        return route(live(), x, y, goalX, goalY, out);
    }

    /** As {@link #route(int, int, int, int, Route)}, with more walls for this query alone; null is none. */
    public Status route(int x, int y, int goalX, int goalY, @Nullable Blockers blockers, Route out) {
        return route(live(blockers, x, y), x, y, goalX, goalY, out);
    }

    /** Writes the first move of the route that {@link #route} would give. */
    public Status nextStep(int x, int y, int goalX, int goalY, NextStep out) {
        return nextStep(live(), x, y, goalX, goalY, out);
    }

    /** As {@link #nextStep(int, int, int, int, NextStep)}, with more walls for this query alone; null is none. */
    public Status nextStep(int x, int y, int goalX, int goalY, @Nullable Blockers blockers, NextStep out) {
        return nextStep(live(blockers, x, y), x, y, goalX, goalY, out);
    }

    /** The cost of a cheapest route; infinite when there is none. */
    public double distance(int x, int y, int goalX, int goalY) {
        return distance(x, y, goalX, goalY, null);
    }

    /** As {@link #distance(int, int, int, int)}, with more walls for this query alone; null is none. */
    public double distance(int x, int y, int goalX, int goalY, @Nullable Blockers blockers) {
        Router search = live(blockers, x, y);
        return checkEnds(x, y, goalX, goalY) == Status.FOUND
                ? search.map().rules().toCost(search.distance(cell(x, y), cell(goalX, goalY)))
                : Double.POSITIVE_INFINITY;
    }

    /** The status that {@link #route} would give, without the route. It is mostly a look-up, after edits too. */
    public Status reachability(int x, int y, int goalX, int goalY) {
        return reachability(live(), x, y, goalX, goalY);
    }

    /** As {@link #reachability(int, int, int, int)}, with more walls for this query alone, such as a planned tower. */
    public Status reachability(int x, int y, int goalX, int goalY, @Nullable Blockers blockers) {
        return reachability(live(blockers, x, y), x, y, goalX, goalY);
    }

    /** What the body pays at a cell, as the map stands; infinite where it cannot stand. */
    public double costAt(int x, int y) {
        int hundredths = map.contains(x, y) ? live().map().cost(x - map.originX(), y - map.originY()) : Costs.WALL;
        return hundredths == Costs.WALL ? Double.POSITIVE_INFINITY : hundredths / (double) Costs.ONE;
    }

    /** Whether a route that this profile or NPC was given can still be walked, at whatever cost. */
    public boolean isWalkable(Route route) {
        return route.waypointCount() > 0 && isWalkable(route, 0);
    }

    /** Whether the rest of a route, from this waypoint on, can still be walked. */
    public boolean isWalkable(Route route, int waypoint) {
        Router search = live();
        int first = Objects.checkIndex(waypoint, route.waypointCount());
        return search.check()
                .isWalkable(route.waypoints(), first, search.map().rules().equals(route.legalOn));
    }

    /** Another navigator with the same world and profile. */
    Navigator twin() {
        return new Navigator(world, world.setting.profile(ownProfile.profile()).name());
    }

    @Nullable
    Npc npc() {
        return npc;
    }

    /** Begins a query: catches up with the edits. */
    Router live() {
        return catchUp(false);
    }

    /** Begins a query that sets temporary walls, on a map that still has the last ones. */
    Router walled() {
        return catchUp(true);
    }

    /** Begins a query in which these, if there are any, are walls, but for those under a body at x, y. */
    Router live(@Nullable Blockers blockers, int x, int y) {
        if (blockers == null) {
            return live();
        }
        blockerWalls.raise(blockers, map, x, y, walled().map());
        blockedBy = blockers;
        return current;
    }

    /** The same moment as the last query's, for somebody else: this profile without the NPC's edits and prices. */
    @SuppressWarnings("ReferenceEquality")
    Router liveAs(int profile) {
        Routers source = routers;
        if (own.edits() != Overlay.EMPTY) {
            strangers = strangers == null ? new Routers(world) : strangers;
            source = strangers;
        }
        return source.get(shared, profile);
    }

    /** The world as the last query found it. */
    World.State shared() {
        return shared;
    }

    /** The NPC as the last query found it. */
    Npc.State own() {
        return own;
    }

    /** Whether a query would now find the world and the NPC so. */
    @SuppressWarnings("ReferenceEquality")
    boolean standsAt(World.@Nullable State then, Npc.@Nullable State mine) {
        return world.state() == then && (npc == null ? ownProfile : npc.state()) == mine;
    }

    /** The place among the world's of the profile that it now answers for. */
    int profile() {
        return own.profile();
    }

    MapInfo map() {
        return map;
    }

    /** {@link Status#FOUND} if the body can stand at both ends, on the map of the last {@link #live()}. */
    Status checkEnds(int x, int y, int goalX, int goalY) {
        if (!map.contains(x, y) || !map.contains(goalX, goalY)) {
            return Status.OUTSIDE;
        }
        if (current.map().cost(x - map.originX(), y - map.originY()) == Costs.WALL) {
            return Status.START_BLOCKED;
        }
        return current.map().cost(goalX - map.originX(), goalY - map.originY()) == Costs.WALL
                ? Status.GOAL_BLOCKED
                : Status.FOUND;
    }

    int cell(int x, int y) {
        return Cell.at(x - map.originX(), y - map.originY());
    }

    /** {@link Status#FOUND} if the body can stand at a start, on the map of the last {@link #live()}. */
    Status checkStart(int x, int y) {
        if (!map.contains(x, y)) {
            return Status.OUTSIDE;
        }
        return current.map().isGround(cell(x, y)) ? Status.FOUND : Status.START_BLOCKED;
    }

    /**
     * Why no route leads from a start to any of some goals. Those that are walls or off the map count only if all are.
     */
    Status whyNone(int x, int y, Cells goals) {
        Status status = goals.size() == 0 ? checkStart(x, y) : Status.OUTSIDE;
        for (int i = 0; i < goals.size() && status != Status.FOUND; i++) {
            Status ends = checkEnds(x, y, goals.x(i), goals.y(i));
            status = ends == Status.FOUND || status == Status.OUTSIDE ? ends : status;
        }
        return status == Status.FOUND ? Status.UNREACHABLE : status;
    }

    /** Writes a cheapest route into a range of a cell. */
    Status routeInto(Range range, int x, int y, int targetX, int targetY, Route out) {
        Waypoints waypoints = out.begin(map);
        Status start = map.contains(targetX, targetY) ? checkStart(x, y) : Status.OUTSIDE;
        if (start != Status.FOUND) {
            return start;
        }
        waypoints.add(cell(x, y));
        long cost = current.aim(range).routeFrom(cell(x, y), waypoints);
        return cost < Rules.NEVER || range.hasPlace(current.map())
                ? finish(cost, out)
                : out.failed(Status.GOAL_BLOCKED);
    }

    /** Ends a query whose search gave this many units. */
    Status finish(long cost, Route out) {
        if (cost >= Rules.NEVER) {
            return out.failed(Status.UNREACHABLE);
        }

        Rules rules = current.map().rules();
        if (!current.map().hasGains()) {
            // Each set of tables has its own Rules object, which names it without keeping it in memory.
            out.legalOn = rules;
        }
        if (blockedBy != null) {
            out.avoided.set(blockedBy);
        }
        return out.found(rules.toCost(cost));
    }

    Status route(Router search, int x, int y, int goalX, int goalY, Route out) {
        Waypoints waypoints = out.begin(map);
        Status ends = checkEnds(x, y, goalX, goalY);
        if (ends != Status.FOUND) {
            return ends;
        }
        waypoints.add(cell(x, y));
        return finish(search.route(cell(x, y), cell(goalX, goalY), waypoints), out);
    }

    private Status nextStep(Router router, int x, int y, int goalX, int goalY, NextStep out) {
        Waypoints waypoints = out.route.begin(map);
        Status status = checkEnds(x, y, goalX, goalY);
        if (status == Status.FOUND) {
            waypoints.add(cell(x, y));
            long cost = router.firstMove(cell(x, y), cell(goalX, goalY), waypoints);
            return out.read(x, y, router.map().rules().toCost(cost), Status.UNREACHABLE);
        }
        return out.read(x, y, Double.POSITIVE_INFINITY, status);
    }

    private Status reachability(Router router, int x, int y, int goalX, int goalY) {
        Status ends = checkEnds(x, y, goalX, goalY);
        return ends == Status.FOUND && !router.reaches(cell(x, y), cell(goalX, goalY)) ? Status.UNREACHABLE : ends;
    }

    private Router catchUp(boolean withWalls) {
        blockedBy = null;
        if (withWalls != walled || !standsAt(shared, own)) {
            shared = world.state();
            own = npc == null ? ownProfile : npc.state();
            walled = withWalls;
            current = routers.get(shared, npc, own, withWalls);
        }
        return current;
    }
}
