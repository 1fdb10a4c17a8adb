package dev.waybake.live;

import dev.waybake.rules.Rules;
import dev.waybake.util.IntIndex;
import dev.waybake.util.LongList;

/** The cells at which a search may end, each with the extra that is to pay there. */
final class Goals {
    final CellSet set = new CellSet();

    private final IntIndex cells = new IntIndex();
    private final LongList extras = new LongList();
    private boolean hasExtras;
    private long version;

    void clear() {
        set.clear();
        cells.clear();
        extras.clear();
        hasExtras = false;
        version++;
    }

    void add(int cell, long extra) {
        int goal = cells.add(cell);
        if (goal == extras.size()) {
            extras.add(extra);
        }
        extras.set(goal, Math.min(extra, extras.get(goal)));
        set.add(cell);
        hasExtras |= extra != 0;
        version++;
    }

    int count() {
        return cells.size();
    }

    int cell(int goal) {
        return cells.key(goal);
    }

    long extra(int goal) {
        return extras.get(goal);
    }

    /** The extra at a cell, or {@code Rules.NEVER} if it is no goal. */
    long extraAt(int cell) {
        int goal = cells.find(cell);
        return goal < 0 ? Rules.NEVER : extras.get(goal);
    }

    boolean hasExtras() {
        return hasExtras;
    }

    /** A number that stays the same only while the goals do. */
    long version() {
        return version;
    }
}
