package dev.waybake.bench.games;

import dev.waybake.Cells;
import dev.waybake.bench.plain.PlainGrid;

/** Things of one kind that lie about the map, listed in the form that each pathfinder takes. */
public final class Things {
    private final int[] cells;
    private final Cells list = new Cells();

    Things(PlainGrid grid, int[] cells) {
        this.cells = cells;
        for (int cell : cells) {
            list.add(grid.x(cell), grid.y(cell));
        }
    }

    int[] cells() {
        return cells;
    }

    Cells list() {
        return list;
    }
}
