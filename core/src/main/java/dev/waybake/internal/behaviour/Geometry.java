package dev.waybake.internal.behaviour;

import dev.waybake.internal.edit.CellSet;
import dev.waybake.internal.live.LiveMap;
import dev.waybake.internal.space.Cell;
import dev.waybake.map.Costs;

/** Bodies and straight lines on a live map, in whole numbers. */
public final class Geometry {
    /** Above the square of any distance on a map. */
    private static final long FARTHEST = 1L << 32;

    private Geometry() {}

    /** The greatest whole square distance within a radius, forgiving the rounding in one such as the root of 13. */
    static long square(double radius) {
        return (long) Math.min(FARTHEST, radius * radius * (1 + 1e-12));
    }

    static long square(long dx, long dy) {
        return dx * dx + dy * dy;
    }

    /** The square of the distance between two cells. */
    public static long apart(int a, int b) {
        return square(Cell.x(a) - Cell.x(b), Cell.y(a) - Cell.y(b));
    }

    /** The square of the distance from a cell to the nearest cell of a body that is anchored at x, y. */
    static long gap(int x, int y, int size, int cell) {
        return square(
                Math.max(0, Math.max(x - Cell.x(cell), Cell.x(cell) - x - size + 1)),
                Math.max(0, Math.max(y - Cell.y(cell), Cell.y(cell) - y - size + 1)));
    }

    /** Whether a body that is anchored here covers any of the cells. */
    public static boolean covers(int anchor, int size, CellSet cells) {
        for (int j = 0; j < size; j++) {
            for (int i = 0; i < size; i++) {
                if (cells.contains(anchor + Cell.offset(i, j))) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Whether x, y is one of the eight cells round another, with no wall or wall's corner between them. */
    static boolean touches(LiveMap map, int cell, int x, int y) {
        return map.cellCost(x, y) != Costs.WALL
                && Cell.steps(cell, Cell.at(x, y)) == 1
                && inSight(map, cell, Cell.at(x, y));
    }

    /** Whether the line between two centres touches no wall, not even at a corner. */
    static boolean inSight(LiveMap map, int from, int to) {
        return isClear(map, from, to, false, Integer.MAX_VALUE);
    }

    /** Whether the body can slide between two anchors without overlapping a wall or ground dearer than this. */
    static boolean canSlide(LiveMap map, int from, int to, int dearest) {
        return isClear(map, from, to, true, dearest);
    }

    /** Visits the cells whose cross product with the line is so small that the line, or the body on it, meets them. */
    private static boolean isClear(LiveMap map, int from, int to, boolean body, int dearest) {
        int wide = Math.abs(Cell.x(to) - Cell.x(from));
        int tall = Math.abs(Cell.y(to) - Cell.y(from));
        int stepX = Cell.x(to) < Cell.x(from) ? -1 : 1;
        int stepY = Cell.y(to) < Cell.y(from) ? -1 : 1;
        int reach = body ? Math.max(0, wide + tall - 1) : (wide + tall) / 2;
        int first = 0;
        for (int j = 0; j <= tall; j++) {
            while (j * wide - first * tall > reach) {
                first++;
            }
            for (int i = first; i <= wide && i * tall - j * wide <= reach; i++) {
                int x = Cell.x(from) + i * stepX;
                int y = Cell.y(from) + j * stepY;
                int cost = body ? map.cost(x, y) : map.cellCost(x, y);
                if (cost == Costs.WALL || cost > dearest) {
                    return false;
                }
            }
        }
        return true;
    }
}
