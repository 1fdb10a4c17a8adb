package dev.waybake.internal.behaviour;

import dev.waybake.internal.space.Rules;
import dev.waybake.internal.space.Waypoints;
import dev.waybake.internal.util.IntList;
import dev.waybake.internal.util.LongList;
import dev.waybake.map.Link;
import org.jspecify.annotations.Nullable;

/** A route cell by cell, with what it has cost on reaching each. */
public final class Trail {
    private final IntList cells = new IntList();
    private final IntList legs = new IntList();
    private final LongList costs = new LongList();
    private boolean whole;

    /** Reads a route as far as the walker can follow it. */
    public void read(Walker walker, Waypoints route) {
        route.listCells(cells);
        legs.clear();
        costs.clear();
        whole = false;
        if (cells.isEmpty()) {
            return;
        }
        legs.add(Waypoints.WALK);
        costs.add(0);
        int waypoint = 1;
        for (int i = 1; i < cells.size(); i++) {
            int leg = route.leg(waypoint);
            long step = stepCost(walker, cell(i - 1), cell(i), route.link(waypoint));
            if (step >= Rules.NEVER) {
                cells.resize(i);
                return;
            }
            boolean arrived = cell(i) == route.cell(waypoint);
            legs.add(leg == Waypoints.LEAP && !arrived ? Waypoints.MID_LEAP : leg);
            costs.add(cost(i - 1) + step);
            waypoint += arrived ? 1 : 0;
        }
        whole = true;
    }

    /** Whether there was a route, and the walker could follow it to its end. */
    public boolean isWhole() {
        return whole;
    }

    public int size() {
        return cells.size();
    }

    int cell(int index) {
        return cells.get(index);
    }

    public long cost(int index) {
        return costs.get(index);
    }

    /** The kind of leg that reaches a cell; {@code MID_LEAP} for every cell inside a leap. */
    public int leg(int index) {
        return legs.get(index);
    }

    /** Puts another cell in the place of one. */
    void set(int index, int cell, long cost) {
        cells.set(index, cell);
        costs.set(index, cost);
    }

    private static long stepCost(Walker walker, int from, int to, @Nullable Link link) {
        if (link != null) {
            int count = walker.edges().outOf(from);
            for (int edge = 0; edge < count; edge++) {
                if (walker.edges().cell(edge) == to && walker.edges().isLink(edge)) {
                    return walker.rules().cost(link);
                }
            }
            return Rules.NEVER;
        }
        return walker.isKnight() ? walker.smallStepCost(from, to) : walker.moveCost(from, to);
    }
}
