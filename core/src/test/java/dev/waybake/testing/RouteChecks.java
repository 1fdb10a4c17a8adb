package dev.waybake.testing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.waybake.Leg;
import dev.waybake.Navigator;
import dev.waybake.Route;
import dev.waybake.Status;
import dev.waybake.map.Link;
import dev.waybake.map.Moves;
import java.util.ArrayList;
import java.util.List;

/** Holds routes against a {@link Reference}. {@code what} names the query, and its seed, in a failure. */
public final class RouteChecks {
    private static final double TOLERANCE = 2e-6;

    private RouteChecks() {}

    /** Asks for a route and a distance, and checks status, cost, ends and every step. */
    public static void assertExact(Reference map, Navigator nav, Spot from, Spot to, String what) {
        assertExact(map, nav, from, to, map.distance(from.x(), from.y(), to.x(), to.y()), what);
    }

    /** The same for a distance that is already known, as from a {@link Field}. */
    public static void assertExact(Reference map, Navigator nav, Spot from, Spot to, double distance, String what) {
        String query = what + ", " + from + " to " + to;
        Route route = new Route();
        Status status = nav.route(from.x(), from.y(), to.x(), to.y(), route);
        assertEquals(map.status(from.x(), from.y(), to.x(), to.y(), distance), status, query);
        assertCost(distance, nav.distance(from.x(), from.y(), to.x(), to.y()), query + ", distance");
        assertCost(distance, route.cost(), query);
        if (status == Status.FOUND) {
            assertEquals(to, assertWalks(map, route, from, query), query);
        } else {
            assertEquals(0, route.waypointCount() + route.cellCount(), query);
        }
    }

    /** Checks a cost to 2 parts in a million; infinity matches only itself. */
    public static void assertCost(double expected, double actual, String what) {
        assertEquals(expected, actual, expected == Reference.NONE ? 0 : TOLERANCE * expected + 1e-9, what);
    }

    /** Re-walks a route from its start: each leg is legal, and cells and cost match the legs. Returns its end. */
    public static Spot assertWalks(Reference map, Route route, Spot from, String what) {
        return rewalk(map, route, from, false, what);
    }

    /** As {@link #assertWalks}, but the small steps of a leap need only be plain steps of a walking profile. */
    public static Spot assertWalksWithLeaps(Reference map, Route route, Spot from, String what) {
        return rewalk(map, route, from, map.profile().moves() != Moves.KNIGHT, what);
    }

    /** Every cell that a route lists. */
    public static List<Spot> cells(Route route) {
        List<Spot> cells = new ArrayList<>();
        for (int i = 0; i < route.cellCount(); i++) {
            cells.add(new Spot(route.cellX(i), route.cellY(i)));
        }
        return cells;
    }

    /** What a route has cost on reaching each of its cells. */
    public static List<Double> costsAlong(Reference map, Route route) {
        List<Spot> cells = cells(route);
        List<Double> costs = new ArrayList<>(List.of(0.0));
        int waypoint = 1;
        for (int i = 1; i < cells.size(); i++) {
            Spot from = cells.get(i - 1);
            Spot to = cells.get(i);
            boolean linked = route.leg(waypoint) == Leg.LINK;
            costs.add(costs.get(i - 1) + (linked ? linkCost(map, route, waypoint, "link") : stepCost(map, from, to)));
            waypoint += to.equals(new Spot(route.waypointX(waypoint), route.waypointY(waypoint))) ? 1 : 0;
        }
        return costs;
    }

    private static double stepCost(Reference map, Spot from, Spot to) {
        return map.profile().moves() == Moves.KNIGHT
                ? map.isStopped(from.x(), from.y(), to.x(), to.y())
                        ? Reference.NONE
                        : map.rate(from.x(), from.y(), to.x(), to.y())
                : map.moveCost(from.x(), from.y(), to.x(), to.y());
    }

    private static Spot rewalk(Reference map, Route route, Spot from, boolean walkedLeaps, String what) {
        assertTrue(route.waypointCount() > 0, what + ": no waypoints");
        assertEquals(from, new Spot(route.waypointX(0), route.waypointY(0)), what + ": start");
        assertTrue(map.canStand(from.x(), from.y()), what + ": starts on a wall");
        Moves moves = map.profile().moves();
        List<Spot> cells = new ArrayList<>(List.of(from));
        double total = 0;
        int leapStart = 0;
        for (int i = 1; i < route.waypointCount(); i++) {
            Spot here = cells.get(cells.size() - 1);
            Spot to = new Spot(route.waypointX(i), route.waypointY(i));
            Leg leg = route.leg(i);
            String place = what + ": " + leg + " from " + here + " to " + to;
            boolean inLeap = leg == Leg.MID_LEAP || leg == Leg.LEAP;
            assertTrue(inLeap || leapStart == cells.size() - 1, place + " cuts a leap short");
            double cost;
            if (leg == Leg.LINK) {
                cost = linkCost(map, route, i, place);
                cells.add(to);
            } else if (leg == Leg.JUMP) {
                assertEquals(Moves.CUSTOM, moves, place);
                cost = map.moveCost(here.x(), here.y(), to.x(), to.y());
                cells.add(to);
            } else {
                assertNull(route.link(i), place);
                assertTrue(!here.equals(to) && moves != Moves.CUSTOM, place);
                assertTrue(walkedLeaps || inLeap == (moves == Moves.KNIGHT), place);
                assertTrue(!inLeap || here.x() == to.x() || here.y() == to.y(), place + " is not straight");
                int wide = Math.abs(to.x() - here.x());
                int tall = Math.abs(to.y() - here.y());
                assertTrue(wide == 0 || tall == 0 || wide == tall, place + " bends");
                cost = walk(map, cells, to);
            }
            assertTrue(cost < Reference.NONE, place + " is illegal");
            total += cost;
            if (leg == Leg.LEAP) {
                Spot start = cells.get(leapStart);
                assertEquals(3, cells.size() - 1 - leapStart, place + ", small steps");
                assertEquals(2, Math.abs((to.x() - start.x()) * (to.y() - start.y())), place + " is no leap");
                assertTrue(walkedLeaps || map.moveCost(start.x(), start.y(), to.x(), to.y()) < Reference.NONE, place);
            }
            leapStart = leg == Leg.MID_LEAP ? leapStart : cells.size() - 1;
        }
        assertEquals(cells.size() - 1, leapStart, what + ": ends inside a leap");
        assertEquals(cells, cells(route), what + ": cells");
        assertCost(total, route.cost(), what + ": cost as walked");
        return cells.get(cells.size() - 1);
    }

    private static double linkCost(Reference map, Route route, int index, String place) {
        Link link = route.link(index);
        assertNotNull(link, place);
        assertEquals(
                List.of(
                        new Spot(route.waypointX(index - 1), route.waypointY(index - 1)),
                        new Spot(route.waypointX(index), route.waypointY(index))),
                List.of(new Spot(link.fromX(), link.fromY()), new Spot(link.toX(), link.toY())),
                place);
        double cost = map.linkCost(link.fromX(), link.fromY(), link.toX(), link.toY());
        assertFalse(map.isDenied(link.tag()), place + " is denied");
        assertEquals(cost, link.cost(), 0.00501, place);
        return cost;
    }

    /** Appends the cells of a straight leg and returns its cost. */
    private static double walk(Reference map, List<Spot> cells, Spot to) {
        double cost = 0;
        Spot here = cells.get(cells.size() - 1);
        while (!here.equals(to)) {
            Spot next = here.plus(Integer.signum(to.x() - here.x()), Integer.signum(to.y() - here.y()));
            cost += stepCost(map, here, next);
            cells.add(next);
            here = next;
        }
        return cost;
    }
}
