package dev.waybake.internal.bake;

import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.Rules;
import dev.waybake.internal.table.Layout;
import dev.waybake.internal.util.IntList;
import dev.waybake.map.Moves;

/** Corner portals, joined by free legs. */
final class CornerFinder implements PortalStep.Finder {
    private final Subject subject;
    private final CornerBoard board;
    private final long straight;
    private final long diagonal;
    private final IntList seen = new IntList();
    private final Way way = new Way(Moves.EIGHT);

    CornerFinder(Subject subject, CornerBoard board, Layout layout) {
        this.subject = subject;
        this.board = board;
        straight = layout.stepDistance(Rules.STRAIGHT);
        diagonal = layout.stepDistance(Rules.DIAGONAL);
    }

    /** Scans go any distance, so any edit may matter; they are also too quick to be worth keeping. */
    @Override
    public String key() {
        return subject.key();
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
            way.begin(cell);
            way.add(seen.get(i));
            out.add(way.points(), Cell.octile(cell, seen.get(i), straight, diagonal));
        }
    }
}
