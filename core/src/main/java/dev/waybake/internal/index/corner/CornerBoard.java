package dev.waybake.internal.index.corner;

import dev.waybake.internal.pipeline.ProfileMap;
import dev.waybake.internal.pipeline.Workspace;
import dev.waybake.internal.space.Bitboard;
import dev.waybake.internal.space.Box;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.Ground;
import dev.waybake.internal.space.Passages;
import dev.waybake.internal.space.Stops;
import dev.waybake.internal.space.UsableLinks;
import dev.waybake.map.Link;
import java.util.function.IntConsumer;

/**
 * Corner portals as bitboards, and the scan for what a cell reaches <em>directly</em>: with no wall or fence, and no
 * portal that could matter, on any shortest way. It is immutable.
 *
 * <p>A <em>corner</em> is a cell that has two straight steps but not the diagonal between them. One that lacks NE or SW
 * matters only to legs heading SE or NW, which are <em>slant</em> 0; the others are slant 1. The ends of links and of
 * {@link OneWaySteps} are portals of both slants. The board holds a window of the map, in a frame of wall, so the
 * window's outermost cells may lack corners that they have on the map.
 */
final class CornerBoard {
    static final int BOTH_SLANTS = 3;

    private static final int STRAIGHT_STEPS = 4;

    /** Is shown the cells that a scan reaches. */
    interface Sight {
        /**
         * The {@code length} cells that follow x, y along dx, dy; of these only the last can be a portal that counts.
         */
        void run(int x, int y, int dx, int dy, int length, boolean endsAtPortal);
    }

    private final UsableLinks links;

    private final OneWaySteps oneWay;
    private final Passages passages;
    private final Bitboard open;

    /** What to take from a cell's x and y for its place on the board. */
    private final int left;

    private final int top;
    /** For each slant: the walls and the portals. */
    private final Bitboard[] wallsAndPortals = new Bitboard[2];

    /** For each slant, then each straight step: those and the cells behind a fence, by lines along that step. */
    private final Bitboard[] stops = new Bitboard[2 * STRAIGHT_STEPS];

    CornerBoard(ProfileMap profileMap, Box window, Workspace workspace) {
        links = profileMap.linksIn(window);
        Ground ground = profileMap.ground(window, workspace);
        passages = new Passages(ground, window);
        oneWay = new OneWaySteps(ground, profileMap.rules(), window, passages);
        open = passages.open();
        left = window.left() - 1;
        top = window.top() - 1;
        Bitboard wallsAndEnds = open.inverted();
        IntConsumer addEnd = end -> {
            if (window.contains(end)) {
                wallsAndEnds.set(Cell.x(end) - left, Cell.y(end) - top);
            }
        };
        for (Link link : links.all()) {
            addEnd.accept(links.from(link));
            addEnd.accept(links.to(link));
        }
        oneWay.forEachEnd(addEnd);
        for (int slant = 0; slant < 2; slant++) {
            int dy = slant == 0 ? -1 : 1;
            wallsAndPortals[slant] =
                    wallsAndEnds.with((x, y) -> passages.corners(x, y, 1, dy) | passages.corners(x, y, -1, -dy));
            addStops(slant, 1, 0);
            addStops(slant, 0, 1);
        }
    }

    OneWaySteps oneWaySteps() {
        return oneWay;
    }

    boolean isOpen(int cell) {
        return open.get(Cell.x(cell) - left, Cell.y(cell) - top);
    }

    /** A bit for each slant that this cell is a portal of. */
    int slants(int cell) {
        int x = Cell.x(cell) - left;
        int y = Cell.y(cell) - top;
        return open.get(x, y) ? (wallsAndPortals[0].get(x, y) ? 1 : 0) | (wallsAndPortals[1].get(x, y) ? 2 : 0) : 0;
    }

    /** A bit for each diagonal {@link Heading} step that points from this portal at a corner; all bits at an end. */
    int corners(int cell) {
        return isEnd(cell) ? -1 : wallCorners(cell);
    }

    private boolean isEnd(int cell) {
        return links.isEnd(cell) || oneWay.isEnd(cell);
    }

    private int wallCorners(int cell) {
        int x = Cell.x(cell) - left;
        int y = Cell.y(cell) - top;
        int corners = 0;
        for (int step = 1; step < Heading.STEPS; step += 2) {
            if ((passages.corners(x, y, Heading.dx(step), Heading.dy(step)) & 1) != 0) {
                corners |= 1 << step;
            }
        }
        return corners;
    }

    /**
     * The corners that point at this cell, less the nooks that it sits in. By Euler, four make a loop; so do the two
     * ends of a link or of a one-way step.
     */
    int quarterLoops(int cell) {
        int x = Cell.x(cell) - left;
        int y = Cell.y(cell) - top;
        if (!open.get(x, y)) {
            return 0;
        }
        int wallsAcross = (passages.canStep(x, y, -1, 0) ? 0 : 1) + (passages.canStep(x, y, 1, 0) ? 0 : 1);
        int wallsDown = (passages.canStep(x, y, 0, -1) ? 0 : 1) + (passages.canStep(x, y, 0, 1) ? 0 : 1);
        return (slants(cell) == 0 ? 0 : Integer.bitCount(wallCorners(cell)) + (isEnd(cell) ? 2 : 0))
                - wallsAcross * wallsDown;
    }

    /** Shows each cell that this one reaches directly, once. Such a cell reaches this one directly too. */
    void scan(int cell, int slants, Sight sight) {
        int x = Cell.x(cell) - left;
        int y = Cell.y(cell) - top;
        for (int step = 0; step < Heading.STEPS; step++) {
            int dx = Heading.dx(step);
            int dy = Heading.dy(step);
            if (step % 2 == 0) {
                show(x, y, dx, dy, Math.min(run(0, x, y, dx, dy), run(1, x, y, dx, dy)), Integer.MAX_VALUE, sight);
            } else if ((slants & (dx == dy ? 1 : 2)) != 0) {
                scanQuadrant(x, y, dx, dy, sight);
            }
        }
    }

    private void scanQuadrant(int fromX, int fromY, int dx, int dy, Sight sight) {
        int slant = dx == dy ? 0 : 1;
        int x = fromX;
        int y = fromY;
        int across = run(slant, x, y, dx, 0);
        int down = run(slant, x, y, 0, dy);
        while (passages.canStep(x, y, dx, dy)) {
            boolean portal = wallsAndPortals[slant].get(x + dx, y + dy);
            sight.run(x + left, y + top, dx, dy, 1, portal);
            if (portal) {
                return;
            }
            x += dx;
            y += dy;
            if (across > 1) {
                across = show(x, y, dx, 0, run(slant, x, y, dx, 0), across, sight);
            }
            if (down > 1) {
                down = show(x, y, 0, dy, run(slant, x, y, 0, dy), down, sight);
            }
        }
    }

    /** Shows a run up to its stop, but short of where an earlier run stopped, and returns the new limit. */
    private int show(int x, int y, int dx, int dy, int stop, int limit, Sight sight) {
        int end = Math.min(stop, limit);
        boolean portal = stop < limit && passages.canStep(x + (stop - 1) * dx, y + (stop - 1) * dy, dx, dy);
        if (portal || end > 1) {
            sight.run(x + left, y + top, dx, dy, portal ? end : end - 1, portal);
        }
        return end;
    }

    /** The steps along an axis to the next stop. */
    private int run(int slant, int x, int y, int dx, int dy) {
        Bitboard lines = stops[slant * STRAIGHT_STEPS + Stops.straight(dx, dy)];
        return dy == 0 ? lines.run(x, y, dx) : lines.run(y, x, dy);
    }

    /** Lays out the stops of a step and of its opposite, which only fences make differ. */
    private void addStops(int slant, int dx, int dy) {
        Bitboard ahead = stopsAlong(slant, dx, dy);
        stops[slant * STRAIGHT_STEPS + Stops.straight(dx, dy)] = ahead;
        stops[slant * STRAIGHT_STEPS + Stops.straight(-dx, -dy)] =
                passages.hasFences() ? stopsAlong(slant, -dx, -dy) : ahead;
    }

    private Bitboard stopsAlong(int slant, int dx, int dy) {
        Bitboard rows = passages.hasFences()
                ? wallsAndPortals[slant].with((x, y) -> passages.fenced(x, y, -dx, -dy))
                : wallsAndPortals[slant];
        return dy == 0 ? rows : rows.transposed();
    }
}
