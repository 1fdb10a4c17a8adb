package dev.waybake.jobs.cli;

import dev.waybake.World;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Answers the requests of {@code query}. */
final class Conversation {
    private final Map<String, Verb> verbs = new LinkedHashMap<>();
    private final Session session;

    /** The source is the map or the tables that the world was read from. */
    Conversation(World world, String profile, Path source) {
        session = new Session(world, profile);
        Verb help = new Verb(
                "help",
                request -> session.answer
                        .status("ok")
                        .json(
                                "requests",
                                verbs.values().stream().map(verb -> verb.usage).toList()));
        Stream.of(
                        new RouteRequests(session).verbs(),
                        new ShapeRequests(session).verbs(),
                        new EditRequests(session).verbs(),
                        new WorldRequests(session, source).verbs(),
                        new BehaviourRequests(session).verbs(),
                        new SharedGoalRequests(session).verbs(),
                        new TrafficRequests(session).verbs(),
                        new FollowerRequests(session).verbs(),
                        List.of(help))
                .flatMap(List::stream)
                .forEach(verb -> verbs.put(verb.word, verb));
    }

    /** Answers a line that is not blank. */
    Answer answer(String line) {
        return new Request(line, verbs, session.areas).answer();
    }
}
