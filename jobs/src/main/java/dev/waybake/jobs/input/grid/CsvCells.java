package dev.waybake.jobs.input.grid;

import de.siegmar.fastcsv.reader.CsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.RecordType;
import dev.waybake.internal.util.IntList;
import dev.waybake.jobs.input.InputFile;
import dev.waybake.map.BadInputException;
import dev.waybake.map.MapInfo;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Takes rows from FastCSV and numbers their distinct values, making a string only of a value that is new. */
final class CsvCells extends CsvCallbackHandler<IntList> {
    /** The number of the empty value. */
    static final int EMPTY = 0;

    private static final int SLOTS = 1 << 14;

    /** A row may end in a separator. */
    private static final int MOST_FIELDS = MapInfo.MAX_SIDE + 1;

    private final InputFile file;
    private final char separator;
    private final List<Value> values = new ArrayList<>(List.of(new Value("", "")));
    private final Map<String, Integer> numbers = new HashMap<>(Map.of("", EMPTY));
    private final char[][] recentChars = new char[SLOTS][0];
    private final int[] recentNumbers = new int[SLOTS];
    private final IntList row = new IntList();
    private long linesAbove;
    private long line;
    private int fieldCount;

    /** A distinct value, and where it first stands. */
    record Value(String text, String place) {}

    CsvCells(InputFile file, char separator) {
        this.file = file;
        this.separator = separator;
    }

    /** The separator of a line: one that the next line has too, if there is any, since a value may hold another. */
    static char separatorOf(String line, String next) {
        List<Character> own = separatorsIn(line);
        return Stream.concat(own.stream().filter(separatorsIn(next)::contains).filter(c -> c != ' '), own.stream())
                .findFirst()
                .orElse(',');
    }

    /** The likeliest first. A comma is the last but one, as it may be a decimal mark. */
    private static List<Character> separatorsIn(String line) {
        String unquoted = line.replaceAll("\"[^\"]*\"", "q");
        return Stream.of(unquoted.strip(), unquoted.replace(" ", ""))
                .flatMap(text -> Stream.of('\t', ';', '|', ',', ' ').filter(c -> text.indexOf(c) >= 0))
                .toList();
    }

    char separator() {
        return separator;
    }

    List<Value> values() {
        return values;
    }

    /** The file and line of the current row. */
    String place() {
        return file.at(line);
    }

    /** Gives each row's value numbers, without the empty ones at its end, in a reused list. */
    CsvCells forEachRow(InputStream in, long linesAbove, Consumer<IntList> visitor) throws IOException {
        this.linesAbove = linesAbove;
        try {
            CsvReader.builder()
                    .fieldSeparator(separator)
                    .allowExtraFields(true)
                    .allowMissingFields(true)
                    .allowExtraCharsAfterClosingQuote(true)
                    .build(this, in)
                    .forEach(visitor);
            return this;
        } catch (UncheckedIOException e) {
            throw e.getCause();
        } catch (CsvParseException e) {
            throw e.getCause() instanceof BadInputException own
                    ? own
                    : new BadInputException(place() + " is not valid CSV; check its quotes", e);
        }
    }

    /** The fields in the current row, empty ones included. */
    @Override
    protected int getFieldCount() {
        return fieldCount;
    }

    @Override
    protected RecordType getRecordType() {
        return fieldCount <= 1 && row.isEmpty() ? RecordType.EMPTY : RecordType.DATA;
    }

    @Override
    protected void beginRecord(long startingLine) {
        line = linesAbove + startingLine;
        fieldCount = 0;
        row.clear();
    }

    @Override
    protected void addField(char[] chars, int from, int length, boolean quoted) {
        int number = number(chars, from, from + length);
        if (number == EMPTY && separator == ' ' && !quoted) {
            return;
        }
        if (++fieldCount > MOST_FIELDS) {
            throw new BadInputException(place() + " has over " + MapInfo.MAX_SIDE + " cells; split the map");
        }
        if (number != EMPTY) {
            while (row.size() < fieldCount - 1) {
                row.add(EMPTY);
            }
            row.add(number);
        }
    }

    @Override
    protected void setComment(char[] chars, int from, int length) {
        throw new IllegalStateException("Comments are off, as # is a wall");
    }

    @Override
    protected void setEmpty() {
        fieldCount = 0;
    }

    @Override
    protected IntList buildRecord() {
        return row;
    }

    private int number(char[] chars, int from, int to) {
        int hash = 0;
        for (int at = from; at < to; at++) {
            hash = 31 * hash + chars[at];
        }
        int slot = hash & (SLOTS - 1);
        char[] recent = recentChars[slot];
        if (!Arrays.equals(recent, 0, recent.length, chars, from, to)) {
            recentChars[slot] = Arrays.copyOfRange(chars, from, to);
            recentNumbers[slot] = numbers.computeIfAbsent(
                    new String(recentChars[slot]).replace('"', ' ').strip(), this::add);
        }
        return recentNumbers[slot];
    }

    private int add(String text) {
        if (values.size() == MapInfo.MAX_KINDS) {
            throw new BadInputException(place() + ": the grid has over " + MapInfo.MAX_KINDS
                    + " different values; round its costs to two decimals");
        }
        values.add(new Value(text, place() + ", column " + (fieldCount + 1)));
        return values.size() - 1;
    }
}
