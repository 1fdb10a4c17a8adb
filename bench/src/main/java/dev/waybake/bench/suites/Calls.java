package dev.waybake.bench.suites;

import dev.waybake.Behaviours;
import dev.waybake.Blockers;
import dev.waybake.Cells;
import dev.waybake.Crowd;
import dev.waybake.Navigator;
import dev.waybake.NextStep;
import dev.waybake.Queries;
import dev.waybake.Route;
import dev.waybake.Side;
import dev.waybake.SmoothRoute;
import dev.waybake.Status;
import dev.waybake.Watcher;
import dev.waybake.World;
import dev.waybake.bench.measure.Trips;
import dev.waybake.map.Profile;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.IntToDoubleFunction;

/** The library's calls as numbered queries: on a scenario's trips, or where NPCs are close, on short ones. */
final class Calls {
    static final int FLEE_BUDGET = 20;

    private static final int SIGHT = 12;
    private static final int GROUP = 4;
    private static final String PROFILE = Profile.DEFAULT.name();

    private final Navigator nav;
    private final Behaviours behaviours;
    private final Trips far;
    private final Trips near;
    private final Route out = new Route();
    private final Cells cells = new Cells();
    private final Watcher watcher = new Watcher().radius(SIGHT);

    Calls(World world, Trips scenario, int most) {
        nav = world.navigator();
        behaviours = new Behaviours(nav);
        far = scenario.somePossible(nav, most);
        near = Picks.near(far, nav, 6, 30);
    }

    Trips far() {
        return far;
    }

    Trips near() {
        return near;
    }

    IntToDoubleFunction routes() {
        return far.routes(nav, out);
    }

    double flank(int i) {
        return cost(behaviours.flank(far.x(i), far.y(i), watcherAt(far.goalX(i), far.goalY(i), i), Side.EITHER, out));
    }

    double weave(int i) {
        return cost(behaviours.weave(far.x(i), far.y(i), far.goalX(i), far.goalY(i), out));
    }

    /** From a threat at the trip's goal. */
    double flee(Trips trips, int i) {
        cells.clear().add(trips.goalX(i), trips.goalY(i));
        return cost(behaviours.flee(trips.x(i), trips.y(i), FLEE_BUDGET, cells, out));
    }

    Map<String, IntToDoubleFunction> queries() {
        Queries queries = new Queries(nav);
        NextStep step = new NextStep();
        Blockers blockers = new Blockers();
        SmoothRoute smooth = new SmoothRoute();
        double[] matrix = new double[GROUP * GROUP];
        Route[] routes = routesOfAll();
        Map<String, IntToDoubleFunction> calls = new LinkedHashMap<>();
        calls.put("route", routes());
        calls.put("distance", i -> nav.distance(far.x(i), far.y(i), far.goalX(i), far.goalY(i)));
        calls.put("nextStep", i -> found(nav.nextStep(far.x(i), far.y(i), far.goalX(i), far.goalY(i), step)));
        calls.put("reachability", i -> found(nav.reachability(far.x(i), far.y(i), far.goalX(i), far.goalY(i))));
        calls.put("route round a blocker", i -> {
            int middle = routes[i].cellCount() / 2;
            blockers.clear().add(routes[i].cellX(middle), routes[i].cellY(middle));
            return cost(nav.route(far.x(i), far.y(i), far.goalX(i), far.goalY(i), blockers, out));
        });
        calls.put("isWalkable, unchanged", i -> nav.isWalkable(routes[i]) ? 1 : 0);
        calls.put("nearestStandable", i -> found(queries.nearestStandable(far.goalY(i), far.goalX(i), cells)));
        calls.put(
                "routeWithin 5",
                i -> cost(queries.routeWithin(far.x(i), far.y(i), far.goalX(i), far.goalY(i), 5, out)));
        // A goal with its column and row swapped is often in a wall.
        calls.put(
                "routeToClosest",
                i -> cost(queries.routeToClosest(far.x(i), far.y(i), far.goalY(i), far.goalX(i), out)));
        calls.put("routeToNearest of 4", i -> cost(queries.routeToNearest(far.x(i), far.y(i), goalsFrom(i), out)));
        Cells starts = new Cells();
        calls.put("distances, 4 by 4", i -> {
            queries.distances(startsFrom(i, starts), goalsFrom(i), matrix);
            return matrix[0];
        });
        calls.put("smooth", i -> {
            queries.smooth(routes[i], smooth);
            return smooth.length();
        });
        return calls;
    }

    Map<String, IntToDoubleFunction> behaviours() {
        Crowd crowd = new Crowd(nav).target(far.goalX(0), far.goalY(0), 1.5);
        NextStep step = new NextStep();
        Route[] routes = routesOfAll();
        Route[] squad = {new Route(), new Route(), new Route(), new Route()};
        Map<String, IntToDoubleFunction> calls = new LinkedHashMap<>();
        calls.put("chase", i -> cost(behaviours.chase(far.x(i), far.y(i), far.goalX(i), far.goalY(i), 1.5, out)));
        calls.put("a crowd's step", i -> found(crowd.nextStep(far.x(i), far.y(i), step)));
        calls.put(
                "intercept",
                i -> cost(behaviours.intercept(far.goalX(i), far.goalY(i), 1, routes[i], PROFILE, 1, out)));
        calls.put("ambush", i -> {
            Watcher target = watcherAt(far.x(i), far.y(i), i);
            return cost(behaviours.ambush(far.goalX(i), far.goalY(i), 1, target, routes[i], PROFILE, 1, out));
        });
        calls.put("watched", i -> found(behaviours.watched(watcherAt(far.x(i), far.y(i), i), cells)));
        calls.put("flank", this::flank);
        calls.put(
                "pincer of 4",
                i -> found(behaviours.pincer(startsFrom(i, cells), watcherAt(far.goalX(i), far.goalY(i), i), squad)));
        calls.put("flee", i -> flee(near, i % near.count()));
        calls.put("wander", i -> cost(behaviours.wander(far.x(i), far.y(i), FLEE_BUDGET, i, out)));
        if (!nav.world().map().info().grid().isHexagonal()) {
            calls.put("weave", this::weave);
        }
        return calls;
    }

    /** It faces a different way for each query. */
    private Watcher watcherAt(int x, int y, int query) {
        int way = query % 8 < 4 ? query % 8 : query % 8 + 1;
        int dy = way / 3 - 1;
        return watcher.at(x, y).facing(way % 3 - 1, dy);
    }

    private Cells startsFrom(int first, Cells starts) {
        starts.clear();
        for (int i = first; i < first + GROUP; i++) {
            starts.add(far.x(i % far.count()), far.y(i % far.count()));
        }
        return starts;
    }

    private Cells goalsFrom(int first) {
        cells.clear();
        for (int i = first; i < first + GROUP; i++) {
            cells.add(far.goalX(i % far.count()), far.goalY(i % far.count()));
        }
        return cells;
    }

    private Route[] routesOfAll() {
        Route[] routes = new Route[far.count()];
        for (int i = 0; i < routes.length; i++) {
            routes[i] = new Route();
            nav.route(far.x(i), far.y(i), far.goalX(i), far.goalY(i), routes[i]);
        }
        return routes;
    }

    private double cost(Status status) {
        return Trips.cost(status, out);
    }

    private static double found(Status status) {
        return status == Status.FOUND ? 1 : 0;
    }
}
