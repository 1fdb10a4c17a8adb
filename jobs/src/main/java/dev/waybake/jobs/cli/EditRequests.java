package dev.waybake.jobs.cli;

import dev.waybake.Edits;
import dev.waybake.Npc;
import dev.waybake.World;
import dev.waybake.map.CellSide;
import dev.waybake.map.Fence;
import dev.waybake.map.Link;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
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

    private interface EdgeChange {
        void apply(Edits edits, int x, int y, CellSide side);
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
                        change("link X Y X Y C [tag=NAME]", this::link),
                        step("unlink", Edits::unlink),
                        step("remove-link", Edits::removeLink),
                        step("revert-step", Edits::revertStep),
                        change("fence X Y SIDE [one_way|clear]", this::fence),
                        edge("unfence", Edits::unfence),
                        edge("revert-fence", Edits::revertFence),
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
                change("deny NAME", r -> npc(r).deny(r.name(0))),
                change("allow NAME", r -> npc(r).allow(r.name(0))),
                change("revert-tags", r -> npc(r).revertTags())));
        return verbs;
    }

    private Verb change(String usage, Consumer<Request> change) {
        return new Verb(usage, r -> session.done(() -> change.accept(r)));
    }

    private Verb fill(String usage, Fill fill) {
        return change(usage + RECTANGLE, r -> {
            int width = r.integer("width", 1);
            int height = r.integer("height", 1);
            r.checkRectangle(width, height);
            fill.apply(r, r.integer(0), r.integer(1), width, height);
        });
    }

    private Verb step(String word, StepChange step) {
        return change(
                word + " X Y X Y",
                r -> step.apply(session.edits(), r.integer(0), r.integer(1), r.integer(2), r.integer(3)));
    }

    private Verb edge(String word, EdgeChange edge) {
        return change(
                word + " X Y SIDE",
                r -> edge.apply(session.edits(), r.integer(0), r.integer(1), session.side(r.word(2))));
    }

    private void link(Request r) {
        String tag = Objects.requireNonNullElse(r.option("tag"), "");
        session.edits().link(new Link(r.integer(0), r.integer(1), r.integer(2), r.integer(3), r.number(4), tag));
    }

    private void fence(Request r) {
        Fence fence = new Fence(r.integer(0), r.integer(1), session.side(r.word(2)));
        if (r.size() > 3) {
            fence = switch (r.word(3).toLowerCase(Locale.ROOT)) {
                case "one_way", "one-way" -> fence.asOneWay();
                case "clear" -> fence.asClear();
                default -> throw r.refusal(r.word(3), "one_way or clear");
            };
        }
        session.edits().fence(fence);
    }

    private void paste(Request request) {
        request.checkRectangle(request.integer(2), request.integer(3));
        double[] costs =
                IntStream.range(4, request.size()).mapToDouble(request::cost).toArray();
        session.edits().paste(request.integer(0), request.integer(1), request.integer(2), request.integer(3), costs);
    }

    private void batch(Request request) {
        session.edits().batch(() -> {
            for (String line : request.name(0).split(";", -1)) {
                if (!line.isBlank()) {
                    new Request(line, edits, session.areas).answer();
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
}
