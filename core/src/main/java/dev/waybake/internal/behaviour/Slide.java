package dev.waybake.internal.behaviour;

import dev.waybake.internal.edit.Chunk;
import dev.waybake.internal.live.LiveMap;
import dev.waybake.internal.live.Openings;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.Stops;
import dev.waybake.map.Costs;
import dev.waybake.map.Fence;
import dev.waybake.map.Grid;

/** A body that goes in a straight line overlaps the places whose cross product with that line is small enough. */
final class Slide {
    private Slide() {}

    /** Whether it overlaps no wall, no ground dearer than this, and no fence that stops steps in its direction. */
    static boolean isClear(Walker walker, int from, int to, int dearest) {
        LiveMap map = walker.map();
        return map.rules().grid().isHexagonal()
                ? overHexagons(map, from, to, dearest)
                : overSquares(map, walker.search().openings(), from, to, dearest);
    }

    private static boolean overSquares(LiveMap map, Openings open, int from, int to, int dearest) {
        int wide = Math.abs(Cell.x(to) - Cell.x(from));
        int tall = Math.abs(Cell.y(to) - Cell.y(from));
        int stepX = Cell.x(to) < Cell.x(from) ? -1 : 1;
        int stepY = Cell.y(to) < Cell.y(from) ? -1 : 1;
        int reach = Math.max(0, wide + tall - 1);
        boolean fenced = map.hasStops();
        boolean even = !fenced && map.isFlat() && !isBarred(map.cost(Cell.x(from), Cell.y(from)), dearest);
        int first = 0;
        int last = 0;
        for (int j = 0; j <= tall; j++) {
            while (j * wide - first * tall > reach) {
                first++;
            }
            int y = Cell.y(from) + j * stepY;
            int leftInChunk = stepY < 0 ? y % Chunk.SIDE : Chunk.SIDE - 1 - y % Chunk.SIDE;
            if (j == 0 || leftInChunk == Chunk.SIDE - 1) {
                // The rows of one chunk are tried together first.
                int more = Math.min(tall - j, leftInChunk);
                int farthest = tall == 0 ? wide : Math.min(wide, (reach + (j + more) * wide) / tall);
                int left = Cell.x(from) + (stepX < 0 ? -farthest : first);
                int top = stepY < 0 ? y - more : y;
                if (open.costOf(left, top, left + farthest - first, top + more)
                        <= Math.min(dearest, Openings.UNEVEN - 1)) {
                    j += more;
                    continue;
                }
            }
            while (last < wide && (last + 1) * tall - j * wide <= reach) {
                last++;
            }
            int west = Cell.x(from) + (stepX < 0 ? -last : first);
            if (even && !isGround(open, west, west + last - first, y)) {
                return false;
            }
            for (int i = first; i <= last && !even; i++) {
                int x = Cell.x(from) + i * stepX;
                if (isBarred(map.cost(x, y), dearest)) {
                    return false;
                }
                int stops = fenced ? map.stops(x, y) : 0;
                if (stops != 0) {
                    boolean goesAcross = i < last;
                    boolean goesDown = j < tall && (j + 1) * wide - i * tall <= reach;
                    if ((goesAcross && (stops >> Stops.straight(stepX, 0) & 1) != 0)
                            || (goesDown && (stops >> Stops.straight(0, stepY) & 1) != 0)) {
                        return false;
                    }
                }
            }
        }
        return true;
    }

    /** Whether a stretch of a row has no wall. */
    private static boolean isGround(Openings open, int left, int right, int y) {
        for (int x = left; x <= right; x = (x | Openings.SIDE - 1) + 1) {
            long wanted = (2L << Math.min(right, x | Openings.SIDE - 1)) - (1L << x);
            if ((open.word(x, y) & wanted) != wanted) {
                return false;
            }
        }
        return true;
    }

    private static boolean overHexagons(LiveMap map, int from, int to, int dearest) {
        Plane plane = Plane.of(map.rules().grid());
        int dx = plane.across(from, to);
        int dy = plane.down(from, to);
        Wedge wedge = plane.wedgeOf(dx, dy);
        int toDepth = wedge.depth(dx, dy);
        int toAside = wedge.aside(dx, dy);
        for (int depth = 0; depth <= toDepth; depth++) {
            int below = depth == 0 ? 0 : (int) ((long) depth * toAside / toDepth);
            for (int aside = below - 1; aside <= below + 2; aside++) {
                int across = wedge.across(depth, aside);
                int down = wedge.down(depth, aside);
                int x = plane.x(plane.fineX(from) + across);
                int y = plane.y(plane.fineY(from) + down);
                if (overlaps(plane, wedge, dx, dy, across, down)
                        && (isBarred(map.cost(x, y), dearest)
                                || isFenced(map, wedge, dx, dy, across, down, map.fencesAt(x, y)))) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Whether a fence of a hexagon that it overlaps stops a step, not against its direction, to another that it does. */
    private static boolean isFenced(LiveMap map, Wedge wedge, int dx, int dy, int across, int down, int fences) {
        Grid grid = map.rules().grid();
        Plane plane = Plane.of(grid);
        for (int side = 0; side < plane.sides() && fences != 0; side++) {
            if ((fences & Fence.stopBit(grid.sides().get(side))) != 0
                    && plane.dot(dx, dy, plane.stepX(side), plane.stepY(side)) >= 0
                    && overlaps(plane, wedge, dx, dy, across + plane.stepX(side), down + plane.stepY(side))) {
                return true;
            }
        }
        return false;
    }

    /** Whether a hexagon that slides by one fine offset overlaps the one at another. */
    private static boolean overlaps(Plane plane, Wedge wedge, int dx, int dy, int across, int down) {
        if ((across == 0 && down == 0) || (across == dx && down == dy)) {
            return true;
        }
        long depth = wedge.depth(dx, dy);
        long aside = wedge.aside(dx, dy);
        // The two corners that stand out farthest from the line decide how wide a strip it sweeps.
        long width = Math.max(2 * depth - aside, depth + aside);
        return 3 * Math.abs((long) across * dy - (long) down * dx) < 4 * width
                && plane.dot(dx, dy, across, down) > 0
                && plane.dot(dx, dy, dx - across, dy - down) > 0;
    }

    private static boolean isBarred(int cost, int dearest) {
        return cost == Costs.WALL || cost > dearest;
    }
}
