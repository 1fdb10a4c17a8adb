package dev.waybake;

import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.Waypoints;
import dev.waybake.map.Area;
import dev.waybake.map.Areas;
import dev.waybake.map.Link;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The first move of a route: a step, a whole leap, a jump or a link. Reuse it; it belongs to one thread at a time. */
public final class NextStep {
    /** The route that the move is read from. */
    final Route route = new Route();

    private int x;
    private int y;
    private List<Area> areas = Areas.NONE;
    private double cost = Double.POSITIVE_INFINITY;
    private Leg leg = Leg.WALK;
    private @Nullable Link link;

    /** An empty answer, for queries to fill. */
    public NextStep() {}

    /** The column where the move ends; the start's if it is the goal or there is no route. */
    public int x() {
        return x;
    }

    /** The row where the move ends; the start's if it is the goal or there is no route. */
    public int y() {
        return y;
    }

    /** The area where the move ends, or null if that is in none, as on a map that has none. */
    public @Nullable Area area() {
        return Areas.of(areas).at(x, y);
    }

    /** The column where the move ends, in its area. */
    public int ownX() {
        return Areas.of(areas).ownX(x, y);
    }

    /** The row where the move ends, in its area. */
    public int ownY() {
        return Areas.of(areas).ownY(x, y);
    }

    /** The kind of move. */
    public Leg leg() {
        return leg;
    }

    /** The link that is taken, or null if the move is no {@link Leg#LINK}. */
    public @Nullable Link link() {
        return link;
    }

    /** The cost of the whole route, this move included; infinite when there is none. */
    public double cost() {
        return cost;
    }

    /** Ends a query that wrote at least the first move into {@link #route}, or has an infinite cost for this reason. */
    Status read(int startX, int startY, double total, Status ifNone) {
        walkTo(route.areas(), startX, startY, total);
        Waypoints waypoints = route.waypoints();
        if (total == Double.POSITIVE_INFINITY) {
            return ifNone;
        }
        if (waypoints.count() > 1) {
            int end = 1;
            while (waypoints.leg(end) == Waypoints.MID_LEAP) {
                end++;
            }
            leg = route.leg(end);
            link = route.link(end);
            int from = waypoints.cell(0);
            int to = leg == Leg.WALK ? Cell.toward(from, waypoints.cell(end)) : waypoints.cell(end);
            x += Cell.x(to) - Cell.x(from);
            y += Cell.y(to) - Cell.y(from);
        }
        return Status.FOUND;
    }

    /** Makes it a plain step to a cell of a map with these areas. */
    void walkTo(List<Area> ofMap, int toX, int toY, double total) {
        areas = ofMap;
        x = toX;
        y = toY;
        leg = Leg.WALK;
        link = null;
        cost = total;
    }
}
