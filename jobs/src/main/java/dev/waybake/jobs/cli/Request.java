package dev.waybake.jobs.cli;

import dev.waybake.map.BadInputException;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.StringTokenizer;
import java.util.stream.Collectors;

/** One line of {@code query}: a verb, and as many words as that verb takes. */
final class Request {
    /** What a request can ask. */
    enum Verb {
        ROUTE("X Y GX GY"),
        DISTANCE("X Y GX GY"),
        NEAREST("X Y GX GY [GX GY ...]"),
        CELL("X Y"),
        BLOCK("X Y"),
        OPEN("X Y"),
        COST("X Y C"),
        TERRAIN("X Y NAME"),
        LINK("X Y X Y C"),
        UNLINK("X Y X Y"),
        REVERT("X Y"),
        UNDO(""),
        PROFILE("NAME"),
        NPC("ID"),
        WATCHED("TX TY FX FY R"),
        CHASE("X Y TX TY RANGE"),
        FLANK("X Y TX TY FX FY R [left|right]"),
        FLEE("X Y BUDGET TX TY [TX TY ...]"),
        WEAVE("X Y GX GY"),
        WANDER("X Y BUDGET SEED");

        private final String word = name().toLowerCase(Locale.ROOT);
        private final String parameters;
        private final int required;

        Verb(String parameters) {
            this.parameters = parameters;
            required = new StringTokenizer(parameters.replaceAll("\\[.*", "")).countTokens();
        }

        private boolean takes(int count) {
            int more = count - required;
            return switch (this) {
                case FLANK -> more == 0 || more == 1;
                case FLEE, NEAREST -> more >= 0 && more % 2 == 0;
                case TERRAIN, PROFILE -> more >= 0;
                default -> more == 0;
            };
        }
    }

    private static final List<Verb> VERBS = List.of(Verb.values());
    private static final int LONGEST_NUMBER = 400;
    private static final int LONGEST_QUOTE = 40;

    private final Verb verb;
    private final String[] words;

    /** Reads a line that is not blank. */
    Request(String line) {
        StringTokenizer tokens = new StringTokenizer(line);
        verb = verbNamed(tokens.nextToken());
        words = new String[tokens.countTokens()];
        Arrays.setAll(words, i -> tokens.nextToken());
        if (!verb.takes(words.length)) {
            throw refusal("There are " + words.length + " values");
        }
    }

    Verb verb() {
        return verb;
    }

    int size() {
        return words.length;
    }

    String word(int index) {
        return words[index];
    }

    /** The words from this one on, since a name may have spaces. */
    String name(int index) {
        return String.join(" ", Arrays.asList(words).subList(index, words.length));
    }

    /** A column or row. One past the range of an int is as far off the map as the last int is. */
    int coordinate(int index) {
        return (int) Math.max(Integer.MIN_VALUE, Math.min(Integer.MAX_VALUE, whole(index)));
    }

    long whole(int index) {
        try {
            return Long.parseLong(words[index]);
        } catch (NumberFormatException e) {
            throw refusal(index, "a whole number of at most 18 digits");
        }
    }

    double number(int index) {
        String expected = "a number such as 2 or 0.5";
        if (words[index].length() > LONGEST_NUMBER) {
            throw refusal(index, expected);
        }
        try {
            return new BigDecimal(words[index]).doubleValue();
        } catch (NumberFormatException e) {
            throw refusal(index, expected);
        }
    }

    BadInputException refusal(int index, String expected) {
        return refusal(quoted(words[index]) + " is not " + expected);
    }

    private BadInputException refusal(String cause) {
        return new BadInputException(cause + "; write: " + (verb.word + " " + verb.parameters).strip());
    }

    private static Verb verbNamed(String word) {
        for (Verb verb : VERBS) {
            if (verb.word.equalsIgnoreCase(word)) {
                return verb;
            }
        }
        throw new BadInputException("Unknown request " + quoted(word) + "; give one of: "
                + VERBS.stream().map(verb -> verb.word).collect(Collectors.joining(", ")));
    }

    private static String quoted(String word) {
        return word.codePointCount(0, word.length()) <= LONGEST_QUOTE
                ? "'" + word + "'"
                : "'" + word.substring(0, word.offsetByCodePoints(0, LONGEST_QUOTE)) + "...'";
    }
}
