package dev.waybake.jobs.cli;

import dev.waybake.RouteTables;
import dev.waybake.map.BakeOptions;
import dev.waybake.map.GridMap;
import dev.waybake.map.Profile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Tables for the commands' tests. */
final class Baked {
    /** Two rooms with a door of one cell between them, and a sealed cellar. */
    static final String ROOMS = """
            ....#....#..
            ....#....#..
            .........###
            ....#.......
            """;

    private Baked() {}

    /** Writes {@code map.txt} into the folder, and bakes it through the command line. */
    static Path fromFile(Path folder, String drawing) throws IOException {
        Path tables = folder.resolve("tables");
        Run.waybake("bake", Files.writeString(folder.resolve("map.txt"), drawing), "--out", tables, "--no-spark")
                .exits(0);
        return tables;
    }

    static Path of(Path folder, GridMap map, Profile... profiles) {
        Path tables = folder.resolve("tables");
        RouteTables.bakeInto(tables, map, BakeOptions.of(profiles));
        return tables;
    }

    static Path of(Path folder, String drawing, Profile... profiles) {
        return of(folder, GridMap.drawn(drawing), profiles);
    }

    static String openGround(int width, int height) {
        return (".".repeat(width) + "\n").repeat(height);
    }
}
