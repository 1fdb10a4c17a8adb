package dev.waybake.internal.index.jump;

import dev.waybake.internal.edit.CellSet;
import dev.waybake.internal.edit.StepEdit;
import dev.waybake.internal.live.LiveMap;
import dev.waybake.internal.live.LiveSpace;
import dev.waybake.internal.live.RouteCheck;
import dev.waybake.internal.search.Aim;
import dev.waybake.internal.search.PlainEstimate;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.Rules;
import dev.waybake.internal.space.Waypoints;
import dev.waybake.internal.util.IntIndex;
import dev.waybake.internal.util.IntList;
import dev.waybake.internal.util.MinHeap;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A* on a live map, which can pause. Where it pays, the baked distance is the estimate, worked out only when a node
 * comes to the front, and the search ends at the first node whose baked route no edit touches.
 *
 * <p>Of equally cheap routes it takes one that begins with the fewest free links, its <em>hops</em>. Otherwise an NPC
 * that asks again after each step could be sent to and fro for ever.
 */
public final class GuidedSearch {
    /** The search looks for a seal round the goals after this many nodes, with one step for every few more. */
    private static final int SEAL_CHECK_AFTER = 64;

    private static final int SEAL_CHECK_EVERY = 8;

    // A node's flags, from its arrival at the bottom to its hops at the top.
    private static final int ARRIVAL = 15;
    private static final int BY_EDGE = 16;
    private static final int CLOSED = 32;
    private static final int ESTIMATED = 64;
    private static final int HOPS_SHIFT = 7;

    private final Aim aim;
    private final CellSet goals = new CellSet();
    private final @Nullable BakedEstimate baked;
    private final PlainEstimate plain;
    private final RouteCheck check;
    private final LiveSpace edges;
    private final JumpGrid grid;
    private final Successors successors;
    private final SealCheck seal;

    private final IntIndex nodes = new IntIndex();
    private long[] costs = new long[64];
    private long[] estimates = new long[64];
    private int[] parents = new int[64];
    private int[] flags = new int[64];

    private final MinHeap later = new MinHeap();
    /** The nodes whose bound is the lowest. Taking the newest first breaks ties toward the goal. */
    private final IntList front = new IntList();

    private final IntList path = new IntList();
    /** The baked route that follows the last node. */
    private final Waypoints tail = new Waypoints();

    private long lowestBound;
    private long best;
    private int bestHops;
    private int last;
    /** The baked estimate, while this search uses it. */
    private @Nullable BakedEstimate guide;

    private long aimVersion = -1;
    private boolean done;
    private long expansions;
    /** Baked routes from nodes with no lower estimate than this are likely to meet the edit that the last one met. */
    private long touchedFrom;

    public GuidedSearch(LiveMap map, Aim aim, @Nullable BakedEstimate baked, RouteCheck check) {
        this.aim = aim;
        this.baked = baked;
        this.check = check;
        plain = new PlainEstimate(map);
        edges = new LiveSpace(map);
        grid = new JumpGrid(map);
        successors = new Successors(map, edges, grid);
        seal = new SealCheck(grid, successors);
    }

    public void begin(int start) {
        nodes.clear();
        later.clear();
        front.clear();
        tail.clear();
        best = Rules.NEVER;
        bestHops = Integer.MAX_VALUE;
        if (aimVersion != aim.version()) {
            aimVersion = aim.version();
            goals.clear();
            for (int goal = 0; goal < aim.cells().size(); goal++) {
                goals.add(aim.cells().get(goal));
            }
        }
        done = aim.cells().isEmpty();
        guide = !done && baked != null && baked.suits(start) ? baked : null;
        long estimate = 0;
        if (guide != null) {
            guide.prepare();
            estimate = tryBakedRoute(guide, start, 0, 0, 0);
            done |= estimate >= Rules.NEVER;
        }
        if (!done) {
            plain.aim(aim.goals().bounds(), false);
            // Where the bake knows of no detour, it has nothing to add to the plain estimate.
            guide = estimate > plain.from(start) ? guide : null;
            grid.catchUp();
            grid.setGoals(goals);
            lowestBound = 0;
            expansions = 0;
            reach(start, 0, 0, Successors.ANY, estimate);
        }
    }

    /** Takes up to this many nodes from the front, and returns how many it did. */
    public long run(long work) {
        long taken = 0;
        for (; taken < work && !done; taken++) {
            if (!front.isEmpty()) {
                visit(front.pop());
            } else if (later.isEmpty() || later.leastKey() > best) {
                done = true;
            } else {
                lowestBound = later.leastKey();
                visit(later.pop());
            }
        }
        return taken;
    }

    public boolean isDone() {
        return done;
    }

    /** The cost that an ended search found. */
    public long cost() {
        return best;
    }

    /** Appends the waypoints that follow the start, if an ended search found a route. */
    public void appendRoute(Waypoints out) {
        if (best >= Rules.NEVER) {
            return;
        }
        for (int node = last; node > 0; node = parents[node]) {
            path.add(node);
        }
        while (!path.isEmpty()) {
            int node = path.pop();
            if ((flags[node] & BY_EDGE) != 0) {
                edges.append(nodes.key(node), out);
            } else {
                out.walkTo(nodes.key(node));
            }
        }
        out.append(tail, 1, tail.count());
    }

    private void visit(int node) {
        int hops = flags[node] >> HOPS_SHIFT;
        if ((flags[node] & CLOSED) != 0 || hops >= bestHops) {
            return;
        }
        int cell = nodes.key(node);
        if (guide != null && (flags[node] & ESTIMATED) == 0) {
            flags[node] |= ESTIMATED;
            estimates[node] = Math.max(estimates[node], guide.from(cell));
        }
        if (costs[node] + estimates[node] > lowestBound) {
            enqueue(node);
            return;
        }
        flags[node] |= CLOSED;
        if (goals.contains(cell)) {
            tail.clear();
            finish(node, costs[node], hops);
        } else if (guide != null && estimates[node] < touchedFrom) {
            tryBakedRoute(guide, cell, node, costs[node], hops);
        }
        if (hops < bestHops) {
            expand(node, cell, hops);
        }
    }

    private void expand(int node, int cell, int hops) {
        int count = successors.list(cell, flags[node] & ARRIVAL, false);
        int how = successors.byEdges ? BY_EDGE : 0;
        for (int i = 0; i < count; i++) {
            long step = successors.costs[i];
            long cost = costs[node] + step;
            int arrival = (cost == 0 ? hops + 1 : hops) << HOPS_SHIFT | how | successors.arrivals[i];
            reach(successors.cells[i], cost, node, arrival, estimates[node] - step);
        }
        expansions++;
        if (expansions == SEAL_CHECK_AFTER) {
            seal.begin(nodes.key(0), aim.cells());
        } else if (expansions > SEAL_CHECK_AFTER && expansions % SEAL_CHECK_EVERY == 0) {
            done = seal.isSealed(nodes);
        }
    }

    /** Takes the baked route from a node if it is a route on the live map. Returns the node's estimate. */
    private long tryBakedRoute(BakedEstimate guide, int cell, int node, long cost, int hops) {
        tail.add(cell);
        long rest = guide.routeFrom(cell, tail);
        if (cost == 0 && tail.count() > 1 && StepEdit.hundredths(tail.link(1)) == 0) {
            touchedFrom = Rules.NEVER;
        } else if (rest < Rules.NEVER) {
            int touch = goals.contains(tail.last()) ? check.lastTouch(tail) : tail.last();
            if (touch == Cell.NONE) {
                finish(node, cost + rest, hops);
                return rest;
            }
            touchedFrom = guide.from(touch);
        }
        tail.clear();
        return rest;
    }

    /** Notes a cheapest route. If it has hops, the search goes on among the nodes that have fewer. */
    private void finish(int node, long total, int hops) {
        last = node;
        best = total;
        bestHops = hops;
        touchedFrom = 0;
        done = hops == 0;
    }

    private void reach(int cell, long cost, int parent, int arrival, long leastEstimate) {
        int known = nodes.size();
        int node = nodes.add(cell);
        if (node == known) {
            if (node == costs.length) {
                grow();
            }
            estimates[node] = Math.max(leastEstimate, plain.from(cell));
            flags[node] = arrival;
        } else if (cost < costs[node] || (cost == costs[node] && arrival >> HOPS_SHIFT < flags[node] >> HOPS_SHIFT)) {
            flags[node] = (flags[node] & ESTIMATED) | arrival;
        } else {
            return;
        }
        costs[node] = cost;
        parents[node] = parent;
        enqueue(node);
    }

    private void enqueue(int node) {
        long bound = costs[node] + estimates[node];
        if (bound <= lowestBound) {
            front.add(node);
        } else if (bound < Rules.NEVER) {
            later.push(bound, node);
        }
    }

    private void grow() {
        int size = 2 * costs.length;
        costs = Arrays.copyOf(costs, size);
        estimates = Arrays.copyOf(estimates, size);
        parents = Arrays.copyOf(parents, size);
        flags = Arrays.copyOf(flags, size);
    }
}
