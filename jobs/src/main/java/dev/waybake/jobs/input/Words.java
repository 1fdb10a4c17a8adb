package dev.waybake.jobs.input;

import dev.waybake.map.BadInputException;
import java.text.Normalizer;
import java.util.Collection;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** Reads names, numbers and truth values as people and spreadsheets write them. */
public final class Words {
    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d+[.,]?\\d*|[.,]\\d+)([eE][-+]?\\d{1,3})?");
    private static final Pattern DIGITS = Pattern.compile("-?\\d{1,9}");
    private static final Pattern THOUSANDS = Pattern.compile("[-+]?[1-9]\\d{0,2}[.,]\\d{3}");
    private static final Pattern WORD_BREAKS = Pattern.compile("[\\s_-]+");
    private static final Set<String> YES = Set.of("true", "yes", "y", "on", "1", "x");
    private static final Set<String> NO = Set.of("false", "no", "n", "off", "0", "");
    private static final int MOST_LISTED = 40;
    private static final int LONGEST_QUOTE = 60;

    private Words() {}

    /** A name without the differences that people do not mean: letter case, spaces, hyphens and underscores. */
    public static String key(String name) {
        // Each property of each tile comes through here, so plain ASCII is spared the normaliser and the pattern.
        StringBuilder key = new StringBuilder(name.length());
        for (int i = 0; i < name.length(); i++) {
            char letter = name.charAt(i);
            if (letter < ' ' || letter > '~') {
                return WORD_BREAKS.matcher(plain(name)).replaceAll("").toLowerCase(Locale.ROOT);
            }
            if (letter != ' ' && letter != '_' && letter != '-') {
                key.append(Character.toLowerCase(letter));
            }
        }
        return key.toString();
    }

    /** The number that the text spells with a decimal point or comma, if it is one. */
    public static OptionalDouble tryNumber(String text) {
        String plain = plain(text);
        return plain.length() <= LONGEST_QUOTE && NUMBER.matcher(plain).matches()
                ? OptionalDouble.of(Double.parseDouble(plain.replace(',', '.')))
                : OptionalDouble.empty();
    }

    /** A number with either decimal mark. The mark that is not the file's usual one may not look like thousands. */
    public static double number(String text, char usualMark, String what) {
        if (DIGITS.matcher(text).matches()) {
            return Integer.parseInt(text);
        }
        String plain = plain(text);
        if (plain.indexOf(usualMark) < 0 && THOUSANDS.matcher(plain).matches()) {
            throw new BadInputException(what + " is " + quote(text) + ", which may be a fraction or thousands; write "
                    + plain.replaceAll("[.,]", String.valueOf(usualMark)) + " or " + plain.replaceAll("[.,]", ""));
        }
        return tryNumber(text)
                .orElseThrow(() -> new BadInputException(what + " is " + quote(text) + "; give a number"));
    }

    /** A whole number, which may be written as 3.0. */
    public static int whole(String text, char usualMark, String what) {
        double value = number(text, usualMark, what);
        if (value != (int) value) {
            throw new BadInputException(what + " is " + quote(text) + "; give a whole number within 2 billion of 0");
        }
        return (int) value;
    }

    /** A truth value; a blank is false. */
    public static boolean truth(String text, String what) {
        String word = plain(text).toLowerCase(Locale.ROOT);
        if (!YES.contains(word) && !NO.contains(word)) {
            throw new BadInputException(what + " is " + quote(text) + "; give true or false");
        }
        return YES.contains(word);
    }

    /** A user's text, fit for a message. */
    public static String quote(String text) {
        String shown = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
        return text.isBlank() ? "empty" : "'" + shown.replaceAll("\\p{Cntrl}", "?") + "'";
    }

    /** A number and a noun that agrees with it. */
    public static String count(long count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }

    /** Choices for a message. */
    public static String list(Collection<String> names) {
        String shown = String.join(", ", names.stream().limit(MOST_LISTED).toList());
        return names.isEmpty()
                ? "none"
                : shown + (names.size() > MOST_LISTED ? " and " + (names.size() - MOST_LISTED) + " more" : "");
    }

    /** Runs a step whose refusals do not know their place, and puts the place before them. */
    public static <T> T at(String place, Supplier<T> step) {
        try {
            return step.get();
        } catch (BadInputException e) {
            throw new BadInputException(place + ": " + e.getMessage(), e);
        }
    }

    /** Runs a check whose refusals do not know their place, and puts the place before them. */
    public static void checkAt(String place, Runnable check) {
        at(place, () -> {
            check.run();
            return place;
        });
    }

    private static String plain(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKC)
                .replace('\u2212', '-')
                .strip();
    }
}
