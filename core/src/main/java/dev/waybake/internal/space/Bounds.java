package dev.waybake.internal.space;

import dev.waybake.map.Area;
import dev.waybake.map.MapInfo;
import org.jspecify.annotations.Nullable;

/** The smallest rectangle round the cells included since it was cleared. */
public final class Bounds {
    private int left;
    private int top;
    private int right;
    private int bottom;

    public Bounds() {
        clear();
    }

    public void clear() {
        left = Short.MAX_VALUE;
        top = Short.MAX_VALUE;
        right = 0;
        bottom = 0;
    }

    /** Becomes the rectangle of one of a map's areas or, for null, of the whole map. */
    public void setTo(MapInfo map, @Nullable Area area) {
        int first = area == null ? 0 : Cell.at(area.left() - map.originX(), area.top() - map.originY());
        int width = area == null ? map.width() : area.width();
        int height = area == null ? map.height() : area.height();
        set(first, first + Cell.at(width - 1, height - 1));
    }

    public void include(int cell) {
        left = Math.min(left, Cell.x(cell));
        top = Math.min(top, Cell.y(cell));
        right = Math.max(right, Cell.x(cell));
        bottom = Math.max(bottom, Cell.y(cell));
    }

    /** Whether it meets the rectangle that two cells span. */
    public boolean meets(int one, int other) {
        return Math.min(Cell.x(one), Cell.x(other)) <= right
                && Math.max(Cell.x(one), Cell.x(other)) >= left
                && Math.min(Cell.y(one), Cell.y(other)) <= bottom
                && Math.max(Cell.y(one), Cell.y(other)) >= top;
    }

    /** The rectangle's cell that is nearest to another. */
    public int nearest(int cell) {
        return nearest(Cell.x(cell), Cell.y(cell));
    }

    /** The same for a column and a row, which may be off the map. */
    public int nearest(int x, int y) {
        return Cell.at(Math.max(left, Math.min(right, x)), Math.max(top, Math.min(bottom, y)));
    }

    public boolean contains(int x, int y) {
        return x >= left && x <= right && y >= top && y <= bottom;
    }

    public void set(int first, int last) {
        clear();
        include(first);
        include(last);
    }

    /** The number of steps from a cell to the rectangle, were there no walls. */
    public int stepsFrom(int cell) {
        return Cell.steps(cell, nearest(cell));
    }

    /** The cost of a free leg to the rectangle from the nearest cell of another. */
    public long octileFrom(Bounds other, long straight, long diagonal) {
        int there = other.nearest(Cell.at(left, top));
        return Cell.octile(there, nearest(there), straight, diagonal);
    }

    /** Its top-left cell. */
    public int first() {
        return Cell.at(left, top);
    }

    /** Its bottom-right cell. */
    public int last() {
        return Cell.at(right, bottom);
    }
}
