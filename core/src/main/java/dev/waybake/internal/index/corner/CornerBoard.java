package dev.waybake.internal.index.corner;

import dev.waybake.internal.space.Adjacency;
import dev.waybake.internal.space.Bitboard;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.UsableLinks;
import dev.waybake.internal.util.IntList;
import dev.waybake.map.Link;
import dev.waybake.map.MapInfo;

/**
 * Corner portals as bitboards, and the scan for what a cell reaches <em>directly</em>: with no wall, and no portal that
 * could matter, on any shortest way. It is immutable.
 *
 * <p>A corner whose wall lies NE or SW matters only to legs heading SE or NW, which are <em>slant</em> 0; the others
 * are slant 1. The ends of links are portals of both slants. Inside, the map has a frame of wall, one cell thick.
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
    /** For each slant, the walls and the portals, by rows and by columns. */
    private final Bitboard[] rowStops = new Bitboard[2];

    private final Bitboard[] columnStops = new Bitboard[2];

    CornerBoard(Adjacency adjacency) {
        links = adjacency.links();
        open = Bitboard.open(adjacency.ground());
        for (int slant = 0; slant < 2; slant++) {
            rowStops[slant] = open.wallsAndCorners(1, slant == 0 ? -1 : 1);
            for (Link link : links.all()) {
                for (int end : new int[] {links.from(link), links.to(link)}) {
                    rowStops[slant].set(Cell.x(end) + 1, Cell.y(end) + 1);
                }
            }
            columnStops[slant] = rowStops[slant].transposed();
        }
    }

    static long bytes(MapInfo map) {
        return 5L * (map.width() + 66) * (map.height() + 66) / Byte.SIZE;
    }

    boolean isOpen(int cell) {
        return open.get(Cell.x(cell) + 1, Cell.y(cell) + 1);
    }

    /** A bit for each slant that this cell is a portal of. */
    int slants(int cell) {
        int x = Cell.x(cell) + 1;
        int y = Cell.y(cell) + 1;
        return open.get(x, y) ? (rowStops[0].get(x, y) ? 1 : 0) | (rowStops[1].get(x, y) ? 2 : 0) : 0;
    }

    /** A bit for each diagonal {@link Heading} step that points from this portal at a corner; all bits at a link. */
    int corners(int cell) {
        if (links.isEnd(cell)) {
            return -1;
        }
        int x = Cell.x(cell) + 1;
        int y = Cell.y(cell) + 1;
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
        int x = Cell.x(cell) + 1;
        int y = Cell.y(cell) + 1;
        if (!open.get(x, y)) {
            return 0;
        }
        int wallsAcross = (open.get(x - 1, y) ? 0 : 1) + (open.get(x + 1, y) ? 0 : 1);
        int wallsDown = (open.get(x, y - 1) ? 0 : 1) + (open.get(x, y + 1) ? 0 : 1);
        return (slants(cell) == 0 ? 0 : Integer.bitCount(corners(cell) & 0xff)) - wallsAcross * wallsDown;
    }

    /** Appends the portals that a cell reaches directly, along the axes and in the quadrants of these slants. */
    void portalsFrom(int cell, int slants, IntList out) {
        scan(cell, slants, (x, y, dx, dy, length, endsAtPortal) -> {
            if (endsAtPortal) {
                out.add(Cell.at(x + length * dx, y + length * dy));
            }
        });
    }

    /** Shows each cell that this one reaches directly, once. Such a cell reaches this one directly too. */
    void scan(int cell, int slants, Sight sight) {
        int x = Cell.x(cell) + 1;
        int y = Cell.y(cell) + 1;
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
            sight.run(x - 1, y - 1, dx, dy, 1, portal);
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
            sight.run(x - 1, y - 1, dx, dy, portal ? end : end - 1, portal);
        }
        return end;
    }

    /** The steps along an axis to the next stop. */
    private int run(int slant, int x, int y, int dx, int dy) {
        return dy == 0 ? rowStops[slant].run(x, y, dx) : columnStops[slant].run(y, x, dy);
    }
}
