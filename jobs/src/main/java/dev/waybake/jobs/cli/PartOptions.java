package dev.waybake.jobs.cli;

import dev.waybake.jobs.input.ImportOptions;
import dev.waybake.jobs.input.ImportOptions.Setting;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How to read a map: which part of an editor's file, how finely, and with what cells and fences. */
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

    @Option(
            names = "--grid",
            paramLabel = "SHAPE",
            description = "square, or hexagons: odd-r, even-r, odd-q or even-q (default: the file's).")
    @Nullable
    String grid;

    @Option(names = "--fences", paramLabel = "FILE.csv", description = "Walls on the sides of cells: x,y,side.")
    @Nullable
    String fences;

    /** A config's settings, with whichever of these options were given in place of its own. */
    ImportOptions over(ImportOptions settings) {
        return over(settings, ProfileOptions.Finder.LOCAL);
    }

    /** The same, where files may be on other machines. */
    ImportOptions over(ImportOptions settings, ProfileOptions.Finder files) {
        return settings.withFences(
                        fences == null
                                ? settings.fences()
                                : List.of(files.find(fences).absoluteLocation()))
                .with(Setting.GRID, grid)
                .withLayer(layer)
                .withLevel(level)
                .with(Setting.WALLS, walls)
                .with(Setting.FLOOR, floor)
                .with(Setting.SUBDIVIDE, subdivide);
    }
}
