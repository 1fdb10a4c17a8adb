package dev.waybake.jobs.cli;

import com.grack.nanojson.JsonWriter;
import dev.waybake.internal.util.Sizes;
import java.io.PrintWriter;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Named facts in order, to print as JSON or as text. A list of reports with the same names makes a table. */
final class Report {
    private final Map<String, Object> facts = new LinkedHashMap<>();

    /** Adds text, an array of it, a number or a flag. A number whose name ends in {@code bytes} is shown as a size. */
    Report with(String name, Object value) {
        facts.put(name, value instanceof Double number ? (Object) (Math.rint(number * 1000) / 1000) : value);
        return this;
    }

    Report withTable(String name, List<Report> rows) {
        return with(name, rows(rows));
    }

    /** A table as JSON takes it. */
    static List<Map<String, Object>> rows(List<Report> reports) {
        return reports.stream().map(row -> row.facts).toList();
    }

    void print(PrintWriter out, boolean json) {
        if (json) {
            out.println(JsonWriter.string(facts));
            return;
        }
        facts.forEach((name, value) -> {
            if (!(value instanceof List<?> rows)) {
                out.println(title(name) + ": " + text(name, value));
            } else if (!rows.isEmpty()) {
                out.println(title(name) + ":");
                printTable(
                        out,
                        rows.stream().<Map<?, ?>>map(row -> (Map<?, ?>) row).toList());
            }
        });
    }

    private static void printTable(PrintWriter out, List<Map<?, ?>> rows) {
        Collection<?> names = rows.get(0).keySet();
        List<List<String>> lines = new ArrayList<>();
        lines.add(names.stream().map(Report::title).toList());
        rows.forEach(row ->
                lines.add(names.stream().map(name -> text(name, row.get(name))).toList()));
        int[] widths = new int[names.size()];
        for (List<String> line : lines) {
            for (int i = 0; i < widths.length; i++) {
                widths[i] = Math.max(widths[i], line.get(i).length());
            }
        }
        for (List<String> line : lines) {
            StringBuilder padded = new StringBuilder();
            for (int i = 0; i < widths.length; i++) {
                padded.append("  ")
                        .append(line.get(i))
                        .append(" ".repeat(widths[i] - line.get(i).length()));
            }
            out.println(padded.toString().stripTrailing());
        }
    }

    private static String title(Object name) {
        return name.toString().replace('_', ' ').replace("bytes", "size");
    }

    private static String text(Object name, @Nullable Object value) {
        if (value instanceof Long || value instanceof Integer) {
            long number = ((Number) value).longValue();
            return name.toString().endsWith("bytes") ? Sizes.format(number) : Long.toString(number);
        }
        if (value instanceof Double number) {
            return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
        }
        if (value instanceof String[] names) {
            return text(name, names.length == 0 ? "-" : String.join(",", names));
        }
        // A name in a map file must not steer the terminal.
        return String.valueOf(value).replaceAll("\\p{Cc}", "?");
    }
}
