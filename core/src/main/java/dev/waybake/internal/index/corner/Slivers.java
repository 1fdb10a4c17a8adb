package dev.waybake.internal.index.corner;

import dev.waybake.internal.hub.Layout;
import dev.waybake.internal.space.Rules;

/**
 * The room that table distances leave for the slivers of {@link StepLengths}. It must pass the number of steps in any
 * route, yet a tile's label has to hold a distance, a hub and a place in one long. So a large map gets the room that is
 * likely to fit, and its finished tables tell whether that was enough.
 *
 * @param openCells more than the steps and links of any route
 * @param portals about how many there are
 * @param freeLinks how many links cost nothing, and so count a sliver too
 * @param side the map's longer side, which distances must have the bits to cross
 */
record Slivers(Rules rules, long openCells, long portals, long freeLinks, int side) {
    /** The bits that a place in a tile seldom passes. */
    private static final int PLACE_BITS = 14;

    Layout makeRoomIn(Layout layout) {
        if (rules.hasStrictDiagonals()) {
            return layout;
        }
        int stepBits = Layout.bitsFor(layout.stepDistance(rules.diagonal()) / layout.tieScale());
        int spare = Long.SIZE - Layout.bitsFor(portals) - PLACE_BITS - stepBits;
        // A route has under that many steps, so a distance takes the room's bits twice.
        int bits = Math.min(spare / 2, spare - Layout.bitsFor(side));
        long room = Math.min(openCells + 1, 1L << Math.max(1, bits));
        return new Layout(
                layout.set(),
                layout.kind(),
                layout.sector(),
                layout.region(),
                layout.directions(),
                layout.grain(),
                (int) room,
                layout.groundCost());
    }

    /** Whether the slivers of a route that costs no more than so many steps stay below the least difference in cost. */
    boolean fit(Layout layout, double steps) {
        return rules.hasStrictDiagonals()
                || Math.min((double) openCells, steps + (double) freeLinks) < layout.tieScale();
    }
}
