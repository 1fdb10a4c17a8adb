package dev.waybake.internal.format;

import dev.waybake.internal.space.Box;
import dev.waybake.internal.util.IntList;
import dev.waybake.internal.util.PackedGrid;
import dev.waybake.map.GridMap;
import dev.waybake.map.MapInfo;

/** The map's cells as a table of runs along rows, in bands. Plain wall is left out. */
public final class TerrainRuns {
    private static final int BAND_ROWS = 256;

    private TerrainRuns() {}

    public static int bands(MapInfo map) {
        return (map.height() + BAND_ROWS - 1) / BAND_ROWS;
    }

    public static Box band(MapInfo map, int band) {
        return new Box(0, band * BAND_ROWS, map.width(), Math.min(map.height(), (band + 1) * BAND_ROWS));
    }

    public static String part(int band) {
        return "terrain/band" + band;
    }

    /** The heap that the loaded map takes. */
    public static long bytes(MapInfo map) {
        return (long) Long.BYTES * new PackedGrid(map.width(), 1, map.terrain().size()).rowWords() * map.height();
    }

    /** From a map of that band alone. */
    public static Columns write(GridMap map, int band) {
        IntList xs = new IntList();
        IntList ys = new IntList();
        IntList lengths = new IntList();
        IntList kinds = new IntList();
        for (int y = 0; y < map.height(); y++) {
            for (int x = 0; x < map.width(); ) {
                int start = x;
                int kind = map.kindAt(x, y);
                while (x < map.width() && map.kindAt(x, y) == kind) {
                    x++;
                }
                if (kind != 0) {
                    xs.add(start);
                    ys.add(band * BAND_ROWS + y);
                    lengths.add(x - start);
                    kinds.add(kind);
                }
            }
        }
        return new Columns()
                .with("x", xs.toArray())
                .with("y", ys.toArray())
                .with("length", lengths.toArray())
                .with("kind", kinds.toArray());
    }

    public static GridMap read(TableSource source, MapInfo map) {
        PackedGrid cells =
                new PackedGrid(map.width(), map.height(), map.terrain().size());
        for (int band = 0; band < bands(map); band++) {
            Columns runs = source.read(part(band));
            int[] xs = runs.ints("x");
            int[] ys = runs.ints("y");
            int[] lengths = runs.ints("length");
            int[] kinds = runs.ints("kind");
            for (int run = 0; run < xs.length; run++) {
                for (int x = xs[run]; x < xs[run] + lengths[run]; x++) {
                    cells.set(x, ys[run], kinds[run]);
                }
            }
        }
        return GridMap.of(map, cells::get);
    }
}
