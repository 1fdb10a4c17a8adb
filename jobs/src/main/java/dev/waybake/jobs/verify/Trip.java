package dev.waybake.jobs.verify;

import dev.waybake.Navigator;
import dev.waybake.Route;
import dev.waybake.Status;
import dev.waybake.map.Areas;

/** The two ends of a route, in query coordinates. */
public record Trip(int x, int y, int goalX, int goalY) {
    static Trip between(PlainRules rules, int start, int goal) {
        return new Trip(rules.queryX(start), rules.queryY(start), rules.queryX(goal), rules.queryY(goal));
    }

    public Status route(Navigator navigator, Route out) {
        return navigator.route(x, y, goalX, goalY, out);
    }

    public double distance(Navigator navigator) {
        return navigator.distance(x, y, goalX, goalY);
    }

    /** The status that the ends alone decide, or {@link Status#FOUND} if the body can stand on both. */
    Status ends(PlainRules rules) {
        if (!rules.map().info().contains(x, y) || !rules.map().info().contains(goalX, goalY)) {
            return Status.OUTSIDE;
        }
        if (!rules.canStand(x, y)) {
            return Status.START_BLOCKED;
        }
        return rules.canStand(goalX, goalY) ? Status.FOUND : Status.GOAL_BLOCKED;
    }

    /** The least cost by plain Dijkstra, for ends on the map. */
    double plainCost(PlainRules rules) {
        return Dijkstra.distances(rules, rules.cell(x, y), rules.cell(goalX, goalY))[0];
    }

    /** Its ends in words, by area if they are in one. */
    String describe(Areas areas) {
        return areas.label(x, y) + " to " + areas.label(goalX, goalY);
    }
}
