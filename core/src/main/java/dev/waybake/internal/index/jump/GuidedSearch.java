package dev.waybake.internal.index.jump;

import dev.waybake.internal.edit.CellSet;
import dev.waybake.internal.edit.StepEdit;
import dev.waybake.internal.live.LiveMap;
import dev.waybake.internal.live.LiveSpace;
import dev.waybake.internal.live.RouteCheck;
import dev.waybake.internal.search.Aim;
import dev.waybake.internal.search.PlainEstimate;
import dev.waybake.internal.space.Bounds;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.Rules;
import dev.waybake.internal.space.Waypoints;
import dev.waybake.internal.util.BucketQueue;
import dev.waybake.internal.util.IntList;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A* on a live map, which can pause. Where it pays, the baked distance is the estimate, worked out only when a node
 * comes to the front, and the search ends at the first node whose baked route no edit touches. Jumps know nothing of a
 * few goals, so that they can be kept; a node whose scan comes near one tries the leg to it.
 * Of equally cheap routes it takes one with the fewest {@link Hops}.
 */
public final class GuidedSearch {
    /** No more goals than this are sought leg by leg. More are painted on the grid, which spoils the jumps near them. */
    private static final int FEW_GOALS = 96;

    private static final int STEPS_IN_A_BUCKET = 2;
    private static final int TIE_RANKS = 32;
    private static final int NODE_BYTES = 64;
    private static final int WAYPOINT_WORK = 3;

    // A node's flags.
    private static final int ARRIVAL = 15;
    private static final int BY_EDGE = 16;
    private static final int CLOSED = 32;
    private static final int ESTIMATED = 64;

    private final LiveMap map;
    private final Hops ties;

    private final Aim aim;
    private final CellSet goals = new CellSet();
    private final CellSet noGoals = new CellSet();
    private final Bounds goalBounds = new Bounds();
    private final @Nullable BakedEstimate baked;
    private final PlainEstimate plain;
    private final RouteCheck check;
    private final LiveSpace edges;
    private final JumpGrid grid;
    private final JumpGraph graph;

    private long[] costs = {};
    private long[] estimates = {};
    private long[] hopsTo = {};

    /** The fewest hops that follow a node on a route that costs just its estimate. */
    private int[] hopsLeft = {};

    /** The start is its own parent. */
    private int[] parents = {};

    private int[] flags = {};
    private final IntList met = new IntList();
    /** It takes the newest of equals first, which breaks ties toward the goal. */
    private final BucketQueue queue = new BucketQueue(Rules.NEVER);

    private final IntList path = new IntList();
    /** The last node, and the baked route or the leg that follows it. */
    private Waypoints tail = new Waypoints();

    private Waypoints trial = new Waypoints();
    private long best;
    private long bestHops;
    private int last;
    /** No node whose cost and estimate pass this can lead to a better route. */
    private long bound;
    /** The baked estimate, while this search uses it. */
    private @Nullable BakedEstimate guide;

    /** What each hop beyond the least adds to a key, so that the straightest of many ties come first; or 0. */
    private long hopKey;

    /** How many counts of hops the keys tell apart. */
    private long tieRanks;

    private int leastHops;

    /** The nodes that are left before it starts again with a guide; or 0. */
    private long patience;

    private int start;
    private boolean counted;
    private long aimVersion = -1;
    private boolean done;
    private boolean skipsDeadEnds;
    /** Baked routes from nodes with no lower estimate than this are likely to meet the edit that the last one met. */
    private long touchedFrom;

    private long traced;

    public GuidedSearch(LiveMap map, Aim aim, @Nullable BakedEstimate baked, RouteCheck check) {
        this.map = map;
        this.aim = aim;
        ties = new Hops(map.rules());
        this.baked = baked;
        this.check = check;
        plain = new PlainEstimate(map);
        edges = new LiveSpace(map);
        grid = new JumpGrid(map);
        graph = new JumpGraph(map, grid);
    }

    /** Begins a search, for which there must be some goal. If its nodes are {@code counted}, their number rests on the map alone. */
    public void begin(int start, boolean counted) {
        this.start = start;
        this.counted = counted;
        patience = baked == null ? 0 : baked.patience(start);
        guide = patience == 0 && isGuideDue() ? baked : null;
        setOut();
    }

    /** Roughly its memory. */
    public long bytes() {
        return grid.bytes() + graph.bytes() + (long) NODE_BYTES * costs.length;
    }

    private boolean isGuideDue() {
        return baked != null && baked.suits(start);
    }

    private void setOut() {
        while (!met.isEmpty()) {
            costs[met.pop()] = Rules.NEVER;
        }
        graph.tidy();
        int first = graph.node(start);
        best = Rules.NEVER;
        bestHops = Long.MAX_VALUE;
        bound = Rules.NEVER - 1;
        readGoals();
        fitNodes();
        met.add(first);
        costs[first] = 0;
        hopsTo[first] = 0;
        parents[first] = first;
        flags[first] = Successors.ANY;
        long estimate = 0;
        if (guide != null) {
            guide.prepare();
            estimate = tryBakedRoute(guide, first, 0);
        }
        done = estimate > bound;
        if (!done) {
            IntList scattered = aim.goals().scattered();
            plain.aim(goalBounds, scattered, false);
            // Where the bake knows of no detour, it has nothing to add to the plain estimate.
            guide = estimate > plain.from(start) ? guide : null;
            skipsDeadEnds = guide == null && !counted && patience == 0;
            grid.catchUp();
            grid.setGoals(aim.cells().size() > FEW_GOALS ? goals : noGoals);
            // Baked estimates are dear and nearly exact, so their order matters. Plain ones need it only roughly.
            long step = map.rules().cheapestMove(map.cheapestGround());
            boolean sortsTies = ties.tied && guide == null && !map.hasLinks() && scattered == null;
            tieRanks = guide != null ? step : TIE_RANKS;
            hopKey = sortsTies || (ties.tied && guide != null) ? Math.max(1, step / tieRanks) : 0;
            estimatePlainly(first);
            leastHops = hopsLeft[first];
            if (guide != null) {
                estimateByGuide(guide, first);
            }
            queue.clear(guide != null ? 1 : sortsTies ? 2 * hopKey : STEPS_IN_A_BUCKET * step);
            queue.seed(ranked(first, estimates[first]), first);
            if (grid.isSmooth(Cell.x(start), Cell.y(start))) {
                tryLegs(first, 2L * map.cost(Cell.x(start), Cell.y(start)), 0);
            }
        }
    }

    /** Takes up to this many nodes from the queue, and returns how many it did. */
    public long run(long work) {
        long taken = 0;
        for (; taken < work && !done; taken++) {
            long frontier = queue.frontier();
            done = frontier > bound + hopKey * (tieRanks - 1) || frontier == Rules.NEVER;
            if (!done && patience > 0 && --patience == 0 && isGuideDue()) {
                guide = baked;
                setOut();
            } else if (!done) {
                visit(queue.pop(), frontier);
            }
        }
        return taken;
    }

    /** The work of the baked routes that it has traced and checked since the last call, in cells tried. */
    public long takeTracingWork() {
        long spent = traced;
        traced = 0;
        return spent;
    }

    /** What a node takes in this search, in cells tried. */
    public int nodeWork() {
        return guide == null ? 2 : 5;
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
        for (int node = last; parents[node] != node; node = parents[node]) {
            path.add(node);
        }
        while (!path.isEmpty()) {
            int node = path.pop();
            if ((flags[node] & BY_EDGE) != 0) {
                edges.append(graph.cell(node), out);
            } else {
                out.walkTo(graph.cell(node));
            }
        }
        if (tail.count() == 2 && tail.leg(1) == Waypoints.WALK) {
            out.walkTo(tail.last());
        } else {
            out.append(tail, 1, tail.count());
        }
    }

    private void readGoals() {
        if (aimVersion != aim.version()) {
            aimVersion = aim.version();
            goals.clear();
            goalBounds.clear();
            for (int goal = 0; goal < aim.cells().size(); goal++) {
                goals.add(aim.cells().get(goal));
                goalBounds.include(aim.cells().get(goal));
            }
        }
    }

    private void visit(int node, long frontier) {
        int state = flags[node];
        long hops = hopsTo[node];
        if ((state & CLOSED) != 0 || !mayImprove(costs[node] + estimates[node], hops + hopsLeft[node])) {
            return;
        }
        if (guide != null && !followGuide(guide, node, frontier)) {
            return;
        }
        flags[node] |= CLOSED;
        int list = graph.list(node, state & ARRIVAL);
        if (list == JumpGraph.NO_LIST) {
            expandEdges(node, hops);
            return;
        }
        fitNodes();
        if (graph.meets(list, goalBounds)) {
            tryLegs(node, graph.price(list), hops);
        }
        expandJumps(node, list, hops);
    }

    private void expandJumps(int node, int list, long hops) {
        long price = graph.price(list);
        long here = costs[node];
        for (int i = 0, size = graph.size(list); i < size; i++) {
            long jump = graph.jump(list, i);
            long step = price * JumpGraph.lengthOf(jump);
            reach(
                    JumpGraph.nodeOf(jump),
                    here + step,
                    node,
                    JumpGraph.arrivalOf(jump),
                    ties.tied ? hops + ties.between(graph.cell(node), graph.cell(JumpGraph.nodeOf(jump))) : hops);
        }
    }

    /** Gives a node its baked estimate, and says whether it is still due and its baked route leaves more to find. */
    private boolean followGuide(BakedEstimate guide, int node, long frontier) {
        if ((flags[node] & ESTIMATED) == 0) {
            estimateByGuide(guide, node);
        }
        long key = costs[node] + estimates[node];
        if (ranked(node, key) > frontier) {
            enqueue(node, key);
            return false;
        }
        long hops = hopsTo[node];
        if (estimates[node] < touchedFrom && !goals.contains(graph.cell(node))) {
            tryBakedRoute(guide, node, hops);
        }
        return mayImprove(key, hops + hopsLeft[node]);
    }

    private void expandEdges(int node, long hops) {
        int cell = graph.cell(node);
        if (goals.contains(cell)) {
            finishAt(cell, node, costs[node], hops);
            return;
        }
        boolean canJump = map.rules().bendsAtCorners();
        for (int edge = 0, count = edges.outOf(cell); edge < count; edge++) {
            int next = graph.node(edges.cell(edge));
            long cost = costs[node] + edges.cost(edge);
            int arrival = canJump && !edges.isLink(edge) ? edges.move(edge) : Successors.ANY;
            fitNodes();
            int more = edges.isLink(edge) ? ties.ofLink(edges.cost(edge)) : ties.between(cell, edges.cell(edge));
            reach(next, cost, node, BY_EDGE | arrival, hops + more + (cost == 0 ? Hops.LEADING_FREE_LINK : 0));
        }
    }

    /** Takes any better route that ends in one leg from a node on smooth ground, which may be a goal itself. */
    private void tryLegs(int node, long price, long hops) {
        int cell = graph.cell(node);
        IntList ends = aim.cells();
        for (int i = ends.size() > FEW_GOALS ? -1 : ends.size() - 1; i >= 0; i--) {
            long total = costs[node]
                    + price
                            * Cell.octile(
                                    cell,
                                    ends.get(i),
                                    map.rules().straight(),
                                    map.rules().diagonal());
            long allHops = hops + ties.between(cell, ends.get(i));
            if (mayImprove(total, allHops) && grid.hasLeg(cell, ends.get(i))) {
                finishAt(ends.get(i), node, total, allHops);
            }
        }
    }

    /** Takes the baked route from a node if it is a route on the live map. Returns the node's estimate. */
    private long tryBakedRoute(BakedEstimate guide, int node, long hops) {
        trial.clear();
        trial.add(graph.cell(node));
        long rest = guide.routeFrom(graph.cell(node), trial);
        traced += (long) WAYPOINT_WORK * trial.count();

        if (costs[node] == 0 && trial.count() > 1 && StepEdit.hundredths(trial.link(1)) == 0) {
            touchedFrom = Rules.NEVER;
        } else if (rest < Rules.NEVER) {
            int touch = goals.contains(trial.last()) ? check.lastTouch(trial) : trial.last();
            touchedFrom = touch == Cell.NONE ? 0 : guide.from(touch);
            if (touch == Cell.NONE) {
                finish(node, costs[node] + rest, costs[node] == 0 ? hops : hops + ties.of(trial));
            }
        }
        return rest;
    }

    private void finishAt(int goal, int node, long total, long hops) {
        trial.clear();
        trial.add(graph.cell(node));
        if (goal != trial.last()) {
            trial.add(goal);
        }
        finish(node, total, hops);
    }

    /** Keeps the trial, if it is better. If it has hops, the search goes on among equal routes that have fewer. */
    private void finish(int node, long total, long hops) {
        if (mayImprove(total, hops)) {
            Waypoints spare = tail;
            tail = trial;
            trial = spare;
            last = node;
            best = total;
            bestHops = hops;
            bound = hops == 0 ? total - 1 : total;
        }
    }

    /** Takes a bound on what is left from a node, if it is the better one. */
    private void raise(int node, long estimate, int hops) {
        if (estimate > estimates[node] || (estimate == estimates[node] && hops > hopsLeft[node])) {
            estimates[node] = estimate;
            hopsLeft[node] = hops;
        }
    }

    private void estimatePlainly(int node) {
        int cell = graph.cell(node);
        estimates[node] = plain.from(cell);
        hopsLeft[node] = hopKey == 0 || guide != null ? 0 : ties.between(cell, goalBounds.nearest(cell));
    }

    private void estimateByGuide(BakedEstimate guide, int node) {
        flags[node] |= ESTIMATED;
        raise(node, guide.from(graph.cell(node)), ties.tied ? guide.slivers(graph.cell(node)) : 0);
    }

    private boolean mayImprove(long total, long hops) {
        return total < best || (total == best && hops < bestHops);
    }

    private void reach(int node, long cost, int parent, int arrival, long hops) {
        long known = costs[node];
        if (cost > known || (cost == known && hops >= hopsTo[node])) {
            return;
        }
        if (known == Rules.NEVER) {
            met.add(node);
            estimatePlainly(node);
            raise(
                    node,
                    estimates[parent] - (cost - costs[parent]),
                    hopKey == 0 ? 0 : Math.max(0, hopsLeft[parent] - (int) (hops - hopsTo[parent])));
            flags[node] = arrival;
        } else {
            flags[node] = (flags[node] & ESTIMATED) | arrival;
        }
        costs[node] = cost;
        hopsTo[node] = hops;
        parents[node] = parent;
        long key = cost + estimates[node];
        // Leaving out a node that would do nothing changes no route, so it may depend on what is kept.
        if (!skipsDeadEnds || !queue.isInRing(key) || !graph.isDeadEnd(node, arrival & ARRIVAL, goalBounds)) {
            enqueue(node, key);
        }
    }

    private void enqueue(int node, long key) {
        if (key <= bound) {
            queue.push(ranked(node, key), node);
        }
    }

    private long ranked(int node, long key) {
        return hopKey == 0
                ? key
                : key + hopKey * Math.max(0, Math.min(tieRanks - 1, hopsTo[node] + hopsLeft[node] - leastHops));
    }

    private void fitNodes() {
        if (graph.nodeCount() > costs.length) {
            int known = costs.length;
            int size = 2 * graph.nodeCount() + 64;
            costs = Arrays.copyOf(costs, size);
            estimates = Arrays.copyOf(estimates, size);
            hopsTo = Arrays.copyOf(hopsTo, size);
            hopsLeft = Arrays.copyOf(hopsLeft, size);
            parents = Arrays.copyOf(parents, size);
            flags = Arrays.copyOf(flags, size);
            Arrays.fill(costs, known, size, Rules.NEVER);
        }
    }
}
