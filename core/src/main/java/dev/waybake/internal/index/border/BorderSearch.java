package dev.waybake.internal.index.border;

import dev.waybake.internal.hub.HubLabels;
import dev.waybake.internal.hub.HubScratch;
import dev.waybake.internal.hub.HubSearch;
import dev.waybake.internal.hub.LabelBlock;
import dev.waybake.internal.hub.TableSet;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.Rules;
import dev.waybake.internal.space.Waypoints;
import dev.waybake.internal.util.IntList;

/** Queries over border portals: each end searches its own sector, and reads its portals' hub labels. */
final class BorderSearch extends HubSearch {
    private final HubLabels forward;
    private final HubLabels backward;
    private final SectorEnd start;
    private final SectorEnd goalEnd;
    private final SectorFields fields;
    private final int hubMask;

    /** The portal by which the last start does best, or {@link Cell#NONE} if it needs none. */
    private int bestPortal;

    private int localGoal;

    BorderSearch(TableSet set) {
        super(set);
        forward = set.forward();
        backward = set.backward();
        start = new SectorEnd(set, false, scratch.far);
        goalEnd = new SectorEnd(set, true, scratch.far);
        fields = new SectorFields(set, this);
        hubMask = scratch.toGoal.length - 1;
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
    protected void writeGoal(int goal, long extra) {
        fields.clear();
        long[] toGoal = scratch.toGoal;
        long distanceMask = scratch.distanceMask;
        IntList portals = goalEnd.portalsOf(goal);
        for (int k = 0; k < portals.size(); k++) {
            int cell = portals.get(k);
            LabelBlock block = backward.block(backward.regionAt(cell));
            int portal = block.portalAt(cell);
            long[] entries = block.entries();
            long leg = scratch.base + goalEnd.packedCost(cell) + extra + ((goals.size() - 1) & hubMask);
            for (int i = block.labelStart(portal), end = block.labelStart(portal + 1); i < end; i++) {
                HubScratch.lower(toGoal, (int) entries[i], (entries[i] & distanceMask) + leg);
            }
        }
    }

    @Override
    public void clearGoals() {
        super.clearGoals();
        fields.clear();
    }

    @Override
    protected long trace(int from, Waypoints out, boolean whole) {
        long best = meet(from);
        if (best >= scratch.far) {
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
        LabelBlock block = forward.block(forward.regionAt(cell));
        int portal = block.portalAt(cell);
        long[] entries = block.entries();
        long[] toGoal = scratch.toGoal;
        long distanceMask = scratch.distanceMask;
        long best = scratch.base + scratch.far;
        for (int i = block.labelStart(portal), end = block.labelStart(portal + 1); i < end; i++) {
            best = Math.min(best, entries[i] + (toGoal[(int) entries[i] & toGoal.length - 1] & distanceMask));
        }
        return best - scratch.base;
    }

    private long meet(int from) {
        long best = scratch.far;
        IntList portals = start.portalsOf(from);
        for (int k = 0; k < portals.size(); k++) {
            long cost = start.packedCost(portals.get(k)) + fromPortal(portals.get(k));
            if (cost < best) {
                best = cost;
                bestPortal = portals.get(k);
            }
        }
        for (int goal = goals.size() - 1; goal >= 0; goal--) {
            long cost = start.packedCost(goals.get(goal)) + extras.get(goal);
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
        // The scratch holds the low bits of the index of the goal that wrote it.
        for (int goal = (int) scratch.at(hub) & hubMask; ; goal += hubMask + 1) {
            int portal = goalEnd.portalToward(
                    goals.get(goal), hub, (scratch.at(hub) & scratch.distanceMask) - extras.get(goal));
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
