package dev.waybake.jobs.cli;

import dev.waybake.Behaviours;
import dev.waybake.Cells;
import dev.waybake.Edits;
import dev.waybake.Navigator;
import dev.waybake.Npc;
import dev.waybake.Queries;
import dev.waybake.Route;
import dev.waybake.Side;
import dev.waybake.Status;
import dev.waybake.Watcher;
import dev.waybake.World;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/** Answers the requests of {@code query}, and keeps the edits that they make. */
final class Conversation {
    private static final String NOBODY = "-";

    private final World world;
    private final Map<String, Guide> guides = new HashMap<>();
    private final Map<String, Npc> npcs = new HashMap<>();
    private final Route route = new Route();
    private final Cells cells = new Cells();
    private final Watcher watcher = new Watcher();
    private final Answer answer = new Answer();
    private Edits edits;
    private Guide guide;

    /** What answers for one profile. */
    private record Guide(String profile, Navigator navigator, Queries queries, Behaviours behaviours) {
        Guide(String profile, Navigator navigator) {
            this(profile, navigator, new Queries(navigator), new Behaviours(navigator));
        }
    }

    Conversation(World world, String profile) {
        this.world = world;
        edits = world;
        guide = guideOf(profile);
    }

    Answer answer(Request request) {
        return switch (request.verb()) {
            case NPC -> actFor(request.word(0));
            case UNDO -> done(edits::undo);
            case PROFILE -> {
                guide = guideOf(request.name(0));
                yield actFor(NOBODY);
            }
            default -> answerAt(request.coordinate(0), request.coordinate(1), request);
        };
    }

    private Guide guideOf(String profile) {
        return guides.computeIfAbsent(profile, name -> new Guide(name, world.navigator(name)));
    }

    private Answer answerAt(int x, int y, Request request) {
        Navigator navigator = guide.navigator();
        Behaviours behaviours = guide.behaviours();
        return switch (request.verb()) {
            case ROUTE -> routed(navigator.route(x, y, request.coordinate(2), request.coordinate(3), route));
            case DISTANCE -> distance(x, y, request.coordinate(2), request.coordinate(3));
            case NEAREST -> routed(guide.queries().routeToNearest(x, y, cells(request, 2), route));
            case CELL -> cell(x, y);
            case BLOCK -> done(() -> edits.block(x, y));
            case OPEN -> done(() -> edits.open(x, y));
            case COST -> done(() -> edits.cost(x, y, request.number(2)));
            case TERRAIN -> done(() -> edits.set(x, y, request.name(2)));
            case REVERT -> done(() -> edits.revert(x, y));
            case LINK -> done(() -> edits.link(x, y, request.coordinate(2), request.coordinate(3), request.number(4)));
            case UNLINK -> done(() -> edits.unlink(x, y, request.coordinate(2), request.coordinate(3)));
            case WATCHED -> watched(watcher(request, 0));
            case CHASE ->
                routed(behaviours.chase(x, y, request.coordinate(2), request.coordinate(3), request.number(4), route));
            case FLANK -> routed(behaviours.flank(x, y, watcher(request, 2), side(request, 7), route));
            case FLEE -> routed(behaviours.flee(x, y, request.number(2), cells(request, 3), route));
            case WEAVE -> routed(behaviours.weave(x, y, request.coordinate(2), request.coordinate(3), route));
            case WANDER -> routed(behaviours.wander(x, y, request.number(2), request.whole(3), route));
            case NPC, UNDO, PROFILE -> throw new AssertionError("names no cell");
        };
    }

    private Answer actFor(String id) {
        Npc npc = id.equals(NOBODY) ? null : npcs.computeIfAbsent(id, key -> world.npc(guide.profile()));
        edits = npc == null ? world : npc;
        return done(() -> guide.navigator().actFor(npc));
    }

    private Answer done(Runnable change) {
        change.run();
        return answer.status("ok");
    }

    private Answer routed(Status status) {
        return answer.route(status, route);
    }

    private Answer distance(int x, int y, int goalX, int goalY) {
        double cost = guide.navigator().distance(x, y, goalX, goalY);
        return cost == Double.POSITIVE_INFINITY
                ? answer.status(guide.navigator().reachability(x, y, goalX, goalY))
                : answer.status(Status.FOUND).cost(cost);
    }

    private Answer cell(int x, int y) {
        if (!world.map().info().contains(x, y)) {
            return answer.status(Status.OUTSIDE);
        }
        answer.status(Status.FOUND).text("terrain", world.terrainAt(x, y).name());
        double cost = guide.navigator().costAt(x, y);
        return cost == Double.POSITIVE_INFINITY ? answer : answer.cost(cost);
    }

    private Answer watched(Watcher target) {
        Status status = guide.behaviours().watched(target, cells);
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
