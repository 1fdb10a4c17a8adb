package dev.waybake.internal.hub;

import dev.waybake.internal.space.Tiling;
import java.util.List;

/**
 * What a finished set of tables holds.
 *
 * @param layout how it is cut and counted
 * @param openCells the cells on which the body can stand
 * @param portals the number of portals, whose ids count from 0
 * @param distanceBits the bits that hold the distance between any cell and any of its hubs
 * @param tileSide the side of its loaded tiles, or 0 if it has none
 * @param tileWords the most longs that one tile takes
 * @param plainRows whether lattice labels are loaded unpacked, which takes more heap and is quicker
 * @param levels each level's sectors, from the lowest
 * @param bytes the heap that it takes when loaded
 */
public record SetFacts(
        Layout layout,
        long openCells,
        int portals,
        int distanceBits,
        int tileSide,
        int tileWords,
        boolean plainRows,
        List<Tiling> levels,
        long bytes) {
    public int hubBits() {
        return Layout.hubBits(portals);
    }

    /** The bits below the distance in a query's packed values. */
    public int lowBits() {
        return layout.kind().lowBits(this);
    }

    /** Whether distances fit a query's packed values, whose sums must not wrap, and a long once they are units. */
    public boolean sumsExactly() {
        double unitsInADistance = layout.grain() / (double) layout.tieScale();
        return distanceBits + lowBits() <= Layout.PACKED_BITS
                && layout.kind().canPack(this)
                && Math.scalb(unitsInADistance, distanceBits) <= 1L << Layout.PACKED_BITS;
    }
}
