package dev.waybake.internal.live;

import dev.waybake.internal.index.BakedIndex;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.Rules;
import dev.waybake.internal.space.Waypoints;
import dev.waybake.internal.util.LongList;

/**
 * A lower bound on the cost to the goals: the distance on the baked map with the shortcuts added and nothing taken
 * away. Each gate from which a shortcut helps becomes one more goal of the baked search.
 */
final class BakedEstimate {
    /** Past this many cheaper cells, listing the shortcuts after each edit costs more than it saves. */
    private static final int MOST_GAINS = 256;

    /** Settling one gate takes about as long as this many shortcuts do, or this many steps of an unguided search. */
    private static final int SHORTCUTS_PER_GATE = 32;

    private static final int STEPS_PER_GATE = 3;

    private final LiveMap map;
    private final Goals goals;
    private final BakedIndex baked;
    private final Shortcuts shortcuts;
    /** For each gate, the bound from there, and the bound that the baked search gives by itself. */
    private final LongList bounds = new LongList();

    private final LongList known = new LongList();
    private long goalsVersion = -1;
    private long gainsVersion = -1;
    private boolean hasGates;

    BakedEstimate(LiveMap map, Goals goals, BakedIndex baked) {
        this.map = map;
        this.goals = goals;
        this.baked = baked;
        shortcuts = new Shortcuts(map);
    }

    /** Whether it is a bound at all, and worth preparing for a trip from this cell. */
    boolean suits(int start) {
        if (!map.hasGains()) {
            return true;
        }
        if (map.unedited.isCheapened() || shortcuts.gainCount() > MOST_GAINS) {
            return false;
        }
        shortcuts.list();
        int work = shortcuts.groundGates() + shortcuts.costs.size() / SHORTCUTS_PER_GATE;
        return STEPS_PER_GATE * work <= Cell.steps(start, goals.bounds.nearest(start));
    }

    /** Notes that someone else has used the baked search. */
    void forget() {
        goalsVersion = -1;
    }

    /** Catches up with the map and the goals. */
    void prepare() {
        if (goalsVersion == goals.version() && gainsVersion == map.gainsVersion()) {
            return;
        }
        goalsVersion = goals.version();
        gainsVersion = map.gainsVersion();
        hasGates = map.hasGains();
        baked.clearGoals();
        for (int goal = 0; goal < goals.cells.size(); goal++) {
            if (!shortcuts.isBakedWall(goals.cells.get(goal))) {
                baked.addGoal(goals.cells.get(goal), 0);
            }
        }
        if (hasGates) {
            settleGates();
        }
    }

    long from(int cell) {
        if (hasGates && shortcuts.isBakedWall(cell)) {
            int gate = shortcuts.gates.find(cell);
            return gate < 0 ? 0 : bounds.get(gate);
        }
        return baked.estimateFrom(cell);
    }

    /** As {@link #from}, and appends the baked route to the goal or gate that gives the bound, if there is one. */
    long routeFrom(int cell, Waypoints out) {
        return hasGates && shortcuts.isBakedWall(cell) ? from(cell) : baked.routeFrom(cell, out);
    }

    /** Each round lets routes use one more run of shortcuts. */
    private void settleGates() {
        shortcuts.list();
        bounds.clear();
        known.clear();
        for (int gate = 0; gate < shortcuts.gates.size(); gate++) {
            bounds.add(goals.set.contains(shortcuts.gates.key(gate)) ? 0 : Rules.NEVER);
            known.add(Rules.NEVER);
        }
        do {
            for (int gate = 0; gate < bounds.size(); gate++) {
                int cell = shortcuts.gates.key(gate);
                if (!shortcuts.isBakedWall(cell)) {
                    known.set(gate, baked.estimateFrom(cell));
                    bounds.set(gate, Math.min(bounds.get(gate), known.get(gate)));
                }
            }
        } while (relaxShortcuts() && addGatesAsGoals());
    }

    /** Lowers the bounds along the shortcuts, sweeping to and fro, and says whether any moved. */
    private boolean relaxShortcuts() {
        int count = shortcuts.costs.size();
        for (int sweep = 0; ; sweep++) {
            boolean lowered = false;
            for (int i = 0; i < count; i++) {
                int edge = (sweep & 1) == 0 ? i : count - 1 - i;
                long through = bounds.get(shortcuts.to.get(edge)) + shortcuts.costs.get(edge);
                if (through < bounds.get(shortcuts.from.get(edge))) {
                    bounds.set(shortcuts.from.get(edge), through);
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
            int cell = shortcuts.gates.key(gate);
            if (bounds.get(gate) < known.get(gate) && !shortcuts.isBakedWall(cell)) {
                baked.addGoal(cell, bounds.get(gate));
                added = true;
            }
        }
        return added;
    }
}
