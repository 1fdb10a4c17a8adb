package dev.waybake.jobs.cli;

import dev.waybake.Edits;
import dev.waybake.Npc;
import dev.waybake.Rebake;
import dev.waybake.World;
import dev.waybake.map.BadInputException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** The requests of {@code query} that change the world, an NPC, or which of them asks. */
final class EditRequests {
    private static final String NOBODY = "-";
    private static final String RECTANGLE = " [width=W] [height=H]";

    private final Session session;
    private final World world;
    private final Map<String, Npc> npcs = new HashMap<>();
    /** The requests that a batch may hold. */
    private final Map<String, Verb> edits = new LinkedHashMap<>();

    private interface Fill {
        void apply(Request request, int left, int top, int width, int height);
    }

    private interface StepChange {
        void apply(Edits edits, int x, int y, int toX, int toY);
    }

    EditRequests(Session session) {
        this.session = session;
        world = session.world;
        List.of(
                        fill(
                                "block X Y",
                                (r, x, y, width, height) -> session.edits().block(x, y, width, height)),
                        fill(
                                "open X Y",
                                (r, x, y, width, height) -> session.edits().open(x, y, width, height)),
                        fill(
                                "cost X Y C",
                                (r, x, y, width, height) -> session.edits().cost(x, y, width, height, r.number(2))),
                        fill(
                                "terrain X Y NAME",
                                (r, x, y, width, height) -> session.edits().set(x, y, width, height, r.name(2))),
                        fill(
                                "revert X Y",
                                (r, x, y, width, height) -> session.edits().revert(x, y, width, height)),
                        change("paste X Y W H C [C ...]", this::paste),
                        change(
                                "link X Y X Y C",
                                r -> session.edits()
                                        .link(r.integer(0), r.integer(1), r.integer(2), r.integer(3), r.number(4))),
                        step("unlink", Edits::unlink),
                        step("remove-link", Edits::removeLink),
                        step("revert-step", Edits::revertStep),
                        change("revert-all", r -> session.edits().revertAll()))
                .forEach(verb -> edits.put(verb.word, verb));
    }

    List<Verb> verbs() {
        List<Verb> verbs = new ArrayList<>(edits.values());
        verbs.addAll(List.of(
                change("batch EDIT; [EDIT; ...]", this::batch),
                change("undo", r -> session.edits().undo()),
                new Verb("save", r -> session.answer.saved(session.edits().save())),
                change("restore SAVED", r -> session.edits().restore(r.bytes(0))),
                change("profile NAME", r -> session.useProfile(r.name(0))),
                change("npc ID", r -> actFor(r.word(0))),
                change("npc-profile NAME", r -> npc(r).setProfile(r.name(0))),
                change("reprice C NAME", r -> npc(r).reprice(r.name(1), r.cost(0))),
                change("revert-prices", r -> npc(r).revertPrices()),
                change("prepare", r -> world.prepare()),
                change("prefetch X Y RADIUS", this::prefetch),
                change("rebake", r -> rebake())));
        return verbs;
    }

    private Verb change(String usage, Consumer<Request> change) {
        return new Verb(usage, r -> session.done(() -> change.accept(r)));
    }

    private Verb fill(String usage, Fill fill) {
        return change(
                usage + RECTANGLE,
                r -> fill.apply(r, r.integer(0), r.integer(1), r.integer("width", 1), r.integer("height", 1)));
    }

    private Verb step(String word, StepChange step) {
        return change(
                word + " X Y X Y",
                r -> step.apply(session.edits(), r.integer(0), r.integer(1), r.integer(2), r.integer(3)));
    }

    private void paste(Request request) {
        double[] costs =
                IntStream.range(4, request.size()).mapToDouble(request::cost).toArray();
        session.edits().paste(request.integer(0), request.integer(1), request.integer(2), request.integer(3), costs);
    }

    private void batch(Request request) {
        session.edits().batch(() -> {
            for (String line : request.name(0).split(";", -1)) {
                if (!line.isBlank()) {
                    new Request(line, edits).answer();
                }
            }
        });
    }

    private void actFor(String id) {
        session.actFor(
                id.equals(NOBODY)
                        ? null
                        : npcs.computeIfAbsent(
                                id, key -> world.npc(session.guide().profile())));
    }

    private Npc npc(Request request) {
        Npc npc = session.npc();
        if (npc == null) {
            throw request.refusal("This is for an NPC, so send 'npc ID' first");
        }
        return npc;
    }

    private void prefetch(Request request) {
        if (world.hasTables()) {
            world.tables().prefetch(request.integer(0), request.integer(1), request.integer(2));
        }
    }

    private void rebake() {
        Rebake rebake = world.rebake(Runnable::run);
        rebake.refusal().ifPresent(why -> {
            throw new BadInputException(why);
        });
        rebake.swap();
    }
}
