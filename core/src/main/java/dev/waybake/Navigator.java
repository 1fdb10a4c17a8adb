package dev.waybake;

import dev.waybake.internal.edit.CellSet;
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
    private final Searches searches;
    private final CellSet blockerCells = new CellSet();
    private @Nullable Npc npc;

    // What the last query was asked on.
    private World.State shared;
    private Npc.State own;
    private boolean blocked;
    private Router current;

    Navigator(RouteTables tables, String profile) {
        this(new World(tables), profile);
    }

    Navigator(World world, String profile) {
        this.world = world;
        map = world.original().info();
        ownProfile = Npc.State.plain(world.profileIndex(profile));
        searches = new Searches(world);
        shared = world.state();
        own = ownProfile;
        current = searches.get(shared, own.profile(), own.edits(), own.prices(), false);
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

    /** As {@link #route(int, int, int, int, Route)}, with more walls for this query alone. */
    public Status route(int x, int y, int goalX, int goalY, Blockers blockers, Route out) {
        return route(live(blockers, x, y), x, y, goalX, goalY, out);
    }

    /** Writes the first move of the route that {@link #route} would give. */
    public Status nextStep(int x, int y, int goalX, int goalY, NextStep out) {
        return out.read(x, y, route(x, y, goalX, goalY, out.route));
    }

    /** As {@link #nextStep(int, int, int, int, NextStep)}, with more walls for this query alone. */
    public Status nextStep(int x, int y, int goalX, int goalY, Blockers blockers, NextStep out) {
        return out.read(x, y, route(x, y, goalX, goalY, blockers, out.route));
    }

    /** The cost of a cheapest route; infinite when there is none. */
    public double distance(int x, int y, int goalX, int goalY) {
        Router search = live();
        return checkEnds(x, y, goalX, goalY) == Status.FOUND
                ? search.map().rules().toCost(search.distance(cell(x, y), cell(goalX, goalY)))
                : Double.POSITIVE_INFINITY;
    }

    /** The status that {@link #route} would give, without the route. */
    public Status reachability(int x, int y, int goalX, int goalY) {
        Router search = live();
        Status ends = checkEnds(x, y, goalX, goalY);
        return ends == Status.FOUND && search.distance(cell(x, y), cell(goalX, goalY)) >= Rules.NEVER
                ? Status.UNREACHABLE
                : ends;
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
        return new Navigator(world, world.profile(ownProfile.profile()).name());
    }

    @Nullable
    Npc npc() {
        return npc;
    }

    /** Begins a query: catches up with the edits, and drops any temporary walls. */
    Router live() {
        catchUp(false);
        current.map().clearWalls();
        return current;
    }

    /** The same moment and edits as the last {@link #live()}, for another profile at that profile's prices. */
    Router liveAs(String profile) {
        Router search = searches.get(shared, world.profileIndex(profile), own.edits(), Npc.State.NO_PRICES, false);
        search.map().clearWalls();
        return search;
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

    /** Ends a query whose search gave this many units. */
    Status finish(long cost, Route out) {
        if (cost >= Rules.NEVER) {
            return out.failed(Status.UNREACHABLE);
        }
        if (!blocked) {
            // A behaviour's walls may cover cells of its own route.
            current.map().clearWalls();
        }
        Rules rules = current.map().rules();
        if (!current.map().hasGains() || current.check().isUntouched(out.waypoints())) {
            // Each set of tables has its own Rules object, which names it without keeping it in memory.
            out.legalOn = rules;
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

    private Router live(Blockers blockers, int x, int y) {
        catchUp(true);
        blockers.list(map, x, y, world.profile(own.profile()).size(), blockerCells);
        current.map().setWalls(blockerCells);
        return current;
    }

    @SuppressWarnings("ReferenceEquality")
    private void catchUp(boolean withBlockers) {
        World.State now = world.state();
        Npc.State mine = npc == null ? ownProfile : npc.state();
        if (now != shared || mine != own || withBlockers != blocked) {
            shared = now;
            own = mine;
            blocked = withBlockers;
            current = searches.get(now, mine.profile(), mine.edits(), mine.prices(), withBlockers);
        }
    }
}
