package dev.waybake.internal.index.corner;

import dev.waybake.internal.space.Cell;

/** A map cut in three each way, along the borders of tiles. */
final class Districts {
    /** In place of a district: any cell of the map. */
    static final int ANY = -1;

    private static final int ACROSS = 3;
    static final int COUNT = ACROSS * ACROSS;
    private static final int FRACTION_BITS = 24;

    /** The share of a district that one cell spans. */
    private final int perColumn;

    private final int perRow;

    Districts(int width, int height) {
        perColumn = (ACROSS << FRACTION_BITS) / width;
        perRow = (ACROSS << FRACTION_BITS) / height;
    }

    int of(int cell) {
        return along(Cell.y(cell), perRow) * ACROSS + along(Cell.x(cell), perColumn);
    }

    private static int along(int place, int perCell) {
        return (place & -Tiles.STORED) * perCell >> FRACTION_BITS;
    }
}
