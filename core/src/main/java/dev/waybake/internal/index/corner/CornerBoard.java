package dev.waybake.internal.index.corner;

import dev.waybake.internal.pipeline.ProfileMap;
import dev.waybake.internal.pipeline.Workspace;
import dev.waybake.internal.space.Bitboard;
import dev.waybake.internal.space.Box;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.UsableLinks;
import dev.waybake.map.Link;

/**
 * Corner portals as bitboards, and the scan for what a cell reaches <em>directly</em>: with no wall, and no portal that
 * could matter, on any shortest way. It is immutable.
 *
 * <p>A corner whose wall lies NE or SW matters only to legs heading SE or NW, which are <em>slant</em> 0; the others
 * are slant 1. The ends of links are portals of both slants. The board holds a window of the map, in a frame of wall, so
 * the window's outermost cells may lack corners that they have on the map.
 */
final class CornerBoard {
    static final int BOTH_SLANTS = 3;

    /** Is shown the cells that a scan reaches. */
    interface Sight {
        /**
         * The {@code length} cells that follow x, y along dx, dy; of these only the last can be a portal that counts.
         */
        void run(int x, int y, int dx, int dy, int length, boolean endsAtPortal);
    }

    private final UsableLinks links;

    private final Bitboard open;

    /** What to take from a cell's x and y for its place on the board. */
    private final int left;

    private final int top;
    /** For each slant, the walls and the portals, by rows and by columns. */
    private final Bitboard[] rowStops = new Bitboard[2];

    private final Bitboard[] columnStops = new Bitboard[2];

    CornerBoard(ProfileMap profileMap, UsableLinks links, Box window, Workspace workspace) {
        this.links = links;
        open = Bitboard.open(profileMap.ground(window, workspace), window);
        left = window.left() - 1;
        top = window.top() - 1;
        for (int slant = 0; slant < 2; slant++) {
            rowStops[slant] = open.wallsAndCorners(1, slant == 0 ? -1 : 1);
            for (Link link : links.all()) {
                for (int end : new int[] {links.from(link), links.to(link)}) {
                    if (window.contains(end)) {
                        rowStops[slant].set(Cell.x(end) - left, Cell.y(end) - top);
                    }
                }
            }
            columnStops[slant] = rowStops[slant].transposed();
        }
    }

    boolean isOpen(int cell) {
        return open.get(Cell.x(cell) - left, Cell.y(cell) - top);
    }

    /** A bit for each slant that this cell is a portal of. */
    int slants(int cell) {
        int x = Cell.x(cell) - left;
        int y = Cell.y(cell) - top;
        return open.get(x, y) ? (rowStops[0].get(x, y) ? 1 : 0) | (rowStops[1].get(x, y) ? 2 : 0) : 0;
    }

    /** A bit for each diagonal {@link Heading} step that points from this portal at a corner; all bits at a link. */
    int corners(int cell) {
        if (links.isEnd(cell)) {
            return -1;
        }
        int x = Cell.x(cell) - left;
        int y = Cell.y(cell) - top;
        int corners = 0;
        for (int step = 1; step < Heading.STEPS; step += 2) {
            if (open.hasCorner(x, y, Heading.dx(step), Heading.dy(step))) {
                corners |= 1 << step;
            }
        }
        return corners;
    }

    /** The corners of walls that point at this cell, less the nooks that it sits in. By Euler, four make a loop. */
    int quarterLoops(int cell) {
        int x = Cell.x(cell) - left;
        int y = Cell.y(cell) - top;
        if (!open.get(x, y)) {
            return 0;
        }
        int wallsAcross = (open.get(x - 1, y) ? 0 : 1) + (open.get(x + 1, y) ? 0 : 1);
        int wallsDown = (open.get(x, y - 1) ? 0 : 1) + (open.get(x, y + 1) ? 0 : 1);
        return (slants(cell) == 0 ? 0 : Integer.bitCount(corners(cell) & 0xff)) - wallsAcross * wallsDown;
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
        while (open.get(x + dx, y + dy) && open.get(x + dx, y) && open.get(x, y + dy)) {
            boolean portal = rowStops[slant].get(x + dx, y + dy);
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
        boolean portal = stop < limit && open.get(x + stop * dx, y + stop * dy);
        if (portal || end > 1) {
            sight.run(x + left, y + top, dx, dy, portal ? end : end - 1, portal);
        }
        return end;
    }

    /** The steps along an axis to the next stop. */
    private int run(int slant, int x, int y, int dx, int dy) {
        return dy == 0 ? rowStops[slant].run(x, y, dx) : columnStops[slant].run(y, x, dy);
    }
}
