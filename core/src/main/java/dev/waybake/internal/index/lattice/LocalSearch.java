package dev.waybake.internal.index.lattice;

import dev.waybake.internal.hub.Layout;
import dev.waybake.internal.hub.RegionCache;
import dev.waybake.internal.space.Adjacency;
import dev.waybake.internal.space.Bounds;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.Ground;
import dev.waybake.internal.space.Rules;
import dev.waybake.internal.space.Stepper;
import dev.waybake.internal.util.IntIndex;
import dev.waybake.internal.util.IntList;
import dev.waybake.internal.util.LongList;
import dev.waybake.internal.util.MinHeap;
import dev.waybake.map.Moves;
import java.util.Arrays;

/**
 * A* for a route that passes no portal, to the goals that are near enough for one. It goes only through the cells that
 * the start's entries do not cover, and so stays in one region.
 */
final class LocalSearch {
    private static final long EXPANDED = -1;

    private final Layout layout;
    private final Rules rules;
    private final Ground ground;
    private final Stepper stepper;
    private final RegionCache<EntryBlock> forward;
    private final RegionCache<EntryBlock> backward;
    private final long[] moveCosts;

    /** The least that a step along an axis, and one along both, can cost. */
    private final long straight;

    private final long diagonal;
    private final MinHeap queue = new MinHeap();
    private final Bounds bounds = new Bounds();

    /** The cells that it has met. The goals come first. */
    private final IntIndex cells = new IntIndex();

    private final LongList extras = new LongList();

    /** For each cell's number: its distance, and the number of the cell before it. */
    private final LongList distances = new LongList();

    private final IntList parents = new IntList();

    /** For each of the region's portals: the distance to it, if it is one of the start's entries. */
    private long[] toPortal = new long[0];

    private int start;
    private int startReach;
    private int bestGoal;

    LocalSearch(Layout layout, Adjacency adjacency, RegionCache<EntryBlock> forward, RegionCache<EntryBlock> backward) {
        this.layout = layout;
        this.forward = forward;
        this.backward = backward;
        rules = adjacency.rules();
        ground = adjacency.ground();
        stepper = new Stepper(rules);
        moveCosts = new long[rules.count()];
        straight = rules.moves() == Moves.CUSTOM ? 0 : layout.stepDistance(rules.straight());
        diagonal = rules.moves() == Moves.EIGHT ? layout.stepDistance(rules.diagonal()) : 2 * straight;
    }

    /** Turns to a start, with no goals. */
    void begin(int from) {
        start = from;
        startReach = forward.at(from).reachOf(from);
        if (cells.size() > 0) {
            cells.clear();
            extras.clear();
            distances.clear();
            parents.clear();
            bounds.clear();
        }
    }

    /** Adds a goal at which there is more to pay, if a route with no portal can lead there. */
    void addGoal(int goal, long extra) {
        int apart = Cell.steps(start, goal);
        if (apart > startReach
                || forward.regionAt(start) != forward.regionAt(goal)
                || apart > backward.at(goal).reachOf(goal)) {
            return;
        }
        int number = number(goal);
        if (number == extras.size()) {
            extras.add(extra);
        }
        extras.set(number, Math.min(extras.get(number), extra));
        bounds.include(goal);
    }

    /** The distance of the best such route if it is below the bound and none by a portal is as short; else the bound. */
    long distance(long bound) {
        if (cells.size() == 0) {
            return bound;
        }
        mark(true);
        long best = search(bound);
        mark(false);
        return best;
    }

    /** Appends the points that follow the start on the route that it found. */
    void appendWay(IntList points) {
        int first = points.size();
        int move = 0;
        for (int number = bestGoal; cells.key(number) != start; number = parents.get(number)) {
            int last = cells.key(number) - cells.key(parents.get(number));
            if (last != move || rules.moves() == Moves.CUSTOM) {
                points.add(cells.key(number));
            }
            move = last;
        }
        points.reverseFrom(first);
    }

    private void mark(boolean marked) {
        EntryBlock block = forward.at(start);
        if (toPortal.length < block.mostPortals()) {
            toPortal = new long[block.mostPortals()];
            Arrays.fill(toPortal, Rules.NEVER);
        }
        block.mark(start, toPortal, marked);
    }

    private long search(long bound) {
        long best = bound;
        queue.clear();
        offer(start, 0, 0, best);
        while (!queue.isEmpty() && queue.leastKey() < best) {
            int number = queue.pop();
            long distance = distances.get(number);
            if (distance == EXPANDED) {
                continue;
            }
            distances.set(number, EXPANDED);
            if (number < extras.size() && distance + extras.get(number) < best) {
                best = distance + extras.get(number);
                bestGoal = number;
            }
            int cell = cells.key(number);
            if (leadsOn(cell, distance)) {
                stepper.costsFrom(ground, Cell.x(cell), Cell.y(cell), moveCosts);
                for (int move = 0; move < moveCosts.length; move++) {
                    if (moveCosts[move] < Rules.NEVER) {
                        offer(
                                cell + rules.offset(move),
                                distance + layout.toDistance(moveCosts[move]) + rules.sliver(move),
                                number,
                                best);
                    }
                }
            }
        }
        return best;
    }

    /** A portal has no reach, so the search never steps out of the region. */
    private boolean leadsOn(int cell, long distance) {
        if (Math.max(1, bounds.stepsFrom(cell)) > forward.at(cell).reachOf(cell)) {
            return false;
        }
        return !backward.at(cell).isCovered(cell, toPortal, distance);
    }

    private void offer(int cell, long distance, int parent, long bound) {
        long least = distance + Cell.octile(cell, bounds.nearest(cell), straight, diagonal);
        if (least < bound) {
            int number = number(cell);
            if (distance < distances.get(number)) {
                distances.set(number, distance);
                parents.set(number, parent);
                queue.push(least, number);
            }
        }
    }

    private int number(int cell) {
        int number = cells.add(cell);
        if (number == distances.size()) {
            distances.add(Rules.NEVER);
            parents.add(number);
        }
        return number;
    }
}
