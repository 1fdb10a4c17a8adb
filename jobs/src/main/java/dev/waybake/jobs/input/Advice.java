package dev.waybake.jobs.input;

import dev.waybake.jobs.input.ImportOptions.Setting;
import dev.waybake.map.BadInputException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** The ways out of a refusal. Each is tried on the map first, and one that leaves no ground is not offered. */
public final class Advice {
    private static final int MOST_TRIALS = 6;

    private final MapImport job;
    private final Function<MapImport, ImportedMap> reader;
    private final List<String> offers = new ArrayList<>();

    public Advice(MapImport job, Function<MapImport, ImportedMap> reader) {
        this.job = job;
        this.reader = reader;
    }

    /** Offers an option with the first of these values that works; {@code when} ends the sentence. */
    public Advice option(Setting setting, List<String> values, String when) {
        return offer(
                values,
                value -> leavesGround(job.options().with(setting, value)),
                value -> setting.option() + " \"" + value + "\" " + when);
    }

    /** Offers a legend that makes a wall of the first of these keys that works. */
    public Advice legend(List<String> keys) {
        return offer(
                keys,
                key -> leavesGround(job.options().withLegend(key, "wall")),
                key -> spelt(Map.of(key, "wall"), "if that marks the walls"));
    }

    /** Offers a whole legend, if it works; {@code when} ends the sentence. */
    public Advice legend(Map<String, String> meanings, String when) {
        ImportOptions options = job.options();
        for (Map.Entry<String, String> meaning : meanings.entrySet()) {
            options = options.withLegend(meaning.getKey(), meaning.getValue());
        }
        if (!job.isTrial() && leavesGround(options)) {
            offers.add(spelt(meanings, when));
        }
        return this;
    }

    /** The refusal, with a line for each offer. */
    public BadInputException refusal(String why) {
        return job.refuse(why + (offers.isEmpty() ? "" : ". Give\n  " + String.join("\n  or ", offers)));
    }

    /** Refuses a layer named like Walkable; {@code walls} is its name with any others that are walls beside it. */
    public BadInputException walkableOrBlocked(String layer, String walls) {
        return option(Setting.FLOOR, List.of(layer), "if NPCs may walk only where it is painted")
                .option(Setting.WALLS, List.of(walls), "if it is painted where they may not")
                .refusal("layer " + Words.quote(layer) + " could mark the open cells or the blocked ones");
    }

    /** Offers the layers that might hold the walls. */
    public Advice layers(List<String> candidates) {
        option(Setting.LAYER, List.of(String.join(",", candidates)), "to take them all");
        if (offers.isEmpty()) {
            option(Setting.LAYER, candidates, "to take that one, as together they leave no ground");
        }
        return this;
    }

    /** Refuses a file in which several layers might hold the walls; {@code aside} is said before the offers. */
    public BadInputException severalLayers(List<String> candidates, List<String> others, String aside) {
        return refusal("the walls could be in any of the layers " + LayerNames.quoted(candidates)
                + "; --layer takes those that hold walls, with commas between"
                + (others.isEmpty() ? "" : ", and may also name " + LayerNames.quoted(others)) + aside);
    }

    private static String spelt(Map<String, String> legend, String when) {
        return legend.entrySet().stream()
                .map(one -> "\"" + one.getKey() + "\": " + one.getValue())
                .collect(Collectors.joining(", ", "import: {legend: {", "}} in a --config file " + when));
    }

    private Advice offer(List<String> values, Predicate<String> works, Function<String, String> wording) {
        if (!job.isTrial()) {
            values.stream()
                    .limit(MOST_TRIALS)
                    .filter(works)
                    .findFirst()
                    .map(wording)
                    .ifPresent(offers::add);
        }
        return this;
    }

    private boolean leavesGround(ImportOptions options) {
        try {
            return MapImport.hasGround(reader.apply(job.trial(options)).map());
        } catch (BadInputException anotherFault) {
            // The user meets it next, with its own advice.
            return true;
        }
    }
}
