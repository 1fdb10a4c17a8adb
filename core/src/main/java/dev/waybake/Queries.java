package dev.waybake;

import dev.waybake.internal.behaviour.Closest;
import dev.waybake.internal.behaviour.Range;
import dev.waybake.internal.behaviour.Smoother;
import dev.waybake.internal.behaviour.Straightener;
import dev.waybake.internal.behaviour.Trail;
import dev.waybake.internal.behaviour.Walker;
import dev.waybake.internal.router.DistanceField;
import dev.waybake.internal.router.Router;
import dev.waybake.internal.search.GoalList;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.Rules;
import dev.waybake.internal.space.Waypoints;
import dev.waybake.map.Costs;

/**
 * Queries beyond a route between two cells. It follows its navigator's edits and profile, belongs to that navigator's
 * thread, and allocates nothing once warm.
 */
public final class Queries {
    private final Navigator nav;
    private final Walker walker;
    private final Range approach;
    private final GoalList single;
    private final ListedGoals listed;
    private final Closest closest;
    private final Smoother smoother;
    private final Straightener straightener;
    private final Trail trail = new Trail();

    /** Queries that this navigator answers. Keep the object, since it holds scratch. */
    public Queries(Navigator nav) {
        this.nav = nav;
        walker = new Walker(nav.live());
        approach = new Range(walker);
        single = walker.newGoals();
        listed = new ListedGoals(nav.map());
        closest = new Closest(walker);
        smoother = new Smoother(walker);
        straightener = new Straightener(walker);
    }

    /**
     * Makes {@code out} the one cell nearest to x, y as the crow flies on which the body can stand; among equals, the
     * first in reading order. {@link Status#UNREACHABLE} means that it can stand nowhere.
     */
    public Status nearestStandable(int x, int y, Cells out) {
        out.clear();
        walker.use(nav.live());
        if (!nav.map().contains(x, y)) {
            return Status.OUTSIDE;
        }
        int cell = closestTo(x, y).standable(nav.cell(x, y));
        if (cell == Cell.NONE) {
            return Status.UNREACHABLE;
        }
        out.add(nav.map(), cell);
        return Status.FOUND;
    }

    /**
     * Writes a cheapest route that brings a cell of the body within a range of the goal, as the crow flies. The goal
     * may be a wall; {@link Status#GOAL_BLOCKED} means that the body can stand nowhere in range.
     */
    public Status routeWithin(int x, int y, int goalX, int goalY, double range, Route out) {
        walker.use(nav.live());
        approach.set(nav.cell(goalX, goalY), Arguments.notNegative(range, "range"), false);
        return nav.routeInto(approach, x, y, goalX, goalY, out);
    }

    /**
     * Writes a cheapest route to the goal or, if that is a wall or sealed off, to the reachable cell nearest to it as
     * the crow flies; among equals, to the cheapest. The last waypoint says where it ends.
     */
    public Status routeToClosest(int x, int y, int goalX, int goalY, Route out) {
        walker.use(nav.live());
        Waypoints waypoints = out.begin(nav.map());
        Status ends = nav.map().contains(goalX, goalY) ? nav.checkStart(x, y) : Status.OUTSIDE;
        if (ends != Status.FOUND) {
            return ends;
        }
        int from = nav.cell(x, y);
        waypoints.add(from);
        return nav.finish(
                walker.search().route(from, closestTo(goalX, goalY).reachable(from, nav.cell(goalX, goalY)), waypoints),
                out);
    }

    /**
     * Writes a cheapest route to any of the goals; the last waypoint says which. Goals that are walls or off the map
     * are passed over, and give the status only if all are.
     */
    public Status routeToNearest(int x, int y, Cells goals, Route out) {
        Router router = nav.live();
        Waypoints waypoints = out.begin(nav.map());

        long cost = Rules.NEVER;
        if (nav.checkStart(x, y) == Status.FOUND) {
            waypoints.add(nav.cell(x, y));
            cost = router.aim(listed.of(goals, x, y)).routeFrom(nav.cell(x, y), waypoints);
        }
        return cost < Rules.NEVER ? nav.finish(cost, out) : out.failed(nav.whyNone(x, y, goals));
    }

    /** Writes the distance from each start to each goal at {@code start * goals.size() + goal}; infinite if none. */
    public void distances(Cells starts, Cells goals, double[] out) {
        Arguments.room(out.length, (long) starts.size() * goals.size(), "distances");
        walker.use(nav.live());
        DistanceField field = walker.search().field();
        // Each cell of the shorter list gets a field. A look-up shares only its goal's half, unless both ways cost the
        // same.
        boolean toGoals = goals.size() <= starts.size()
                || (walker.search().looksUp() && !walker.map().isSymmetric());
        Cells few = toGoals ? goals : starts;
        Cells many = toGoals ? starts : goals;
        for (int one = 0; one < few.size(); one++) {
            boolean usable = canStand(few, one);
            if (usable) {
                field.aim(
                        single.only(nav.cell(few.x(one), few.y(one))),
                        toGoals,
                        Math.min(many.size(), DistanceField.EVERYWHERE - 1));
            }
            for (int other = 0; other < many.size(); other++) {
                long units = usable && canStand(many, other)
                        ? field.distance(nav.cell(many.x(other), many.y(other)))
                        : Rules.NEVER;
                out[toGoals ? other * goals.size() + one : one * goals.size() + other] =
                        walker.rules().toCost(units);
            }
        }
    }

    /**
     * Writes a route of this navigator's as straight lines at any angle. A line replaces steps only where the whole
     * body slides along it clear of walls, of ground dearer than those steps', and of the blockers or watched cells that
     * the route kept off. Leaps, jumps and links are kept, and so is all of a route whose blockers have since changed.
     */
    public void smooth(Route route, SmoothRoute out) {
        Waypoints points = out.points.begin(nav.map());
        out.plane = walker.plane();
        if (raiseAvoided(route)) {
            smoother.smooth(route.waypoints(), points);
        } else {
            smoother.trace(route.waypoints(), points);
        }
    }

    /**
     * Reorders the steps of a route of this navigator's, at no more cost, to keep as near to straight lines as walls
     * allow. It keeps off what the route kept off, and leaves one with leaps or jumps as it is.
     */
    public void straighten(Route route) {
        long cost = raiseAvoided(route) ? straightener.straighten(route.waypoints()) : Rules.NEVER;
        if (cost < Rules.NEVER) {
            route.legalOn = null;
            route.found(walker.rules().toCost(cost));
        }
    }

    /**
     * Cuts a route of this navigator's into turns that each cost at most the budget; a move that costs more takes a turn
     * to itself. It is {@link Status#UNREACHABLE}, with no turns, if the route is empty or can no longer be walked.
     */
    public Status turns(Route route, double budget, Turns out) {
        return turns(route, budget, budget, out);
    }

    /** As {@link #turns(Route, double, Turns)}, with another budget for the first turn, in which it may make no move. */
    public Status turns(Route route, double firstBudget, double budget, Turns out) {
        Arguments.notNegative(firstBudget, "first budget");
        Arguments.positive(budget, "budget");
        out.clear();
        walker.use(nav.live());
        trail.read(walker, route.waypoints());
        if (!trail.isWhole()) {
            return Status.UNREACHABLE;
        }
        out.cut(
                trail,
                walker.units(firstBudget),
                walker.units(budget),
                walker.rules().unit());
        return Status.FOUND;
    }

    /** Keeps the search for a cell near this one to its area, since the next may have nothing to do with it. */
    private Closest closestTo(int x, int y) {
        closest.keepTo(nav.map().areaAt(x, y));
        return closest;
    }

    /** Begins a query on the map as a route found it, and says false if there is no route or that is not known. */
    private boolean raiseAvoided(Route route) {
        if (route.waypointCount() == 0 || !route.avoided.isKnown()) {
            return false;
        }
        walker.use(route.avoided.raise(nav, route.waypointX(0), route.waypointY(0)));
        return true;
    }

    private boolean canStand(Cells cells, int index) {
        return nav.map().contains(cells.x(index), cells.y(index))
                && walker.ground(nav.cell(cells.x(index), cells.y(index))) != Costs.WALL;
    }
}
