package dev.waybake.jobs.input.lists;

import dev.waybake.jobs.input.InputFile;
import dev.waybake.jobs.input.TextFile;
import dev.waybake.jobs.input.Words;
import dev.waybake.map.BadInputException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/** Reads Moving AI scenario files. */
public final class ScenarioFile {
    private static final List<String> WHOLE_FIELDS =
            List.of("the width", "the height", "start x", "start y", "goal x", "goal y");
    private static final int FIELDS = 9;
    private static final String LAYOUT = "bucket, map, width, height, start x, start y, goal x, goal y and length";
    private static final Pattern SEPARATORS = Pattern.compile("[\\s;\"]+");
    private static final Pattern OR_COMMAS = Pattern.compile("[\\s;\",]+");

    /** Lengths are printed to six digits or more, and ours are within 2 parts in a million. */
    private static final double RELATIVE_ERROR = 7e-6;

    private ScenarioFile() {}

    /** The trips, in the file's order; there is at least one. */
    public static List<Scenario> read(InputFile file) {
        List<Scenario> trips = new ArrayList<>();
        List<String> lines = TextFile.read(file).lines().toList();
        for (int index = 0; index < lines.size(); index++) {
            String line = lines.get(index).strip();
            List<String> fields = fields(line);
            if (fields.isEmpty() || line.startsWith("#")) {
                continue;
            }
            if (!trips.isEmpty() || looksLikeTrip(fields)) {
                trips.add(trip(fields, index + 1, file.at(index + 1)));
            } else if (Words.key(line).matches("version[2-9].*")) {
                throw new BadInputException(file.at(index + 1) + " says " + Words.quote(line)
                        + ", a scenario of changing maps; give one of version 1, whose rows hold " + LAYOUT);
            }
        }
        if (trips.isEmpty()) {
            throw new BadInputException(file.location() + " has no trips; each row must hold " + LAYOUT);
        }
        return trips;
    }

    /** A comma separates only where nothing else does, since it may be a decimal mark. */
    private static List<String> fields(String line) {
        List<String> fields = split(SEPARATORS, line);
        boolean commas = fields.size() < FIELDS - 1 || fields.get(0).endsWith(",");
        return commas ? split(OR_COMMAS, line) : fields;
    }

    private static List<String> split(Pattern separators, String line) {
        return Arrays.stream(separators.split(line))
                .filter(field -> !field.isEmpty())
                .toList();
    }

    private static boolean looksLikeTrip(List<String> fields) {
        return fields.stream().filter(f -> Words.tryNumber(f).isPresent()).count() > FIELDS / 2;
    }

    private static Scenario trip(List<String> fields, int line, String place) {
        // Count from the right, because a map's name may hold spaces.
        int first = fields.size() - WHOLE_FIELDS.size() - 1;
        if (fields.size() < FIELDS
                || (fields.size() > FIELDS
                        && Words.tryNumber(fields.get(first - 1)).isPresent())) {
            throw new BadInputException(place + " has " + fields.size() + " fields; give " + FIELDS + ": " + LAYOUT);
        }
        int[] whole = new int[WHOLE_FIELDS.size()];
        for (int i = 0; i < whole.length; i++) {
            whole[i] = Words.whole(fields.get(first + i), '.', place + ": " + WHOLE_FIELDS.get(i));
        }
        String printed = fields.get(fields.size() - 1).replace(',', '.');
        double length = Words.number(printed, '.', place + ": the length");
        int decimals = printed.contains(".") ? printed.length() - printed.indexOf('.') - 1 : 0;
        double tolerance = Math.pow(10, -Math.max(2, decimals)) + RELATIVE_ERROR * Math.abs(length);
        return new Scenario(line, whole[0], whole[1], whole[2], whole[3], whole[4], whole[5], length, tolerance);
    }
}
