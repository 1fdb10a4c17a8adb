package dev.waybake;

import dev.waybake.internal.edit.Terms;
import dev.waybake.internal.router.Router;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One navigator's routers. A live map takes time to change in proportion to the change, so there is one for each
 * profile and NPC's terms that were lately used, with and without temporary walls,
 * and for NPCs that have many edits.
 */
final class Routers {
    /** An NPC that has edited so many chunks gets a router to itself. */
    private static final int MANY_CHUNKS = 32;

    /** The most of the heap that such routers take, beyond the first few, is one part in this many. */
    private static final int HEAP_SHARE = 32;

    private final World world;
    private final boolean takesWarm;
    /** For each profile, the shared ones and then the owned ones. */
    private final List<RouterList> recent = new ArrayList<>();

    private final List<Npc.State> plain = new ArrayList<>();
    private @Nullable RouteTables tables;

    Routers(World world) {
        this(world, true);
    }

    /** Only routers that will answer queries should take the one that the world has warmed. */
    Routers(World world, boolean takesWarm) {
        this.takesWarm = takesWarm;
        this.world = world;
        long ownedBytes = Runtime.getRuntime().maxMemory()
                / HEAP_SHARE
                / world.options().profiles().size();
        while (plain.size() < world.options().profiles().size()) {
            plain.add(Npc.State.plain(plain.size()));
            recent.add(new RouterList(0));
            recent.add(new RouterList(ownedBytes));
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
            recent.forEach(RouterList::clear);
        }
        RouterList list = recent.get(2 * profile + (owner == null ? 0 : 1));
        RouterList.Entry entry = list.take(owner, terms, walled);
        entry = entry != null ? entry : new RouterList.Entry(world.router(shared, profile));
        list.put(entry);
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
}
