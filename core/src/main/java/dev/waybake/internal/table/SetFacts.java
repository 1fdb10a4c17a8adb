package dev.waybake.internal.table;

import dev.waybake.internal.space.Tiling;
import java.util.List;

/**
 * What a finished set of tables holds.
 *
 * @param layout how it is cut and counted
 * @param openCells the cells on which the body can stand
 * @param portals the number of portals, whose ids count from 0
 * @param distanceBits the bits that hold the distance between any cell and any of its hubs
 * @param tiles how its tiles are loaded
 * @param levels each level's sectors, from the lowest
 * @param bytes the heap that it takes when loaded
 */
public record SetFacts(
        Layout layout, long openCells, int portals, int distanceBits, Tiles tiles, List<Tiling> levels, long bytes) {
    public int hubBits() {
        return Math.max(1, Layout.bitsFor(portals));
    }

    /** The bits below the distance in a packed value: a place in a tile, or with border portals a hub's id. */
    public int lowBits() {
        return layout.corner() ? Layout.bitsFor(tiles.mostWords()) : hubBits();
    }

    /** Whether a label fits in a long, and sums of packed values never wrap. */
    public boolean fitsInLongs() {
        int packedBits = distanceBits + lowBits();
        return packedBits <= Layout.PACKED_BITS && (!layout.corner() || packedBits + hubBits() <= Long.SIZE);
    }
}
