package dev.waybake.internal.behaviour;

import dev.waybake.internal.edit.CellSet;
import dev.waybake.internal.live.LiveMap;
import dev.waybake.internal.space.Cell;
import dev.waybake.map.Costs;

/** Bodies and distances on a live map, in whole numbers. */
public final class Geometry {
    /** Above the square of any distance on a map. */
    private static final long FARTHEST = 1L << 32;

    private Geometry() {}

    /** The greatest whole square distance within a radius, forgiving the rounding in one such as the root of 13. */
    static long square(double radius) {
        return (long) Math.min(FARTHEST, radius * radius * (1 + 1e-12));
    }

    /** The square of the distance from a cell to the nearest cell of a body that is anchored at x, y. */
    static long gap(Plane plane, int x, int y, int size, int cell) {
        int dx = plane.fineX(cell) - plane.fineX(x, y);
        int dy = plane.fineY(cell) - plane.fineY(x, y);
        return plane.square(Math.max(0, Math.max(-dx, dx - size + 1)), Math.max(0, Math.max(-dy, dy - size + 1)));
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

    /** Whether x, y is ground next to a cell, with no wall, fence or corner of one on the way to it. */
    static boolean touches(LiveMap map, int cell, int x, int y) {
        Plane plane = Plane.of(map.rules().grid());
        if (map.cellCost(x, y) == Costs.WALL || plane.steps(cell, Cell.at(x, y)) != 1) {
            return false;
        }
        boolean cornered = plane.apart(cell, Cell.at(x, y)) > 1
                && (map.cellCost(Cell.x(cell), y) == Costs.WALL || map.cellCost(x, Cell.y(cell)) == Costs.WALL);
        return !cornered && !Fences.hinder(map, Cell.at(x, y), cell);
    }
}
