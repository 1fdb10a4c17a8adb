package dev.waybake.jobs.input;

import dev.waybake.map.GridMap;
import dev.waybake.map.Terrain;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.UnaryOperator;

/** The config's word on what the values, colours or tiles of a map stand for. It overrules every convention. */
public final class Legend {
    /** How a message sends the user to the legend. */
    public static final String WHERE = "under import.legend in a --config file";

    /** The key for cells that hold nothing. */
    public static final String EMPTY = "empty";

    /** The key for every value that is not listed. */
    public static final String OTHER = "other";

    /** The meaning for a thing of a Tiled map that is to be left out. */
    private static final String IGNORE = "ignore";

    private final UnaryOperator<String> spelling;
    private final Map<String, Terrain> meanings = new LinkedHashMap<>();
    private final Map<String, String> unused = new LinkedHashMap<>();

    /** A legend whose keys are names or numbers. */
    public Legend(ImportOptions options) {
        this(options, Legend::canonical);
    }

    /** A legend whose keys are equal when they have the same {@code spelling}. */
    public Legend(ImportOptions options, UnaryOperator<String> spelling) {
        this.spelling = spelling;
        options.legend().forEach((value, meaning) -> {
            meanings.put(spelling.apply(value), TerrainWords.meaning(meaning, "The legend's " + Words.quote(value)));
            unused.put(spelling.apply(value), Words.quote(value));
        });
    }

    /** One spelling for all ways to write a name or number. */
    public static String canonical(String value) {
        OptionalDouble number = Words.tryNumber(value);
        String key = number.isPresent() ? Double.toString(number.getAsDouble() + 0.0) : Words.key(value);
        return key.isEmpty() ? value.strip() : key;
    }

    public boolean isEmpty() {
        return meanings.isEmpty();
    }

    /** The meaning of the first of these names for a thing that the legend has. */
    public Optional<Terrain> find(String... names) {
        for (int i = 0; i < names.length && !meanings.isEmpty(); i++) {
            String key = spelling.apply(names[i]);
            if (meanings.containsKey(key)) {
                unused.remove(key);
                return Optional.of(meanings.get(key));
            }
        }
        return Optional.empty();
    }

    /** Whether this meaning says to leave a thing out. */
    public static boolean ignores(Terrain meaning) {
        return meaning.name().equalsIgnoreCase(IGNORE);
    }

    /** Gives the map all the legend's terrain, so that one config suits maps that lack some, and notes idle keys. */
    public void finish(GridMap.Builder grid, MapImport job) {
        meanings.values().stream().filter(kind -> !ignores(kind)).forEach(kind -> job.kind(grid, kind));
        unused.remove(spelling.apply(OTHER));
        if (!unused.isEmpty()) {
            job.note("Nothing in the map matches the legend's " + Words.list(unused.values()));
        }
    }
}
