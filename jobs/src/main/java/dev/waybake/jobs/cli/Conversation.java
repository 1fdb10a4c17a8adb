package dev.waybake.jobs.cli;

import dev.waybake.World;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Answers the requests of {@code query}. */
final class Conversation {
    private final Map<String, Verb> verbs = new LinkedHashMap<>();

    Conversation(World world, String profile) {
        Session session = new Session(world, profile);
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
        return new Request(line, verbs).answer();
    }
}
