package dev.waybake;

import dev.waybake.internal.edit.CellSet;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.util.IntList;
import dev.waybake.map.MapInfo;

/**
 * Cells, such as those under other units, that are walls for the queries that are given this object. Those under the
 * asking NPC's own body, and those off the map, are ignored, so one set serves a whole army. Refilling it allocates
 * nothing once warm, and many threads can query with it while none changes it.
 */
public final class Blockers {
    /** The left, top, width and height of each rectangle. */
    private final IntList rectangles = new IntList();

    private long version;

    /** An empty set. */
    public Blockers() {}

    /** Adds a cell. */
    public Blockers add(int x, int y) {
        return add(x, y, 1, 1);
    }

    /** Adds a rectangle. */
    public Blockers add(int left, int top, int width, int height) {
        rectangles.add(left);
        rectangles.add(top);
        rectangles.add(width);
        rectangles.add(height);
        version++;
        return this;
    }

    /** Removes every cell. */
    public Blockers clear() {
        rectangles.clear();
        version++;
        return this;
    }

    /** A number that stays the same only while the cells do. */
    long version() {
        return version;
    }

    /** Fills {@code out} with the cells that are on the map. */
    void list(MapInfo map, CellSet out) {
        out.clear();
        for (int i = 0; i < rectangles.size(); i += 4) {
            long right = Math.min((long) rectangles.get(i) + rectangles.get(i + 2), map.originX() + map.width());
            long bottom = Math.min((long) rectangles.get(i + 1) + rectangles.get(i + 3), map.originY() + map.height());
            for (int row = Math.max(rectangles.get(i + 1), map.originY()); row < bottom; row++) {
                for (int column = Math.max(rectangles.get(i), map.originX()); column < right; column++) {
                    out.add(Cell.at(column - map.originX(), row - map.originY()));
                }
            }
        }
    }
}
