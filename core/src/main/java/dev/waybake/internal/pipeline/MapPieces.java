package dev.waybake.internal.pipeline;

import dev.waybake.internal.format.Columns;
import dev.waybake.internal.format.TerrainRuns;
import dev.waybake.internal.util.PackedGrid;
import dev.waybake.map.GridMap;
import dev.waybake.map.MapInfo;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;

/**
 * A map in a workspace, as bands of whole rows from top to bottom, so that no driver need hold it.
 *
 * @param info all but the cells
 * @param bands handles from {@link #putBand}; bands may have any height
 */
public record MapPieces(MapInfo info, List<String> bands) implements Serializable {
    private static final int BAND_ROWS = 1024;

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

    /** The whole map, at a few bits a cell. */
    public GridMap assemble(Workspace workspace) {
        return workspace.shared(
                this, GridMap.class, TerrainRuns.bytes(info), () -> GridMap.of(info, join(workspace)::get));
    }

    private PackedGrid join(Workspace workspace) {
        PackedGrid kinds =
                new PackedGrid(info.width(), info.height(), info.terrain().size());
        int at = 0;
        for (String band : bands) {
            long[] words = workspace.get(band).longs("words");
            System.arraycopy(words, 0, kinds.words(), at, words.length);
            at += words.length;
        }
        return kinds;
    }
}
