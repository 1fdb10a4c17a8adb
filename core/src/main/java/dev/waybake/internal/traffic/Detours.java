package dev.waybake.internal.traffic;

import dev.waybake.internal.space.Rules;

/**
 * How far a unit's neighbours are from its goal, judged by its way and so with no search. From a neighbour it can step
 * back onto the way, or walk beside it until the way itself makes the move that led there.
 */
final class Detours {
    /** How many of the way's next cells it may step back onto. */
    private static final int NEAR = 4;
    /** How many it may walk beside; and how many if it could else only go back, which wastes two whole moves. */
    private static final int BESIDE = 24;

    private static final int FAR_BESIDE = 128;

    /** What the way costs up to the end of each move, as far as it has been read. */
    private final long[] along = new long[FAR_BESIDE];

    private int read;
    /** The best detour meets the way at the end of this move, or at the unit's own cell if that is -1. */
    private int meeting;

    private boolean beside;

    /** Turns to another unit, or to one that has moved. */
    void begin() {
        read = 0;
    }

    /** How much farther from the goal a neighbour is than the unit, at most; {@link Rules#NEVER} if it cannot tell. */
    long farther(Unit unit, int neighbour) {
        Way way = unit.way;
        long least = unit.footing.cost(neighbour, unit.cell);
        meeting = -1;
        beside = false;
        for (int move = 0; move < Math.min(NEAR, way.size()); move++) {
            long back = way.at(move) == neighbour ? 0 : unit.footing.cost(neighbour, way.at(move));
            if (back < Rules.NEVER && along(unit, move) < Rules.NEVER && back - along(unit, move) <= least) {
                least = back - along(unit, move);
                meeting = move;
            }
        }
        int offset = neighbour - unit.cell;
        int turn = way.next() == neighbour ? -1 : firstMoveBy(way, offset, meeting < 0 ? FAR_BESIDE : BESIDE);
        long parallel = turn < 0 ? Rules.NEVER : costBeside(unit, offset, turn);
        if (parallel < Rules.NEVER && along(unit, turn) < Rules.NEVER && parallel - along(unit, turn) < least) {
            least = parallel - along(unit, turn);
            meeting = turn;
            beside = true;
        }
        return least;
    }

    /** Makes the way lead on from the neighbour to which the unit is about to move, and says whether it could. */
    boolean divert(Unit unit, int neighbour) {
        Way way = unit.way;
        if (way.next() == neighbour) {
            way.drop(1);
            return true;
        }
        begin();
        if (farther(unit, neighbour) >= Rules.NEVER) {
            return false;
        }
        if (beside) {
            way.shift(meeting, neighbour - unit.cell);
        } else if (meeting < 0) {
            way.prepend(unit.cell);
        } else {
            way.drop(way.at(meeting) == neighbour ? meeting + 1 : meeting);
        }
        return true;
    }

    private static int firstMoveBy(Way way, int offset, int moves) {
        for (int move = 1; move < Math.min(moves, way.size()); move++) {
            if (way.at(move) - way.at(move - 1) == offset) {
                return move;
            }
        }
        return -1;
    }

    /** The cost of the way's first moves, made at an offset. */
    private static long costBeside(Unit unit, int offset, int moves) {
        long cost = 0;
        int from = unit.cell;
        for (int move = 0; move < moves && cost < Rules.NEVER; move++) {
            cost += unit.footing.cost(from + offset, unit.way.at(move) + offset);
            from = unit.way.at(move);
        }
        return cost;
    }

    private long along(Unit unit, int move) {
        for (; read <= move; read++) {
            long step = unit.footing.cost(read == 0 ? unit.cell : unit.way.at(read - 1), unit.way.at(read));
            along[read] = Math.min(Rules.NEVER, step + (read == 0 ? 0 : along[read - 1]));
        }
        return along[move];
    }
}
