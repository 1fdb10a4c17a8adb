package dev.waybake.jobs.cli;

import dev.waybake.Cells;
import dev.waybake.map.BadInputException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringTokenizer;
import org.jspecify.annotations.Nullable;

/** One line of {@code query}: a verb, as many values as that verb takes, and any of its options. */
final class Request {
    private static final int LONGEST_NUMBER = 400;
    private static final int LONGEST_QUOTE = 40;

    private final Verb verb;
    private final List<String> words = new ArrayList<>();
    private final Map<String, String> options = new HashMap<>();

    /** Reads a line that is not blank, with one of these verbs. */
    Request(String line, Map<String, Verb> verbs) {
        StringTokenizer tokens = new StringTokenizer(line);
        String first = tokens.hasMoreTokens() ? tokens.nextToken() : line;
        Verb named = verbs.get(first.toLowerCase(Locale.ROOT));
        if (named == null) {
            throw new BadInputException(
                    "Unknown request " + quoted(first) + "; give one of: " + String.join(", ", verbs.keySet()));
        }
        verb = named;
        while (tokens.hasMoreTokens()) {
            String word = tokens.nextToken();
            int equals = word.indexOf('=');
            if (equals > 0 && verb.hasOption(word.substring(0, equals))) {
                options.put(word.substring(0, equals), word.substring(equals + 1));
            } else {
                words.add(word);
            }
        }
        if (!verb.takes(words.size())) {
            throw refusal("There are " + words.size() + " values");
        }
    }

    Answer answer() {
        return verb.answerer.apply(this);
    }

    int size() {
        return words.size();
    }

    String word(int index) {
        return words.get(index);
    }

    /** The words from this one on, since a name may have spaces. */
    String name(int index) {
        return String.join(" ", words.subList(index, words.size()));
    }

    /** A column, a row or a count. One past the range of an int is as far off the map as the last int is. */
    int integer(int index) {
        return toInteger(word(index));
    }

    long whole(int index) {
        return toWhole(word(index));
    }

    double number(int index) {
        return toNumber(word(index));
    }

    /** A number, or infinity for {@code wall}. */
    double cost(int index) {
        return word(index).equalsIgnoreCase("wall") ? Double.POSITIVE_INFINITY : number(index);
    }

    /** The pairs of values from one index up to another. */
    Cells cells(int first, int end) {
        Cells cells = new Cells();
        for (int i = first; i < end; i += 2) {
            cells.add(integer(i), integer(i + 1));
        }
        return cells;
    }

    Cells cells(int first) {
        return cells(first, size());
    }

    byte[] bytes(int index) {
        try {
            return Base64.getDecoder().decode(word(index));
        } catch (IllegalArgumentException e) {
            throw refusal(word(index), "the Base64 that was saved");
        }
    }

    @Nullable
    String option(String name) {
        return options.get(name);
    }

    int integer(String option, int otherwise) {
        String word = option(option);
        return word == null ? otherwise : toInteger(word);
    }

    double number(String option, double otherwise) {
        String word = option(option);
        return word == null ? otherwise : toNumber(word);
    }

    boolean flag(String option) {
        String word = options.getOrDefault(option, "false");
        if (!word.equals("true") && !word.equals("false")) {
            throw refusal(word, "true or false");
        }
        return word.equals("true");
    }

    BadInputException refusal(String word, String expected) {
        return refusal(quoted(word) + " is not " + expected);
    }

    BadInputException refusal(String cause) {
        return new BadInputException(cause + "; write: " + verb.usage);
    }

    private int toInteger(String word) {
        return (int) Math.max(Integer.MIN_VALUE, Math.min(Integer.MAX_VALUE, toWhole(word)));
    }

    private long toWhole(String word) {
        try {
            return Long.parseLong(word);
        } catch (NumberFormatException e) {
            throw refusal(word, "a whole number of at most 18 digits");
        }
    }

    private double toNumber(String word) {
        String expected = "a number such as 2 or 0.5";
        if (word.length() > LONGEST_NUMBER) {
            throw refusal(word, expected);
        }
        try {
            return new BigDecimal(word).doubleValue();
        } catch (NumberFormatException e) {
            throw refusal(word, expected);
        }
    }

    private static String quoted(String word) {
        return word.codePointCount(0, word.length()) <= LONGEST_QUOTE
                ? "'" + word + "'"
                : "'" + word.substring(0, word.offsetByCodePoints(0, LONGEST_QUOTE)) + "...'";
    }
}
