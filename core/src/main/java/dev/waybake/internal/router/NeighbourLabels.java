package dev.waybake.internal.router;

import dev.waybake.internal.search.Descent;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.Waypoints;

/** The distances round one cell, each asked of an aimed router. On an edited map each is a search, so it spares them. */
final class NeighbourLabels implements Descent.Labels {
    private final Router router;
    private final DistanceField field;
    private final Waypoints firstLeg = new Waypoints();
    /** A neighbour that is known to lie on a cheapest route from the centre. */
    private int ahead;

    NeighbourLabels(Router router, DistanceField field) {
        this.router = router;
        this.field = field;
    }

    /** Turns to a cell, and returns its distance; or -1 if that is slow to find, as those of its neighbours then are. */
    long centreOn(int cell) {
        firstLeg.clear();
        firstLeg.add(cell);
        long distance = router.strategy().isAsBaked() ? at(cell) : router.quickFirstLegFrom(cell, firstLeg);
        boolean walks = firstLeg.count() > 1 && firstLeg.leg(1) == Waypoints.WALK;
        ahead = walks ? Cell.toward(cell, firstLeg.cell(1)) : Cell.NONE;
        return distance;
    }

    @Override
    public long at(int cell) {
        return router.estimateFrom(cell);
    }

    @Override
    public boolean matches(int cell, long label) {
        return cell == ahead || (field.least(cell) <= label && router.leastFrom(cell) <= label && at(cell) == label);
    }
}
