package dev.waybake.internal.pipeline;

import dev.waybake.internal.format.Columns;
import dev.waybake.internal.space.Box;
import dev.waybake.internal.space.Tiling;
import dev.waybake.internal.util.PackedGrid;
import dev.waybake.internal.util.PagedGrid;
import dev.waybake.map.Fence;
import dev.waybake.map.Grid;
import dev.waybake.map.GridMap;
import dev.waybake.map.MapInfo;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A map in a workspace, as bands of whole rows from top to bottom, so that no driver need hold it.
 *
 * @param info all but the cells
 * @param bands from {@link #putRows}, in order
 */
public record MapPieces(MapInfo info, List<Band> bands) implements Serializable {
    /** The most rows in a band. */
    public static final int BAND_ROWS = 256;

    /** Some rows, as the pages of their kinds and of their fences. */
    public record Band(String handle, int rows, boolean hasFences) implements Serializable {}

    /** Puts a whole map into the workspace. */
    public static MapPieces of(GridMap map, Workspace workspace) {
        List<Band> bands = new ArrayList<>();
        for (int row = 0; row < map.height(); row += BAND_ROWS) {
            int top = row;
            int rows = Math.min(BAND_ROWS, map.height() - top);
            PagedGrid kinds = PagedGrid.of(
                    map.width(),
                    rows,
                    map.info().terrain().size(),
                    (x, y) -> map.kindAt(x, top + y),
                    (x, y) -> map.soleKindAround(x, top + y));
            PagedGrid fences = PagedGrid.of(
                    map.width(),
                    rows,
                    Fence.BITS_LIMIT,
                    (x, y) -> map.fencesAt(x, top + y),
                    (x, y) -> map.hasFencesAround(x, top + y) ? PagedGrid.MIXED : 0);
            bands.add(putBand(kinds, fences, workspace));
        }
        return new MapPieces(map.info(), bands);
    }

    /** Puts rows with no fences that are as wide as the map, and made for its number of kinds. */
    public static List<Band> putRows(PackedGrid grid, Workspace workspace) {
        List<Band> bands = new ArrayList<>();
        for (int row = 0; row < grid.height(); row += BAND_ROWS) {
            int top = row;
            int rows = Math.min(BAND_ROWS, grid.height() - top);
            PagedGrid kinds = PagedGrid.of(grid.width(), rows, grid.limit(), (x, y) -> grid.get(x, top + y));
            bands.add(putBand(kinds, null, workspace));
        }
        return bands;
    }

    /** Puts one band, as {@link PagedGrid#copy} gives it for the map's number of kinds and for {@link Fence#BITS_LIMIT}. */
    public static Band putBand(PagedGrid kinds, @Nullable PagedGrid fences, Workspace workspace) {
        Columns pages = new Columns().with("kind_pages", kinds.directory()).with("kinds", kinds.words());
        boolean hasFences = fences != null && fences.valuesUsed().length() > 1;
        if (fences != null && hasFences) {
            pages.with("fence_pages", fences.directory()).with("fences", fences.words());
        }
        return new Band(workspace.put(pages), kinds.height(), hasFences);
    }

    public Box box() {
        return new Box(0, 0, info.width(), info.height());
    }

    public boolean hasFences() {
        return bands.stream().anyMatch(Band::hasFences);
    }

    /** A box of the map as a map of its own, with no links or areas. Only the bands that it lies in are read. */
    public GridMap window(Box box, Workspace workspace) {
        Grid grid = info.grid().countedFrom(info.originX() + box.left(), info.originY() + box.top());
        GridMap.Builder window = GridMap.builder(
                new MapInfo(box.width(), box.height(), 0, 0, grid, info.terrain(), List.of(), List.of(), Map.of()));
        int top = 0;
        for (Band band : bands) {
            Box inBand = new Box(box.left(), box.top() - top, box.right(), box.bottom() - top);
            if (inBand.top() < band.rows() && inBand.bottom() > 0) {
                copy(band, workspace.get(band.handle()), inBand, window);
            }
            top += band.rows();
        }
        return window.build();
    }

    private void copy(Band band, Columns pages, Box box, GridMap.Builder window) {
        PagedGrid kinds = new PagedGrid(
                info.width(), band.rows(), info.terrain().size(), pages.ints("kind_pages"), pages.longs("kinds"));
        PagedGrid fences = !band.hasFences()
                ? null
                : new PagedGrid(
                        info.width(), band.rows(), Fence.BITS_LIMIT, pages.ints("fence_pages"), pages.longs("fences"));
        Tiling tiling = new Tiling(info.width(), band.rows(), PagedGrid.SIDE, 0);
        for (int page : tiling.overlapping(box)) {
            Box part = tiling.box(page).within(box);
            int sole = kinds.soleValue(part.left(), part.top());
            if (sole != PagedGrid.MIXED) {
                window.fill(part.left() - box.left(), part.top() - box.top(), part.width(), part.height(), sole);
            } else {
                part.forEachCell((x, y) -> window.set(x - box.left(), y - box.top(), kinds.get(x, y)));
            }
            if (fences != null && fences.soleValue(part.left(), part.top()) != 0) {
                part.forEachCell((x, y) -> window.setFences(x - box.left(), y - box.top(), fences.get(x, y)));
            }
        }
    }
}
