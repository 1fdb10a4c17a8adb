package dev.waybake;

import dev.waybake.internal.edit.Terms;
import dev.waybake.internal.router.Router;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One navigator's routers. A live map takes time to change in proportion to the change, so there is one for each
 * profile and NPC's terms that were lately used, with and without temporary walls,
 * and for a few NPCs that have many edits.
 */
final class Routers {
    private static final int MOST_IN_A_LIST = 8;

    /** An NPC that has edited so many chunks gets a router to itself. */
    private static final int MANY_CHUNKS = 32;

    /** It keeps that until it has missed so many turns. Further NPCs share the one used last, which is still warm. */
    private static final int IDLE_TURNS = 1024;

    private final World world;
    private final boolean takesWarm;
    /** For each profile, the shared ones and then the owned ones. The one used last comes last. */
    private final List<List<Entry>> recent = new ArrayList<>();

    private final List<Npc.State> plain = new ArrayList<>();
    private @Nullable RouteTables tables;
    private long turn;

    Routers(World world) {
        this(world, true);
    }

    /** Only routers that will answer queries should take the one that the world has warmed. */
    Routers(World world, boolean takesWarm) {
        this.takesWarm = takesWarm;
        this.world = world;
        while (plain.size() < world.options().profiles().size()) {
            plain.add(Npc.State.plain(plain.size()));
            recent.add(new ArrayList<>());
            recent.add(new ArrayList<>());
        }
    }

    /** A router for a profile alone. */
    Router get(World.State shared, int profile) {
        return get(shared, null, plain.get(profile), false);
    }

    /** A router whose map shows the world's edits and an NPC's, and still has the temporary walls that it last had. */
    Router get(World.State shared, @Nullable Npc npc, Npc.State own, boolean walled) {
        int profile = own.profile();
        Terms terms = own.terms();
        Npc owner = own.edits().chunkCount() < MANY_CHUNKS ? null : npc;
        if (shared.tables() != tables) {
            tables = shared.tables();
            recent.forEach(List::clear);
        }
        List<Entry> entries = recent.get(2 * profile + (owner == null ? 0 : 1));
        int at = entries.size() - 1;
        while (at >= 0 && !entries.get(at).serves(owner, terms, walled)) {
            at--;
        }
        if (at < 0 && entries.size() == MOST_IN_A_LIST) {
            at = owner == null || turn - entries.get(0).turn > IDLE_TURNS ? 0 : MOST_IN_A_LIST - 1;
        }
        Entry entry = at >= 0 ? entries.remove(at) : new Entry(world.router(shared, profile));
        entry.turn = turn++;
        entries.add(entry);
        if (takesWarm && !walled && entry.router.work() == 0) {
            entry.router = world.warmer(entry.router, shared, profile);
        }
        entry.terms = terms;
        entry.owner = owner;
        if (entry.walled && !walled) {
            entry.router.map().walls().raise();
        }
        entry.walled = walled;
        entry.router.map().follow(shared.edits(), own.edits(), terms);

        return entry.router;
    }

    private static final class Entry {
        Router router;
        Terms terms = Terms.NONE;
        boolean walled;
        long turn;

        @Nullable
        Npc owner;

        Entry(Router router) {
            this.router = router;
        }

        @SuppressWarnings("ReferenceEquality")
        boolean serves(@Nullable Npc npc, Terms wanted, boolean withWalls) {
            return owner == npc && walled == withWalls && terms.equals(wanted);
        }
    }
}
