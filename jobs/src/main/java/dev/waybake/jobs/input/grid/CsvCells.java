package dev.waybake.jobs.input.grid;

import dev.waybake.internal.util.IntList;
import dev.waybake.map.BadInputException;
import dev.waybake.map.MapInfo;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Splits lines of CSV into cells and numbers the distinct values, making a string only of a value that is new. */
final class CsvCells {
    /** The number of the empty value. */
    static final int EMPTY = 0;

    private static final int SLOTS = 1 << 14;

    private final char separator;
    private final List<Value> values = new ArrayList<>(List.of(new Value("", "")));
    private final Map<String, Integer> numbers = new HashMap<>(Map.of("", EMPTY));
    private final byte[][] recentBytes = new byte[SLOTS][0];
    private final int[] recentNumbers = new int[SLOTS];
    private final IntList row = new IntList();
    private int lastFieldCount;

    /** A distinct value, and where it first stands. */
    record Value(String text, String place) {}

    CsvCells(char separator) {
        this.separator = separator;
    }

    /** The separator of a line. A comma is the last resort but one, as it may be a decimal mark. */
    static char separatorOf(String line) {
        String unquoted = line.replaceAll("\"[^\"]*\"", "q");
        return (char) "\t;|, "
                .chars()
                .filter(c -> unquoted.indexOf(c) >= 0)
                .findFirst()
                .orElse(',');
    }

    char separator() {
        return separator;
    }

    List<Value> values() {
        return values;
    }

    /** The fields in the line that was split last, empty ones included. */
    int lastFieldCount() {
        return lastFieldCount;
    }

    /** The numbers of the line's values, without any empty ones at its end, in a reused list. */
    IntList split(ByteLines line) {
        byte[] bytes = line.bytes();
        row.clear();
        int start = line.from();
        int hash = 0;
        boolean quoted = false;
        for (int at = start; at < line.to(); at++) {
            byte symbol = bytes[at];
            if (symbol == separator && !quoted) {
                if (separator != ' ' || at > start) {
                    row.add(number(line, start, at, hash));
                }
                start = at + 1;
                hash = 0;
            } else {
                quoted ^= symbol == '"';
                hash = 31 * hash + symbol;
            }
        }
        row.add(number(line, start, line.to(), hash));
        lastFieldCount = row.size();
        while (!row.isEmpty() && row.last() == EMPTY) {
            row.pop();
        }
        return row;
    }

    private int number(ByteLines line, int from, int to, int hash) {
        int slot = hash & (SLOTS - 1);
        byte[] recent = recentBytes[slot];
        boolean same = recent.length == to - from;
        for (int i = 0; same && i < recent.length; i++) {
            same = recent[i] == line.bytes()[from + i];
        }
        if (!same) {
            recentBytes[slot] = Arrays.copyOfRange(line.bytes(), from, to);
            recentNumbers[slot] = numbers.computeIfAbsent(
                    line.text(from, to).replace('"', ' ').strip(), text -> add(text, line));
        }
        return recentNumbers[slot];
    }

    private int add(String text, ByteLines line) {
        if (values.size() == MapInfo.MAX_KINDS) {
            throw new BadInputException(line.place() + ": the grid has over " + MapInfo.MAX_KINDS
                    + " different values; round its costs to two decimals");
        }
        values.add(new Value(text, line.place() + ", column " + (row.size() + 1)));
        return values.size() - 1;
    }
}
