package dev.waybake;

import dev.waybake.internal.edit.Terms;
import dev.waybake.internal.router.Router;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The routers that were lately used for one profile: a few in any case, and more while they fit some memory. */
final class RouterList {
    private static final int FEW = 8;

    /** An NPC keeps its router until it has missed so many turns. Those with none share the one used last, which is warm. */
    private static final int IDLE_TURNS = 1024;

    /** The one used last comes last. */
    private final List<Entry> entries = new ArrayList<>();

    private final long mostBytes;
    private long bytes;
    private long turn;

    /** A router, and what it last showed. */
    static final class Entry {
        Router router;
        Terms terms = Terms.NONE;
        boolean walled;

        @Nullable
        Npc owner;

        private long turn;
        private long bytes;

        Entry(Router router) {
            this.router = router;
        }

        @SuppressWarnings("ReferenceEquality")
        private boolean serves(@Nullable Npc npc, Terms wanted, boolean withWalls) {
            return owner == npc && walled == withWalls && terms.equals(wanted);
        }
    }

    RouterList(long mostBytes) {
        this.mostBytes = mostBytes;
    }

    /** Takes out the one that suits best, to be {@link #put} back; null if a new one should be made. */
    @Nullable
    Entry take(@Nullable Npc owner, Terms terms, boolean walled) {
        trim();
        int at = entries.size() - 1;
        while (at >= 0 && !entries.get(at).serves(owner, terms, walled)) {
            at--;
        }
        // Routers grow with use, so a quarter is left for that.
        if (at < 0 && entries.size() >= FEW && bytes >= mostBytes - mostBytes / 4) {
            at = owner == null || turn - entries.get(0).turn > IDLE_TURNS ? 0 : entries.size() - 1;
        }
        return at < 0 ? null : entries.remove(at);
    }

    void put(Entry entry) {
        entry.turn = turn++;
        entries.add(entry);
    }

    void clear() {
        entries.clear();
        bytes = 0;
    }

    /** Weighs the one used last, and drops the oldest while they take too much. */
    private void trim() {
        if (mostBytes > 0 && !entries.isEmpty()) {
            Entry last = entries.get(entries.size() - 1);
            bytes -= last.bytes;
            last.bytes = last.router.bytes();
            bytes += last.bytes;
        }
        while (bytes > mostBytes && entries.size() > FEW) {
            bytes -= entries.remove(0).bytes;
        }
    }
}
