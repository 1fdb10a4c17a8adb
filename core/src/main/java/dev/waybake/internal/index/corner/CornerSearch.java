package dev.waybake.internal.index.corner;

import dev.waybake.internal.hub.HubSearch;
import dev.waybake.internal.hub.SetFacts;
import dev.waybake.internal.space.Adjacency;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.FreeLegs;
import dev.waybake.internal.space.Lines;
import dev.waybake.internal.space.Rules;
import dev.waybake.internal.space.Waypoints;
import dev.waybake.internal.util.IntList;
import java.util.List;

/** Queries over corner portals: each end reads its tile's labels, and nothing is searched. */
final class CornerSearch extends HubSearch {
    private final FreeLegs freeLegs;
    private final Districts districts;
    /** Whether a free leg is sure to be cheapest. */
    private final boolean noLinks;

    private final TileEnd start;
    private final TileEnd goalEnd;

    /** The goal that the last start reaches best by a free leg, or {@link Cell#NONE} if a hub serves better. */
    private int freeGoal;
    /** The district that holds all the goals, if one does. */
    private int goalDistrict;

    CornerSearch(
            SetFacts set, Adjacency adjacency, FreeLegs freeLegs, Districts districts, List<CornerTables> directions) {
        super(set, adjacency);
        this.freeLegs = freeLegs;
        this.districts = districts;
        noLinks = adjacency.links().all().isEmpty();
        StepLengths lengths = StepLengths.of(set.layout(), adjacency.rules());
        start = new TileEnd(set, lengths, directions.get(0), scratch);
        goalEnd = new TileEnd(set, lengths, directions.get(directions.size() - 1), scratch);
    }

    /** With no links, a free leg spares the work on the goal too. */
    @Override
    public long distance(int from, int to) {
        return toUnits(isSettled(from, to) ? start.octile(from, to) : meetOnly(from, to));
    }

    @Override
    public long route(int from, int to, Waypoints out) {
        return route(from, to, out, true);
    }

    @Override
    public long firstLeg(int from, int to, Waypoints out) {
        return route(from, to, out, false);
    }

    private long route(int from, int to, Waypoints out, boolean whole) {
        return isSettled(from, to) ? walk(to, start.octile(from, to), out) : write(meetOnly(from, to), out, whole);
    }

    @Override
    public long distanceFrom(int from) {
        return toUnits(meet(from));
    }

    @Override
    protected long trace(int from, Waypoints out, boolean whole) {
        return write(meet(from), out, whole);
    }

    @Override
    public void addGoal(int goal, long extra) {
        int district = districts.of(goal);
        goalDistrict = goals.isEmpty() || district == goalDistrict ? district : Districts.ANY;
        super.addGoal(goal, extra);
        goalEnd.turnTo(goal, Districts.ANY);
        goalEnd.write(extras.get(extras.size() - 1));
    }

    private boolean isSettled(int from, int to) {
        return noLinks && freeLegs.isFree(from, to);
    }

    /** Meets one goal from a cell that {@link #isSettled} has turned down. No goal is left for other starts. */
    private long meetOnly(int from, int to) {
        goalEnd.turnTo(to, unlessOwn(districts.of(from), to));
        start.turnTo(from, unlessOwn(districts.of(to), from));
        clearGoals();
        goalEnd.write(0);
        freeGoal = Cell.NONE;
        return noLinks ? start.read() : orFreeLeg(start.read(), from, to, 0);
    }

    private long meet(int from) {
        freeGoal = Cell.NONE;
        boolean alone = noLinks && goals.size() == 1;
        long best = alone ? Long.MAX_VALUE : byHub(from);
        for (int goal = goals.size() - 1; goal >= 0; goal--) {
            best = orFreeLeg(best, from, goals.get(goal), extras.get(goal));
        }
        return alone && freeGoal == Cell.NONE ? byHub(from) : best;
    }

    private long byHub(int from) {
        start.turnTo(from, unlessOwn(goalDistrict, from));
        return start.read();
    }

    /** A tile's shortlist for its own district would pass over next to nothing. */
    private int unlessOwn(int district, int cell) {
        return district == districts.of(cell) ? Districts.ANY : district;
    }

    private long orFreeLeg(long best, int from, int goal, long extra) {
        long cost = start.octile(from, goal) + extra;
        if (cost > best || !freeLegs.isFree(from, goal)) {
            return best;
        }
        freeGoal = goal;
        return cost;
    }

    private long walk(int to, long cost, Waypoints out) {
        Lines.append(writer.begin(out), to);
        writer.finish(out);
        return toUnits(cost);
    }

    private long write(long best, Waypoints out, boolean whole) {
        if (freeGoal != Cell.NONE) {
            return walk(freeGoal, best, out);
        }
        if (best >= scratch.far) {
            return Rules.NEVER;
        }
        int portal = start.portal(best);
        if (!whole && portal != start.cell()) {
            return walk(portal, best, out);
        }
        start.beginAscent(best, portal);
        IntList points = writer.begin(out);
        if (!whole && start.ascent.goesOn()) {
            start.ascent.advance();
            start.ascent.appendWayUp(points);
        } else {
            Lines.append(points, portal);
            passHub(start.hub(best), points);
        }
        writer.finish(out);
        return toUnits(best);
    }

    /** Appends the lines from the start's portal, by way of a hub, to the goal that is nearest to that. */
    private void passHub(int hub, IntList points) {
        long value = scratch.at(hub);
        for (int goal = 0; goal < goals.size(); goal++) {
            goalEnd.turnTo(goals.get(goal), Districts.ANY);
            if (goalEnd.gives(hub, value - extras.get(goal))) {
                break;
            }
        }
        goalEnd.beginAscent(value, goalEnd.portal(value));
        Ascent.meet(start.ascent, goalEnd.ascent);
        start.ascent.appendWayUp(points);
        goalEnd.ascent.appendWayDown(points);
        Lines.append(points, goalEnd.cell());
    }
}
