package dev.waybake.testing;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.waybake.map.GridMap;
import dev.waybake.map.Terrain;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The public maps in {@code ../shared/maps} beside the repository. A test that asks for a missing one is skipped. */
public final class SharedMaps {
    private static final int HEADER_LINES = 4;

    private SharedMaps() {}

    /** A file or folder, such as {@code movingai/brc202d.map}. Tests run in their module's folder. */
    public static Path path(String name) {
        Path path = Path.of("..", "..", "shared", "maps", name).toAbsolutePath().normalize();
        assumeTrue(Files.exists(path), path + " is absent");
        return path;
    }

    /** A Moving AI map, such as {@code brc202d}, as plain ground and wall. */
    public static GridMap movingAi(String name) throws IOException {
        List<String> lines = Files.readAllLines(path("movingai/" + name + ".map"));
        List<String> rows = lines.subList(HEADER_LINES, lines.size());
        GridMap.Builder map = GridMap.builder(rows.get(0).length(), rows.size());
        int ground = map.kind(Terrain.GROUND);
        for (int y = 0; y < rows.size(); y++) {
            for (int x = 0; x < rows.get(y).length(); x++) {
                if (".GS".indexOf(rows.get(y).charAt(x)) >= 0) {
                    map.set(x, y, ground);
                }
            }
        }
        return map.build();
    }
}
