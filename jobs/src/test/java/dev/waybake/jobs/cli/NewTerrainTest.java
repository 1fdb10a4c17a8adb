package dev.waybake.jobs.cli;

import static dev.waybake.jobs.cli.Run.waybake;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The config's {@code new_terrain} declares kinds that {@code query} can then give to cells. */
final class NewTerrainTest {
    private static final String CONFIG = """
            new_terrain: {door: 1, paved road: 0.5, rubble: wall, 3: 7}
            profiles:
              default:
              wolf: {terrain: {door: wall}}
            """;

    private static final String SCRIPT = """
            terrain 1 0 Door        -> {"status":"ok"}
            distance 0 0 2 0        -> {"status":"found","cost":2.000000}
            profile wolf            -> {"status":"ok"}
            distance 0 0 2 0        -> {"status":"unreachable"}
            cell 1 0                -> {"status":"found","terrain":"door"}
            terrain 1 0 paved road  -> {"status":"ok"}
            cell 1 0                -> {"status":"found","terrain":"paved road","cost":0.500000}
            profile default         -> {"status":"ok"}
            terrain 1 0 rubble      -> {"status":"ok"}
            distance 0 0 2 0        -> {"status":"unreachable"}
            cell 3 0                -> {"status":"found","terrain":"3","cost":3.000000}
            """;

    @TempDir
    Path folder;

    @Test
    void aMapAndItsTablesHaveTheKindsAndEachProfilePricesThem() throws IOException {
        Path map = Files.writeString(folder.resolve("map.txt"), ".#.3\n");
        Path config = Files.writeString(folder.resolve("game.yaml"), CONFIG);
        Path tables = folder.resolve("tables");
        waybake("bake", map, "--config", config, "--out", tables, "--no-spark").exits(0);
        waybake("verify", tables, "--random", 5).exits(0, "fits the tables");

        Run.converse(SCRIPT, "query", map, "--config", config);
        Run.converse(SCRIPT, "query", tables);
    }

    @Test
    void aMapThatIsReadInPiecesKeepsItsCellsWhenTheKindsNeedMoreBits() throws IOException {
        String row = "#".repeat(2100) + "\n";
        Path map = Files.writeString(folder.resolve("map.txt"), row.repeat(2099) + "#".repeat(2098) + ".3\n");
        String kinds = IntStream.range(0, 20).mapToObj(i -> "kind" + i + ": 2").collect(Collectors.joining(", "));
        Path config = Files.writeString(folder.resolve("game.yaml"), "new_terrain: {" + kinds + "}");
        Path tables = folder.resolve("tables");
        waybake("bake", map, "--config", config, "--out", tables, "--no-spark").exits(0);

        Run.converse("""
                terrain 2097 2099 kind19      -> {"status":"ok"}
                distance 2097 2099 2099 2099  -> {"status":"found","cost":3.500000}
                """, "query", tables);
    }

    @Test
    void aBadCostIsRefusedWithItsLine() throws IOException {
        Path map = Files.writeString(folder.resolve("map.txt"), "..\n");
        Path config = Files.writeString(folder.resolve("game.yaml"), "new_terrain:\n  door: -1\n");
        waybake("query", map, "--config", config).isRefused("line 2", "door");
    }
}
