package dev.waybake;

import dev.waybake.internal.search.GoalList;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.util.IntList;
import dev.waybake.map.MapInfo;
import java.util.Objects;

/** A list of cells that a query reads or fills. Reuse it, and it allocates nothing once it has grown. */
public final class Cells {
    private final IntList xs = new IntList();
    private final IntList ys = new IntList();
    private long version;

    /** An empty list. */
    public Cells() {}

    /** Appends a cell, and returns this list. */
    public Cells add(int x, int y) {
        xs.add(x);
        ys.add(y);
        version++;
        return this;
    }

    /** Empties the list, and returns it. */
    public Cells clear() {
        xs.clear();
        ys.clear();
        version++;
        return this;
    }

    /** The number of cells. */
    public int size() {
        return xs.size();
    }

    /** The column of a cell. */
    public int x(int index) {
        return xs.get(Objects.checkIndex(index, size()));
    }

    /** The row of a cell. */
    public int y(int index) {
        return ys.get(Objects.checkIndex(index, size()));
    }

    /** The first place of this cell in the list, or -1. */
    public int indexOf(int x, int y) {
        for (int i = 0; i < size(); i++) {
            if (xs.get(i) == x && ys.get(i) == y) {
                return i;
            }
        }
        return -1;
    }

    /** A number that stays the same only while the list does. */
    long version() {
        return version;
    }

    /** Fills {@code out} with the cells that are on a map. */
    void list(MapInfo map, GoalList out) {
        out.clear();
        for (int i = 0; i < size(); i++) {
            if (map.contains(xs.get(i), ys.get(i))) {
                out.add(Cell.at(xs.get(i) - map.originX(), ys.get(i) - map.originY()));
            }
        }
    }

    /** Appends a cell that is counted from this map's top left. */
    void add(MapInfo map, int cell) {
        add(Cell.x(cell) + map.originX(), Cell.y(cell) + map.originY());
    }
}
