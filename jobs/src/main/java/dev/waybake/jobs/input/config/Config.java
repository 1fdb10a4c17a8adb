package dev.waybake.jobs.input.config;

import dev.waybake.jobs.input.ImportOptions;
import dev.waybake.jobs.input.InputFile;
import dev.waybake.jobs.input.Words;
import dev.waybake.jobs.input.lists.LinksFile;
import dev.waybake.jobs.input.lists.PlacedLink;
import dev.waybake.map.BadInputException;
import dev.waybake.map.BakeOptions;
import dev.waybake.map.MapInfo;
import dev.waybake.map.Profile;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** How to read a map and what to bake from it, checked as far as it can be without the map. */
public final class Config implements Serializable {
    private static final long serialVersionUID = 1;
    private static final Pattern MEMORY = Pattern.compile("([\\d.,]+)\\s*([kmgt]?)(?:i?b)?");

    private final ImportOptions importOptions;
    private final BakeOptions limits;
    private final List<ProfileDraft> profiles;
    private final Map<String, String> placeByTerrain;
    private final List<String> notes;

    Config(
            ImportOptions importOptions,
            BakeOptions limits,
            List<ProfileDraft> profiles,
            Map<String, String> placeByTerrain,
            List<String> notes) {
        this.importOptions = importOptions;
        this.limits = limits;
        this.profiles = List.copyOf(profiles);
        this.placeByTerrain = new LinkedHashMap<>(placeByTerrain);
        this.notes = List.copyOf(notes);
    }

    /** Reads a YAML or JSON config, and the links files that it names. */
    public static Config read(InputFile file) {
        return new ConfigReader(file).read();
    }

    /** The default profile, changed by whichever command-line options were given. */
    public static Config ofOptions(Map<Rule, String> given, @Nullable InputFile linksFile) {
        Profile rules = changed(Profile.DEFAULT, given);
        List<String> notes = new ArrayList<>();
        List<PlacedLink> links = linksFile == null ? List.of() : LinksFile.read(linksFile, notes::add);
        return new Config(
                ImportOptions.NONE, BakeOptions.DEFAULT, List.of(new ProfileDraft(rules, links)), Map.of(), notes);
    }

    /** A profile, changed by these command-line options. One that its moves have no use for is refused. */
    public static Profile changed(Profile old, Map<Rule, String> given) {
        Profile profile = old;
        for (Map.Entry<Rule, String> option : new TreeMap<>(given).entrySet()) {
            Rule rule = option.getKey();
            if (!rule.suits(profile.moves())) {
                throw rule.unused(rule.option(), profile.moves());
            }
            profile = rule.set(profile, option.getValue(), rule.option());
        }
        return Rule.DIAGONAL.suits(profile.moves()) ? profile : profile.withDiagonal(Profile.ROOT_2);
    }

    /** A profile with this config's links in place of its own. */
    public Profile relinked(Profile old, MapInfo map) {
        return Rule.with(old, profiles.get(0).linksOn(map), old.denied());
    }

    /** The bytes in a size such as {@code 512m}, {@code 1.5 GB} or {@code 4096}. */
    public static long parseMemory(String size) {
        Matcher parts = MEMORY.matcher(size.strip().toLowerCase(Locale.ROOT));
        if (parts.matches()) {
            int power = parts.group(2).isEmpty() ? 0 : "kmgt".indexOf(parts.group(2)) + 1;
            double bytes = Math.scalb(Words.number(parts.group(1), '.', "The memory limit"), 10 * power);
            if (bytes >= 1) {
                return (long) bytes;
            }
        }
        throw new BadInputException("The memory limit is " + Words.quote(size) + "; give a size such as 64m or 2g");
    }

    public ImportOptions importOptions() {
        return importOptions;
    }

    /** Sentences for the user: what was rounded or ignored. */
    public List<String> notes() {
        return notes;
    }

    /** What to bake from this map. Terrain that it lacks, or a link off it, is refused with its file and line. */
    public BakeOptions bakeOptions(MapInfo map) {
        placeByTerrain.forEach((name, place) -> Words.at(place, () -> map.kindNamed(name)));
        return limits.withProfiles(profiles.stream().map(draft -> draft.on(map)).toList());
    }
}
