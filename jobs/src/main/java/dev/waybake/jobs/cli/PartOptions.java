package dev.waybake.jobs.cli;

import dev.waybake.jobs.input.ImportOptions;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Which part of a map editor's file to read. */
final class PartOptions {
    @Option(names = "--layer", paramLabel = "NAME", description = "Which layer of a Tiled or LDtk file.")
    @Nullable
    String layer;

    @Option(names = "--level", paramLabel = "NAME", description = "Which level of an LDtk file.")
    @Nullable
    String level;

    /** A config's settings, with whichever of these options were given in place of its own. */
    ImportOptions over(ImportOptions settings) {
        return settings.withLayer(layer).withLevel(level);
    }
}
