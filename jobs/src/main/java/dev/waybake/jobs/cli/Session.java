package dev.waybake.jobs.cli;

import dev.waybake.Behaviours;
import dev.waybake.Blockers;
import dev.waybake.Edits;
import dev.waybake.MoveRange;
import dev.waybake.Navigator;
import dev.waybake.Npc;
import dev.waybake.Queries;
import dev.waybake.Route;
import dev.waybake.Status;
import dev.waybake.World;
import dev.waybake.map.Areas;
import dev.waybake.map.CellSide;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the requests of one {@code query} share: who asks, round which blockers, and the routes that were found. */
final class Session {
    final World world;
    final Areas areas;
    final Answer answer;

    /** The last route. */
    Route route = new Route();

    @Nullable
    Blockers blockers;

    private final Map<String, Guide> guides = new HashMap<>();
    private final Map<String, Route> kept = new HashMap<>();
    private Guide guide;
    private @Nullable Npc npc;

    /** What answers for one profile. */
    record Guide(String profile, Navigator navigator, Queries queries, Behaviours behaviours, MoveRange range) {
        Guide(String profile, Navigator navigator) {
            this(profile, navigator, new Queries(navigator), new Behaviours(navigator), new MoveRange(navigator));
        }
    }

    Session(World world, String profile) {
        this.world = world;
        areas = Areas.of(world.map().info().areas());
        answer = new Answer(areas);
        guide = new Guide(profile, world.navigator(profile));
        guides.put(profile, guide);
    }

    void useProfile(String profile) {
        guide = guides.computeIfAbsent(profile, name -> new Guide(name, world.navigator(name)));
        npc = null;
    }

    void actFor(@Nullable Npc who) {
        npc = who;
    }

    @Nullable
    Npc npc() {
        return npc;
    }

    /** Whose edits requests now make. */
    Edits edits() {
        return npc == null ? world : npc;
    }

    /** The present profile's guide, acting for the present NPC. */
    Guide guide() {
        guide.navigator().actFor(npc);
        return guide;
    }

    /** The profile of the NPC, if one asks. */
    String profile() {
        return npc == null ? guide.profile() : npc.profile();
    }

    /** Keeps the last route under a name, and leaves no last route. */
    void keep(String id) {
        kept.put(id, route);
        route = new Route();
    }

    /** A kept route, or the last one for null. */
    Route route(@Nullable String id, Request request) {
        Route named = id == null ? route : kept.get(id);
        if (named == null) {
            throw request.refusal(String.valueOf(id), "the ID of a route that was kept");
        }
        return named;
    }

    CellSide side(String label) {
        return world.map().info().grid().side(label);
    }

    Answer routed(Status status) {
        return answer.route(status, route);
    }

    Answer done(Runnable change) {
        change.run();
        return answer.status("ok");
    }
}
