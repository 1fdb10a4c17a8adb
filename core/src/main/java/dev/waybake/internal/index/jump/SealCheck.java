package dev.waybake.internal.index.jump;

import dev.waybake.internal.edit.CellSet;
import dev.waybake.internal.util.IntIndex;
import dev.waybake.internal.util.IntList;

/** Floods backward from the goals, a little at a time beside a search, to learn early that they are sealed off. */
final class SealCheck {
    private final JumpGrid grid;

    private final Successors successors;
    private final CellSet ends = new CellSet();
    private final IntIndex seen = new IntIndex();
    /** For each cell seen, a bit for each arrival that was queued: with no costs to go by, each must be followed. */
    private final IntList arrivals = new IntList();

    private final IntList queue = new IntList();
    private int head;
    private boolean joined;

    SealCheck(JumpGrid grid, Successors successors) {
        this.grid = grid;

        this.successors = successors;
    }

    void begin(int start, IntList goals) {
        ends.clear();
        ends.add(start);
        seen.clear();
        arrivals.clear();
        queue.clear();
        head = 0;
        joined = false;
        for (int goal = 0; goal < goals.size(); goal++) {
            ends.add(goals.get(goal));
            enqueue(goals.get(goal), Successors.ANY);
        }
        grid.setGoals(ends);
    }

    /**
     * Floods one cell further, and says whether the flood has run dry without meeting a cell that the start reaches.
     */
    boolean isSealed(IntIndex reached) {
        if (joined || head == queue.size()) {
            return !joined;
        }
        int cell = queue.get(head++);
        int arrival = queue.get(head++);
        joined = reached.find(cell) >= 0;
        for (int i = 0, count = successors.list(cell, arrival, true); i < count; i++) {
            enqueue(successors.cells[i], successors.arrivals[i]);
        }
        return false;
    }

    private void enqueue(int cell, int arrival) {
        int number = seen.add(cell);
        if (number == arrivals.size()) {
            arrivals.add(0);
        }
        if ((arrivals.get(number) & (1 << arrival | 1 << Successors.ANY)) == 0) {
            arrivals.set(number, arrivals.get(number) | 1 << arrival);
            queue.add(cell);
            queue.add(arrival);
        }
    }
}
