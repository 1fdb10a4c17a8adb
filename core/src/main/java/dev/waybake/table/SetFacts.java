package dev.waybake.table;

import dev.waybake.rules.Tiling;
import java.util.List;

/**
 * What a finished set of tables holds.
 *
 * @param layout how it is cut and counted
 * @param openCells the cells on which the body can stand
 * @param portals the number of portals, whose ids count from 0
 * @param mostSlots the most portals that one tile sees
 * @param levels each level's sectors, from the lowest
 * @param bytes the heap that it takes when loaded
 */
public record SetFacts(Layout layout, long openCells, int portals, int mostSlots, List<Tiling> levels, long bytes) {
    public int slotBits() {
        return Layout.bitsFor(mostSlots);
    }

    /** The bits below the distance in a packed entry: the hub's id, then the slot. */
    public int lowBits() {
        return Layout.bitsFor(portals) + slotBits();
    }
}
