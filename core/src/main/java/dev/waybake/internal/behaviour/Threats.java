package dev.waybake.internal.behaviour;

import dev.waybake.internal.router.DistanceField;
import dev.waybake.internal.search.GoalList;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.Rules;
import dev.waybake.internal.util.IntIndex;
import dev.waybake.internal.util.IntList;
import dev.waybake.map.Costs;

/** Those that an NPC runs from. A cell's <em>safety</em> is its distance from the nearest of them. */
public final class Threats {
    final Walker hunter;

    private final GoalList anchors;
    private final IntList cells = new IntList();
    private final IntIndex over = new IntIndex();
    private final Closest closest;
    private double near;

    public Threats(Walker hunter) {
        this.hunter = hunter;
        anchors = hunter.newGoals();
        closest = new Closest(hunter);
    }

    /** Forgets them all, and sets the cost within which they are near. */
    public void clear(double nearCost) {
        anchors.clear();
        cells.clear();
        near = nearCost;
    }

    /**
     * Adds one, and says false if it is on a wall. Where the hunter's body does not fit, it counts as standing over that
     * cell, or else as near to it as it can.
     */
    public boolean add(int cell) {
        if (hunter.map().cellCost(Cell.x(cell), Cell.y(cell)) == Costs.WALL) {
            return false;
        }
        if (hunter.ground(cell) != Costs.WALL) {
            place(cell);
            return true;
        }
        over.clear();
        hunter.addAnchorsOver(Cell.x(cell), Cell.y(cell), over);
        for (int i = 0; i < over.size(); i++) {
            place(over.key(i));
        }
        if (over.size() == 0) {
            place(closest.standable(cell));
        }
        return true;
    }

    IntList cells() {
        return cells;
    }

    /** The field of safeties, of which about so many will be read. */
    DistanceField danger(int asks) {
        DistanceField danger = hunter.search().field();
        danger.aim(anchors, false, asks);
        return danger;
    }

    /** The same field, which now floods as far as it is read. */
    DistanceField flooded() {
        anchors.clear();
        for (int i = 0; i < cells.size(); i++) {
            anchors.add(cells.get(i));
        }
        return danger(DistanceField.EVERYWHERE);
    }

    long safety(DistanceField danger, int cell) {
        return hunter.ground(cell) == Costs.WALL ? Rules.NEVER : danger.distance(cell);
    }

    boolean areNear(long safety) {
        return safety <= hunter.units(near);
    }

    /** Whether a runner covers a distance before they reach a cell of this safety or, with ties, no later. */
    boolean isFirst(Walker runner, long distance, long safety, boolean ties) {
        double mine = (double) distance * (double) hunter.rules().unit();
        double theirs = (double) safety * (double) runner.rules().unit();
        return safety >= Rules.NEVER || mine < theirs || (ties && mine == theirs);
    }

    private void place(int anchor) {
        if (anchor != Cell.NONE) {
            anchors.add(anchor);
            cells.add(anchor);
        }
    }
}
