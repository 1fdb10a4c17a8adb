package dev.waybake.jobs.cli;

import dev.waybake.jobs.input.InputFile;
import dev.waybake.jobs.input.config.Config;
import dev.waybake.map.BadInputException;
import java.io.IOException;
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

    @Option(names = "--size", paramLabel = "N", description = "The body is N by N cells (default: 1).")
    @Nullable
    Integer size;

    @Option(
            names = "--beside-walls",
            paramLabel = "COST",
            description = "Ground beside a wall costs this much more (default: 0).")
    @Nullable
    Double besideWalls;

    @Option(names = "--links", paramLabel = "FILE.csv", description = "Stairs and teleporters: x1,y1,x2,y2,cost.")
    @Nullable
    String links;

    @Option(names = "--config", paramLabel = "FILE", description = "Named profiles, terrain and import settings.")
    @Nullable
    String configFile;

    /** Finds the file that an option names. */
    interface Finder {
        InputFile find(String name) throws IOException;
    }

    void check() {
        if (configFile != null && hasRules()) {
            throw new BadInputException("--config names the profiles, so options such as --moves and --size cannot"
                    + " go with it; put them in " + configFile);
        }
    }

    Config config(Finder files) throws IOException {
        return configFile == null
                ? Config.ofOptions(moves, corners, size, besideWalls, links == null ? null : files.find(links))
                : Config.read(files.find(configFile));
    }

    boolean isGiven() {
        return configFile != null || hasRules();
    }

    private boolean hasRules() {
        return moves != null || corners != null || size != null || besideWalls != null || links != null;
    }
}
