package dev.waybake.jobs.spark;

import dev.waybake.internal.pipeline.MapPieces;
import dev.waybake.internal.pipeline.Workspace;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.util.PagedGrid;
import dev.waybake.map.Area;
import dev.waybake.map.Areas;
import dev.waybake.map.BadInputException;
import dev.waybake.map.Fence;
import dev.waybake.map.MapInfo;
import dev.waybake.map.Terrain;

/** One band of a table's map, filled from its entries in any order. Only the pages that they touch take memory. */
final class CellBand {
    /** Marks an entry's value as bits of fences, and not a kind of terrain. */
    static final int FENCES = Fence.BITS_LIMIT;

    private final MapInfo info;
    private final String place;
    /** The map's y of its first row. */
    private final int top;

    private final PagedGrid kinds;
    private final PagedGrid given;
    private final PagedGrid fences;

    CellBand(int band, MapInfo info, String place) {
        this.info = info;
        this.place = place;
        top = info.originY() + band * MapPieces.BAND_ROWS;
        int rows = Math.min(MapPieces.BAND_ROWS, info.originY() + info.height() - top);
        kinds = new PagedGrid(info.width(), rows, info.terrain().size(), info.blankKind());
        given = new PagedGrid(info.width(), rows, 2, 0);
        fences = new PagedGrid(info.width(), rows, Fence.BITS_LIMIT, 0);
        for (Area area : info.areas()) {
            int left = area.left() - info.originX();
            kinds.fill(
                    left,
                    Math.max(0, area.top() - top),
                    left + area.width(),
                    Math.min(rows, area.top() + area.height() - top),
                    info.terrain().indexOf(Terrain.WALL));
        }
    }

    /** A cell of a band, with its kind or some of its {@link #FENCES}. */
    static long entry(int column, int row, int value) {
        return (long) Cell.at(column, row) << Integer.SIZE | value;
    }

    void add(long[] entries) {
        for (long entry : entries) {
            int x = Cell.x((int) (entry >>> Integer.SIZE));
            int y = Cell.y((int) (entry >>> Integer.SIZE));
            int value = (int) entry;
            if (value >= FENCES) {
                fences.set(x, y, fences.get(x, y) | (value - FENCES));
            } else if (given.get(x, y) == 0) {
                given.set(x, y, 1);
                kinds.set(x, y, value);
            } else if (kinds.get(x, y) != value) {
                throw new BadInputException(place + " gives the cell at "
                        + Areas.of(info.areas()).label(info.originX() + x, top + y) + " two different costs; keep one");
            }
        }
    }

    MapPieces.Band put(Workspace workspace) {
        return MapPieces.putBand(kinds.copy(info.terrain().size()), fences.copy(Fence.BITS_LIMIT), workspace);
    }
}
