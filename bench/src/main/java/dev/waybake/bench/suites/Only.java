package dev.waybake.bench.suites;

import dev.waybake.map.BadInputException;
import java.io.Serializable;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;

/** The words that narrow a suite. A word picks the part of that name, and those whose names go on with a hyphen. */
public record Only(List<String> words) implements Serializable {
    /** Refuses a word that picks none of these parts. */
    public void check(List<String> parts) {
        for (String word : words) {
            if (parts.stream().noneMatch(part -> picks(word, part))) {
                throw new BadInputException("--only names '" + word + "', but these suites have the parts " + parts);
            }
        }
    }

    /** Those of one kind of part that are picked, or all of them if none is. */
    <T> List<T> of(Collection<T> parts, Function<T, String> name) {
        List<T> picked = parts.stream()
                .filter(part -> words.stream().anyMatch(word -> picks(word, name.apply(part))))
                .toList();
        return picked.isEmpty() ? List.copyOf(parts) : picked;
    }

    private static boolean picks(String word, String part) {
        return (part + "-").startsWith(word + "-");
    }
}
