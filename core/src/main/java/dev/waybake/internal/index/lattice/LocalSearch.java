package dev.waybake.internal.index.lattice;

import dev.waybake.internal.hub.Layout;
import dev.waybake.internal.hub.RegionCache;
import dev.waybake.internal.space.Adjacency;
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

/** A* for a route that passes no portal. It stays in one region, among the cells that the start's entries do not cover. */
final class LocalSearch {
    private final Layout layout;
    private final Rules rules;
    private final Ground ground;
    private final Stepper stepper;
    private final RegionCache<EntryBlock> forward;
    private final RegionCache<EntryBlock> backward;
    private final long[] moveCosts;
    private final MinHeap queue = new MinHeap();
    private final IntIndex cells = new IntIndex();

    /** For each cell's number: its distance, or -1 once it is expanded, and the number of the cell before it. */
    private final LongList distances = new LongList();

    private final IntList parents = new IntList();

    /** For each of the region's portals: the distance to it, if it is one of the start's entries. */
    private long[] toPortal = new long[0];

    /** The same for the distance from it to the goal. */
    private long[] fromPortal = new long[0];

    LocalSearch(Layout layout, Adjacency adjacency, RegionCache<EntryBlock> forward, RegionCache<EntryBlock> backward) {
        this.layout = layout;
        this.forward = forward;
        this.backward = backward;
        rules = adjacency.rules();
        ground = adjacency.ground();
        stepper = new Stepper(rules);
        moveCosts = new long[rules.count()];
    }

    /** Whether the route between two cells can be one that passes no portal. */
    boolean mayJoin(int from, int to) {
        int apart = Cell.steps(from, to);
        return forward.regionAt(from) == forward.regionAt(to)
                && apart <= reach(forward, from)
                && apart <= reach(backward, to);
    }

    private static int reach(RegionCache<EntryBlock> blocks, int cell) {
        EntryBlock block = blocks.at(cell);
        return block.reach(block.numberOf(cell));
    }

    /** The distance of such a route if it is below the bound and no route by a portal is as short; else at least the bound. */
    long distance(int from, int to, long bound) {
        int portals = forward.at(from).mostPortals();
        if (toPortal.length < portals) {
            toPortal = new long[portals];
            Arrays.fill(toPortal, Rules.NEVER);
            fromPortal = toPortal.clone();
        }
        mark(forward.at(from), from, toPortal, true);
        mark(backward.at(to), to, fromPortal, true);
        long found = search(from, to, bound);
        mark(forward.at(from), from, toPortal, false);
        mark(backward.at(to), to, fromPortal, false);
        return found;
    }

    /** Appends the points that follow the start on the route that the last search found to this cell. */
    void appendWayTo(int to, IntList points) {
        int first = points.size();
        int move = 0;
        for (int number = cells.find(to); number > 0; number = parents.get(number)) {
            int last = cells.key(number) - cells.key(parents.get(number));
            if (last != move || rules.moves() == Moves.CUSTOM) {
                points.add(cells.key(number));
            }
            move = last;
        }
        points.reverseFrom(first);
    }

    private static void mark(EntryBlock block, int cell, long[] byPortal, boolean marked) {
        int number = block.numberOf(cell);
        for (int entry = block.firstEntry(number); entry < block.firstEntry(number + 1); entry++) {
            byPortal[block.portal(entry)] = marked ? block.distance(entry) : Rules.NEVER;
        }
    }

    private long search(int from, int to, long bound) {
        EntryBlock block = backward.at(from);
        cells.clear();
        distances.clear();
        parents.clear();
        queue.clear();
        offer(from, 0, 0, 0);
        while (!queue.isEmpty()) {
            int number = queue.pop();
            int cell = cells.key(number);
            long distance = distances.get(number);
            if (cell == to) {
                return distance;
            }
            if (distance < 0) {
                continue;
            }
            distances.set(number, -1);
            if (!leadsOn(block, cell, distance, to, bound)) {
                continue;
            }
            stepper.costsFrom(ground, Cell.x(cell), Cell.y(cell), moveCosts);
            for (int move = 0; move < moveCosts.length; move++) {
                if (moveCosts[move] < Rules.NEVER) {
                    int next = cell + rules.offset(move);
                    long further = distance + layout.toDistance(moveCosts[move]);
                    long least = further + estimate(next, to);
                    if (least < bound) {
                        offer(next, further, least, number);
                    }
                }
            }
        }
        return bound;
    }

    private long estimate(int from, int to) {
        long straight = layout.stepDistance(Rules.STRAIGHT);
        return switch (rules.moves()) {
            case EIGHT -> Cell.octile(from, to, straight, layout.stepDistance(Rules.DIAGONAL));
            case CUSTOM -> 0;
            default -> Cell.octile(from, to, straight, 2 * straight);
        };
    }

    /** A portal reaches nowhere, so the search never leaves the region. */
    private boolean leadsOn(EntryBlock block, int cell, long distance, int to, long bound) {
        if (!mayLeave(cell, to)) {
            return false;
        }
        int number = block.numberOf(cell);
        for (int entry = block.firstEntry(number), end = block.firstEntry(number + 1); entry < end; entry++) {
            int portal = block.portal(entry);
            long leg = block.distance(entry);
            if (toPortal[portal] + leg <= distance) {
                return false;
            }
            long rest = layout.directions() == 1 ? Math.abs(fromPortal[portal] - leg) : fromPortal[portal] - leg;
            if (distance + rest >= bound && fromPortal[portal] < Rules.NEVER) {
                return false;
            }
        }
        return true;
    }

    private boolean mayLeave(int cell, int to) {
        return Cell.steps(cell, to) <= reach(forward, cell);
    }

    private void offer(int cell, long distance, long least, int parent) {
        int number = cells.add(cell);
        if (number == distances.size()) {
            distances.add(distance);
            parents.add(parent);
        } else if (distance < distances.get(number)) {
            distances.set(number, distance);
            parents.set(number, parent);
        } else {
            return;
        }
        queue.push(least, number);
    }
}
