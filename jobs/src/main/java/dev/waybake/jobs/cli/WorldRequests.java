package dev.waybake.jobs.cli;

import dev.waybake.Rebake;
import dev.waybake.Status;
import dev.waybake.World;
import dev.waybake.map.BadInputException;
import dev.waybake.map.CellSide;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;

/** The requests of {@code query} about the world as a whole: its areas, its fences and its tables. */
final class WorldRequests {
    private final Session session;
    private final World world;
    private final Path source;

    WorldRequests(Session session, Path source) {
        this.session = session;
        this.source = source;
        world = session.world;
    }

    List<Verb> verbs() {
        return List.of(
                new Verb(
                        "areas",
                        r -> session.answer.status("ok").json("areas", Report.rows(MapFacts.areas(session.areas)))),
                new Verb("locate X Y", r -> locate(r.integer(0), r.integer(1))),
                new Verb("fenced X Y SIDE", r -> fenced(r.integer(0), r.integer(1), session.side(r.word(2)))),
                new Verb("prepare", r -> session.done(world::prepare)),
                new Verb("prefetch X Y RADIUS", r -> session.done(() -> prefetch(r))),
                new Verb("rebake [into=NAME]", r -> session.done(() -> rebake(r))));
    }

    private Answer locate(int x, int y) {
        return world.map().info().contains(x, y)
                ? session.answer.status(Status.FOUND).cell("cell", x, y).json("world", new int[] {x, y})
                : session.answer.status(Status.OUTSIDE);
    }

    private Answer fenced(int x, int y, CellSide side) {
        return world.map().info().contains(x, y)
                ? session.answer.status(Status.FOUND).json("fenced", world.isFenced(x, y, side))
                : session.answer.status(Status.OUTSIDE);
    }

    private void prefetch(Request request) {
        if (world.hasTables()) {
            world.tables().prefetch(request.integer(0), request.integer(1), request.integer(2));
        }
    }

    private void rebake(Request request) {
        String into = request.option("into");
        try {
            Path folder = into == null ? null : otherFolder(into, request);
            Rebake rebake = world.rebake(Runnable::run);
            rebake.refusal().ifPresent(why -> {
                throw new BadInputException(why);
            });
            if (folder != null) {
                rebake.saveTo(folder);
            }
            rebake.swap();
        } catch (IOException | UncheckedIOException | InvalidPathException e) {
            throw new BadInputException(String.valueOf(Failures.explain(e)), e);
        }
    }

    private Path otherFolder(String name, Request request) throws IOException {
        Path folder = Path.of(name);
        if (name.isEmpty()) {
            throw request.refusal("The folder has no name");
        }
        if (Files.exists(folder) && Files.isSameFile(folder, source)) {
            throw new BadInputException(
                    name + " is this command's input and would be overwritten; name another folder");
        }
        return folder;
    }
}
