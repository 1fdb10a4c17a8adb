package dev.waybake.internal.pipeline;

import dev.waybake.internal.format.Columns;
import dev.waybake.internal.space.Box;
import dev.waybake.internal.util.PackedGrid;
import dev.waybake.map.GridMap;
import dev.waybake.map.MapInfo;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * A map in a workspace, as bands of whole rows from top to bottom, so that no driver need hold it.
 *
 * @param info all but the cells
 * @param bands handles from {@link #putBand}; bands may have any height
 */
public record MapPieces(MapInfo info, List<String> bands) implements Serializable {
    private static final int BAND_ROWS = 256;

    /** Puts a whole map into the workspace. */
    public static MapPieces of(GridMap map, Workspace workspace) {
        List<String> bands = new ArrayList<>();
        for (int row = 0; row < map.height(); row += BAND_ROWS) {
            int top = row;
            PackedGrid band = new PackedGrid(
                    map.width(),
                    Math.min(BAND_ROWS, map.height() - top),
                    map.info().terrain().size());
            band.fill((x, y) -> map.kindAt(x, top + y));
            bands.add(putBand(band.words(), workspace));
        }
        return new MapPieces(map.info(), bands);
    }

    /** Puts the words of a {@link PackedGrid} that is as wide as the map and made for its number of kinds. */
    public static String putBand(long[] words, Workspace workspace) {
        return workspace.put(new Columns().with("words", words));
    }

    public Box box() {
        return new Box(0, 0, info.width(), info.height());
    }

    /** A box of the map as a map of its own, with no links. Only the bands that it lies in are read. */
    public GridMap window(Box box, Workspace workspace) {
        int kinds = info.terrain().size();
        PackedGrid rows = new PackedGrid(info.width(), box.height(), kinds);
        int from = box.top() * rows.rowWords();
        int until = box.bottom() * rows.rowWords();
        for (int band = 0, at = 0; at < until; band++) {
            long[] words = workspace.get(bands.get(band)).longs("words");
            int start = Math.max(at, from);
            int end = Math.min(at + words.length, until);
            if (start < end) {
                System.arraycopy(words, start - at, rows.words(), start - from, end - start);
            }
            at += words.length;
        }
        MapInfo part = new MapInfo(box.width(), box.height(), 0, 0, info.terrain(), List.of(), Map.of());
        return GridMap.of(part, (x, y) -> rows.get(box.left() + x, y));
    }
}
