package dev.waybake.internal.behaviour;

import dev.waybake.internal.live.LiveMap;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.Stops;
import dev.waybake.map.CellSide;
import dev.waybake.map.Fence;
import dev.waybake.map.Grid;

/** The fences between two cells that are less than 2 apart, which have two ways between them unless they share a side. */
final class Fences {
    /** The square of the greatest distance between such cells. */
    static final int NEAR = 3;

    private Fences() {}

    /** Whether a fence lies on every way from one cell to the other, so that no blow reaches it. */
    static boolean part(LiveMap map, int from, int to) {
        return map.hasFences() && fencedWays(map, false, from, to) == 2;
    }

    /** Whether a fence lies on any way from one cell to the other. */
    static boolean hinder(LiveMap map, int from, int to) {
        return map.hasFences() && fencedWays(map, false, from, to) > 0;
    }

    /** Whether fences stop the body on every way from one anchor to the other or, if {@code strictly}, on any. */
    static boolean stopBody(LiveMap map, int from, int to, boolean strictly) {
        return map.hasFences() && fencedWays(map, map.size() > 1, from, to) > (strictly ? 0 : 1);
    }

    /** Whether a fence stops any step of the body from here. */
    static boolean adjoin(LiveMap map, int x, int y) {
        return map.stops(x, y) != Stops.of(map.rules().grid(), x, y, 0);
    }

    /** A step across a side counts as both ways. */
    private static int fencedWays(LiveMap map, boolean large, int from, int to) {
        Grid grid = map.rules().grid();
        int fenced = 0;
        for (int i = 0; i < grid.sides().size() && from != to; i++) {
            CellSide side = grid.sides().get(i);
            int x = grid.neighbourX(Cell.x(from), Cell.y(from), side);
            int y = grid.neighbourY(Cell.x(from), Cell.y(from), side);
            if (x == Cell.x(to) && y == Cell.y(to)) {
                return stops(map, large, Cell.x(from), Cell.y(from), side) ? 2 : 0;
            }
            if (grid.steps(x, y, Cell.x(to), Cell.y(to)) == 1) {
                boolean stopped = stops(map, large, Cell.x(from), Cell.y(from), side)
                        || stops(map, large, x, y, sideToward(grid, x, y, to));
                fenced += stopped ? 1 : 0;
            }
        }
        return fenced;
    }

    private static CellSide sideToward(Grid grid, int x, int y, int neighbour) {
        for (int i = 0; ; i++) {
            CellSide side = grid.sides().get(i);
            if (grid.neighbourX(x, y, side) == Cell.x(neighbour) && grid.neighbourY(x, y, side) == Cell.y(neighbour)) {
                return side;
            }
        }
    }

    /** Larger bodies are only on squares, whose stops have the bits of their fences. */
    private static boolean stops(LiveMap map, boolean large, int x, int y, CellSide side) {
        return ((large ? map.stops(x, y) : map.fencesAt(x, y)) & Fence.stopBit(side)) != 0;
    }
}
