package dev.waybake.jobs.input.grid;

import dev.waybake.internal.util.PackedGrid;
import dev.waybake.jobs.input.ImportOptions;
import dev.waybake.jobs.input.ImportedMap;
import dev.waybake.jobs.input.InputFile;
import dev.waybake.jobs.input.MapImport;
import dev.waybake.jobs.input.Words;
import dev.waybake.map.BadInputException;
import dev.waybake.map.GridMap;
import dev.waybake.map.MapInfo;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The header of a Moving AI or drawn map. Its rows can be read whole or by byte ranges, to the same grid. */
public final class TextGrid implements Serializable {
    private static final long serialVersionUID = 1;
    private static final int MOST_HEADER_LINES = 50;
    private static final int UNSTATED = -1;

    private final ImportOptions options;
    private final Symbols symbols;
    private final int kindCount;
    private final int width;
    private final int statedHeight;
    private final long firstRow;
    private final List<String> notes;

    private TextGrid(ImportOptions options, Symbols symbols, int width, int height, long firstRow, List<String> notes) {
        this.options = options;
        this.symbols = symbols;
        this.kindCount = options.kinds(symbols.terrain()).size();
        this.width = width;
        this.statedHeight = height;
        this.firstRow = firstRow;
        this.notes = List.copyOf(notes);
    }

    /** Whether the file's name is that of a text map. */
    public static boolean handles(InputFile file) {
        return file.extension().equals("map") || file.extension().equals("txt");
    }

    /** Whether a file holds a drawn map, unlike a read-me; a slip in a later row is for {@link #read} to name. */
    public static boolean looksDrawn(InputFile file, ImportOptions options) {
        return file.read(in -> {
            Symbols symbols = Symbols.drawn(options.legend());
            ByteLines lines = new ByteLines(file, in, 0);
            int seen = 0;
            int rows = 0;
            while (seen < MOST_HEADER_LINES && lines.advance()) {
                seen++;
                rows += symbols.isRow(lines.text()) ? 1 : 0;
            }
            return rows > 0 && 2 * rows >= seen;
        });
    }

    /** Reads the header alone. */
    public static TextGrid open(InputFile file, ImportOptions options) {
        return file.read(in -> {
            ByteLines lines = new ByteLines(file, in, 0);
            return file.extension().equals("map") ? movingAi(file, lines, options) : drawn(file, lines, options);
        });
    }

    /** Reads the whole map. */
    public static ImportedMap read(MapImport job) {
        InputFile file = job.file();
        TextGrid header = open(file, job.options());
        header.notes.forEach(job::note);
        PackedGrid cells = header.readRange(file, 0, Long.MAX_VALUE);
        return job.finish(GridMap.of(header.info(file, cells.height(), hash(file)), cells::get));
    }

    /** The hash that {@link #info} wants; it streams the whole file. */
    public static String hash(InputFile file) {
        return MapImport.hash(file);
    }

    /** What the user should be told about the header. */
    public List<String> notes() {
        return notes;
    }

    /** The rows that begin at or after {@code start} and before {@code end}; there may be none. */
    public PackedGrid readRange(InputFile file, long start, long end) {
        // One byte back tells a row that begins at start from the tail of one that began earlier.
        long from = start <= firstRow ? 0 : start - 1;
        List<long[]> rows = file.read(from, in -> {
            List<long[]> found = new ArrayList<>();
            ByteLines lines = new ByteLines(file, in, from);
            while (lines.advance() && lines.offset() < end) {
                if (lines.offset() >= Math.max(start, firstRow)) {
                    found.add(parseRow(lines));
                    Words.checkAt(file.location(), () -> MapInfo.checkSize(width, found.size()));
                }
            }
            return found;
        });
        PackedGrid cells = new PackedGrid(width, rows.size(), kindCount);
        for (int y = 0; y < rows.size(); y++) {
            System.arraycopy(rows.get(y), 0, cells.words(), y * cells.rowWords(), cells.rowWords());
        }
        return cells;
    }

    /** All but the cells, once the rows of every range have been counted. */
    public MapInfo info(InputFile file, long rows, String hash) {
        if (statedHeight != UNSTATED && rows != statedHeight) {
            throw new BadInputException(file.location() + " has " + rows + " rows but its header says height "
                    + statedHeight + "; " + (rows < statedHeight ? "restore the missing rows" : "remove the extra rows")
                    + " or correct the height");
        }
        Words.checkAt(file.location(), () -> MapInfo.checkSize(width, rows));
        MapInfo raw = new MapInfo(width, (int) rows, 0, 0, symbols.terrain(), List.of(), Map.of());
        return new MapImport(file, options).describe(raw, hash);
    }

    private long[] parseRow(ByteLines line) {
        byte[] bytes = line.bytes();
        int from = line.from();
        if (line.to() - from != width) {
            throw badRow(line);
        }
        PackedGrid row = new PackedGrid(width, 1, kindCount);
        for (int x = 0; x < width; x++) {
            int kind = symbols.kind(bytes[from + x]);
            if (kind < 0) {
                throw badRow(line);
            }
            row.set(x, 0, kind);
        }
        return row.words();
    }

    private BadInputException badRow(ByteLines line) {
        String row = line.text().strip();
        String place = line.place();
        symbols.check(row, place);
        return new BadInputException(place + " has " + row.length() + " cells but "
                + (statedHeight == UNSTATED ? "the first row has " : "the header says width ") + width
                + "; make all rows that long");
    }

    private static TextGrid movingAi(InputFile file, ByteLines lines, ImportOptions options) throws IOException {
        Map<String, Integer> sides = new HashMap<>();
        for (int count = 0; count < MOST_HEADER_LINES && lines.advance(); count++) {
            lines.requireText();
            String[] words = lines.text().strip().toLowerCase(Locale.ROOT).split("[\\s:;=]+", 2);
            if (words.length == 2 && (words[0].equals("width") || words[0].equals("height"))) {
                sides.put(words[0], Words.whole(words[1], '.', lines.place() + ": the " + words[0]));
            } else if (words.length == 1 && words[0].equals("map") && sides.size() == 2) {
                int width = sides.getOrDefault("width", 0);
                int height = sides.getOrDefault("height", 0);
                Words.checkAt(file.location(), () -> MapInfo.checkSize(width, height));
                Symbols symbols = Symbols.movingAi(options.legend());
                return new TextGrid(options, symbols, width, height, lines.offset() + 1, List.of());
            }
        }
        String missing = !sides.containsKey("height") ? "height H" : sides.size() == 1 ? "width W" : "map";
        throw new BadInputException(file.at(1) + ": the header has no line '" + missing + "'; a Moving AI map begins "
                + "with the lines 'type octile', 'height H', 'width W' and 'map'. Name a drawn map .txt");
    }

    private static TextGrid drawn(InputFile file, ByteLines lines, ImportOptions options) throws IOException {
        Symbols symbols = Symbols.drawn(options.legend());
        List<String> notes = new ArrayList<>();
        String above = "";
        String placeAbove = "";
        while (notes.size() < MOST_HEADER_LINES && lines.advance()) {
            lines.requireText();
            String line = lines.text().strip();
            if (symbols.isRow(line)) {
                if (above.length() == line.length() && !above.contains(" ")) {
                    // As wide as the map and all one word: more likely a row in strange symbols than a title.
                    symbols.check(above, placeAbove);
                }
                Words.checkAt(file.location(), () -> MapInfo.checkSize(line.length(), 1));
                return new TextGrid(options, symbols, line.length(), UNSTATED, lines.offset(), notes);
            }
            above = line;
            placeAbove = lines.place();
            notes.add("Skipped the title " + Words.quote(line) + " at " + placeAbove);
        }
        symbols.check(above, placeAbove);
        throw new BadInputException(
                file.at(1) + ": there are no rows; draw some with '.' for ground and '#' for walls");
    }
}
