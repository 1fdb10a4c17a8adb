package dev.waybake.jobs.cli;

import static dev.waybake.jobs.cli.Run.waybake;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.waybake.internal.format.FileNames;
import dev.waybake.internal.format.FolderStorage;
import dev.waybake.internal.format.Manifest;
import dev.waybake.map.GridMap;
import dev.waybake.map.MapSource;
import dev.waybake.map.Moves;
import dev.waybake.map.Profile;
import dev.waybake.testing.SharedMaps;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code waybake verify}. */
final class VerifyCommandTest {
    @TempDir
    Path folder;

    @Test
    void passesRowsOfTwoDecimalsAndRowsThatHaveNoRoute() throws IOException {
        Path rows = scenario("12 4 0 0 2 2 2.83", "12 4 0 0 4 0 4.00", "12 4 0 0 11 0 0.00", "12 4 1 1 1 1 0.00");

        waybake("verify", Baked.of(folder, Baked.ROOMS), "--scen", rows).exits(0, "4 of 4 right (2 have no route)");
    }

    @Test
    void namesEachWrongRow() throws IOException {
        Path rows = scenario("12 4 0 0 2 2 2.85", "12 4 0 0 1 0 1.00", "12 4 0 0 11 0 11.00", "12 4 0 0 1 0 0.00");

        waybake("verify", Baked.of(folder, Baked.ROOMS), "--scen", rows)
                .exits(1, "1 of 4 right", "line 2, 0,0 to 2,2", "should cost 2.85", "line 4", "unreachable", "line 5");
    }

    @Test
    void refusesBadOptionsAndAnotherMapsScenario() throws IOException {
        Path tables = Baked.of(folder, Baked.ROOMS);

        waybake("verify", tables, "--scen", scenario("9 9 0 0 1 0 1")).isRefused("line 2", "9 by 9", "12 by 4");
        waybake("verify", tables, "--scen", folder.resolve("gone.scen")).isRefused("gone.scen");
        waybake("verify", tables, "--random", 0).isRefused("--random");
        waybake("verify", tables, "--map", folder.resolve("gone.txt")).isRefused("gone.txt");
    }

    @Test
    void checksEveryProfileAgainstDijkstra() {
        Path tables = Baked.of(
                folder,
                Baked.ROOMS,
                Profile.named("horse").withMoves(Moves.KNIGHT),
                Profile.named("giant").withSize(9));

        waybake("verify", tables, "--random", 77, "--seed", 3, "--memory", "8m")
                .exits(0, "horse against Dijkstra, seed 3: 77 of 77", "giant against Dijkstra, seed 3: 77 of 77");
    }

    @Test
    void tellsWhenTheMapHasChanged() throws IOException {
        Path tables = Baked.fromFile(folder, Baked.ROOMS);
        Path map = folder.resolve("map.txt");

        Files.writeString(map, Baked.ROOMS.replace("\n", "\r\n"));
        waybake("verify", tables).exits(0, "fits the tables", "1000 of 1000");

        Files.writeString(map, "#" + Baked.ROOMS.substring(1));
        waybake("verify", tables).exits(1, "has changed since the bake", "cell 0,0");

        Path moved = Files.move(map, folder.resolve("moved.txt"));
        waybake("verify", tables).exits(0, "not compared");
        waybake("verify", tables, "--map", moved).exits(1, "has changed since the bake");
    }

    @Test
    void findsTheMapAfterTheCheckoutHasMoved() throws IOException {
        Path checkout = Files.createDirectory(folder.resolve("checkout"));
        waybake("pack", Baked.fromFile(checkout, Baked.ROOMS), "--out", checkout.resolve("a.waybake"))
                .exits(0);
        Path moved = Files.move(checkout, folder.resolve("moved"));
        Path link = Files.createSymbolicLink(folder.resolve("link"), moved.resolve("tables"));

        for (Path tables : List.of(moved.resolve("tables"), link, moved.resolve("a.waybake"))) {
            waybake("verify", tables).exits(0, "map.txt fits the tables");
        }
        try (Stream<Path> files = Files.walk(moved)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                assertFalse(Files.readString(file, StandardCharsets.ISO_8859_1).contains("checkout"), file::toString);
            }
        }
    }

    @Test
    void findsTheMapOfTablesThatHoldItsFullPath() throws IOException {
        Path map = Files.writeString(folder.resolve("elsewhere.txt"), Baked.ROOMS);
        FolderStorage tables = new FolderStorage(Baked.fromFile(folder, Baked.ROOMS));
        Manifest now = Manifest.readFrom(tables);
        Map<String, String> old =
                new MapSource(map.toString(), "elsewhere.txt", "elsewhere.txt", Map.of()).toProperties();
        tables.write(
                FileNames.MANIFEST,
                Manifest.of(now.description(), old, now.files().values()).encode());

        waybake("verify", tables.location()).exits(0, map + " fits the tables");
    }

    @Test
    void doesNotGuessTheProjectOfAPack() {
        Path tables = Baked.of(
                folder,
                GridMap.drawn("..").toBuilder()
                        .property("import.project", "editor/a.tiled-project")
                        .build());
        waybake("pack", tables, "--out", folder.resolve("a.waybake")).exits(0);

        waybake("verify", folder.resolve("a.waybake")).exits(0, "not compared", "verify the folder");
    }

    @ParameterizedTest
    @ValueSource(strings = {"AR0011SR", "Berlin_0_256", "den312d"})
    void passesPublishedScenarios(String name) {
        Path map = SharedMaps.path("movingai/" + name + ".map");
        waybake("bake", map, "--out", folder, "--no-spark").exits(0);

        waybake("verify", folder, "--scen", map + ".scen").exits(0, "fits the tables", " right");
    }

    private Path scenario(String... rows) throws IOException {
        return Files.writeString(folder.resolve("map.scen"), "version 1\n0 map " + String.join("\n0 map ", rows));
    }
}
