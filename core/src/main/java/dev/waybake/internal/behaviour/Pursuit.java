package dev.waybake.internal.behaviour;

import dev.waybake.internal.search.Neighbours;
import dev.waybake.internal.util.IntIndex;
import dev.waybake.internal.util.IntList;

/** How many moves threats need to reach the cells round them, and where they would arrive from two sides at once. */
final class Pursuit {
    /** The moves of a cell beyond the flood. */
    static final int UNKNOWN = Integer.MAX_VALUE;

    /** Two sides are one if this many moves join them, which is too few to go round a pillar. On hexagons it is one fewer. */
    private static final int JOINED = 4;

    private final Walker hunter;
    private final Neighbours cells;
    // By the number of a cell: its moves, the cell before it, and the threat that it is reached from.
    private final IntList moves = new IntList();
    private final IntList parents = new IntList();
    private final IntList roots = new IntList();

    private final IntList sides = new IntList();
    private final IntIndex near = new IntIndex();

    Pursuit(Walker hunter) {
        this.hunter = hunter;
        cells = new Neighbours(hunter.search().flood());
    }

    /** Floods from the threats, by whole moves, until it has about this many cells. */
    void flood(IntList threats, int most) {
        cells.begin(hunter.search().flood());
        moves.clear();
        parents.clear();
        roots.clear();
        for (int i = 0; i < threats.size(); i++) {
            cells.add(threats.get(i));
            noteNew(0, i, i);
        }
        for (int at = 0; at < cells.size() && (cells.size() < most || isLevelWithTheLast(at)); at++) {
            cells.addEndsFrom(at);
            noteNew(moves.get(at) + 1, at, roots.get(at));
        }
    }

    int moves(int cell) {
        int at = cells.find(cell);
        return at < 0 ? UNKNOWN : moves.get(at);
    }

    /** Whether one threat has two ways to a cell, round either side of something, so that it cannot corner an NPC there. */
    boolean isAcrossALoop(int cell) {
        int at = cells.find(cell);
        if (at < 0 || moves.get(at) < 2) {
            return false;
        }
        int edges = cells.list(cell, true);
        if (edges
                        == (hunter.plane().isHexagonal()
                                ? hunter.plane().sides()
                                : hunter.rules().count())
                && !hunter.map().isSpecial(cell)) {
            return false;
        }
        sides.clear();
        for (int edge = 0; edge < edges; edge++) {
            int other = cells.findEnd(edge);
            if (other >= 0 && moves.get(other) <= moves.get(at) && roots.get(other) == roots.get(at)) {
                sides.add(cells.cell(moves.get(other) < moves.get(at) ? other : parents.get(other)));
            }
        }
        int first = cells.cell(parents.get(at));
        for (int i = 0; i < sides.size(); i++) {
            if (first != sides.get(i) && !areJoined(first, sides.get(i), moves.get(at))) {
                return true;
            }
        }
        return false;
    }

    /** Whether a few moves lead from one cell to another, by cells that the threats reach in fewer than so many. */
    private boolean areJoined(int one, int other, int below) {
        near.clear();
        near.add(one);
        for (int depth = hunter.plane().isHexagonal() ? 1 : 0, at = 0; depth < JOINED; depth++) {
            for (int end = near.size(); at < end; at++) {
                for (int edge = cells.list(near.key(at), false) - 1; edge >= 0; edge--) {
                    if (cells.end(edge) == other) {
                        return true;
                    }
                    if (moves(cells.end(edge)) < below) {
                        near.add(cells.end(edge));
                    }
                }
            }
        }
        return false;
    }

    private boolean isLevelWithTheLast(int at) {
        return at > 0 && moves.get(at) == moves.get(at - 1);
    }

    private void noteNew(int count, int parent, int root) {
        while (moves.size() < cells.size()) {
            moves.add(count);
            parents.add(parent);
            roots.add(root);
        }
    }
}
