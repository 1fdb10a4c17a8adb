package dev.waybake.jobs.cli;

import dev.waybake.RouteTables;
import dev.waybake.map.Area;
import dev.waybake.map.BakeOptions;
import dev.waybake.map.GridMap;
import dev.waybake.map.Link;
import dev.waybake.map.MapInfo;
import dev.waybake.map.Profile;
import dev.waybake.map.Terrain;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Tables for the commands' tests. */
public final class Baked {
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

    /** Two areas side by side, and stairs down from the second to a third that has an origin of its own. */
    public static GridMap joined() {
        List<Terrain> kinds = List.of(Terrain.WALL, Terrain.GROUND, Terrain.VOID);
        GridMap.Builder world = GridMap.builder(new MapInfo(23, 11, 0, 0, kinds, List.of(), Map.of()));
        for (Area area : List.of(
                new Area("001-1", 0, 0, 4, 3, 0, 0),
                new Area("Old Town", 4, 0, 4, 3, 0, 0),
                new Area("2 b.1", 20, 10, 3, 1, -2, 5))) {
            world.area(area).fill(area.left(), area.top(), area.width(), area.height(), Terrain.GROUND);
        }
        return world.set(5, 1, Terrain.WALL)
                .link(new Link(7, 2, 20, 10, 1, "stairs"))
                .build();
    }

    static String openGround(int width, int height) {
        return (".".repeat(width) + "\n").repeat(height);
    }
}
