package dev.waybake;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.waybake.internal.format.Packs;
import dev.waybake.internal.format.TableSource;
import dev.waybake.internal.tables.Tables;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** Tables, packs and saved games that a release wrote still open, with the same answers. */
@ParameterizedClass
@ValueSource(strings = {"corner", "border", "knight", "links", "profiles"})
final class ReleasedFilesTest {
    /**
     * A checksum of all the cells that this version gives. A search may pick another of equally cheap routes than the
     * release did, but players on two versions then fall out of step, so CHANGELOG.md must say so.
     */
    private static final Map<String, Long> LOCKSTEP = Map.of(
            "corner",
            894774343L,
            "border",
            2239465164L,
            "knight",
            2199646857L,
            "links",
            1439475410L,
            "profiles",
            546777582L);

    private final Path folder;

    ReleasedFilesTest(String kind) {
        folder = Path.of("src/test/resources/released/v1", kind);
    }

    @Test
    void aFolderGivesTheSameAnswers() throws IOException {
        checkAnswers(RouteTables.load(folder.resolve("tables")));
    }

    @Test
    void aPackGivesTheSameAnswers() throws IOException {
        try (InputStream pack = Files.newInputStream(folder.resolve("tables.waybake"))) {
            checkAnswers(RouteTables.load(pack));
        }
    }

    @Test
    void aPackReadOnDemandGivesTheSameAnswers() throws IOException {
        checkAnswers(RouteTables.open(folder.resolve("tables.waybake"), 1 << 20));
    }

    @Test
    void aFolderIsPackedAsItsReleasePackedIt() throws IOException {
        ByteArrayOutputStream pack = new ByteArrayOutputStream();
        try (TableSource tables = Tables.open(folder.resolve("tables"))) {
            assertEquals(1, tables.version());
            Packs.write(tables, pack);
        }
        assertArrayEquals(Files.readAllBytes(folder.resolve("tables.waybake")), pack.toByteArray());
    }

    private void checkAnswers(RouteTables tables) throws IOException {
        assertEquals(Files.readString(folder.resolve("digest.txt")).trim(), tables.digest());
        World world = new World(tables);
        world.restore(Files.readAllBytes(folder.resolve("world.save")));
        Npc npc = world.npc();
        npc.restore(Files.readAllBytes(folder.resolve("npc.save")));
        Route route = new Route();
        CRC32 lockstep = new CRC32();
        for (String line : Files.readAllLines(folder.resolve("answers.txt"))) {
            List<String> words = List.of(line.split(" "));
            Navigator nav = switch (words.get(0)) {
                case "baked" -> tables.navigator(words.get(1));
                case "world" -> world.navigator(words.get(1));
                default -> world.navigator().actFor(npc);
            };
            int[] ends =
                    words.subList(2, 6).stream().mapToInt(Integer::parseInt).toArray();
            assertEquals(Status.valueOf(words.get(6)), nav.route(ends[0], ends[1], ends[2], ends[3], route), line);
            assertEquals(Double.parseDouble(words.get(7)), route.cost(), line);
            if (words.get(0).equals("baked")
                    && tables.summaries()
                            .get(tables.options().indexOf(words.get(1)))
                            .portalKind()
                            .equals("corner")) {
                assertEquals(words.subList(8, words.size()), cells(route), line);
            }
            lockstep.update(cells(route).toString().getBytes(StandardCharsets.UTF_8));
        }
        assertEquals(
                LOCKSTEP.get(folder.getFileName().toString()),
                lockstep.getValue(),
                "the cells of some route have changed");
    }

    private static List<String> cells(Route route) {
        return IntStream.range(0, route.cellCount())
                .mapToObj(i -> route.cellX(i) + "," + route.cellY(i))
                .toList();
    }
}
