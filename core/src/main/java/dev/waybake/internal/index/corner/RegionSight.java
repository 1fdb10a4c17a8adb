package dev.waybake.internal.index.corner;

import dev.waybake.internal.space.Box;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.util.IntIndex;
import dev.waybake.internal.util.IntList;
import dev.waybake.internal.util.LongList;
import java.util.Arrays;

/**
 * Which cells of each of a region's tiles reach which portals directly. Each such pair of a tile and a portal is a
 * <em>view</em>. One scan from each portal fills whole runs of cells at once, which is far less work than a scan from
 * each cell.
 */
final class RegionSight implements CornerBoard.Sight {
    private static final long FIRST_COLUMN = 0x0101010101010101L;

    private final Box box;
    private final int tilesAcross;
    private final IntIndex portals = new IntIndex();
    private final IntList corners = new IntList();
    private final int[] firstView;
    private final IntList nextView = new IntList();
    private final IntList portalOfView = new IntList();
    private final LongList maskOfView = new LongList();
    /** The cells that the current scan has reached, by tile, and the tiles that have any. */
    private final long[] reached;

    private final IntList tilesReached = new IntList();

    /** {@code outside} holds the portals of other regions that see into this one. They must lie well inside the board. */
    RegionSight(CornerBoard board, Box box, int side, int[] outside) {
        this.box = box;
        tilesAcross = side / Tiles.STORED;
        firstView = new int[tilesAcross * tilesAcross];
        reached = new long[firstView.length];
        Arrays.fill(firstView, -1);
        findPortals(board);
        Arrays.stream(outside).forEach(portals::add);
        for (int portal = 0; portal < portals.size(); portal++) {
            int cell = portals.key(portal);
            corners.add(board.corners(cell));
            run(Cell.x(cell), Cell.y(cell), 0, 0, 1, true);
            board.scan(cell, board.slants(cell), this);
            while (!tilesReached.isEmpty()) {
                int tile = tilesReached.pop();
                nextView.add(firstView[tile]);
                firstView[tile] = portalOfView.size();
                portalOfView.add(portal);
                maskOfView.add(reached[tile]);
                reached[tile] = 0;
            }
        }
    }

    /** At least the steps from any of the region's cells to a portal that it reaches directly. */
    int longestLeg() {
        Box all = box;
        for (int portal = 0; portal < portals.size(); portal++) {
            all = all.with(portals.key(portal));
        }
        return Math.max(all.width(), all.height());
    }

    int tileCount() {
        return firstView.length;
    }

    /** A tile's top-left cell. */
    int origin(int tile) {
        return Cell.at(box.left() + tile % tilesAcross * Tiles.STORED, box.top() + tile / tilesAcross * Tiles.STORED);
    }

    /** A tile's first view, or -1. */
    int firstView(int tile) {
        return firstView[tile];
    }

    int nextView(int view) {
        return nextView.get(view);
    }

    /** The cell of a view's portal. */
    int portal(int view) {
        return portals.key(portalOfView.get(view));
    }

    /** The {@link CornerBoard#corners} of a view's portal. */
    int corners(int view) {
        return corners.get(portalOfView.get(view));
    }

    /** The cells that reach a view's portal, as in {@link TileBlock#bit}. */
    long mask(int view) {
        return maskOfView.get(view);
    }

    @Override
    public void run(int x, int y, int dx, int dy, int length, boolean endsAtPortal) {
        int left = Math.max(Math.min(x + dx, x + length * dx), box.left()) - box.left();
        int right = Math.min(Math.max(x + dx, x + length * dx), box.right() - 1) - box.left();
        int top = Math.max(Math.min(y + dy, y + length * dy), box.top()) - box.top();
        int bottom = Math.min(Math.max(y + dy, y + length * dy), box.bottom() - 1) - box.top();
        if (left > right || top > bottom) {
            return;
        }
        for (int row = top >> 3; row <= bottom >> 3; row++) {
            long rows = -1L << 8 * Math.max(0, top - 8 * row) & -1L >>> 8 * Math.max(0, 8 * row + 7 - bottom);
            for (int column = left >> 3; column <= right >> 3; column++) {
                int columns = 0xff << Math.max(0, left - 8 * column) & 0xff >> Math.max(0, 8 * column + 7 - right);
                int tile = row * tilesAcross + column;
                if (reached[tile] == 0) {
                    tilesReached.add(tile);
                }
                reached[tile] |= rows & columns * FIRST_COLUMN;
            }
        }
    }

    private void findPortals(CornerBoard board) {
        for (int y = box.top(); y < box.bottom(); y++) {
            for (int x = box.left(); x < box.right(); x++) {
                if (board.slants(Cell.at(x, y)) != 0) {
                    portals.add(Cell.at(x, y));
                }
            }
        }
    }
}
