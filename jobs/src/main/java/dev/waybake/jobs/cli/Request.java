package dev.waybake.jobs.cli;

import dev.waybake.Cells;
import dev.waybake.jobs.input.lists.GivenCell;
import dev.waybake.map.Area;
import dev.waybake.map.Areas;
import dev.waybake.map.BadInputException;
import dev.waybake.map.UnreadableTablesException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One line of {@code query}: a verb, as many values as that verb takes, and any of its options. Cells that were given by
 * area are read as the world's.
 */
final class Request {
    private static final int LONGEST_NUMBER = 400;
    private static final int LONGEST_QUOTE = 40;
    private static final Pattern SIDE = Pattern.compile("(?i)north|east|south|west");
    private static final Pattern CELL = Pattern.compile("(?<![-:\\d])-?\\d+,-?\\d+");

    private final Verb verb;
    private final List<String> words = new ArrayList<>();
    private final Map<String, String> options = new HashMap<>();
    /** The cells that were given by area, by the index of their x. */
    private final Map<Integer, GivenCell> byArea = new LinkedHashMap<>();

    /** Reads a line that is not blank, with one of these verbs. */
    Request(String line, Map<String, Verb> verbs, Areas areas) {
        Tokens tokens = new Tokens(line, areas);
        String first = tokens.hasNext() ? tokens.next() : line;
        Verb named = verbs.get(first.toLowerCase(Locale.ROOT));
        if (named == null) {
            throw new BadInputException(
                    "Unknown request " + quoted(first) + "; give one of: " + String.join(", ", verbs.keySet()));
        }
        verb = named;
        Map<Integer, Area> within = readValues(tokens);
        if (!verb.takes(words.size())) {
            throw refusal("There are " + words.size() + " values");
        }
        within.forEach((index, area) -> {
            GivenCell cell = new GivenCell(area, integer(index), integer(index + 1));
            byArea.put(index, cell);
            words.set(index, Integer.toString(cell.x()));
            words.set(index + 1, Integer.toString(cell.y()));
        });
    }

    /** Returns the area of each cell that has one: the one that it names, or else that of the cell before it. */
    private Map<Integer, Area> readValues(Tokens tokens) {
        Map<Integer, Area> within = new LinkedHashMap<>();
        Area area = null;
        String last = "";
        while (tokens.hasNext()) {
            String option = tokens.option();
            if (verb.hasOption(option)) {
                options.put(option, tokens.next().substring(option.length() + 1));
                last = verb.runsOn(option, words.size()) ? option : "";
            } else if (!last.isEmpty()) {
                options.merge(last, " " + tokens.next(), String::concat);
            } else {
                if (verb.beginsCell(words.size())) {
                    area = tokens.area(area);
                    if (area != null) {
                        within.put(words.size(), area);
                    }
                }
                String word = tokens.next();
                words.add(word);
                if (verb.beginsFacing(words.size() - 1) && isSide(word)) {
                    // It stands for both values.
                    words.add(word);
                }
            }
        }
        return within;
    }

    static boolean isSide(String word) {
        return SIDE.matcher(word).lookingAt();
    }

    Answer answer() {
        try {
            return verb.answerer.apply(this);
        } catch (BadInputException e) {
            throw byArea.isEmpty() || e instanceof UnreadableTablesException ? e : retold(e);
        }
    }

    /** Refuses a rectangle whose top left is the first cell, if it leaves the area of that cell. */
    void checkRectangle(int width, int height) {
        GivenCell corner = byArea.get(0);
        Area area = corner == null ? null : corner.area();
        if (corner == null || area == null || !area.has(corner.ownX(), corner.ownY())) {
            return;
        }
        int right = corner.ownX() + Math.max(0, width - 1);
        int bottom = corner.ownY() + Math.max(0, height - 1);
        if (!area.has(right, corner.ownY()) || !area.has(corner.ownX(), bottom) || !area.has(right, bottom)) {
            throw new BadInputException("The rectangle of " + width + " by " + height + " cells at " + corner
                    + " leaves its area; make it smaller");
        }
    }

    /** The library's refusal, with the cells as they were given. */
    private BadInputException retold(BadInputException refusal) {
        String message = String.valueOf(refusal.getMessage());
        Map<String, String> labels = new HashMap<>();
        for (GivenCell cell : byArea.values()) {
            String outside = cell.outside();
            if (outside != null && message.contains(Integer.toString(Area.OUTSIDE))) {
                return new BadInputException("Cell " + outside, refusal);
            }
            labels.put(cell.x() + "," + cell.y(), cell.toString());
        }
        return new BadInputException(
                CELL.matcher(message)
                        .replaceAll(cell -> Matcher.quoteReplacement(labels.getOrDefault(cell.group(), cell.group()))),
                refusal);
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
