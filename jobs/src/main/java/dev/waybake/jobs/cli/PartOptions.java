package dev.waybake.jobs.cli;

import dev.waybake.jobs.input.ImportOptions;
import dev.waybake.jobs.input.ImportOptions.Setting;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Which part of a map editor's file to read, and how finely. */
final class PartOptions {
    @Option(names = "--layer", paramLabel = "NAME", description = "Which layer of a Tiled or LDtk file.")
    @Nullable
    String layer;

    @Option(names = "--walls", paramLabel = "NAME", description = "A layer that is painted where NPCs cannot walk.")
    @Nullable
    String walls;

    @Option(names = "--floor", paramLabel = "NAME", description = "A layer that is painted where NPCs can walk.")
    @Nullable
    String floor;

    @Option(names = "--level", paramLabel = "NAME", description = "Which LDtk level, or grid-engine character layer.")
    @Nullable
    String level;

    @Option(names = "--subdivide", paramLabel = "N", description = "Cut each Tiled or LDtk tile into N by N cells.")
    @Nullable
    String subdivide;

    /** A config's settings, with whichever of these options were given in place of its own. */
    ImportOptions over(ImportOptions settings) {
        return settings.withLayer(layer)
                .withLevel(level)
                .with(Setting.WALLS, walls)
                .with(Setting.FLOOR, floor)
                .with(Setting.SUBDIVIDE, subdivide);
    }
}
