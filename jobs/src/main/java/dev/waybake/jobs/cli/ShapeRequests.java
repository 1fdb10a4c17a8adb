package dev.waybake.jobs.cli;

import dev.waybake.Leg;
import dev.waybake.Route;
import dev.waybake.SmoothRoute;
import dev.waybake.Status;
import dev.waybake.Turns;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** The requests of {@code query} about a route that was found: the last, or one that was kept. */
final class ShapeRequests {
    private final Session session;
    private final Answer answer;
    private final SmoothRoute line = new SmoothRoute();
    private final Turns turns = new Turns();

    ShapeRequests(Session session) {
        this.session = session;
        answer = session.answer;
    }

    List<Verb> verbs() {
        return List.of(
                new Verb("keep ID", r -> session.done(() -> session.keep(r.word(0)))),
                new Verb("waypoints [route=ID]", r -> waypoints(route(r))),
                new Verb("smooth [route=ID]", r -> smooth(route(r))),
                new Verb("straighten [route=ID]", r -> straighten(route(r))),
                new Verb("turns BUDGET [first=BUDGET] [route=ID]", this::turns),
                new Verb("walkable [WAYPOINT] [route=ID]", this::walkable));
    }

    private Route route(Request request) {
        Route route = session.route(request.option("route"), request);
        if (route.waypointCount() == 0) {
            throw request.refusal("There is no route, so ask for one first");
        }
        return route;
    }

    private Answer waypoints(Route route) {
        answer.status(Status.FOUND).cells("waypoints", route.waypointCount(), route::waypointX, route::waypointY);
        return legs(route.waypointCount(), route::leg).tags(route.waypointCount(), route::link);
    }

    private Answer smooth(Route route) {
        session.guide().queries().smooth(route, line);
        answer.status(Status.FOUND)
                .number("length", line.length())
                .cells("points", line.pointCount(), line::pointX, line::pointY);
        return legs(line.pointCount(), line::leg).tags(line.pointCount(), line::link);
    }

    private Answer legs(int count, IntFunction<Leg> leg) {
        return answer.json(
                "legs",
                IntStream.range(0, count).mapToObj(leg).map(Answer::label).toList());
    }

    private Answer straighten(Route route) {
        session.guide().queries().straighten(route);
        return answer.route(Status.FOUND, route);
    }

    private Answer turns(Request request) {
        double budget = request.number(0);
        Status status = session.guide().queries().turns(route(request), request.number("first", budget), budget, turns);
        answer.status(status);
        return status == Status.FOUND
                ? answer.json(
                                "ends",
                                IntStream.range(0, turns.count())
                                        .map(turns::end)
                                        .toArray())
                        .numbers("costs", turns.count(), turns::cost)
                : answer;
    }

    private Answer walkable(Request request) {
        Route route = route(request);
        int first = request.size() == 0 ? 0 : request.integer(0);
        if (first < 0 || first >= route.waypointCount()) {
            throw request.refusal(request.word(0), "a waypoint from 0 to " + (route.waypointCount() - 1));
        }
        return answer.status("ok").json("walkable", session.guide().navigator().isWalkable(route, first));
    }
}
