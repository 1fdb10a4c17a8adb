package dev.waybake.internal.live;

import dev.waybake.internal.util.IntList;

/** The cells at which a search may end. */
final class Goals {
    final CellSet set = new CellSet();
    final IntList cells = new IntList();
    final Bounds bounds = new Bounds();

    private long version;

    void clear() {
        set.clear();
        cells.clear();
        bounds.clear();
        version++;
    }

    void add(int cell) {
        set.add(cell);
        cells.add(cell);
        bounds.include(cell);
        version++;
    }

    /** A number that stays the same only while the goals do. */
    long version() {
        return version;
    }
}
