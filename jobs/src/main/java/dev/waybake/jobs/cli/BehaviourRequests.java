package dev.waybake.jobs.cli;

import dev.waybake.Behaviours;
import dev.waybake.Cells;
import dev.waybake.Roaming;
import dev.waybake.Route;
import dev.waybake.Side;
import dev.waybake.Status;
import dev.waybake.Watcher;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;

/** The requests of {@code query} that ask for a behaviour. */
final class BehaviourRequests {
    private static final String FIELD = " [fov=DEGREES]";
    private static final String OTHERS = " [profile=PROFILE]";
    private static final String THREATS = " TX TY [TX TY ...]" + OTHERS + " [danger=COST]";

    private final Session session;

    BehaviourRequests(Session session) {
        this.session = session;
    }

    List<Verb> verbs() {
        return List.of(
                routed("chase X Y TX TY RANGE [sight=true]", this::chase),
                routed("intercept X Y SPEED ROUTE TARGET_SPEED" + OTHERS, this::intercept),
                routed("ambush X Y SPEED ROUTE TARGET_SPEED TX TY FX FY R" + FIELD + OTHERS, this::ambush),
                new Verb("watched TX TY FX FY R" + FIELD, this::watched),
                routed("flank X Y TX TY FX FY R [left|right]" + FIELD, this::flank),
                new Verb("pincer TX TY FX FY R X Y [X Y ...]" + FIELD, this::pincer),
                routed("flee X Y BUDGET" + THREATS, this::flee),
                routed("evade X Y" + THREATS, this::evade),
                routed("weave X Y GX GY [width=W]", this::weave),
                routed("wander X Y BUDGET SEED [HX HY RADIUS] [hop=true]", this::wander));
    }

    private Verb routed(String usage, Function<Request, Status> behaviour) {
        return new Verb(usage, request -> session.routed(behaviour.apply(request)));
    }

    private Behaviours npc() {
        return session.guide().behaviours();
    }

    private Status chase(Request r) {
        int x = r.integer(0);
        int y = r.integer(1);
        int targetX = r.integer(2);
        int targetY = r.integer(3);
        double range = r.number(4);
        if (r.flag("sight")) {
            return npc().chaseIntoSight(x, y, targetX, targetY, range, session.blockers, session.route);
        }
        return npc().chase(x, y, targetX, targetY, range, session.blockers, session.route);
    }

    private Status intercept(Request r) {
        Route theirs = session.route(r.word(3), r);
        return npc().intercept(r.integer(0), r.integer(1), r.number(2), theirs, others(r), r.number(4), session.route);
    }

    private Status ambush(Request r) {
        Route theirs = session.route(r.word(3), r);
        return npc().ambush(
                        r.integer(0),
                        r.integer(1),
                        r.number(2),
                        watcher(r, 5),
                        theirs,
                        others(r),
                        r.number(4),
                        session.route);
    }

    private Answer watched(Request r) {
        Cells cells = new Cells();
        return session.answer.cells(npc().watched(watcher(r, 0), cells), cells);
    }

    private Status flank(Request r) {
        return npc().flank(r.integer(0), r.integer(1), watcher(r, 2), side(r, 7), session.blockers, session.route);
    }

    private Answer pincer(Request r) {
        Cells squad = r.cells(5);
        Route[] routes = new Route[squad.size()];
        Arrays.setAll(routes, i -> new Route());
        Status status = npc().pincer(squad, watcher(r, 0), routes);
        session.answer.status(status);
        return status == Status.FOUND ? session.answer.routes(routes, Status.CANNOT_FLANK) : session.answer;
    }

    private Status flee(Request r) {
        return wary(r).flee(
                        r.integer(0),
                        r.integer(1),
                        r.number(2),
                        r.cells(3),
                        others(r),
                        session.blockers,
                        session.route);
    }

    private Status evade(Request r) {
        return wary(r).evade(r.integer(0), r.integer(1), r.cells(2), others(r), session.blockers, session.route);
    }

    private Status weave(Request r) {
        double width = r.number("width", Behaviours.DEFAULT_WEAVE_WIDTH);
        return npc().weave(r.integer(0), r.integer(1), r.integer(2), r.integer(3), width, session.route);
    }

    private Status wander(Request r) {
        Roaming roaming = new Roaming().hopping(r.flag("hop"));
        if (r.size() > 4) {
            roaming.near(r.integer(4), r.integer(5), r.number(6));
        }
        return npc().wander(r.integer(0), r.integer(1), r.number(2), r.whole(3), roaming, session.route);
    }

    private Behaviours wary(Request request) {
        npc().setDangerRange(request.number("danger", Behaviours.DEFAULT_DANGER_RANGE));
        return npc();
    }

    /** The profile of the target or the threats. */
    private String others(Request request) {
        return Objects.requireNonNullElse(request.option("profile"), session.profile());
    }

    private Watcher watcher(Request request, int first) {
        Watcher watcher = new Watcher().at(request.integer(first), request.integer(first + 1));
        if (Request.isSide(request.word(first + 2))) {
            watcher.facing(session.world.map().info().grid(), session.side(request.word(first + 2)));
        } else {
            watcher.facing(request.number(first + 2), request.number(first + 3));
        }
        watcher.radius(request.number(first + 4));
        return request.option("fov") == null ? watcher : watcher.fieldOfView(request.number("fov", 0));
    }

    private static Side side(Request request, int index) {
        if (index == request.size()) {
            return Side.EITHER;
        }
        return switch (request.word(index).toLowerCase(Locale.ROOT)) {
            case "left" -> Side.LEFT;
            case "right" -> Side.RIGHT;
            default -> throw request.refusal(request.word(index), "left or right");
        };
    }
}
