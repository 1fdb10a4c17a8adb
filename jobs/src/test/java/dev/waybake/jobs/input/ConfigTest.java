package dev.waybake.jobs.input;

import static dev.waybake.jobs.input.Fixtures.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.waybake.RouteTables;
import dev.waybake.jobs.input.config.Config;
import dev.waybake.jobs.input.config.Rule;
import dev.waybake.jobs.input.maps.MapFiles;
import dev.waybake.map.BakeOptions;
import dev.waybake.map.Corners;
import dev.waybake.map.GridMap;
import dev.waybake.map.Link;
import dev.waybake.map.MapInfo;
import dev.waybake.map.Move;
import dev.waybake.map.Moves;
import dev.waybake.map.Profile;
import dev.waybake.map.Terrain;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The config file. A slash stands for the end of a line. */
class ConfigTest {
    private static final MapInfo MAP = GridMap.drawn(".3. ...").info();

    private final Fixtures files = new Fixtures();

    @Test
    void theSampleGivesEachProfileItsOwnRoutes() {
        Config config = Config.read(InputFile.of(Path.of("../data/village.yaml")));
        GridMap map = MapFiles.read(InputFile.of(Path.of("../data/village.tmx")), config.importOptions())
                .map();
        assertEquals(Terrain.wall("tree"), map.terrainAt(12, 11));
        RouteTables tables = RouteTables.bake(map, config.bakeOptions(map.info()));
        assertEquals(4, tables.navigator().distance(17, 6, 5, 21), 1e-5);
        assertEquals(0, tables.navigator("guard").distance(2, 2, 45, 2));
        assertEquals(2.5, tables.navigator("swimmer").distance(34, 1, 38, 1), 1e-5);
        assertEquals(5, tables.navigator("frog").distance(34, 1, 38, 1), 1e-5);
        assertEquals(Double.POSITIVE_INFINITY, tables.navigator("ogre").distance(22, 13, 27, 4));
    }

    @Test
    void profilesInheritFromTheTop() {
        files.file("more.csv", "x1,y1,x2,y2,cost\n1,1,0,0,2");
        BakeOptions options = options(
                "moves: 4/sector: 16/memory: 1,5 MB/terrain: {ground: 2}/links: more.csv/profiles:"
                        + "/  plain: {corners: One}/  ogre: {size: 2, moves: [{dx: 3, dy: 4}], terrain: {Ground: wall}}");
        List<Link> links = List.of(new Link(1, 1, 0, 0, 2));
        Profile plain = Profile.named("plain")
                .withMoves(Moves.FOUR)
                .withCorners(Corners.ONE)
                .withTerrain("ground", 2);
        Profile ogre = Profile.named("ogre")
                .withSize(2)
                .withMoves(List.of(new Move(3, 4, 5)))
                .withWall("ground");
        assertEquals(
                BakeOptions.of(plain.withLinks(links), ogre.withLinks(links))
                        .withSector(16)
                        .withMemory(3 << 19),
                options);
    }

    @Test
    void jsonAndOptionsGiveTheSameProfile() {
        BakeOptions expected =
                BakeOptions.of(Profile.DEFAULT.withMoves(Moves.KNIGHT).withSize(2));
        assertEquals(expected, options("{/\t\"moves\":\"knight\",/\t\"size\": 2/}"));
        assertEquals(
                expected,
                Config.ofOptions(Map.of(Rule.MOVES, "Knight", Rule.SIZE, "2"), null)
                        .bakeOptions(MAP));
        assertEquals(BakeOptions.DEFAULT, options("# nothing yet"));
        assertEquals(BakeOptions.of(Profile.DEFAULT.withMoves(Moves.FOUR)), options("{\"moves\": 4.0}"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            size: 2/profile: {}                                 | 2 | deny, profiles, import, terrain, new_terrain
            profiles:/  ogre:/    sise: 2                       | 3 | pay, size, beside_walls, deny, terrain, links
            profiles:/  ogre:/    terrain: {lava: 2}            | 3 | the map has: wall, ground, 3
            profiles:/  a:/  A:                                 | 3 | two profiles
            size: 2/size: 3                                     | 2 | twice
            /size: 0                                            | 2 | give 1 to 64
            moves: 6                                            | 1 | 4, 8 or knight
            moves: [{dx: 0, dy: 0}]                             | 1 | must span
            moves: []                                           | 1 | list 1 to
            moves: [{dx: 2, dy: 0, length: 2,5}]                | 1 | decimal comma
            corners: cut                                        | 1 | never, one or always
            terrain:/  3: 0                                     | 2 | has cost 0
            terrain:/  3: .nan                                  | 2 | give a number
            terrain: mud                                        | 1 | key: value
            links:/  - {from: [0, 0], to: [9, 0], cost: 1}      | 2 | leaves the map
            links:/  - {from: [0, 0], to: [1, 0]}               | 2 | 'cost' is missing
            links: gone.csv                                     | 1 | gone.csv does not exist
            memory: lots                                        | 1 | 64m
            size: 2/  moves: 4                                  | 2 | not valid YAML
            size: &a [*a]                                       | 1 | aliases
            """)
    void aSlipIsNamedWithItsLine(String lines, int line, String phrase) {
        assertRefused(() -> options(lines), "c.yaml, line " + line, phrase);
    }

    private BakeOptions options(String lines) {
        return Config.read(files.file("c.yaml", lines.replace('/', '\n'))).bakeOptions(MAP);
    }
}
