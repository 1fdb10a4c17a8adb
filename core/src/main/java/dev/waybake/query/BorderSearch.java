package dev.waybake.query;

import dev.waybake.rules.Cell;
import dev.waybake.rules.Rules;
import dev.waybake.rules.Waypoints;
import dev.waybake.table.RowBlock;
import dev.waybake.table.TableSet;
import dev.waybake.util.IntList;
import java.util.ArrayList;
import java.util.List;

/** Queries over border portals: each end searches its own sector, and reads the rows of the portals that it finds. */
final class BorderSearch extends BakedSearch {
    private final SectorEnd start;
    private final SectorEnd goalEnd;
    private final SectorFields fields;
    private final int hubMask;
    /** The rows that the goals wrote: their arrays, and where each starts and ends. */
    private final List<long[]> writtenRows = new ArrayList<>();

    private final IntList writtenBounds = new IntList();

    /** The portal by which the last start does best, or {@link Cell#NONE} if it needs none. */
    private int bestPortal;

    private int localGoal;

    BorderSearch(TableSet set, boolean backward) {
        super(set, backward);
        start = new SectorEnd(set, backward);
        goalEnd = new SectorEnd(set, !backward);
        fields = new SectorFields(set, !backward, this);
        hubMask = (int) ~distanceMask;
    }

    @Override
    public long distanceFrom(int from) {
        return toUnits(meet(from));
    }

    @Override
    public long estimateFrom(int from) {
        return fields.cost(from);
    }

    @Override
    void writeGoal(int goal, long extra) {
        fields.clear();
        IntList portals = goalEnd.portalsOf(goal);
        for (int k = 0; k < portals.size(); k++) {
            int cell = portals.get(k);
            RowBlock block = goalSide.rows(goalSide.regionAt(cell));
            int portal = block.portalAt(cell);
            long[] entries = block.entries();
            int first = block.rowStart(portal);
            int end = block.rowStart(portal + 1);
            writtenRows.add(entries);
            writtenBounds.add(first);
            writtenBounds.add(end);
            long leg = goalEnd.packedCost(cell) + extra;
            for (int i = first; i < end; i++) {
                int hub = (int) entries[i] & hubMask;
                toGoal[hub] = least(toGoal[hub], (entries[i] & distanceMask) + leg);
            }
        }
    }

    @Override
    void eraseGoals() {
        fields.clear();
        for (int row = 0; row < writtenRows.size(); row++) {
            long[] entries = writtenRows.get(row);
            for (int i = writtenBounds.get(2 * row), end = writtenBounds.get(2 * row + 1); i < end; i++) {
                toGoal[(int) entries[i] & hubMask] = FAR;
            }
        }
        writtenRows.clear();
        writtenBounds.clear();
    }

    @Override
    long trace(int from, Waypoints out, boolean whole) {
        long best = meet(from);
        if (best >= FAR) {
            return Rules.NEVER;
        }
        IntList points = writer.begin(out);
        if (bestPortal == Cell.NONE) {
            start.appendWayTo(localGoal, points);
        } else {
            int hub = (int) best & hubMask;
            start.appendWayTo(bestPortal, points);
            if (whole || bestPortal == from) {
                start.climb(bestPortal, hub, points);
                descend(hub, points);
            }
        }
        writer.finish(out);
        return toUnits(best);
    }

    /** The packed cost of the best route from a portal to any goal, above the hub that it passes. */
    long fromPortal(int cell) {
        RowBlock block = startSide.rows(startSide.regionAt(cell));
        int portal = block.portalAt(cell);
        long[] entries = block.entries();
        long best = FAR;
        for (int i = block.rowStart(portal), end = block.rowStart(portal + 1); i < end; i++) {
            best = least(best, entries[i] + (toGoal[(int) entries[i] & hubMask] & distanceMask));
        }
        return best;
    }

    private long meet(int from) {
        long best = FAR;
        IntList portals = start.portalsOf(from);
        for (int k = 0; k < portals.size(); k++) {
            long cost = start.packedCost(portals.get(k)) + fromPortal(portals.get(k));
            if (cost < best) {
                best = cost;
                bestPortal = portals.get(k);
            }
        }
        for (int goal = goals.size() - 1; goal >= 0; goal--) {
            long cost = start.packedCost(goals.get(goal)) + (extras.get(goal) & distanceMask);
            if (cost <= best) {
                best = cost;
                bestPortal = Cell.NONE;
                localGoal = goals.get(goal);
            }
        }
        return best;
    }

    /** Appends the points from a hub, which is the last so far, to the goal that is nearest to it. */
    private void descend(int hub, IntList points) {
        for (int goal = firstGoalOf(hub); ; goal += goalStride()) {
            int portal = goalEnd.portalToward(goals.get(goal), hub, toGoal[hub] - extras.get(goal));
            if (portal != Cell.NONE) {
                points.pop();
                int half = points.size();
                points.add(goals.get(goal));
                goalEnd.appendWayTo(portal, points);
                goalEnd.climb(portal, hub, points);
                points.reverseFrom(half);
                return;
            }
        }
    }
}
