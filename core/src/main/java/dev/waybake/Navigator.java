package dev.waybake;

import dev.waybake.map.Costs;
import dev.waybake.map.MapInfo;
import dev.waybake.query.BakedSearch;
import dev.waybake.rules.Cell;
import dev.waybake.rules.Rules;
import dev.waybake.rules.Waypoints;
import dev.waybake.table.ProfileTables;

/** Answers queries for one profile. It holds scratch, so each thread needs its own; queries allocate nothing. */
public final class Navigator {
    private final ProfileTables tables;
    private final MapInfo map;
    private final BakedSearch search;

    Navigator(RouteTables baked, String profile) {
        tables = baked.profile(profile);
        map = tables.map().info();
        search = BakedSearch.toward(tables);
    }

    /** Writes a cheapest route into {@code out}, or empties it and says why there is none. */
    public Status route(int x, int y, int goalX, int goalY, Route out) {
        Waypoints waypoints = out.begin(map);
        Status ends = checkEnds(x, y, goalX, goalY);
        if (ends != Status.FOUND) {
            return ends;
        }
        waypoints.add(cell(x, y));
        long cost = search.route(cell(x, y), cell(goalX, goalY), waypoints);
        return cost >= Rules.NEVER
                ? out.failed(Status.UNREACHABLE)
                : out.found(tables.rules().toCost(cost));
    }

    /** The cost of a cheapest route; infinite when there is none. */
    public double distance(int x, int y, int goalX, int goalY) {
        return checkEnds(x, y, goalX, goalY) == Status.FOUND
                ? tables.rules().toCost(search.distance(cell(x, y), cell(goalX, goalY)))
                : Double.POSITIVE_INFINITY;
    }

    private Status checkEnds(int x, int y, int goalX, int goalY) {
        if (!map.contains(x, y) || !map.contains(goalX, goalY)) {
            return Status.OUTSIDE;
        }
        if (tables.ground().cost(x - map.originX(), y - map.originY()) == Costs.WALL) {
            return Status.START_BLOCKED;
        }
        return tables.ground().cost(goalX - map.originX(), goalY - map.originY()) == Costs.WALL
                ? Status.GOAL_BLOCKED
                : Status.FOUND;
    }

    private int cell(int x, int y) {
        return Cell.at(x - map.originX(), y - map.originY());
    }
}
