package dev.waybake.jobs.input.grid;

import dev.waybake.jobs.input.ImportedMap;
import dev.waybake.jobs.input.InputFile;
import dev.waybake.jobs.input.Legend;
import dev.waybake.jobs.input.MapImport;
import dev.waybake.jobs.input.TextFile;
import dev.waybake.map.BadInputException;
import dev.waybake.map.Grid;
import dev.waybake.map.GridMap;
import dev.waybake.map.Terrain;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Reads a map of The Battle for Wesnoth: rows of terrain codes with commas between, inside a border that is only
 * drawn. Each code is a kind of terrain, and cells have the game's own coordinates, from 1,1.
 */
public final class WesnothGrid {
    private static final Pattern ROW = Pattern.compile("(?m)^[^,\n=]*[A-Z_][^,\n]*,[^,\n]*[A-Z_][^,\n]*,");
    private static final int START_BYTES = 1000;

    private WesnothGrid() {}

    /** Whether a .map file is one of these, and not Moving AI's. */
    public static boolean holds(InputFile file) {
        String start = file.read(in -> new String(in.readNBytes(START_BYTES), StandardCharsets.ISO_8859_1));
        return ROW.matcher(start).find() && !start.toLowerCase(Locale.ROOT).contains("height");
    }

    public static ImportedMap read(MapImport job) {
        List<String> lines = TextFile.read(job.file()).lines().toList();
        int[] rows = IntStream.range(0, lines.size())
                .filter(line -> lines.get(line).contains(","))
                .toArray();
        int columns = lines.get(rows[0]).split(",", -1).length;
        GridMap.Builder grid =
                job.grid(columns - 2L, rows.length - 2L).origin(1, 1).grid(Grid.EVEN_Q);
        Legend legend = new Legend(job.options());
        Map<String, Integer> kinds = new HashMap<>();
        for (int y = 1; y < rows.length - 1; y++) {
            String[] fields = lines.get(rows[y]).split(",", -1);
            if (fields.length != columns || Arrays.stream(fields).anyMatch(String::isBlank)) {
                throw new BadInputException(job.file().at(rows[y] + 1L) + " does not have " + columns
                        + " terrain codes, as the first row has; make all rows that long");
            }
            for (int x = 1; x < columns - 1; x++) {
                // A side's start stands before the code.
                String code = fields[x].strip().replaceFirst(".*\\s", "");
                grid.set(x - 1, y - 1, kinds.computeIfAbsent(code, unused -> job.kind(grid, meaning(code, legend))));
            }
        }
        job.note("Took Wesnoth's hexagons; a terrain code costs 1 until the legend or a price says otherwise");
        legend.finish(grid, job);
        return job.finish(grid);
    }

    /** The legend may name a whole code, what lies on the base such as {@code ^Fp}, or else the base. */
    private static Terrain meaning(String code, Legend legend) {
        int overlay = code.contains("^") ? code.indexOf('^') : code.length();
        return legend.find(code, code.substring(overlay), code.substring(0, overlay), Legend.OTHER)
                .orElse(new Terrain(code, 1));
    }
}
