package dev.waybake.bench.report;

import dev.waybake.map.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A Markdown file in which each suite owns the text between its two markers. */
public record Page(Path file) {
    /** Refuses a page that has no place for the suite. */
    public void check(String suite) throws IOException {
        String text = Files.isRegularFile(file) ? Files.readString(file) : "";
        if (!text.contains(opening(suite)) || text.indexOf(closing(suite)) < text.indexOf(opening(suite))) {
            throw new BadInputException(file + " needs the lines " + opening(suite) + " and " + closing(suite));
        }
    }

    /** Replaces the suite's text, and its chart in the folder {@code charts} beside the page. */
    public void rewrite(String suite, String markdown, String svg) throws IOException {
        check(suite);
        Path charts = Files.createDirectories(file.resolveSibling("charts"));
        Files.writeString(charts.resolve(suite + ".svg"), svg);
        String text = Files.readString(file);
        String before =
                text.substring(0, text.indexOf(opening(suite)) + opening(suite).length());
        String chart = "![Mean times, on a logarithmic scale](charts/" + suite + ".svg)\n";
        Files.writeString(file, before + "\n" + markdown + chart + text.substring(text.indexOf(closing(suite))));
    }

    private static String opening(String suite) {
        return "<!-- " + suite + " -->";
    }

    private static String closing(String suite) {
        return "<!-- /" + suite + " -->";
    }
}
