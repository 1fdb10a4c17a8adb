package dev.waybake;

import dev.waybake.internal.behaviour.Trail;
import dev.waybake.internal.space.Waypoints;
import dev.waybake.internal.util.IntList;
import dev.waybake.internal.util.LongList;
import java.util.Objects;

/** A route cut into turns. {@link Queries#turns} fills it. Reuse it; it belongs to one thread at a time. */
public final class Turns {
    private final IntList ends = new IntList();
    private final LongList costs = new LongList();
    private double unit = 1;

    /** No turns, for a query to fill. */
    public Turns() {}

    /** The number of turns; 0 if the route has no move. */
    public int count() {
        return ends.size();
    }

    /** The index among the route's cells of the one on which a turn ends. */
    public int end(int turn) {
        return ends.get(Objects.checkIndex(turn, count()));
    }

    /** What the moves of a turn cost. */
    public double cost(int turn) {
        return (double) costs.get(Objects.checkIndex(turn, count())) / unit;
    }

    void clear() {
        ends.clear();
        costs.clear();
    }

    /** The budgets are in units, of which so many make a cost of 1. */
    void cut(Trail trail, long firstBudget, long budget, long units) {
        unit = (double) units;
        long allowed = firstBudget;
        int start = 0;
        int end = 0;
        for (int next = 1; next < trail.size(); next++) {
            if (trail.leg(next) == Waypoints.MID_LEAP) {
                continue;
            }
            // A whole turn makes at least one move, however dear.
            if (trail.cost(next) - trail.cost(start) > allowed && (end > start || allowed < budget)) {
                add(trail, start, end);
                start = end;
                allowed = budget;
            }
            end = next;
        }
        if (end > start) {
            add(trail, start, end);
        }
    }

    private void add(Trail trail, int start, int end) {
        ends.add(end);
        costs.add(trail.cost(end) - trail.cost(start));
    }
}
