package dev.waybake;

import dev.waybake.internal.behaviour.Evade;
import dev.waybake.internal.behaviour.Flank;
import dev.waybake.internal.behaviour.Flee;
import dev.waybake.internal.behaviour.Interception;
import dev.waybake.internal.behaviour.Pincer;
import dev.waybake.internal.behaviour.Range;
import dev.waybake.internal.behaviour.Sight;
import dev.waybake.internal.behaviour.Threats;
import dev.waybake.internal.behaviour.Walker;
import dev.waybake.internal.behaviour.Wander;
import dev.waybake.internal.behaviour.Weave;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.Rules;
import dev.waybake.internal.space.Waypoints;
import dev.waybake.internal.util.IntList;
import dev.waybake.map.BadInputException;
import dev.waybake.map.Costs;
import org.jspecify.annotations.Nullable;

/**
 * Ways for an NPC at x, y to move, each in one call. It follows its navigator's edits and profile, belongs to that
 * navigator's thread, gives the same answers on every machine, and allocates nothing once warm.
 */
public final class Behaviours {
    /** How far a weave strays from the shortest route unless it is told, in cells. */
    public static final double DEFAULT_WEAVE_WIDTH = 2;

    /** The greatest budget of a wander, whose route is as long as its budget. */
    public static final int MAX_WANDER_BUDGET = 100_000;

    /** The travel cost within which a threat can corner an NPC, unless {@link #setDangerRange} says otherwise. */
    public static final double DEFAULT_DANGER_RANGE = 12;

    private static final Roaming ANYWHERE = new Roaming();

    private final Navigator nav;
    private final Walker npc;
    /** The threat or the target, which may move by another profile. */
    private final Walker other;

    private final Range attackRange;
    private final Sight sight = new Sight();
    private final Flank flank;
    private final Blockers.Rectangles addToFlank;
    private final Pincer pincer;
    private final IntList members = new IntList();
    private final Interception interception;
    private final Threats hunters;
    private final Flee flee;
    private final Evade evade;
    private final Wander wander;
    private final Weave weave;
    private double dangerRange = DEFAULT_DANGER_RANGE;

    /** Behaviours that this navigator answers. Keep the object, since it holds scratch. */
    public Behaviours(Navigator nav) {
        this.nav = nav;
        npc = new Walker(nav.live());
        other = new Walker(npc.search());
        attackRange = new Range(npc);
        flank = new Flank(npc);
        addToFlank = flank.blocked()::addRectangle;
        pincer = new Pincer(flank);
        interception = new Interception(npc, other);
        hunters = new Threats(other);
        flee = new Flee(npc, hunters);
        evade = new Evade(npc, hunters);
        wander = new Wander(npc);
        weave = new Weave(npc);
    }

    /**
     * Writes a cheapest route that brings a cell of the body within attack range of the target, as the crow flies. A range below 2 reaches across no fence. For
     * the next step alone, or for many NPCs, use a {@link Crowd}.
     */
    public Status chase(int x, int y, int targetX, int targetY, double range, Route out) {
        return chase(x, y, targetX, targetY, range, false, null, out);
    }

    /** A chase with more walls, which may include the NPC and the target. */
    public Status chase(int x, int y, int targetX, int targetY, double range, @Nullable Blockers blockers, Route out) {
        return chase(x, y, targetX, targetY, range, false, blockers, out);
    }

    /** As {@link #chase}, but it does not stop until the target is in sight. */
    public Status chaseIntoSight(int x, int y, int targetX, int targetY, double range, Route out) {
        return chase(x, y, targetX, targetY, range, true, null, out);
    }

    /** A chase into sight with more walls, which may include the NPC and the target, and do not block sight. */
    public Status chaseIntoSight(
            int x, int y, int targetX, int targetY, double range, @Nullable Blockers blockers, Route out) {
        return chase(x, y, targetX, targetY, range, true, blockers, out);
    }

    /**
     * Writes a cheapest route to the earliest cell of the target's route that the NPC reaches no later than the target;
     * {@link Status#UNREACHABLE} if there is none. Speeds are cost per unit of time, and the target moves by the named
     * profile. A larger body that does not fit at that cell ends over it.
     */
    public Status intercept(
            int x, int y, double speed, Route targetRoute, String targetProfile, double targetSpeed, Route out) {
        beginInterception(speed, targetRoute, targetProfile, targetSpeed);
        Status start = start(x, y, nav.checkStart(x, y), out);
        return start == Status.FOUND ? goTo(interception.intercept(nav.cell(x, y)), out) : start;
    }

    /**
     * Writes a cheapest route to a hiding place that touches the target's route: one that the target sees neither now
     * nor as it approaches, and that the NPC reaches first. It is the earliest along that route; {@link
     * Status#UNREACHABLE} if there is none. The rest is as for {@link #intercept}.
     */
    public Status ambush(
            int x,
            int y,
            double speed,
            Watcher target,
            Route targetRoute,
            String targetProfile,
            double targetSpeed,
            Route out) {
        beginInterception(speed, targetRoute, targetProfile, targetSpeed);
        Status start = start(x, y, checkEnds(x, y, target, other), out);
        return start == Status.FOUND
                ? goTo(interception.ambush(nav.cell(x, y), cell(target), target.view), out)
                : start;
    }

    /**
     * Fills {@code out}, in reading order, with the cells within the target's radius and field of view to which the
     * line from its centre touches no cell or fence that blocks sight. Its own cell is not among them.
     */
    public Status watched(Watcher target, Cells out) {
        out.clear();
        npc.use(nav.live());
        Status status = check(target, npc);
        if (status == Status.FOUND) {
            IntList seen = sight.watchedInOrder(npc.map(), cell(target), target.view);
            for (int i = 0; i < seen.size(); i++) {
                out.add(nav.map(), seen.get(i));
            }
        }
        return status;
    }

    /**
     * Writes the cheapest route that keeps off the target and its watched cells, passes on this side, and ends touching
     * it from behind; {@link Status#CANNOT_FLANK} if there is none. An NPC in view first leaves it by the shortest way.
     */
    public Status flank(int x, int y, Watcher target, Side side, Route out) {
        return flankRound(x, y, target, side, null, out);
    }

    /** A flank with more walls, which may include the NPC and the target, and do not block sight. */
    public Status flank(int x, int y, Watcher target, Side side, @Nullable Blockers blockers, Route out) {
        return flankRound(x, y, target, side, blockers, out);
    }

    /**
     * Writes a flank for each member of a squad, split over both sides and ending where no two bodies overlap. A member
     * with no way or no place left gets an empty route; {@link Status#CANNOT_FLANK} means that all did.
     */
    public Status pincer(Cells squad, Watcher target, Route[] out) {
        Arguments.room(out.length, squad.size(), "routes");
        npc.use(nav.live());
        members.clear();
        for (int i = 0; i < squad.size(); i++) {
            out[i].begin(nav.map());
            boolean able = checkEnds(squad.x(i), squad.y(i), target, npc) == Status.FOUND;
            members.add(able ? nav.cell(squad.x(i), squad.y(i)) : Cell.NONE);
        }
        if (check(target, npc) != Status.FOUND) {
            return check(target, npc);
        }
        flank.survey(cell(target), target.view);
        npc.use(nav.walled());
        pincer.begin(members);
        Status status = Status.CANNOT_FLANK;
        for (long cost = pincer.sendNext(); cost < Rules.NEVER; cost = pincer.sendNext()) {
            Route route = out[pincer.sent()];
            route.waypoints().append(pincer.sentRoute(), 0, pincer.sentRoute().count());
            status = nav.finish(cost, route);
            route.avoided.copy(flank.walls());
        }
        return status;
    }

    /**
     * Writes a cheapest route to the cell that is farthest by travel from the nearest threat, among those within the
     * budget that the NPC reaches strictly before any threat; ties go to the nearer. If none is better than the start it
     * stays put, or is {@link Status#CORNERED} if a threat is near. Threats move by the NPC's profile, without its own
     * edits and prices.
     */
    public Status flee(int x, int y, double budget, Cells threats, Route out) {
        return fleeFrom(x, y, budget, threats, null, null, out);
    }

    /** As {@link #flee(int, int, double, Cells, Route)}, from threats that move by the named profile. */
    public Status flee(int x, int y, double budget, Cells threats, String threatProfile, Route out) {
        return fleeFrom(x, y, budget, threats, threatProfile, null, out);
    }

    /** A flight with more walls for the NPC alone, which may include itself and the threats. */
    public Status flee(int x, int y, double budget, Cells threats, @Nullable Blockers blockers, Route out) {
        return fleeFrom(x, y, budget, threats, null, blockers, out);
    }

    /** A flight with more walls, from threats that move by the named profile. */
    public Status flee(
            int x, int y, double budget, Cells threats, String threatProfile, @Nullable Blockers blockers, Route out) {
        return fleeFrom(x, y, budget, threats, threatProfile, blockers, out);
    }

    /**
     * Writes the next move, if it should make one, of an NPC that means to survive: it keeps something between itself and
     * a threat where it can, and enters a dead end last. It is {@link Status#CORNERED} at the end of one, with a threat near.
     */
    public Status evade(int x, int y, Cells threats, Route out) {
        return evadeFrom(x, y, threats, null, null, out);
    }

    /** As {@link #evade(int, int, Cells, Route)}, from threats that move by the named profile. */
    public Status evade(int x, int y, Cells threats, String threatProfile, Route out) {
        return evadeFrom(x, y, threats, threatProfile, null, out);
    }

    /** An evasion with more walls for the NPC alone, which may include itself and the threats. */
    public Status evade(int x, int y, Cells threats, @Nullable Blockers blockers, Route out) {
        return evadeFrom(x, y, threats, null, blockers, out);
    }

    /** An evasion with more walls, from threats that move by the named profile. */
    public Status evade(int x, int y, Cells threats, String threatProfile, @Nullable Blockers blockers, Route out) {
        return evadeFrom(x, y, threats, threatProfile, blockers, out);
    }

    /** Sets the travel cost within which a threat can corner an NPC that flees or evades. */
    public void setDangerRange(double cost) {
        dangerRange = Arguments.notNegative(cost, "danger range");
    }

    /**
     * Writes an aimless route, the same for the same seed, that costs half to all of the budget where there is room.
     */
    public Status wander(int x, int y, double budget, long seed, Route out) {
        return wander(x, y, budget, seed, ANYWHERE, out);
    }

    /** A wander that may keep near a home or hop; {@link Status#UNREACHABLE} if there is no way home. */
    public Status wander(int x, int y, double budget, long seed, Roaming roaming, Route out) {
        Arguments.upTo(MAX_WANDER_BUDGET, budget, "budget");
        if (roaming.hops) {
            refuseOnHexagons("A hopping wander", "leave out hopping");
        }
        npc.use(nav.live());
        int homeX = roaming.hasHome ? roaming.homeX : x;
        int homeY = roaming.hasHome ? roaming.homeY : y;
        Status start = start(x, y, nav.map().contains(homeX, homeY) ? nav.checkStart(x, y) : Status.OUTSIDE, out);
        if (start != Status.FOUND) {
            return start;
        }
        wander.home().set(nav.cell(homeX, homeY), roaming.radius, false);
        return nav.finish(wander.route(nav.cell(x, y), npc.units(budget), seed, roaming.hops, out.waypoints()), out);
    }

    /**
     * Writes knight leaps that swing left and right of a shortest route, with plain steps where leaps do not fit. It
     * arrives whenever walking would, at no more than twice the cost plus 6. A knight gets its shortest route. A larger body that does not fit at the goal ends over it. It is refused on hexagons.
     */
    public Status weave(int x, int y, int goalX, int goalY, Route out) {
        return weave(x, y, goalX, goalY, DEFAULT_WEAVE_WIDTH, out);
    }

    /** A weave that strays at most this many cells to either side of a shortest route. */
    public Status weave(int x, int y, int goalX, int goalY, double width, Route out) {
        Arguments.notNegative(width, "width");
        refuseOnHexagons("A weave", "use chase or flank");
        npc.use(nav.live());
        Status start = start(x, y, nav.map().contains(goalX, goalY) ? nav.checkStart(x, y) : Status.OUTSIDE, out);
        if (start != Status.FOUND) {
            return start;
        }
        int goal = npc.anchorOver(nav.cell(goalX, goalY), nav.cell(x, y));
        return goal == Cell.NONE
                ? out.failed(Status.GOAL_BLOCKED)
                : nav.finish(weave.route(nav.cell(x, y), goal, width, out.waypoints()), out);
    }

    private Status chase(
            int x,
            int y,
            int targetX,
            int targetY,
            double range,
            boolean inSight,
            @Nullable Blockers blockers,
            Route out) {
        npc.use(nav.live(blockers, x, y));
        attackRange.set(nav.cell(targetX, targetY), Arguments.notNegative(range, "range"), inSight);
        return nav.routeInto(attackRange, x, y, targetX, targetY, out);
    }

    private Status flankRound(int x, int y, Watcher target, Side side, @Nullable Blockers blockers, Route out) {
        npc.use(nav.live());
        Status start = start(x, y, checkEnds(x, y, target, npc), out);
        if (start != Status.FOUND) {
            return start;
        }
        flank.survey(cell(target), target.view);
        if (blockers != null) {
            blockers.addTo(addToFlank, nav.map());
            flank.unblock(nav.cell(x, y));
        }
        npc.use(nav.walled());
        flank.pass(side == Side.LEFT ? Flank.LEFT : side == Side.RIGHT ? Flank.RIGHT : Flank.EITHER);
        Status status = finish(flank.routeFrom(nav.cell(x, y), out.waypoints()), Status.CANNOT_FLANK, out);
        out.avoided.copy(flank.walls());
        return status;
    }

    private Status fleeFrom(
            int x,
            int y,
            double budget,
            Cells threats,
            @Nullable String profile,
            @Nullable Blockers blockers,
            Route out) {
        Arguments.notNegative(budget, "budget");
        Status start = start(x, y, face(x, y, threats, profile, blockers), out);
        return start == Status.FOUND
                ? finish(flee.route(nav.cell(x, y), npc.units(budget), out.waypoints()), Status.CORNERED, out)
                : start;
    }

    private Status evadeFrom(
            int x, int y, Cells threats, @Nullable String profile, @Nullable Blockers blockers, Route out) {
        Status start = start(x, y, face(x, y, threats, profile, blockers), out);
        return start == Status.FOUND
                ? finish(evade.route(nav.cell(x, y), out.waypoints()), Status.CORNERED, out)
                : start;
    }

    /** Begins a query about threats, and says whether they and the NPC are on ground. */
    private Status face(int x, int y, Cells threats, @Nullable String profile, @Nullable Blockers blockers) {
        npc.use(nav.live(blockers, x, y));
        other.use(nav.liveAs(
                profile == null ? nav.profile() : nav.world().options().indexOf(profile)));
        hunters.clear(dangerRange);
        Status ends = nav.checkStart(x, y);
        for (int i = 0; i < threats.size(); i++) {
            if (!nav.map().contains(threats.x(i), threats.y(i))) {
                ends = Status.OUTSIDE;
            } else if (ends == Status.FOUND && !hunters.add(nav.cell(threats.x(i), threats.y(i)))) {
                ends = Status.GOAL_BLOCKED;
            }
        }
        return ends;
    }

    private void beginInterception(double speed, Route targetRoute, String targetProfile, double targetSpeed) {
        double ratio = Arguments.positive(speed, "speed") / Arguments.positive(targetSpeed, "target's speed");
        npc.use(nav.live());
        other.use(nav.liveAs(nav.world().options().indexOf(targetProfile)));
        interception.begin(targetRoute.waypoints(), ratio);
    }

    /** Empties the route and, if the ends are sound, begins it at x, y. */
    private Status start(int x, int y, Status ends, Route out) {
        Waypoints waypoints = out.begin(nav.map());
        if (ends == Status.FOUND) {
            waypoints.add(nav.cell(x, y));
        }
        return ends;
    }

    private Status goTo(int cell, Route out) {
        Waypoints waypoints = out.waypoints();
        return nav.finish(cell == Cell.NONE ? Rules.NEVER : npc.search().route(waypoints.last(), cell, waypoints), out);
    }

    private Status finish(long cost, Status ifNone, Route out) {
        return cost >= Rules.NEVER ? out.failed(ifNone) : nav.finish(cost, out);
    }

    private Status checkEnds(int x, int y, Watcher target, Walker walls) {
        Status start = nav.checkStart(x, y);
        Status end = check(target, walls);
        return start == Status.FOUND || end == Status.OUTSIDE ? end : start;
    }

    /** A target is one cell, whatever the NPC's size. It may be where the NPC cannot walk, if it can see from there. */
    private Status check(Watcher target, Walker walls) {
        if (!nav.map().contains(target.x(), target.y())) {
            return Status.OUTSIDE;
        }
        int cell = cell(target);
        boolean walledIn = walls.map().cellCost(Cell.x(cell), Cell.y(cell)) == Costs.WALL
                && walls.map().blocksSight(Cell.x(cell), Cell.y(cell));
        return walledIn ? Status.GOAL_BLOCKED : Status.FOUND;
    }

    private void refuseOnHexagons(String what, String fix) {
        if (nav.map().grid().isHexagonal()) {
            throw new BadInputException(what + " is made of knight leaps, which have no meaning on hexagons; " + fix);
        }
    }

    private int cell(Watcher target) {
        return nav.cell(target.x(), target.y());
    }
}
