package dev.waybake.jobs.cli;

import dev.waybake.Blockers;
import dev.waybake.Cells;
import dev.waybake.MoveRange;
import dev.waybake.Navigator;
import dev.waybake.NextStep;
import dev.waybake.Queries;
import dev.waybake.RouteSearch;
import dev.waybake.Status;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The requests of {@code query} that ask for routes, costs and cells. */
final class RouteRequests {
    private static final int MOST_DISTANCES = 1 << 22;

    private final Session session;
    private final Answer answer;
    private final NextStep step = new NextStep();
    private final Map<String, RouteSearch> searches = new HashMap<>();
    private @Nullable RouteSearch running;

    /** A question about two cells. */
    private interface Trip {
        Answer answer(int x, int y, int goalX, int goalY);
    }

    RouteRequests(Session session) {
        this.session = session;
        answer = session.answer;
    }

    List<Verb> verbs() {
        return List.of(
                trip("route", this::route),
                trip("distance", this::distance),
                trip("reachable", this::reachable),
                trip("next", this::next),
                trip(
                        "closest",
                        (x, y, goalX, goalY) ->
                                session.routed(queries().routeToClosest(x, y, goalX, goalY, session.route))),
                new Verb(
                        "within X Y GX GY RANGE",
                        r -> session.routed(queries()
                                .routeWithin(
                                        r.integer(0),
                                        r.integer(1),
                                        r.integer(2),
                                        r.integer(3),
                                        r.number(4),
                                        session.route))),
                new Verb(
                        "nearest X Y GX GY [GX GY ...]",
                        r -> session.routed(
                                queries().routeToNearest(r.integer(0), r.integer(1), r.cells(2), session.route))),
                new Verb("distances STARTS X Y X Y [X Y ...]", this::distances),
                new Verb("range X Y BUDGET", r -> range(r.integer(0), r.integer(1), r.number(2))),
                new Verb("standable X Y", r -> standable(r.integer(0), r.integer(1))),
                new Verb("cell X Y", r -> cell(r.integer(0), r.integer(1))),
                new Verb("blockers [X Y ...]", this::blockers),
                trip("search", this::search),
                new Verb("resume WORK", this::resume));
    }

    private static Verb trip(String word, Trip trip) {
        return new Verb(word + " X Y GX GY", r -> trip.answer(r.integer(0), r.integer(1), r.integer(2), r.integer(3)));
    }

    private Navigator nav() {
        return session.guide().navigator();
    }

    private Queries queries() {
        return session.guide().queries();
    }

    private Answer route(int x, int y, int goalX, int goalY) {
        return session.routed(nav().route(x, y, goalX, goalY, session.blockers, session.route));
    }

    private Answer reachable(int x, int y, int goalX, int goalY) {
        return answer.status(nav().reachability(x, y, goalX, goalY, session.blockers));
    }

    private Answer next(int x, int y, int goalX, int goalY) {
        return answer.step(nav().nextStep(x, y, goalX, goalY, session.blockers, step), step);
    }

    private Answer distance(int x, int y, int goalX, int goalY) {
        double cost = nav().distance(x, y, goalX, goalY, session.blockers);
        return cost == Double.POSITIVE_INFINITY
                ? reachable(x, y, goalX, goalY)
                : answer.status(Status.FOUND).cost(cost);
    }

    private Answer distances(Request request) {
        int cells = request.size() / 2;
        int starts = request.integer(0);
        if (starts < 1 || starts >= cells) {
            throw request.refusal(request.word(0), "a number of starts from 1 to " + (cells - 1));
        }
        if ((long) starts * (cells - starts) > MOST_DISTANCES) {
            throw request.refusal("There are more than " + MOST_DISTANCES + " pairs");
        }
        double[] costs = new double[starts * (cells - starts)];
        queries().distances(request.cells(1, 1 + 2 * starts), request.cells(1 + 2 * starts), costs);
        return answer.status(Status.FOUND).numbers("costs", costs.length, i -> costs[i]);
    }

    private Answer range(int x, int y, double budget) {
        MoveRange range = session.guide().range();
        Status status = range.fill(x, y, budget, session.blockers);
        answer.status(status);
        return status == Status.FOUND
                ? answer.cells("cells", range.size(), range::x, range::y).numbers("costs", range.size(), range::cost)
                : answer;
    }

    private Answer standable(int x, int y) {
        Cells place = new Cells();
        return answer.cells(queries().nearestStandable(x, y, place), place);
    }

    private Answer cell(int x, int y) {
        if (!session.world.map().info().contains(x, y)) {
            return answer.status(Status.OUTSIDE);
        }
        answer.status(Status.FOUND)
                .text("terrain", session.world.terrainAt(x, y).name());
        double cost = nav().costAt(x, y);
        return cost == Double.POSITIVE_INFINITY ? answer : answer.cost(cost);
    }

    private Answer blockers(Request request) {
        Blockers blockers = new Blockers();
        for (int i = 0; i < request.size(); i += 2) {
            blockers.add(request.integer(i), request.integer(i + 1));
        }
        return session.done(() -> session.blockers = request.size() == 0 ? null : blockers);
    }

    private Answer search(int x, int y, int goalX, int goalY) {
        RouteSearch search = searches.computeIfAbsent(session.guide().profile(), profile -> new RouteSearch(nav()));
        running = search;
        return session.done(() -> search.begin(x, y, goalX, goalY));
    }

    private Answer resume(Request request) {
        if (running == null) {
            throw request.refusal("No search is under way, so send 'search X Y GX GY' first");
        }
        Status status = running.resume(request.integer(0), session.route);
        running = status == Status.SEARCHING ? running : null;
        return session.routed(status);
    }
}
