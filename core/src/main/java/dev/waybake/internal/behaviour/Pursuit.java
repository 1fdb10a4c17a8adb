package dev.waybake.internal.behaviour;

import dev.waybake.internal.space.Space;
import dev.waybake.internal.util.IntIndex;
import dev.waybake.internal.util.IntList;

/** How many moves threats need to reach the cells round them, and where they would arrive from two sides at once. */
final class Pursuit {
    /** The moves of a cell beyond the flood. */
    static final int UNKNOWN = Integer.MAX_VALUE;

    /** Two sides are one if this many moves join them, which is too few to go round a pillar. On hexagons it is one fewer. */
    private static final int JOINED = 4;

    private final Walker hunter;
    private final IntIndex cells = new IntIndex();
    // By the number of a cell: its moves, the cell before it, and the threat that it is reached from.
    private final IntList moves = new IntList();
    private final IntList parents = new IntList();
    private final IntList roots = new IntList();

    private final IntList sides = new IntList();
    private final IntIndex near = new IntIndex();

    Pursuit(Walker hunter) {
        this.hunter = hunter;
    }

    /** Floods from the threats, by whole moves, until it has about this many cells. */
    void flood(IntList threats, int most) {
        cells.clear();
        moves.clear();
        parents.clear();
        roots.clear();
        for (int i = 0; i < threats.size(); i++) {
            add(threats.get(i), 0, i, i);
        }
        Space space = hunter.edges();
        for (int at = 0; at < cells.size() && (cells.size() < most || isLevelWithTheLast(at)); at++) {
            for (int edge = 0, edges = space.outOf(cells.key(at)); edge < edges; edge++) {
                add(space.cell(edge), moves.get(at) + 1, at, roots.get(at));
            }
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
        Space space = hunter.edges();
        int edges = space.into(cell);
        if (edges
                        == (hunter.plane().isHexagonal()
                                ? hunter.plane().sides()
                                : hunter.rules().count())
                && !hunter.map().isSpecial(cell)) {
            return false;
        }
        sides.clear();
        for (int edge = 0; edge < edges; edge++) {
            int other = cells.find(space.cell(edge));
            if (other >= 0 && moves.get(other) <= moves.get(at) && roots.get(other) == roots.get(at)) {
                sides.add(cells.key(moves.get(other) < moves.get(at) ? other : parents.get(other)));
            }
        }
        int first = cells.key(parents.get(at));
        for (int i = 0; i < sides.size(); i++) {
            if (first != sides.get(i) && !areJoined(first, sides.get(i), moves.get(at))) {
                return true;
            }
        }
        return false;
    }

    /** Whether a few moves lead from one cell to another, by cells that the threats reach in fewer than so many. */
    private boolean areJoined(int one, int other, int below) {
        Space space = hunter.edges();
        near.clear();
        near.add(one);
        for (int depth = hunter.plane().isHexagonal() ? 1 : 0, at = 0; depth < JOINED; depth++) {
            for (int end = near.size(); at < end; at++) {
                for (int edge = space.outOf(near.key(at)) - 1; edge >= 0; edge--) {
                    if (space.cell(edge) == other) {
                        return true;
                    }
                    if (moves(space.cell(edge)) < below) {
                        near.add(space.cell(edge));
                    }
                }
            }
        }
        return false;
    }

    private boolean isLevelWithTheLast(int at) {
        return at > 0 && moves.get(at) == moves.get(at - 1);
    }

    private void add(int cell, int count, int parent, int root) {
        if (cells.add(cell) == moves.size()) {
            moves.add(count);
            parents.add(parent);
            roots.add(root);
        }
    }
}
