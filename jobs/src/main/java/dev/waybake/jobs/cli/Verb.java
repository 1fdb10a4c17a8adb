package dev.waybake.jobs.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** One kind of {@code query} request. */
final class Verb {
    private static final Set<String> COLUMNS = Set.of("X", "GX", "TX", "HX");

    final String word;
    final String usage;
    final Function<Request, Answer> answerer;

    private final List<String> options = new ArrayList<>();
    private final List<String> required;
    private final List<String> optional;
    private final boolean repeats;

    /**
     * The usage is the word and its values. Then may come values that are {@code [optional]} or {@code [repeated ...]},
     * and options such as {@code [width=W]}. A last value or option called {@code NAME} may have spaces.
     */
    Verb(String usage, Function<Request, Answer> answerer) {
        this.usage = usage;
        this.answerer = answerer;
        List<String> parts = List.of(usage.replace("]", "").split(" \\[", -1));
        List<String> fixed = List.of(parts.get(0).split(" ", -1));
        word = fixed.get(0);
        required = fixed.subList(1, fixed.size());
        String tail = parts.get(0).endsWith(" NAME") ? "WORD ..." : "";
        for (String part : parts.subList(1, parts.size())) {
            if (part.contains("=")) {
                options.add(part.substring(0, part.indexOf('=')));
            } else {
                tail = part;
            }
        }
        repeats = tail.endsWith(" ...");
        optional = tail.isEmpty() ? List.of() : List.of(tail.replace(" ...", "").split(" ", -1));
    }

    boolean takes(int values) {
        int more = values - required.size();
        return repeats ? more >= 0 && more % optional.size() == 0 : more == 0 || more == optional.size();
    }

    /** Whether the value with this index is the x of a cell, whose y is the next. */
    boolean beginsCell(int index) {
        return COLUMNS.contains(nameOf(index));
    }

    /** Whether the value with this index and the next are a direction. */
    boolean beginsFacing(int index) {
        return nameOf(index).equals("FX");
    }

    boolean hasOption(String name) {
        return options.contains(name);
    }

    /** Whether the words after this option, once all the values are in, belong to it. */
    boolean runsOn(String option, int values) {
        return values == required.size() && usage.endsWith("[" + option + "=NAME]");
    }

    private String nameOf(int index) {
        int more = index - required.size();
        if (more < 0) {
            return required.get(index);
        }
        return repeats || more < optional.size() ? optional.get(more % optional.size()) : "";
    }
}
