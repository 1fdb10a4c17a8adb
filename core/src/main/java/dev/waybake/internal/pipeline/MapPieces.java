package dev.waybake.internal.pipeline;

import dev.waybake.internal.format.Columns;
import dev.waybake.internal.space.Box;
import dev.waybake.internal.util.PackedGrid;
import dev.waybake.map.GridMap;
import dev.waybake.map.MapInfo;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/**
 * A map in a workspace, as bands of whole rows from top to bottom, so that no driver need hold it.
 *
 * @param info all but the cells
 * @param bands from {@link #putRows}, in order
 */
public record MapPieces(MapInfo info, List<Band> bands) implements Serializable {
    /** The most rows in a band. */
    public static final int BAND_ROWS = 256;

    /** Some rows, as the words of a {@link PackedGrid}. */
    public record Band(String handle, int rows) implements Serializable {}

    /** Puts a whole map into the workspace. */
    public static MapPieces of(GridMap map, Workspace workspace) {
        List<Band> bands = new ArrayList<>();
        for (int row = 0; row < map.height(); row += BAND_ROWS) {
            int top = row;
            PackedGrid band = new PackedGrid(
                    map.width(),
                    Math.min(BAND_ROWS, map.height() - top),
                    map.info().terrain().size());
            band.fill((x, y) -> map.kindAt(x, top + y));
            bands.addAll(putRows(band, workspace));
        }
        return new MapPieces(map.info(), bands);
    }

    /** Puts a grid that is as wide as the map and made for its number of kinds. */
    public static List<Band> putRows(PackedGrid grid, Workspace workspace) {
        List<Band> bands = new ArrayList<>();
        for (int top = 0; top < grid.height(); top += BAND_ROWS) {
            int rows = Math.min(BAND_ROWS, grid.height() - top);
            long[] words = Arrays.copyOfRange(grid.words(), top * grid.rowWords(), (top + rows) * grid.rowWords());
            bands.add(new Band(workspace.put(new Columns().with("words", words)), rows));
        }
        return bands;
    }

    public Box box() {
        return new Box(0, 0, info.width(), info.height());
    }

    /** A box of the map as a map of its own, with no links. Only the bands that it lies in are read. */
    public GridMap window(Box box, Workspace workspace) {
        int kinds = info.terrain().size();
        // At any number of bits a cell, such a column starts a word.
        int left = box.left() / Long.SIZE * Long.SIZE;
        int skipped = new PackedGrid(left, 0, kinds).rowWords();
        PackedGrid rows = new PackedGrid(box.right() - left, box.height(), kinds);
        int top = 0;
        for (Band band : bands) {
            int bottom = top + band.rows();
            if (top < box.bottom() && bottom > box.top()) {
                long[] words = workspace.get(band.handle()).longs("words");
                int rowWords = words.length / band.rows();
                for (int y = Math.max(top, box.top()); y < Math.min(bottom, box.bottom()); y++) {
                    int to = (y - box.top()) * rows.rowWords();
                    System.arraycopy(words, (y - top) * rowWords + skipped, rows.words(), to, rows.rowWords());
                }
            }
            top = bottom;
        }
        MapInfo part = new MapInfo(box.width(), box.height(), 0, 0, info.terrain(), List.of(), Map.of());
        return GridMap.of(part, (x, y) -> rows.get(box.left() - left + x, y));
    }
}
