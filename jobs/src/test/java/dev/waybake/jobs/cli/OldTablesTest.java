package dev.waybake.jobs.cli;

import static dev.waybake.jobs.cli.Run.waybake;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.waybake.RouteTables;
import dev.waybake.World;
import dev.waybake.internal.format.FolderStorage;
import dev.waybake.internal.format.Manifest;
import dev.waybake.internal.publish.Publication;
import dev.waybake.internal.tables.Tables;
import dev.waybake.map.MapSource;
import dev.waybake.map.Moves;
import dev.waybake.map.Profile;
import dev.waybake.testing.SampleTables;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code bake} brings old tables up to date, from the map and the profiles that they hold. */
final class OldTablesTest {
    private static final Path RELEASED = Path.of("../core/src/test/resources/released/v1");

    @TempDir
    Path temp;

    @ParameterizedTest
    @ValueSource(strings = {"corner", "border", "knight", "links", "profiles"})
    void version1IsBakedInPlaceOrFromAPackAndItsSavedGamesRestore(String kind) throws IOException {
        Path released = RELEASED.resolve(kind);
        RouteTables old = RouteTables.load(released.resolve("tables"));
        Path folder = copyOf(released.resolve("tables"));
        waybake("bake", folder, "--out", folder, "--no-spark").exits(0);
        waybake("bake", released.resolve("tables.waybake"), "--out", temp.resolve("unpacked"), "--no-spark")
                .exits(0);
        waybake("bake", folder, "--out", temp.resolve("again"), "--no-spark").exits(0);
        for (Path out : List.of(folder, temp.resolve("unpacked"), temp.resolve("again"))) {
            assertEquals(Manifest.VERSION, Tables.open(out).version());
            RouteTables tables = RouteTables.load(out);
            assertEquals(RouteTables.bake(old.map(), old.options()).digest(), tables.digest());
            checkSavedGame(tables, released);
        }
        assertEquals(SampleTables.filesIn(temp.resolve("again")), SampleTables.filesIn(folder));
    }

    @Test
    void aBakeOfTheSameFileOverVersion1KeepsItsSavedGames() throws IOException {
        Path map = Files.writeString(temp.resolve("a.txt"), "..\n");
        Path first = temp.resolve("first");
        waybake("bake", map, "--out", first, "--no-spark").exits(0);
        Path folder = copyOf(RELEASED.resolve("corner/tables"));
        Manifest old = Manifest.readFrom(new FolderStorage(folder));
        Map<String, String> source = new HashMap<>(Tables.open(first).properties());
        Files.write(
                folder.resolve("manifest.json"),
                new Manifest(1, old.description(), source, old.digest(), old.files()).encode());
        waybake("bake", map, "--out", folder, "--no-spark").exits(0);
        assertEquals(old.digest(), Tables.open(folder).properties().get(Manifest.FIRST_DIGEST));
        waybake("bake", Files.writeString(map, ".#\n"), "--out", folder, "--no-spark")
                .exits(0);
        assertFalse(Tables.open(folder).properties().containsKey(Manifest.FIRST_DIGEST));
    }

    @Test
    void optionsChangeOnlyWhatTheyNameAndTheSourceIsStillFound() throws IOException {
        Path map = Files.writeString(temp.resolve("a.txt"), "....\n.2..\n....\n");
        Path old = temp.resolve("old");
        Path out = temp.resolve("deep/new");
        waybake("bake", map, "--out", old, "--no-spark", "--size", 2).exits(0);
        waybake("bake", old, "--out", out, "--master", "local[1]", "--moves", 4, "--memory", "8m")
                .exits(0);
        RouteTables tables = RouteTables.load(out);
        assertEquals(
                List.of(Profile.DEFAULT.withSize(2).withMoves(Moves.FOUR)),
                tables.options().profiles());
        assertEquals(8 << 20, tables.options().memory());
        assertEquals(
                "../../a.txt", MapSource.of(tables.map().info()).orElseThrow().file());

        Path config = Files.writeString(temp.resolve("a.yaml"), "new_terrain: {door: 3}\nprofiles: {rat: {}}\n");
        waybake("bake", out, "--out", out, "--no-spark", "--config", config).exits(0);
        assertEquals(3, RouteTables.load(out).navigator("rat").distance(0, 0, 3, 0));
        assertTrue(waybake("verify", out).exits(0).out().contains("fits the tables"));
        assertTrue(waybake("bake", out, "--out", out, "--no-spark", "--layer", "a")
                .exits(2)
                .err()
                .contains("read already"));
    }

    @Test
    void aFolderOfTablesIsBakedEachIntoItsOwnName() throws IOException {
        Path folder = copyOf(RELEASED.resolve("border/tables"));
        waybake("bake", temp, "--out", temp, "--no-spark").exits(0);
        assertEquals(Manifest.VERSION, Tables.open(folder).version());
    }

    private Path copyOf(Path tables) {
        Path copy = temp.resolve("copy.v1");
        Publication.save(Tables.open(tables), new FolderStorage(copy));
        assertEquals(1, Tables.open(copy).version());
        return copy;
    }

    private static void checkSavedGame(RouteTables tables, Path released) throws IOException {
        World world = new World(tables);
        world.restore(Files.readAllBytes(released.resolve("world.save")));
        world.npc().restore(Files.readAllBytes(released.resolve("npc.save")));
        for (String line : Files.readAllLines(released.resolve("answers.txt"))) {
            List<String> words = List.of(line.split(" "));
            if (words.get(0).equals("world")) {
                int[] ends =
                        words.subList(2, 6).stream().mapToInt(Integer::parseInt).toArray();
                double cost = world.navigator(words.get(1)).distance(ends[0], ends[1], ends[2], ends[3]);
                assertEquals(Double.parseDouble(words.get(7)), cost, line);
            }
        }
    }
}
