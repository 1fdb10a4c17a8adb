package dev.waybake.internal.index.jump;

import dev.waybake.internal.index.BakedIndex;
import dev.waybake.internal.live.CheaperEdges;
import dev.waybake.internal.live.LiveMap;
import dev.waybake.internal.search.Aim;
import dev.waybake.internal.search.PlainEstimate;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.Rules;
import dev.waybake.internal.space.Waypoints;
import dev.waybake.internal.util.LongList;

/**
 * A lower bound on the cost to the goals: the distance on the baked map with the cheaper edges added and nothing taken
 * away. Each gate from which a cheaper edge helps becomes one more goal of the baked search.
 */
public final class BakedEstimate {
    /** Past this many cheaper cells, listing the cheaper edges after each edit costs more than it saves. */
    private static final int MOST_GAINS = 256;

    /** Nor is that worth it with more than this many for each step of the trip. */
    private static final int GAINS_PER_STEP = 2;

    /**
     * Settling one gate takes about as long as this many cheaper edges do, or this many steps of an unguided search.
     */
    private static final int EDGES_PER_GATE = 32;

    private static final int STEPS_PER_GATE = 3;

    /** Settling the gates of one cheaper cell takes about as long as an unguided search takes for so many nodes or cells. */
    private static final int NODES_PER_GAIN = 8;

    private static final int CELLS_PER_GAIN = 2048;

    private final LiveMap map;
    private final Aim aim;
    private final BakedIndex baked;
    private final CheaperEdges cheaper;
    /** For each gate, the bound from there, and the bound that the baked search gives by itself. */
    private final LongList bounds = new LongList();

    private final LongList known = new LongList();
    private long aimVersion = -1;

    private boolean hasGates;

    public BakedEstimate(LiveMap map, Aim aim, BakedIndex baked) {
        this.map = map;
        this.aim = aim;
        this.baked = baked;
        cheaper = new CheaperEdges(map);
    }

    /** Whether it is a bound at all, and may be worth preparing for some trip. */
    public boolean mayBound() {
        return !map.hasGains() || isOnlyGuide() || !(map.hasCheaperPrices() || cheaper.gainCount() > MOST_GAINS);
    }

    /** Whether it is a bound, and worth preparing for a trip from this cell. */
    public boolean suits(int start) {
        if (!map.hasGains() || isOnlyGuide()) {
            return true;
        }
        if (!isWorthListing(start)) {
            return false;
        }
        cheaper.list();
        int work = cheaper.groundGates() + cheaper.costs.size() / EDGES_PER_GATE;
        return STEPS_PER_GATE * work <= stepsFrom(start);
    }

    /**
     * The nodes that a search should try before it asks whether this suits. A trip that looks short mostly is, so it gets
     * about the time that the gates would take.
     */
    long patience(int start) {
        if (!map.hasGains() || !(isOnlyGuide() || isWorthListing(start))) {
            return 0;
        }
        long nodes = (long) NODES_PER_GAIN * cheaper.gainCount();
        long steps = stepsFrom(start);
        return steps * steps / 4 <= nodes ? nodes : 0;
    }

    private boolean isWorthListing(int start) {
        return mayBound() && cheaper.gainCount() <= GAINS_PER_STEP * stepsFrom(start);
    }

    private int stepsFrom(int start) {
        return Cell.steps(start, aim.goals().bounds().nearest(start));
    }

    /** Whether links leave a search nothing else to steer by, and the gates take less than it would. */
    private boolean isOnlyGuide() {
        return map.linkCount() > PlainEstimate.FEW_LINKS
                && !map.hasCheaperPrices()
                && cheaper.gainCount() <= map.clutter().ground() / CELLS_PER_GAIN;
    }

    /** Notes that someone else has used the baked search. */
    public void forget() {
        aimVersion = -1;
    }

    /** Catches up with the map and the goals. */
    public void prepare() {
        if (aimVersion == aim.version()) {
            return;
        }
        aimVersion = aim.version();
        hasGates = map.hasGains();
        baked.clearGoals();
        for (int goal = 0; goal < aim.cells().size(); goal++) {
            if (!cheaper.isBakedWall(aim.cells().get(goal))) {
                baked.addGoal(aim.cells().get(goal), 0);
            }
        }
        if (hasGates) {
            settleGates();
        }
    }

    long from(int cell) {
        if (isDug(cell)) {
            int gate = cheaper.gates.find(cell);
            return gate < 0 ? 0 : bounds.get(gate);
        }
        return baked.estimateFrom(cell);
    }

    /** The slivers in the bound that it has just given for this cell. */
    int slivers(int cell) {
        return isDug(cell) ? 0 : baked.slivers();
    }

    /** As {@link #from}, and appends the baked route to the goal or gate that gives the bound, if there is one. */
    long routeFrom(int cell, Waypoints out) {
        return isDug(cell) ? from(cell) : baked.routeFrom(cell, out);
    }

    private boolean isDug(int cell) {
        return hasGates && cheaper.isBakedWall(cell);
    }

    /** Each round lets routes use one more run of cheaper edges. */
    private void settleGates() {
        cheaper.list();
        bounds.clear();
        known.clear();
        for (int gate = 0; gate < cheaper.gates.size(); gate++) {
            bounds.add(aim.goals().contains(cheaper.gates.key(gate)) ? 0 : Rules.NEVER);
            known.add(Rules.NEVER);
        }
        do {
            for (int gate = 0; gate < bounds.size(); gate++) {
                int cell = cheaper.gates.key(gate);
                if (!cheaper.isBakedWall(cell)) {
                    known.set(gate, baked.estimateFrom(cell));
                    bounds.set(gate, Math.min(bounds.get(gate), known.get(gate)));
                }
            }
        } while (relaxCheaperEdges() && addGatesAsGoals());
    }

    /** Lowers the bounds along the cheaper edges, sweeping to and fro, and says whether any moved. */
    private boolean relaxCheaperEdges() {
        int count = cheaper.costs.size();
        for (int sweep = 0; ; sweep++) {
            boolean lowered = false;
            for (int i = 0; i < count; i++) {
                int edge = (sweep & 1) == 0 ? i : count - 1 - i;
                long through = bounds.get(cheaper.to.get(edge)) + cheaper.costs.get(edge);
                if (through < bounds.get(cheaper.from.get(edge))) {
                    bounds.set(cheaper.from.get(edge), through);
                    lowered = true;
                }
            }
            if (!lowered) {
                return sweep > 0;
            }
        }
    }

    private boolean addGatesAsGoals() {
        boolean added = false;
        for (int gate = 0; gate < bounds.size(); gate++) {
            int cell = cheaper.gates.key(gate);
            if (bounds.get(gate) < known.get(gate) && !cheaper.isBakedWall(cell)) {
                baked.addGoal(cell, bounds.get(gate));
                added = true;
            }
        }
        return added;
    }
}
