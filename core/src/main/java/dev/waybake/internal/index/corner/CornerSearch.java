package dev.waybake.internal.index.corner;

import dev.waybake.internal.hub.HubSearch;
import dev.waybake.internal.hub.SetFacts;
import dev.waybake.internal.space.Adjacency;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.FreeLegs;
import dev.waybake.internal.space.Rules;
import dev.waybake.internal.space.Waypoints;
import dev.waybake.internal.util.IntList;

/** Queries over corner portals: each end reads its tile's labels, and nothing is searched. */
final class CornerSearch extends HubSearch {
    private final FreeLegs freeLegs;
    /** Whether a free leg is sure to be cheapest. */
    private final boolean noLinks;

    private final TileEnd start;
    private final TileEnd goalEnd;

    /** The goal that the last start reaches best by a free leg, or {@link Cell#NONE} if a hub serves better. */
    private int freeGoal;

    CornerSearch(
            SetFacts set, Adjacency adjacency, FreeLegs freeLegs, TileEnd.Tables forward, TileEnd.Tables backward) {
        super(set, adjacency);
        this.freeLegs = freeLegs;
        noLinks = adjacency.links().all().isEmpty();
        StepLengths lengths = StepLengths.of(set.layout(), adjacency.rules());
        start = new TileEnd(set, lengths, forward, scratch);
        goalEnd = new TileEnd(set, lengths, backward, scratch);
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
        return isSettled(from, to)
                ? walk(from, to, start.octile(from, to), out)
                : write(from, meetOnly(from, to), out, whole);
    }

    @Override
    public long distanceFrom(int from) {
        return toUnits(meet(from));
    }

    @Override
    protected long trace(int from, Waypoints out, boolean whole) {
        return write(from, meet(from), out, whole);
    }

    @Override
    public void addGoal(int goal, long extra) {
        super.addGoal(goal, extra);
        goalEnd.write(goal, extras.get(extras.size() - 1));
    }

    private boolean isSettled(int from, int to) {
        return noLinks && freeLegs.isFree(from, to);
    }

    /** Makes a cell the only goal, and meets it from one that {@link #isSettled} has turned down. */
    private long meetOnly(int from, int to) {
        clearGoals();
        addGoal(to, 0);
        freeGoal = Cell.NONE;
        return noLinks ? start.read(from) : meet(from);
    }

    private long meet(int from) {
        freeGoal = Cell.NONE;
        boolean alone = noLinks && goals.size() == 1;
        long best = alone ? Long.MAX_VALUE : start.read(from);
        for (int goal = goals.size() - 1; goal >= 0; goal--) {
            long cost = start.octile(from, goals.get(goal)) + extras.get(goal);
            if (cost <= best && freeLegs.isFree(from, goals.get(goal))) {
                best = cost;
                freeGoal = goals.get(goal);
            }
        }
        return alone && freeGoal == Cell.NONE ? start.read(from) : best;
    }

    private long walk(int from, int to, long cost, Waypoints out) {
        if (from != to) {
            out.add(to);
        }
        return toUnits(cost);
    }

    private long write(int from, long best, Waypoints out, boolean whole) {
        if (freeGoal != Cell.NONE) {
            return walk(from, freeGoal, best, out);
        }
        if (best >= scratch.far) {
            return Rules.NEVER;
        }
        if (!whole && start.portal(from, best) != from) {
            return walk(from, start.portal(from, best), best, out);
        }
        IntList points = writer.begin(out);
        int hub = start.hub(from, best);
        int goal = goals.get(goalOf(hub));
        IntList lastLegs = writer.beginLastLegs(goal);
        long up = start.enter(from, best, points);
        long down = goalEnd.enter(goal, scratch.at(hub), lastLegs);
        // The two ends climb in turns, so that they wait for memory together.
        while (up >= 0 || down >= 0) {
            up = start.follow(up, points);
            down = goalEnd.follow(down, lastLegs);
        }
        writer.joinLastLegs(points);
        writer.finish(out);
        return toUnits(best);
    }

    private int goalOf(int hub) {
        int goal = 0;
        while (goal < goals.size() - 1 && !goalEnd.gives(goals.get(goal), hub, scratch.at(hub) - extras.get(goal))) {
            goal++;
        }
        return goal;
    }
}
