package dev.waybake.jobs.cli;

import dev.waybake.Behaviours;
import dev.waybake.Cells;
import dev.waybake.Edits;
import dev.waybake.Navigator;
import dev.waybake.Npc;
import dev.waybake.Route;
import dev.waybake.RouteTables;
import dev.waybake.Side;
import dev.waybake.Status;
import dev.waybake.Watcher;
import dev.waybake.World;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/** Answers the requests of {@code query}, and keeps the edits that they make. */
final class Conversation {
    private final World world;
    private final String profile;
    private final Navigator navigator;
    private final Behaviours behaviours;
    private final Map<String, Npc> npcs = new HashMap<>();
    private final Route route = new Route();
    private final Cells cells = new Cells();
    private final Watcher watcher = new Watcher();
    private final Answer answer = new Answer();
    private Edits edits;

    Conversation(RouteTables tables, String profile) {
        this.profile = profile;
        world = new World(tables);
        navigator = world.navigator(profile);
        behaviours = new Behaviours(navigator);
        edits = world;
    }

    Answer answer(Request request) {
        if (request.verb() == Request.Verb.NPC) {
            return actFor(request.word(0));
        }
        int x = request.coordinate(0);
        int y = request.coordinate(1);
        return switch (request.verb()) {
            case ROUTE -> routed(navigator.route(x, y, request.coordinate(2), request.coordinate(3), route));
            case DISTANCE -> distance(x, y, request.coordinate(2), request.coordinate(3));
            case BLOCK -> done(() -> edits.block(x, y));
            case OPEN -> done(() -> edits.open(x, y));
            case COST -> done(() -> edits.cost(x, y, request.number(2)));
            case LINK -> done(() -> edits.link(x, y, request.coordinate(2), request.coordinate(3), request.number(4)));
            case UNLINK -> done(() -> edits.unlink(x, y, request.coordinate(2), request.coordinate(3)));
            case WATCHED -> watched(watcher(request, 0));
            case FLANK -> routed(behaviours.flank(x, y, watcher(request, 2), side(request, 7), route));
            case FLEE -> routed(behaviours.flee(x, y, request.number(2), cells(request, 3), route));
            case WEAVE -> routed(behaviours.weave(x, y, request.coordinate(2), request.coordinate(3), route));
            case WANDER -> routed(behaviours.wander(x, y, request.number(2), request.whole(3), route));
            case NPC -> throw new AssertionError("answered above");
        };
    }

    private Answer actFor(String id) {
        Npc npc = id.equals("-") ? null : npcs.computeIfAbsent(id, key -> world.npc(profile));
        edits = npc == null ? world : npc;
        return done(() -> navigator.actFor(npc));
    }

    private Answer done(Runnable change) {
        change.run();
        return answer.status("ok");
    }

    private Answer routed(Status status) {
        return answer.route(status, route);
    }

    private Answer distance(int x, int y, int goalX, int goalY) {
        double cost = navigator.distance(x, y, goalX, goalY);
        return cost == Double.POSITIVE_INFINITY
                ? answer.status(navigator.reachability(x, y, goalX, goalY))
                : answer.status(Status.FOUND).cost(cost);
    }

    private Answer watched(Watcher target) {
        Status status = behaviours.watched(target, cells);
        return status == Status.FOUND ? answer.status(status).cells("cells", cells) : answer.status(status);
    }

    private Watcher watcher(Request request, int first) {
        return watcher.at(request.coordinate(first), request.coordinate(first + 1))
                .facing(request.number(first + 2), request.number(first + 3))
                .radius(request.number(first + 4));
    }

    private Cells cells(Request request, int first) {
        cells.clear();
        for (int i = first; i < request.size(); i += 2) {
            cells.add(request.coordinate(i), request.coordinate(i + 1));
        }
        return cells;
    }

    private static Side side(Request request, int index) {
        if (index == request.size()) {
            return Side.EITHER;
        }
        return switch (request.word(index).toLowerCase(Locale.ROOT)) {
            case "left" -> Side.LEFT;
            case "right" -> Side.RIGHT;
            default -> throw request.refusal(index, "left or right");
        };
    }
}
