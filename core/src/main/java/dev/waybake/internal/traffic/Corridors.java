package dev.waybake.internal.traffic;

import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.Space;

/**
 * Tells when pushing would only drive another unit down a corridor from which it must come back, so that the two should
 * change places at the nearest junction instead. This is the swap of Okumura (2023), read from ways.
 */
final class Corridors {
    /** A junction farther back than this is not looked for. */
    private static final int LONGEST = 1024;

    private final CellOwners bodies;
    private int exit;

    Corridors(CellOwners bodies) {
        this.bodies = bodies;
    }

    /** Whether a unit should back out to a junction, and draw after it the one on its next cell. */
    boolean mustDrawOut(Unit unit, Unit ahead) {
        return unit.size == 1
                && ahead.size == 1
                && wouldTrap(unit, 0, ahead, 0)
                && hasJunction(unit, ahead.cell, unit.cell);
    }

    /** Whether a unit should stand aside for the one behind, which would else push it down the corridor that it enters. */
    boolean mustLetBy(Unit unit, Unit behind) {
        return unit.size == 1
                && behind.size == 1
                && !unit.way.isEmpty()
                && behind.way.afterNext() == unit.way.next()
                && wouldTrap(behind, 1, unit, 1)
                && hasJunction(unit, unit.way.next(), unit.cell);
    }

    /** Plays out the pushes, from the moment when each unit has made so many moves. */
    private boolean wouldTrap(Unit pusher, int pusherMoves, Unit pushed, int pushedMoves) {
        int behind = pusherMoves == 0 ? pusher.cell : pusher.way.at(pusherMoves - 1);
        int here = pusher.way.at(pusherMoves);
        boolean willing = true;
        int pushes = 0;
        for (; pusher.way.at(pusherMoves + pushes) == here; pushes++) {
            int exits = exits(pushed, here, behind, pushed.way.at(pushedMoves + pushes));
            if (exits > 1) {
                return false;
            }
            if (exits == 0) {
                return !willing || pushed.way.size() > pushedMoves + pushes;
            }
            willing &= pushed.way.at(pushedMoves + pushes) == exit;
            behind = here;
            here = exit;
        }
        return !willing && pusher.way.size() == pusherMoves + pushes;
    }

    /** Whether the corridor that leads from one cell through the next comes to a junction. */
    private boolean hasJunction(Unit unit, int start, int second) {
        int behind = start;
        int here = second;
        for (int steps = 0; steps < LONGEST && here != start; steps++) {
            int exits = exits(unit, here, behind, Cell.NONE);
            if (exits != 1) {
                return exits > 1;
            }
            behind = here;
            here = exit;
        }
        return false;
    }

    /** The ways on from a cell, counted up to 2. A dead end in which a unit rests is none, nor is a ledge unless it is wanted. */
    private int exits(Unit unit, int cell, int behind, int wanted) {
        Space space = unit.footing.space();
        int edges = space.outOf(cell);
        int exits = 0;
        exit = Cell.NONE;
        for (int edge = 0; edge < edges && exits < 2; edge++) {
            int next = space.cell(edge);
            if (next == behind
                    || next == exit
                    || (next != wanted && !space.isLink(edge) && unit.footing.isLedge(cell, next))) {
                continue;
            }
            Unit there = bodies.at(next);
            boolean shut = there != null && there.holds;
            if (there != null && !shut && there.isResting()) {
                shut = space.outOf(next) == 1;
                space.outOf(cell);
            }
            if (!shut) {
                exit = next;
                exits++;
            }
        }
        return exits;
    }
}
