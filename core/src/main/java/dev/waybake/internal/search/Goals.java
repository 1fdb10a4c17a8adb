package dev.waybake.internal.search;

import dev.waybake.internal.edit.CellSet;
import dev.waybake.internal.space.Bounds;
import dev.waybake.internal.util.IntList;

/** The cells at which a search may end. */
public final class Goals {
    public final CellSet set = new CellSet();
    public final IntList cells = new IntList();
    public final Bounds bounds = new Bounds();

    private long version;

    public void clear() {
        set.clear();
        cells.clear();
        bounds.clear();
        version++;
    }

    public void add(int cell) {
        set.add(cell);
        cells.add(cell);
        bounds.include(cell);
        version++;
    }

    /** A number that stays the same only while the goals do. */
    public long version() {
        return version;
    }
}
