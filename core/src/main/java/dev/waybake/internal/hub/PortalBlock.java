package dev.waybake.internal.hub;

import dev.waybake.internal.format.Columns;

/** One region's portals, in reading order, as pictures show them. It is immutable. */
public final class PortalBlock {
    private final int[] cells;
    private final byte[] levels;

    public PortalBlock(Columns portals) {
        cells = LabelTables.cells(portals);
        levels = new byte[cells.length];
        int[] column = portals.ints("level");
        for (int portal = 0; portal < cells.length; portal++) {
            levels[portal] = (byte) column[portal];
        }
    }

    public static long bytes(int portals) {
        return 64 + 5L * portals;
    }

    public int count() {
        return cells.length;
    }

    public int cell(int portal) {
        return cells[portal];
    }

    public int level(int portal) {
        return Byte.toUnsignedInt(levels[portal]);
    }
}
