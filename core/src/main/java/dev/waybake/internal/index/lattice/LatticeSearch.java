package dev.waybake.internal.index.lattice;

import dev.waybake.internal.hub.HubSearch;
import dev.waybake.internal.hub.SetFacts;
import dev.waybake.internal.space.Adjacency;
import dev.waybake.internal.space.Rules;
import dev.waybake.internal.space.Waypoints;
import dev.waybake.internal.util.IntList;

/** Queries over lattice portals: each end reads the rows of its entries, and only near ends are searched between. */
final class LatticeSearch extends HubSearch {
    private final LatticeEnd start;
    private final LatticeEnd goalEnd;
    private final LocalSearch local;
    private final boolean onDemand;

    /** The way from the goal to its stop. */
    private final IntList lastLegs = new IntList();

    /** For each goal, and one more: how many stops the goals before it have. A stop's count is its hubs' low bits. */
    private final IntList firstStop = new IntList();

    /** Whether the last start does best by a route that passes no portal. */
    private boolean isLocal;

    LatticeSearch(SetFacts set, Adjacency adjacency, LatticeTables forward, LatticeTables backward, boolean onDemand) {
        super(set, adjacency);
        this.onDemand = onDemand;
        start = new LatticeEnd(set, forward, backward, scratch);
        goalEnd = new LatticeEnd(set, backward, forward, scratch);
        local = new LocalSearch(set.layout(), adjacency, forward.entries(), backward.entries());
        firstStop.add(0);
    }

    @Override
    public void clearGoals() {
        super.clearGoals();
        firstStop.resize(1);
        releaseBlocks();
    }

    @Override
    public long distanceFrom(int from) {
        return toUnits(meet(from));
    }

    @Override
    protected long trace(int from, Waypoints out, boolean whole) {
        long best = meet(from);
        if (best >= scratch.far) {
            return Rules.NEVER;
        }
        IntList points = writer.begin(out);
        if (isLocal) {
            local.appendWay(points);
        } else {
            int before = points.size();
            start.appendWayTo(start.bestStop(), points);
            if (whole || points.size() == before) {
                passHub(start.bestHub(), points);
            }
        }
        writer.finish(out);
        return toUnits(best);
    }

    /** Blocks that the ends hold would outlive their place in the memory for tables that are read on demand. */
    private void releaseBlocks() {
        if (onDemand) {
            start.release();
            goalEnd.release();
        }
    }

    private long meet(int from) {
        turnTo(from);
        long byHub = start.read() >> scratch.lowBits;
        local.begin(from);
        for (int goal = 0; goal < goals.size(); goal++) {
            local.addGoal(goals.get(goal), extras.get(goal) >> scratch.lowBits);
        }
        long best = local.distance(byHub);
        isLocal = best < byHub;
        return best << scratch.lowBits;
    }

    /** Writes the goals that are new since the last start, and turns to this one, so that both wait for memory together. */
    private void turnTo(int from) {
        start.fetchEntries(from);
        for (int goal = firstStop.size() - 1; goal < goals.size(); goal++) {
            goalEnd.fetchEntries(goals.get(goal));
            goalEnd.enter(goals.get(goal));
            start.enter(from);
            int stops = goalEnd.turnTo(goals.get(goal));
            start.turnTo(from);
            goalEnd.fetchRows();
            goalEnd.write(extras.get(goal), firstStop.last());
            firstStop.add(firstStop.last() + stops);
        }
        start.turnTo(from);
        start.fetchRows();
    }

    /** Appends the points from the start's best stop, by way of a hub, to the goal that is nearest to that. */
    private void passHub(int hub, IntList points) {
        int stop = turnToNearestGoal(hub);
        lastLegs.clear();
        lastLegs.add(goalEnd.cell());
        goalEnd.appendWayTo(stop, lastLegs);
        start.beginAscent(start.bestStop());
        goalEnd.beginAscent(stop);
        releaseBlocks();
        Ascent.meet(start.ascent, goalEnd.ascent, hub);
        start.ascent.appendTo(points);
        int half = points.size() - 1;
        points.resize(half);
        points.addAll(lastLegs.array(), 0, lastLegs.size());
        goalEnd.ascent.appendTo(points);
        points.reverseFrom(half);
    }

    /** Turns the goal's end to the goal that gave a hub its distance, and returns the stop by which it did. */
    private int turnToNearestGoal(int hub) {
        long packed = scratch.at(hub);
        boolean tagIsWhole = firstStop.last() <= 1 << scratch.lowBits;
        int goal = 0;
        for (int stop = (int) (packed & ~scratch.distanceMask); ; stop += 1 << scratch.lowBits) {
            while (firstStop.get(goal + 1) <= stop) {
                goal++;
            }
            goalEnd.turnTo(goals.get(goal));
            int index = stop - firstStop.get(goal);
            if (tagIsWhole || goalEnd.leads(index, hub, packed - extras.get(goal) >> scratch.lowBits)) {
                return index;
            }
        }
    }
}
