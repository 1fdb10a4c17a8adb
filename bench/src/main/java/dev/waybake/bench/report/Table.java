package dev.waybake.bench.report;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A Markdown table with a line for each of some things. */
public final class Table<T> {
    private final String caption;
    private final List<T> rows;
    private final Map<String, Function<T, String>> columns = new LinkedHashMap<>();

    Table(String caption, List<T> rows) {
        this.caption = caption;
        this.rows = rows;
    }

    public void column(String heading, Function<T, String> cell) {
        columns.put(heading, cell);
    }

    /** Empty if there are no rows. */
    String markdown() {
        if (rows.isEmpty()) {
            return "";
        }
        StringBuilder text = new StringBuilder(caption).append("\n\n");
        text.append(line(columns.keySet().stream()))
                .append(line(columns.keySet().stream().map(heading -> "---")));
        rows.forEach(row -> text.append(line(columns.values().stream().map(cell -> cell.apply(row)))));
        return text.append('\n').toString();
    }

    /** Text that Markdown and SVG both show as it is. */
    static String escaped(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace("|", "&#124;")
                .replace("[", "&#91;");
    }

    private static String line(Stream<String> cells) {
        return cells.map(Table::escaped).collect(Collectors.joining(" | ", "| ", " |\n"));
    }
}
