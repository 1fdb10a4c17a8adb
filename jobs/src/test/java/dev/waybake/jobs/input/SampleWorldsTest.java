package dev.waybake.jobs.input;

import static dev.waybake.jobs.cli.Run.waybake;
import static dev.waybake.jobs.input.Tmx.layer;
import static dev.waybake.jobs.input.Tmx.map;
import static dev.waybake.jobs.input.Tmx.tile;
import static dev.waybake.jobs.input.Tmx.tileset;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.waybake.jobs.cli.Run;
import dev.waybake.map.Terrain;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The joined world and the hexagonal map in data/, as docs/maps.md shows them. */
final class SampleWorldsTest {
    @Test
    void theManorHasASeamFencesAndASecondFloor() throws Exception {
        assertEquals(1, cost("garden:11,4", "hall:0,4"));
        assertEquals(1, cost("hall:6,1", "attic:6,1"));
        assertEquals(1, cost("garden:2,2", "garden:2,3"), "down the terrace");
        assertEquals(15, cost("garden:2,3", "garden:2,2"), "up by the steps");
        assertEquals(3, cost("attic:1,1", "garden:9,1"));
        assertEquals(21, cost("attic:1,1", "garden:9,1", "--deny", "rope"));
    }

    @Test
    void theIslesAreHexagonsThatArePaidForOnEntering() throws Exception {
        for (String trip : List.of("1,1 2,1 3.0", "2,1 1,1 1.0", "1,1 2,2 1.0")) {
            String[] words = trip.split(" ", -1);
            Run run = waybake(
                    "route", "../data/isles.tmx", "--pay", "enter", "--from", words[0], "--to", words[1], "--json");
            assertEquals(Double.parseDouble(words[2]), run.json().getDouble("cost"));
        }
    }

    @Test
    void waterLavaAndPitsFromEveryKindOfFileCanBeSeenOver() {
        Fixtures files = new Fixtures();
        ImportOptions named = new ImportOptions(
                Map.of(),
                Map.of("2", "Lava", "3", "spike pit"),
                Map.of("lava", Double.POSITIVE_INFINITY, "spike pit", Double.POSITIVE_INFINITY),
                Map.of());
        for (ImportedMap read : List.of(
                files.read("a.map", "type octile\nheight 1\nwidth 3\nmap\nWWT"),
                files.read("a.txt", "23#", named),
                files.read("a.csv", "2,3,wall", named),
                files.read(
                        "a.tmx",
                        map(
                                3,
                                1,
                                tileset(
                                        tile(1, "terrain=deep_water", "collides=true"),
                                        tile(2, "terrain=pit", "walkable=false"),
                                        tile(3, "terrain=rock", "collides=true")),
                                layer("Ground", "1,2,3"))))) {
            List<Terrain> row = IntStream.range(0, 3)
                    .mapToObj(x -> read.map().terrainAt(x, 0))
                    .toList();
            assertTrue(row.stream().allMatch(Terrain::isWall), row.toString());
            assertEquals(
                    List.of(false, false, true),
                    row.stream().map(Terrain::blocksSight).toList());
        }
    }

    private static double cost(String from, String to, String... more) throws Exception {
        Stream<String> words =
                Stream.of("route", "../data/manor", "--join", "--moves", "4", "--from", from, "--to", to, "--json");
        return waybake(Stream.concat(words, Stream.of(more)).toArray())
                .exits(0)
                .json()
                .getDouble("cost");
    }
}
