package dev.waybake.internal.index.jump;

import dev.waybake.internal.edit.StepEdit;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.Rules;
import dev.waybake.internal.space.Waypoints;

/**
 * What breaks ties between equally cheap routes: first the free links that a route begins with, or an NPC that asks
 * again after each step could be sent to and fro for ever. Where a diagonal costs just one straight step or just two,
 * hops go on to count what the tables count as slivers, which makes jump points exact and routes straight.
 */
final class Hops {
    static final long LEADING_FREE_LINK = 1L << Integer.SIZE;

    /** Whether diagonals tie with straight steps. */
    final boolean tied;

    private final int straight;

    Hops(Rules rules) {
        tied = rules.bendsAtCorners() && !rules.hasStrictDiagonals();
        straight = rules.canZigzag() ? 0 : 1;
    }

    /** The slivers of the diagonal-first leg between two cells. */
    int between(int from, int to) {
        return tied ? (int) Cell.octile(from, to, straight, 1 - straight) : 0;
    }

    int ofLink(long cost) {
        return tied && cost == 0 ? 1 : 0;
    }

    long of(Waypoints route) {
        long hops = 0;
        for (int leg = 1; leg < route.count() && tied; leg++) {
            hops += route.leg(leg) == Waypoints.WALK
                    ? between(route.cell(leg - 1), route.cell(leg))
                    : ofLink(StepEdit.hundredths(route.link(leg)));
        }
        return hops;
    }
}
