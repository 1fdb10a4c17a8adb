package dev.waybake;

import dev.waybake.internal.edit.Overlay;
import dev.waybake.internal.edit.Terms;
import dev.waybake.internal.router.Router;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One navigator's routers. A live map takes time to change in proportion to the change, so there is one for each
 * profile and NPC's terms that were lately used, with and without temporary walls.
 */
final class Routers {
    private static final int MOST_PER_PROFILE = 8;

    private final World world;
    private final boolean takesWarm;
    /** For each profile, the one used last comes last. */
    private final List<List<Entry>> recent = new ArrayList<>();

    private @Nullable RouteTables tables;

    Routers(World world) {
        this(world, true);
    }

    /** Only routers that will answer queries should take the one that the world has warmed. */
    Routers(World world, boolean takesWarm) {
        this.takesWarm = takesWarm;
        this.world = world;
        while (recent.size() < world.options().profiles().size()) {
            recent.add(new ArrayList<>());
        }
    }

    Router get(World.State shared, Npc.State own, boolean walled) {
        return get(shared, own.profile(), own.edits(), own.terms(), walled);
    }

    /** A router whose map shows the world's edits and an NPC's, and still has the temporary walls that it last had. */
    Router get(World.State shared, int profile, Overlay own, Terms terms, boolean walled) {
        if (shared.tables() != tables) {
            tables = shared.tables();
            recent.forEach(List::clear);
        }
        List<Entry> entries = recent.get(profile);
        int at = entries.size() - 1;
        while (at >= 0
                && (entries.get(at).walled != walled || !entries.get(at).terms.equals(terms))) {
            at--;
        }
        Entry entry = at >= 0 || entries.size() == MOST_PER_PROFILE
                ? entries.remove(Math.max(0, at))
                : new Entry(world.router(shared, profile));
        entries.add(entry);
        if (takesWarm && !walled && entry.router.work() == 0) {
            entry.router = world.warmer(entry.router, shared, profile);
        }
        entry.terms = terms;
        if (entry.walled && !walled) {
            entry.router.map().walls().raise();
        }
        entry.walled = walled;
        entry.router.map().follow(shared.edits(), own, terms);

        return entry.router;
    }

    private static final class Entry {
        Router router;
        Terms terms = Terms.NONE;
        boolean walled;

        Entry(Router router) {
            this.router = router;
        }
    }
}
