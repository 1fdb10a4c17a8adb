package dev.waybake.jobs.verify;

import dev.waybake.Leg;
import dev.waybake.Route;
import dev.waybake.map.Link;
import dev.waybake.map.Moves;
import org.jspecify.annotations.Nullable;

/** Walks a route's cells again, step by step. */
final class Walk {
    /** How far a cost may be from the true one, as a share of it. */
    static final double PRECISION = 2e-6;

    private Walk() {}

    /** What is wrong with the route's ends, steps or sum, or null if nothing is. */
    static @Nullable String fault(PlainRules rules, Trip trip, Route route) {
        int last = route.cellCount() - 1;
        if (last < 0 || !trip.equals(new Trip(route.cellX(0), route.cellY(0), route.cellX(last), route.cellY(last)))) {
            return "the route has other ends";
        }
        double sum = 0;
        int waypoint = 1;
        int moveStart = 0;
        for (int i = 1; i <= last; i++) {
            if (waypoint == route.waypointCount()) {
                return "the cells go on after the last waypoint";
            }
            Leg leg = route.leg(waypoint);
            boolean arrives =
                    route.cellX(i) == route.waypointX(waypoint) && route.cellY(i) == route.waypointY(waypoint);
            Link link = route.link(waypoint);
            if (link != null && rules.profile().denied().contains(link.tag())) {
                return "it takes a link with the denied tag '" + link.tag() + "'";
            }
            sum += stepCost(rules, route, i, leg);
            boolean inLeap = leg == Leg.MID_LEAP || (leg == Leg.LEAP && !arrives);
            if (sum == PlainRules.NEVER || (inLeap ? i == last : !isWholeMove(route, moveStart, i, leg))) {
                return "the move to " + rules.areas().label(route.cellX(i), route.cellY(i)) + " breaks the rules";
            }
            moveStart = inLeap ? moveStart : i;
            waypoint += arrives ? 1 : 0;
        }
        if (waypoint != route.waypointCount()) {
            return "the cells miss a waypoint";
        }
        return agree(route.cost(), sum, 0)
                ? null
                : "the cost is given as " + route.cost() + ", but its steps cost " + sum;
    }

    static boolean agree(double cost, double truth, double slack) {
        return truth == PlainRules.NEVER ? cost == truth : Math.abs(cost - truth) <= slack + PRECISION * truth;
    }

    private static double stepCost(PlainRules rules, Route route, int i, Leg leg) {
        if (!rules.canStand(route.cellX(i), route.cellY(i))) {
            return PlainRules.NEVER;
        }
        int from = rules.cell(route.cellX(i - 1), route.cellY(i - 1));
        if (leg == Leg.LINK) {
            return rules.link(from, rules.cell(route.cellX(i), route.cellY(i)));
        }
        Moves moves = rules.profile().moves();
        boolean suits = (leg == Leg.JUMP) == (moves == Moves.CUSTOM)
                && (leg == Leg.LEAP || leg == Leg.MID_LEAP) == (moves == Moves.KNIGHT);
        return suits
                ? rules.step(from, route.cellX(i) - route.cellX(i - 1), route.cellY(i) - route.cellY(i - 1))
                : PlainRules.NEVER;
    }

    private static boolean isWholeMove(Route route, int first, int last, Leg leg) {
        int area = (route.cellX(last) - route.cellX(first)) * (route.cellY(last) - route.cellY(first));
        return leg == Leg.LEAP ? last - first == 3 && Math.abs(area) == 2 : last - first == 1;
    }
}
