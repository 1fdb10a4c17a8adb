package dev.waybake;

import dev.waybake.internal.live.Walls;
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

    /** Takes rectangles that are counted from the map's top left, right and bottom excluded. */
    @FunctionalInterface
    interface Rectangles {
        void add(int left, int top, int right, int bottom);
    }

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

    /** Hands on the part of each rectangle that is on the map. */
    void addTo(Rectangles out, MapInfo map) {
        for (int i = 0; i < rectangles.size(); i += 4) {
            int left = near(i, map.originX(), map.width());
            int top = near(i + 1, map.originY(), map.height());
            int right = far(i, map.originX(), map.width());
            int bottom = far(i + 1, map.originY(), map.height());
            if (left < right && top < bottom) {
                out.add(left, top, right, bottom);
            }
        }
    }

    /** Adds those that are within a body's length of a body at a cell, but not under it. */
    void addAround(int cell, int size, Walls walls, MapInfo map) {
        int x = Cell.x(cell);
        int y = Cell.y(cell);
        for (int i = 0; i < rectangles.size(); i += 4) {
            int left = Math.max(x - size, near(i, map.originX(), map.width()));
            int right = Math.min(x + 2 * size, far(i, map.originX(), map.width()));
            if (left < right) {
                int top = Math.max(y - size, near(i + 1, map.originY(), map.height()));
                int bottom = Math.min(y + 2 * size, far(i + 1, map.originY(), map.height()));
                walls.add(left, top, Math.min(right, x), bottom);
                walls.add(Math.max(left, x + size), top, right, bottom);
                walls.add(left, top, right, Math.min(bottom, y));
                walls.add(left, Math.max(top, y + size), right, bottom);
            }
        }
    }

    /** A rectangle's left or top side, counted from the map's and kept on it. */
    private int near(int at, int origin, int extent) {
        return (int) Math.max(0, Math.min(extent, (long) rectangles.get(at) - origin));
    }

    private int far(int at, int origin, int extent) {
        return (int) Math.max(0, Math.min(extent, (long) rectangles.get(at) + rectangles.get(at + 2) - origin));
    }
}
