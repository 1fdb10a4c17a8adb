package dev.waybake.jobs.cli;

import dev.waybake.Cells;
import dev.waybake.Follower;
import dev.waybake.Navigator;
import dev.waybake.Npc;
import dev.waybake.Progress;
import dev.waybake.map.Link;
import dev.waybake.map.WorldGrid;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The requests of {@code query} about followers, each of which keeps the profile or NPC that it was made for. */
final class FollowerRequests {
    private final Session session;
    private final Map<String, Walker> walkers = new HashMap<>();

    private record Walker(
            Follower follower,
            Navigator navigator,
            @Nullable Npc npc) {}

    FollowerRequests(Session session) {
        this.session = session;
    }

    List<Verb> verbs() {
        return List.of(
                new Verb("follower ID X Y", r -> session.done(() -> place(r))),
                new Verb("follow ID GX GY SPEED [smooth=true]", r -> session.done(() -> follow(r))),
                new Verb("update ID SECONDS", this::update));
    }

    private void place(Request request) {
        Navigator navigator = session.guide().navigator();
        Follower follower = new Follower(navigator, grid(), request.integer(1), request.integer(2));
        walkers.put(request.word(0), new Walker(follower, navigator, session.npc()));
    }

    private void follow(Request request) {
        int x = request.integer(1);
        int y = request.integer(2);
        boolean smooth = request.flag("smooth");
        follower(request).speed(request.number(3)).smooth(smooth).goal(x, y);
    }

    private Answer update(Request request) {
        Follower follower = follower(request);
        Progress progress = follower.update(request.number(1));
        int x = follower.cellX();
        int y = follower.cellY();
        int ownX = session.areas.ownX(x, y);
        int ownY = session.areas.ownY(x, y);
        WorldGrid grid = grid();
        double[] at = {
            follower.x() - (double) (grid.centreX(x, y) - grid.centreX(ownX, ownY)),
            follower.y() - (double) (grid.centreY(x, y) - grid.centreY(ownX, ownY))
        };
        Answer answer = session.answer
                .status("ok")
                .text("progress", progress.label())
                .cell("cell", x, y)
                .numbers("at", 2, axis -> at[axis])
                .numbers("heading", 2, axis -> axis == 0 ? follower.headingX() : follower.headingY());
        Link link = follower.link();
        return link == null
                ? answer
                : answer.cells(
                                "link",
                                new Cells().add(link.fromX(), link.fromY()).add(link.toX(), link.toY()))
                        .number("share", follower.linkShare())
                        .tag(link);
    }

    private WorldGrid grid() {
        return WorldGrid.yDown(session.world.map().info());
    }

    private Follower follower(Request request) {
        Walker walker = walkers.get(request.word(0));
        if (walker == null) {
            throw request.refusal(request.word(0), "the ID of a follower");
        }
        walker.navigator().actFor(walker.npc());
        return walker.follower();
    }
}
