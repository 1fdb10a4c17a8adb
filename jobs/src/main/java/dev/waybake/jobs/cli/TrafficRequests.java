package dev.waybake.jobs.cli;

import dev.waybake.Traffic;
import dev.waybake.map.Link;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The requests of {@code query} about the units of its one {@link Traffic}. */
final class TrafficRequests {
    private final Session session;
    private final Answer answer;
    private @Nullable Traffic made;

    TrafficRequests(Session session) {
        this.session = session;
        answer = session.answer;
    }

    List<Verb> verbs() {
        return List.of(
                new Verb("unit X Y", r -> unit(traffic().add(r.integer(0), r.integer(1), session.profile()))),
                new Verb(
                        "send UNIT GX GY",
                        r -> session.done(() -> traffic().send(r.integer(0), r.integer(1), r.integer(2)))),
                new Verb("step", r -> step(traffic())),
                new Verb(
                        "progress",
                        r -> answer.status("ok")
                                .json(
                                        "progress",
                                        each(unit -> traffic().progress(unit).label()))),
                new Verb("hold UNIT", r -> session.done(() -> traffic().hold(r.integer(0)))),
                new Verb("speed UNIT SPEED", r -> session.done(() -> traffic().setSpeed(r.integer(0), r.number(1)))),
                new Verb(
                        "put UNIT X Y",
                        r -> session.done(() -> traffic().put(r.integer(0), r.integer(1), r.integer(2)))),
                new Verb("remove UNIT", r -> session.done(() -> traffic().remove(r.integer(0)))),
                new Verb("unit-at X Y", r -> unit(traffic().unitAt(r.integer(0), r.integer(1)))),
                new Verb("save-traffic", r -> answer.saved(traffic().save())),
                new Verb(
                        "restore-traffic SAVED",
                        r -> session.done(() -> traffic().restore(r.bytes(0)))));
    }

    private Traffic traffic() {
        if (made == null) {
            made = new Traffic(session.world);
        }
        return made;
    }

    private Answer unit(int number) {
        answer.status("ok");
        return number == Traffic.NOBODY ? answer : answer.json("unit", number);
    }

    private Answer step(Traffic traffic) {
        traffic.step();
        IntFunction<@Nullable Link> link = unit -> traffic.has(unit) ? traffic.link(unit) : null;
        return answer.status("ok")
                .cells("units", traffic.added(), traffic::has, traffic::x, traffic::y)
                .links(IntStream.range(0, traffic.added()).filter(unit -> link.apply(unit) != null))
                .tags(traffic.added(), link);
    }

    /** Something of each unit by its number, and null for one that was removed. */
    private List<@Nullable Object> each(IntFunction<Object> fact) {
        List<@Nullable Object> facts = new ArrayList<>();
        for (int unit = 0; unit < traffic().added(); unit++) {
            facts.add(traffic().has(unit) ? fact.apply(unit) : null);
        }
        return facts;
    }
}
