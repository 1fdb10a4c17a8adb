package dev.waybake;

import dev.waybake.internal.space.Cell;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The plain steps that a flow field has lately given, by the place of their cell. Units read by the thousand each frame
 * and follow each other, so most reads end here, with no catching up.
 */
final class StepCache {
    private static final int SIDE = 128;
    private static final int STEP_BITS = 4;
    private static final int CELL_BITS = 31;

    /** For each place: the era, the cell and the step; then the bits of the cost. */
    private final long[] entries = new long[2 * SIDE * SIDE];

    private long era;
    private World.@Nullable State world;
    private Npc.@Nullable State npc;

    void forget() {
        world = null;
    }

    /** Writes the step from x, y, which is this cell, and says true, if it has it for the map as it stands. */
    boolean recall(Navigator nav, int cell, int x, int y, NextStep out) {
        int at = place(cell);
        int step = (int) entries[at];
        if (entries[at] >>> STEP_BITS != (era | cell) || !nav.standsAt(world, npc)) {
            return false;
        }
        out.walkTo(
                nav.map().areas(),
                x + (step & 3) - 1,
                y + (step >> 2 & 3) - 1,
                Double.longBitsToDouble(entries[at + 1]));
        return true;
    }

    /** Keeps a step that the navigator's last query found. */
    @SuppressWarnings("ReferenceEquality")
    void keep(Navigator nav, int cell, int dx, int dy, double cost) {
        if (nav.shared() != world || nav.own() != npc) {
            world = nav.shared();
            npc = nav.own();
            era += 1L << CELL_BITS;
            if (era >>> Long.SIZE - STEP_BITS != 0) {
                Arrays.fill(entries, 0);
                era = 1L << CELL_BITS;
            }
        }
        entries[place(cell)] = (era | cell) << STEP_BITS | dy + 1 << 2 | dx + 1;
        entries[place(cell) + 1] = Double.doubleToRawLongBits(cost);
    }

    private static int place(int cell) {
        return 2 * ((Cell.y(cell) & SIDE - 1) * SIDE + (cell & SIDE - 1));
    }
}
