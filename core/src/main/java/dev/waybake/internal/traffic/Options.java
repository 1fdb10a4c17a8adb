package dev.waybake.internal.traffic;

import dev.waybake.internal.live.CellBits;
import dev.waybake.internal.space.Rules;
import dev.waybake.internal.space.Space;
import dev.waybake.internal.util.IntList;
import dev.waybake.internal.util.LongList;
import org.jspecify.annotations.Nullable;

/** The cells that units could move to, best first. Lists are stacked, since a unit that is pushed chooses amid another's choice. */
final class Options {
    // Moves fall into these classes.
    private static final long NEARER = 0;
    private static final long STAY = 1;
    private static final long FARTHER = 2;
    private static final long LAST_RESORT = 3;

    // A rank holds, from the top: the class, how far a retreat is in the pusher's way, the cost that the move wastes,
    // whether the cell is in the pusher's way, whether it is taken, and a lot.
    private static final int CLASS_SHIFT = 60;
    private static final int HINDRANCE_SHIFT = 53;
    private static final int WASTE_SHIFT = 10;
    private static final long MOST_WASTE = (1L << HINDRANCE_SHIFT - WASTE_SHIFT) - 1;
    private static final int IN_THE_WAY = 1 << 9;
    private static final int TAKEN = 1 << 8;

    private final CellOwners bodies;
    private final Detours detours = new Detours();
    private final IntList cells = new IntList();
    private final LongList ranks = new LongList();
    private final IntList neighbours = new IntList();
    private final LongList costs = new LongList();

    Options(CellOwners bodies) {
        this.bodies = bodies;
    }

    /** Where the next list will start. */
    int end() {
        return cells.size();
    }

    int cell(int index) {
        return cells.get(index);
    }

    void dropFrom(int first) {
        cells.resize(first);
    }

    /** Turns the last list round, so that the worst comes first. */
    void reverseFrom(int first) {
        cells.reverseFrom(first);
    }

    /** Stacks a list: the unit's own cell, and each neighbour that is not reserved and does not cut it off from its goal. */
    void list(Unit unit, @Nullable Unit pusher, CellBits reserved, long clock) {
        Space space = unit.footing.space();
        neighbours.clear();
        costs.clear();
        for (int edge = 0, edges = space.outOf(unit.cell); edge < edges; edge++) {
            if (space.cell(edge) != unit.cell && !unit.meets(reserved, space.cell(edge))) {
                neighbours.add(space.cell(edge));
                costs.add(space.isLink(edge) ? Rules.NEVER : space.cost(edge));
            }
        }
        ranks.clear();
        boolean restless = unit.isRestless(clock);
        insert(unit.cell, STAY << CLASS_SHIFT);
        detours.begin();
        for (int i = 0; i < neighbours.size(); i++) {
            int cell = neighbours.get(i);
            long rank = unit.way.next() == cell ? NEARER : rankOffTheWay(unit, cell, costs.get(i));
            if (rank >= 0) {
                long lot = unit.lot(clock * Integer.MAX_VALUE + cell) >>> Long.SIZE - Byte.SIZE;
                boolean byLot = restless && rank >> CLASS_SHIFT != LAST_RESORT;
                insert(cell, byLot ? lot : rank | crowding(unit, cell, pusher, rank >> CLASS_SHIFT) | lot);
            }
        }
    }

    /** The parts of a rank that depend on the other units. */
    private long crowding(Unit unit, int cell, @Nullable Unit pusher, long kind) {
        long hindrance = pusher == null ? 0 : unit.hindrance(cell, pusher);
        return (kind == NEARER ? 0 : hindrance << HINDRANCE_SHIFT)
                | (hindrance > 0 ? IN_THE_WAY : 0)
                | (bodies.otherUnder(unit, cell) == null ? 0 : TAKEN);
    }

    /** Negative for a cell from which there is no way on. */
    private long rankOffTheWay(Unit unit, int cell, long cost) {
        long farther = detours.farther(unit, cell);
        if (farther >= Rules.NEVER) {
            int end = unit.way.end(unit.cell);
            return unit.footing.router().reaches(cell, end) ? LAST_RESORT << CLASS_SHIFT : -1;
        }
        if (cost >= Rules.NEVER) {
            return LAST_RESORT << CLASS_SHIFT;
        }
        long waste = Math.max(0, Math.min(MOST_WASTE, cost + farther));
        return (farther < 0 ? NEARER : FARTHER) << CLASS_SHIFT | waste << WASTE_SHIFT;
    }

    private void insert(int cell, long rank) {
        int first = cells.size() - ranks.size();
        int at = ranks.size();
        cells.add(cell);
        ranks.add(rank);
        for (; at > 0 && ranks.get(at - 1) > rank; at--) {
            ranks.set(at, ranks.get(at - 1));
            cells.set(first + at, cells.get(first + at - 1));
        }
        ranks.set(at, rank);
        cells.set(first + at, cell);
    }
}
