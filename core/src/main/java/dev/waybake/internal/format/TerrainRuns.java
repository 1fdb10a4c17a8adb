package dev.waybake.internal.format;

import dev.waybake.internal.space.Box;
import dev.waybake.internal.util.IntList;
import dev.waybake.map.GridMap;
import dev.waybake.map.MapInfo;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;

/** The map's kinds and its fences, each as a table of runs along rows, in bands. Blank cells are left out. */
public final class TerrainRuns {
    private static final int BAND_ROWS = 256;
    private static final String KINDS = "terrain/band";
    private static final String FENCES = "fences/band";

    private interface Brush {
        void paint(int x, int y, int length, int value);
    }

    private TerrainRuns() {}

    public static int bands(MapInfo map) {
        return (map.height() + BAND_ROWS - 1) / BAND_ROWS;
    }

    public static Box band(MapInfo map, int band) {
        return new Box(0, band * BAND_ROWS, map.width(), Math.min(map.height(), (band + 1) * BAND_ROWS));
    }

    /** A band's tables by the names of their parts, from a map of that band alone. */
    public static Map<String, Columns> write(GridMap map, int band, boolean withFences) {
        Map<String, Columns> parts = new LinkedHashMap<>();
        parts.put(KINDS + band, runs(map, band, "kind", map.info().blankKind(), map::kindAt, map::soleKindAround));
        if (withFences) {
            parts.put(
                    FENCES + band,
                    runs(map, band, "sides", 0, map::fencesAt, (x, y) -> map.hasFencesAround(x, y) ? -1 : 0));
        }
        return parts;
    }

    private static Columns runs(
            GridMap map,
            int band,
            String column,
            int blank,
            IntBinaryOperator valueAt,
            IntBinaryOperator soleValueAround) {
        IntList xs = new IntList();
        IntList ys = new IntList();
        IntList lengths = new IntList();
        IntList values = new IntList();
        for (int y = 0; y < map.height(); y++) {
            for (int x = 0; x < map.width(); ) {
                int start = x;
                int value = valueAt.applyAsInt(x, y);
                while (x < map.width() && valueAt.applyAsInt(x, y) == value) {
                    x += x % GridMap.BLOCK == 0 && soleValueAround.applyAsInt(x, y) == value ? GridMap.BLOCK : 1;
                }
                if (value != blank) {
                    xs.add(start);
                    ys.add(band * BAND_ROWS + y);
                    lengths.add(Math.min(x, map.width()) - start);
                    values.add(value);
                }
            }
        }
        return new Columns()
                .with("x", xs.toArray())
                .with("y", ys.toArray())
                .with("length", lengths.toArray())
                .with(column, values.toArray());
    }

    public static GridMap read(TableSource source, MapInfo info, boolean withFences) {
        GridMap.Builder map = GridMap.builder(info);
        for (int band = 0; band < bands(info); band++) {
            paint(source.read(KINDS + band), "kind", (x, y, length, kind) -> map.fill(x, y, length, 1, kind));
            if (withFences) {
                paint(
                        source.read(FENCES + band),
                        "sides",
                        (left, y, length, sides) ->
                                IntStream.range(left, left + length).forEach(x -> map.setFences(x, y, sides)));
            }
        }
        return map.build();
    }

    private static void paint(Columns runs, String column, Brush brush) {
        int[] xs = runs.ints("x");
        int[] ys = runs.ints("y");
        int[] lengths = runs.ints("length");
        int[] values = runs.ints(column);
        for (int run = 0; run < xs.length; run++) {
            brush.paint(xs[run], ys[run], lengths[run], values[run]);
        }
    }
}
