package dev.waybake;

import dev.waybake.internal.edit.Overlay;
import dev.waybake.internal.router.Router;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * One navigator's searches. A live map takes time to change in proportion to the change, so there is one for each
 * profile and list of prices that was lately used, with and without blockers.
 */
final class Searches {
    private static final int MOST_PER_PROFILE = 8;

    private final World world;
    /** For each profile, the one used last comes last. */
    private final List<List<Entry>> recent = new ArrayList<>();

    private RouteTables tables;

    Searches(World world) {
        this.world = world;
        tables = world.tables();
        for (int profile = 0; profile < world.profileCount(); profile++) {
            recent.add(new ArrayList<>());
        }
    }

    /** A search whose map shows the world's edits and an NPC's, and still has the temporary walls that it last had. */
    Router get(World.State shared, int profile, Overlay own, int[] prices, boolean blocked) {
        if (shared.tables() != tables) {
            tables = shared.tables();
            recent.forEach(List::clear);
        }
        List<Entry> entries = recent.get(profile);
        int at = entries.size() - 1;
        while (at >= 0 && (entries.get(at).blocked != blocked || !Arrays.equals(entries.get(at).prices, prices))) {
            at--;
        }
        Entry entry = at >= 0 || entries.size() == MOST_PER_PROFILE
                ? entries.remove(Math.max(0, at))
                : new Entry(new Router(world.liveMap(shared, profile)));
        entries.add(entry);
        entry.prices = prices;
        entry.blocked = blocked;
        entry.search.map().follow(shared.edits(), own, prices);
        return entry.search;
    }

    private static final class Entry {
        final Router search;
        int[] prices = Npc.State.NO_PRICES;
        boolean blocked;

        Entry(Router search) {
            this.search = search;
        }
    }
}
