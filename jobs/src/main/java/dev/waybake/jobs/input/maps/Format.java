package dev.waybake.jobs.input.maps;

import dev.waybake.jobs.input.InputFile;
import dev.waybake.jobs.input.grid.WesnothGrid;
import dev.waybake.jobs.input.tree.JsonTree;
import java.util.Optional;
import java.util.Set;

/** The kinds of map file. */
enum Format {
    MOVING_AI,
    WESNOTH,
    DRAWN,
    CSV,
    PNG,
    TILED,
    TILED_WORLD,
    LDTK;

    /** The format that a file's name promises. Several formats use .json and .map, so such a file is looked into. */
    static Optional<Format> of(InputFile file) {
        return Optional.ofNullable(
                switch (file.extension()) {
                    case "map" -> WesnothGrid.holds(file) ? WESNOTH : MOVING_AI;
                    case "txt" -> DRAWN;
                    case "csv", "tsv" -> CSV;
                    case "png" -> PNG;
                    case "tmx", "tmj" -> TILED;
                    case "world" -> TILED_WORLD;
                    case "ldtk", "ldtkl" -> LDTK;
                    case "json" -> JsonTree.hasKeys(file, Set.of("defs")) ? LDTK : TILED;
                    default -> null;
                });
    }

    boolean hasLayers() {
        return this == TILED || this == LDTK;
    }
}
