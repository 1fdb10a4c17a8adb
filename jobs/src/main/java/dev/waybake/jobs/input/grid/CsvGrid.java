package dev.waybake.jobs.input.grid;

import dev.waybake.internal.util.IntList;
import dev.waybake.jobs.input.ImportedMap;
import dev.waybake.jobs.input.InputFile;
import dev.waybake.jobs.input.Legend;
import dev.waybake.jobs.input.MapImport;
import dev.waybake.jobs.input.Words;
import dev.waybake.jobs.input.grid.CsvCells.Value;
import dev.waybake.map.BadInputException;
import dev.waybake.map.GridMap;
import dev.waybake.map.MapInfo;
import dev.waybake.map.Terrain;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads a CSV file with a cell of the map in each field: once for its size and values, and once to paint them. */
public final class CsvGrid {
    private static final int MOST_TITLE_LINES = 50;

    private final MapImport job;
    private final InputFile file;
    private final Legend legend;
    private final CsvMeanings meanings;
    private CsvCells cells;
    private long top;
    private long linesAbove;
    private int width;
    private int widthWithBlanks;
    private int rows;
    private int rowsWithBlanks;
    private String firstGap = "";
    private String lastEmptyRow = "";
    private String emptyRowInside = "";

    /** A line that is not blank, and the offset of its end. */
    private record Line(String text, long number, long end) {
        static @Nullable Line after(ByteLines lines) throws IOException {
            if (!lines.advance()) {
                return null;
            }
            lines.requireText();
            return new Line(lines.text(), lines.number(), lines.endOffset());
        }
    }

    private CsvGrid(MapImport job) {
        this.job = job;
        file = job.file();
        legend = new Legend(job.options());
        meanings = new CsvMeanings(legend, job);
        cells = new CsvCells(file, ',');
    }

    public static ImportedMap read(MapImport job) {
        return new CsvGrid(job).survey().paint();
    }

    /** Whether a file begins with rows of cells, unlike a list of links or other data. */
    public static boolean looksLikeGrid(MapImport job) {
        return job.file().read(in -> {
            try {
                return new CsvGrid(job).skipTitles(in);
            } catch (BadInputException otherData) {
                return false;
            }
        });
    }

    /** Moves to the first row that holds cells; false if there is none. */
    private boolean skipTitles(InputStream in) throws IOException {
        ByteLines lines = new ByteLines(file, in, 0).keepingTabs();
        top = lines.endOffset();
        int titles = 0;
        int fieldsAbove = 0;
        Optional<Value> slipAbove = Optional.empty();
        for (Line next = Line.after(lines); next != null && titles < MOST_TITLE_LINES; ) {
            Line line = next;
            next = Line.after(lines);
            CsvCells trial = new CsvCells(file, CsvCells.separatorOf(line.text, next == null ? "" : next.text));
            List<String> fields = filledFields(line, trial);
            if (fields.stream().map(Words::key).toList().containsAll(List.of("x1", "y1"))) {
                throw job.refuse("this is a list of links, not a map; give it to --links");
            }
            if (fields.stream().map(Words::key).toList().containsAll(List.of("x", "y", "side"))) {
                throw job.refuse("this is a list of fences, not a map; give it to --fences");
            }
            if (isTitle(fields)) {
                job.note("Skipped the title " + Words.quote(line.text.strip()) + " at " + file.at(line.number));
                top = line.end;
                linesAbove = line.number - 1;
                titles++;
                fieldsAbove = fields.size();
                slipAbove = trial.values().stream()
                        .filter(value -> !value.text().isEmpty() && !meanings.isKnown(value.text()))
                        .findFirst()
                        .filter(word -> fields.stream().anyMatch(meanings::isKnown));
            } else if (!fields.isEmpty()) {
                if (slipAbove.isPresent() && fieldsAbove == fields.size()) {
                    // As wide as the grid and partly cells: more likely a row with a slip in it than a title.
                    throw CsvMeanings.unknown(slipAbove.get());
                }
                cells = new CsvCells(file, trial.separator());
                return true;
            }
        }
        return false;
    }

    private static List<String> filledFields(Line line, CsvCells cells) throws IOException {
        List<String> fields = new ArrayList<>();
        InputStream text = new ByteArrayInputStream(line.text.getBytes(StandardCharsets.UTF_8));
        cells.forEachRow(
                text,
                line.number - 1,
                row -> Arrays.stream(row.toArray())
                        .filter(number -> number != CsvCells.EMPTY)
                        .forEach(number -> fields.add(cells.values().get(number).text())));
        return fields;
    }

    /** A title or a row of column names is mostly words, and unlike a row of cells repeats none of them. */
    private boolean isTitle(List<String> fields) {
        List<String> words = fields.stream().filter(f -> !meanings.isKnown(f)).toList();
        return !words.isEmpty()
                && 2 * words.size() >= fields.size()
                && words.stream().distinct().count() == words.size();
    }

    private CsvGrid survey() {
        if (!file.read(this::skipTitles)) {
            throw job.refuse("there are no rows of cells; write 0 for ground and 1 for a wall, or name the values "
                    + Legend.WHERE);
        }
        forEachRow(this::measure);
        return this;
    }

    private void measure(IntList row) {
        rowsWithBlanks++;
        if (row.isEmpty()) {
            lastEmptyRow = rows > 0 ? cells.place() : "";
            return;
        }
        emptyRowInside = lastEmptyRow;
        if (rows++ == 0) {
            width = row.size();
        }
        // The separators after the last value tell the width of a sheet whose ground is left blank.
        widthWithBlanks = Math.max(widthWithBlanks, cells.getFieldCount());
        Words.checkAt(cells.place(), () -> MapInfo.checkSize(row.size(), rows));
        for (int x = 0; x < row.size() && firstGap.isEmpty(); x++) {
            if (row.get(x) == CsvCells.EMPTY) {
                firstGap = cells.place() + ", column " + (x + 1) + " is empty";
            }
        }
        if (row.size() != width && firstGap.isEmpty()) {
            firstGap = cells.place() + " has " + row.size() + " cells but the first row has " + width;
        }
    }

    private ImportedMap paint() {
        List<Value> values = cells.values().subList(1, cells.values().size());
        boolean blanksInside = !firstGap.isEmpty() || !emptyRowInside.isEmpty();
        List<Terrain> kinds = new ArrayList<>(meanings.of(values, cells.separator() == ';' ? ',' : '.', blanksInside));
        boolean hasBlanks = blanksAreCells(kinds);
        kinds.add(CsvCells.EMPTY, hasBlanks ? blank(kinds) : Terrain.WALL);
        GridMap.Builder grid = hasBlanks ? job.grid(widthWithBlanks, rowsWithBlanks) : job.grid(width, rows);
        int[] indexes = kinds.stream().mapToInt(kind -> job.kind(grid, kind)).toArray();
        int[] y = {0};
        forEachRow(row -> {
            if (hasBlanks || !row.isEmpty()) {
                for (int x = 0; x < (hasBlanks ? widthWithBlanks : width); x++) {
                    grid.set(x, y[0], indexes[x < row.size() ? row.get(x) : CsvCells.EMPTY]);
                }
                y[0]++;
            }
        });
        legend.finish(grid, job);
        return job.finish(grid);
    }

    /** Where ground has a value of its own, empty rows and separators at the ends of rows are only padding. */
    private boolean blanksAreCells(List<Terrain> kinds) {
        boolean padded = widthWithBlanks > width || rowsWithBlanks > rows;
        if (!firstGap.isEmpty() || (padded && kinds.stream().allMatch(Terrain::isWall))) {
            return true;
        }
        boolean named = !emptyRowInside.isEmpty() && legend.find(Legend.EMPTY).isPresent();
        if (!emptyRowInside.isEmpty() && !named) {
            job.note("Skipped rows of empty fields, as at " + emptyRowInside + "; to keep them, say what '"
                    + Legend.EMPTY + "' stands for " + Legend.WHERE);
        }
        return named;
    }

    /** Blanks are ground in a sheet that marks only its walls. In any other, a blank is more likely a slip. */
    private Terrain blank(List<Terrain> kinds) {
        Optional<Terrain> given = legend.find(Legend.EMPTY);
        if (given.isEmpty() && !kinds.stream().allMatch(Terrain::isWall)) {
            throw new BadInputException(
                    firstGap + "; fill every cell, or say what '" + Legend.EMPTY + "' stands for " + Legend.WHERE);
        }
        job.note("Empty cells are " + job.explain(given.orElse(Terrain.GROUND))
                + ", so empty fields at the edges count, and the map is " + widthWithBlanks + " by " + rowsWithBlanks);
        return given.orElse(Terrain.GROUND);
    }

    private void forEachRow(Consumer<IntList> visitor) {
        file.read(top, in -> cells.forEachRow(in, linesAbove, visitor));
    }
}
