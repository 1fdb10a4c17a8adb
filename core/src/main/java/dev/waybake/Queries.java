package dev.waybake;

import dev.waybake.internal.behaviour.Closest;
import dev.waybake.internal.behaviour.Smoother;
import dev.waybake.internal.behaviour.Walker;
import dev.waybake.internal.router.Router;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.Waypoints;
import dev.waybake.map.Costs;

/**
 * Queries beyond a route between two cells. It follows its navigator's edits and profile, belongs to that navigator's
 * thread, and allocates nothing once warm.
 */
public final class Queries {
    private final Navigator nav;
    private final Walker walker;
    private final Crowd approach;
    private final Closest closest;
    private final Smoother smoother;

    /** Queries that this navigator answers. Keep the object, since it holds scratch. */
    public Queries(Navigator nav) {
        this.nav = nav;
        walker = new Walker(nav.live());
        approach = new Crowd(nav);
        closest = new Closest(walker);
        smoother = new Smoother(walker);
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
        int cell = closest.standable(nav.cell(x, y));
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
        return approach.target(goalX, goalY, range).route(x, y, out);
    }

    /**
     * Writes a cheapest route to the goal or, if that is a wall or sealed off, to the reachable cell nearest to it as
     * the crow flies; among equals, to the cheapest. The last waypoint says where it ends.
     */
    public Status routeToClosest(int x, int y, int goalX, int goalY, Route out) {
        walker.use(nav.live());
        Waypoints waypoints = out.begin(nav.map());
        Status ends = nav.map().contains(goalX, goalY) ? nav.checkEnds(x, y, x, y) : Status.OUTSIDE;
        if (ends != Status.FOUND) {
            return ends;
        }
        int from = nav.cell(x, y);
        waypoints.add(from);
        return nav.finish(walker.search().route(from, closest.reachable(from, nav.cell(goalX, goalY)), waypoints), out);
    }

    /**
     * Writes a cheapest route to any of the goals; the last waypoint says which. Goals that are walls or off the map
     * are passed over, and give the status only if all are.
     */
    public Status routeToNearest(int x, int y, Cells goals, Route out) {
        walker.use(nav.live());
        Waypoints waypoints = out.begin(nav.map());
        Router search = walker.search();
        search.clearGoals();
        Status status = goals.size() == 0 ? nav.checkEnds(x, y, x, y) : Status.OUTSIDE;
        for (int i = 0; i < goals.size(); i++) {
            Status ends = nav.checkEnds(x, y, goals.x(i), goals.y(i));
            if (ends == Status.FOUND) {
                search.addGoal(nav.cell(goals.x(i), goals.y(i)));
            }
            status = ends == Status.FOUND || status == Status.OUTSIDE ? ends : status;
        }
        if (status != Status.FOUND) {
            return status;
        }
        waypoints.add(nav.cell(x, y));
        return nav.finish(search.routeFrom(nav.cell(x, y), waypoints), out);
    }

    /** Writes the distance from each start to each goal at {@code start * goals.size() + goal}; infinite if none. */
    public void distances(Cells starts, Cells goals, double[] out) {
        Arguments.room(out.length, (long) starts.size() * goals.size(), "distances");
        walker.use(nav.live());
        for (int goal = 0; goal < goals.size(); goal++) {
            boolean usable = canStand(goals, goal);
            if (usable) {
                walker.search().aimAt(nav.cell(goals.x(goal), goals.y(goal)));
            }
            for (int start = 0; start < starts.size(); start++) {
                out[start * goals.size() + goal] = usable && canStand(starts, start)
                        ? walker.rules()
                                .toCost(walker.search().distanceFrom(nav.cell(starts.x(start), starts.y(start))))
                        : Double.POSITIVE_INFINITY;
            }
        }
    }

    /**
     * Writes a route of this navigator's as straight lines at any angle. A line replaces steps only where the whole
     * body slides along it clear of walls, and of ground dearer than those steps'. Leaps, jumps and links are kept.
     */
    public void smooth(Route route, SmoothRoute out) {
        walker.use(nav.live());
        smoother.smooth(route.waypoints(), out.points.begin(nav.map()));
    }

    private boolean canStand(Cells cells, int index) {
        return nav.map().contains(cells.x(index), cells.y(index))
                && walker.ground(nav.cell(cells.x(index), cells.y(index))) != Costs.WALL;
    }
}
