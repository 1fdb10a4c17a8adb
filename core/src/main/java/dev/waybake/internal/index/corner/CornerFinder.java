package dev.waybake.internal.index.corner;

import dev.waybake.internal.hub.Edges;
import dev.waybake.internal.hub.Layout;
import dev.waybake.internal.hub.PortalFinder;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.Rules;
import dev.waybake.internal.util.IntList;

/** Corner portals, joined by free legs. */
final class CornerFinder implements PortalFinder {
    private final CornerBoard board;
    private final long straight;
    private final long diagonal;
    private final IntList seen = new IntList();

    CornerFinder(CornerBoard board, Layout layout) {
        this.board = board;
        straight = layout.stepDistance(Rules.STRAIGHT);
        diagonal = layout.stepDistance(Rules.DIAGONAL);
    }

    @Override
    public boolean isPortal(int cell) {
        return board.slants(cell) != 0;
    }

    @Override
    public void addEdges(int cell, int direction, Edges.Builder out) {
        seen.clear();
        board.portalsFrom(cell, board.slants(cell), seen);
        for (int i = 0; i < seen.size(); i++) {
            out.add(new int[] {cell, seen.get(i)}, 2, Cell.octile(cell, seen.get(i), straight, diagonal));
        }
    }
}
