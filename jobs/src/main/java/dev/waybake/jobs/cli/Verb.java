package dev.waybake.jobs.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;
import java.util.function.Function;

/** One kind of {@code query} request. */
final class Verb {
    final String word;
    final String usage;
    final Function<Request, Answer> answerer;

    private final List<String> options = new ArrayList<>();
    private final int required;
    private final int optional;
    private final boolean repeats;

    /**
     * The usage is the word and its values. Then may come values that are {@code [optional]} or {@code [repeated ...]},
     * and options such as {@code [width=W]}. A last value called {@code NAME} may have spaces.
     */
    Verb(String usage, Function<Request, Answer> answerer) {
        this.usage = usage;
        this.answerer = answerer;
        List<String> parts = List.of(usage.replace("]", "").split(" \\[", -1));
        StringTokenizer fixed = new StringTokenizer(parts.get(0));
        word = fixed.nextToken();
        required = fixed.countTokens();
        String tail = parts.get(0).endsWith(" NAME") ? "WORD ..." : "";
        for (String part : parts.subList(1, parts.size())) {
            if (part.contains("=")) {
                options.add(part.substring(0, part.indexOf('=')));
            } else {
                tail = part;
            }
        }
        repeats = tail.endsWith("...");
        optional = new StringTokenizer(tail).countTokens() - (repeats ? 1 : 0);
    }

    boolean takes(int values) {
        int more = values - required;
        return repeats ? more >= 0 && more % optional == 0 : more == 0 || more == optional;
    }

    boolean hasOption(String name) {
        return options.contains(name);
    }
}
