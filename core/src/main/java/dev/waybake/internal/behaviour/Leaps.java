package dev.waybake.internal.behaviour;

import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.Rules;
import dev.waybake.internal.space.Waypoints;
import dev.waybake.map.Grid;
import dev.waybake.map.Moves;
import dev.waybake.map.Profile;

/**
 * Knight leaps for those who are no knights: three of the walker's own straight steps. A leap's <em>order</em> is the
 * place, 0 to 2, of its sideways step.
 */
final class Leaps {
    static final int COUNT = 8;
    static final int STEPS = 3;
    private static final Rules KNIGHT = new Rules(Profile.DEFAULT.withMoves(Moves.KNIGHT), Grid.SQUARE);

    private Leaps() {}

    static int dx(int leap) {
        return KNIGHT.dx(leap);
    }

    static int dy(int leap) {
        return KNIGHT.dy(leap);
    }

    static int stepX(int leap, int order, int step) {
        return step == order ? dx(leap) % 2 : dx(leap) / 2;
    }

    static int stepY(int leap, int order, int step) {
        return step == order ? dy(leap) % 2 : dy(leap) / 2;
    }

    /** The cost of a leap in this order, or {@link Rules#NEVER}. */
    static long cost(Walker walker, int from, int leap, int order) {
        long cost = 0;
        int here = from;
        for (int step = 0; step < STEPS && cost < Rules.NEVER; step++) {
            cost += walker.moveCost(here, stepX(leap, order, step), stepY(leap, order, step));
            here += Cell.offset(stepX(leap, order, step), stepY(leap, order, step));
        }
        return Math.min(cost, Rules.NEVER);
    }

    /** Appends a legal leap from the last waypoint. A profile of custom moves makes it as three jumps. */
    static void append(Walker walker, int leap, int order, Waypoints out) {
        int here = out.last();
        for (int step = 0; step < STEPS; step++) {
            here += Cell.offset(stepX(leap, order, step), stepY(leap, order, step));
            if (walker.rules().moves() == Moves.CUSTOM) {
                out.add(here, Waypoints.JUMP);
            } else if (step == STEPS - 1) {
                out.add(here, Waypoints.LEAP);
            } else if (step == order || step + 1 == order) {
                out.add(here, Waypoints.MID_LEAP);
            }
        }
    }
}
