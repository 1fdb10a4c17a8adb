package dev.waybake.jobs.cli;

import dev.waybake.jobs.input.InputFile;
import dev.waybake.jobs.input.config.Config;
import dev.waybake.jobs.input.config.Rule;
import dev.waybake.map.BadInputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say who walks on a map: the default profile's rules, or a config. */
final class ProfileOptions {
    @Option(names = "--moves", paramLabel = "M", description = "4, 8 or knight (default: 8).")
    @Nullable
    String moves;

    @Option(names = "--corners", paramLabel = "C", description = "Cut corners never, one or always (default: never).")
    @Nullable
    String corners;

    @Option(
            names = "--diagonal",
            paramLabel = "LENGTH",
            description = "The length of a diagonal, 1 to 2 (default: the root of 2).")
    @Nullable
    String diagonal;

    @Option(
            names = "--pay",
            paramLabel = "RULE",
            description = "A step pays the mean of its cells, or for the one it will enter (default: mean).")
    @Nullable
    String pay;

    @Option(names = "--size", paramLabel = "N", description = "The body is N by N cells (default: 1).")
    @Nullable
    String size;

    @Option(
            names = "--beside-walls",
            paramLabel = "COST",
            description = "Ground beside a wall costs this much more (default: 0).")
    @Nullable
    String besideWalls;

    @Option(names = "--links", paramLabel = "FILE.csv", description = "Stairs and teleporters: x1,y1,x2,y2,cost.")
    @Nullable
    String links;

    @Option(
            names = "--deny",
            paramLabel = "TAG",
            description = "Take no link with this tag; several have commas between.")
    List<String> denied = new ArrayList<>();

    @Option(names = "--config", paramLabel = "FILE", description = "Named profiles, terrain and import settings.")
    @Nullable
    String configFile;

    /** Finds the file that an option names. */
    interface Finder {
        /** Files on this machine. */
        Finder LOCAL = name -> InputFile.of(Path.of(name));

        InputFile find(String name);
    }

    void check() {
        if (configFile != null && hasRules()) {
            throw new BadInputException("--config names the profiles, so options such as --moves and --size cannot"
                    + " go with it; put them in " + configFile);
        }
    }

    Config config(Finder files) {
        return configFile == null
                ? Config.ofOptions(rules(), links == null ? null : files.find(links))
                : Config.read(files.find(configFile));
    }

    boolean isGiven() {
        return configFile != null || hasRules();
    }

    /** The text of each option that was given, but for the files. */
    Map<Rule, String> rules() {
        Map<Rule, String> given = new EnumMap<>(Rule.class);
        for (Rule rule : Rule.values()) {
            String text = switch (rule) {
                case MOVES -> moves;
                case CORNERS -> corners;
                case DIAGONAL -> diagonal;
                case PAY -> pay;
                case SIZE -> size;
                case BESIDE_WALLS -> besideWalls;
                case DENY -> denied.isEmpty() ? null : String.join(",", denied);
            };
            if (text != null) {
                given.put(rule, text);
            }
        }
        return given;
    }

    private boolean hasRules() {
        return !rules().isEmpty() || links != null;
    }
}
