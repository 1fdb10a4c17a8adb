package dev.waybake.jobs.input;

import static dev.waybake.jobs.input.Fixtures.assertGrid;
import static dev.waybake.jobs.input.Fixtures.assertNoted;
import static dev.waybake.jobs.input.Fixtures.option;
import static dev.waybake.jobs.input.Tmx.box;
import static dev.waybake.jobs.input.Tmx.layer;
import static dev.waybake.jobs.input.Tmx.map;
import static dev.waybake.jobs.input.Tmx.objects;
import static dev.waybake.jobs.input.Tmx.properties;
import static dev.waybake.jobs.input.Tmx.tile;
import static dev.waybake.jobs.input.Tmx.tileset;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.waybake.World;
import dev.waybake.jobs.input.ImportOptions.Setting;
import dev.waybake.map.CellSide;
import dev.waybake.map.Fence;
import dev.waybake.map.Grid;
import dev.waybake.map.GridMap;
import dev.waybake.map.Stagger;
import dev.waybake.map.Terrain;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Fences from Tiled's tiles and objects. A fence is written as its cell and side, with > if it is one-way. */
final class TiledFencesTest {
    private static final long FLIPPED_ACROSS = 1L << 31;
    private static final long FLIPPED_DIAGONALLY = 1L << 29;

    private final Fixtures files = new Fixtures();

    @Test
    void gridEngineClosesTheWayInAndTakesNoNoticeOfFlips() {
        for (long cell : List.of(1L, 1 + FLIPPED_ACROSS)) {
            ImportedMap read = middle(cell, "ge_collide_left=true", "ge_collide_up=false");
            assertFences("0,1 east>", read);
            assertGrid("... ... ...", read);
        }
        String isometric = around(1, "ge_collide_up-right=true").replace("orthogonal", "isometric");
        assertFences("1,0 south>", files.read("m.tmx", isometric));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            enter_from=up                                     | 0,1 east>; 1,2 north>; 2,1 west>
            enter_from=up, down/exit_from=up,down             | 0,1 east; 1,1 east
            exit_from=down                                    | 1,1 north>; 1,1 east>; 1,1 west>; 1,2 north>
            enter_from=up/exit_from=up,down/endure=down       | 0,1 east; 1,1 east; 1,1 north>; 1,2 north>
            enter_from=up,left/exit_from=up/endure=down,right | 1,1 north>; 1,1 west>; 1,2 north>; 2,1 west>
            """)
    void tuxemonSaysByWhichSidesATileIsEnteredAndLeft(String properties, String expected) {
        Set<String> steps = new TreeSet<>();
        for (String fence : expected.split("; ", -1)) {
            String[] words = fence.split("[, >]", -1);
            Fence one = new Fence(Integer.parseInt(words[0]), Integer.parseInt(words[1]), Grid.SQUARE.side(words[2]));
            steps.add(one.x() + "," + one.y() + " " + one.side().label());
            if (!fence.endsWith(">")) {
                steps.add(Grid.SQUARE.neighbourX(one.x(), one.y(), one.side()) + ","
                        + Grid.SQUARE.neighbourY(one.x(), one.y(), one.side()) + " "
                        + one.side().opposite().label());
            }
        }
        GridMap map = middle(1, properties.split("/", -1)).map();
        Set<String> stopped = new TreeSet<>();
        for (int cell = 0; cell < 9; cell++) {
            for (CellSide side : Grid.SQUARE.sides()) {
                if ((map.fencesAt(cell % 3, cell / 3) & Fence.stopBit(side)) != 0) {
                    stopped.add(cell % 3 + "," + cell / 3 + " " + side.label());
                }
            }
        }
        assertEquals(steps, stopped);
    }

    @Test
    void tuxemonsLaterMarksReplaceEarlierOnesAndNoWayInIsAWall() {
        String tiles = tileset(tile(1, "enter_from="), tile(2, "enter_from=left,right"));
        ImportedMap read = files.read(
                "m.tmx",
                map(
                        4,
                        1,
                        tiles,
                        layer("Low", "1,1,1,0"),
                        layer("High", "0,2,0,0"),
                        layer("Hidden", "2,0,0,0").replace("<layer", "<layer visible='0'"),
                        objects("Collisions", box(2, "type='collision'", "enter_from=left"))));
        assertGrid("#...", read);
        assertFences("3,0 west>", read);
    }

    @Test
    void ourOwnFencesTurnWithTheTile() {
        assertFences("0,1 east; 1,0 south", middle(1, "fence=north, left"));
        assertFences("1,1 east>", middle(1 + FLIPPED_ACROSS, "fence=west", "one_way=true"));
        assertFences("1,0 south clear", middle(1 + FLIPPED_DIAGONALLY, "fence=west", "clear=true"));
        assertFences(
                "2,1 south; 3,1 south", files.read("m.tmx", around(1, "fence=north"), option(Setting.SUBDIVIDE, "2")));
    }

    @Test
    void aFenceTileInACollisionLayerIsNoWallAndAnUnknownSideIsTold() {
        String tiles = tileset(tile(1, "fence=east"), tile(2, "fence=wooden"));
        ImportedMap read = files.read("m.tmx", map(3, 1, tiles, layer("Ground", "0,2,0"), layer("Collision", "1,0,3")));
        assertGrid("..#", read);
        assertFences("0,0 east", read);
        assertNoted(read, "the properties 'fence'");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            Collision | x='10' y='0'                      | 0,0 0,20 10,20 |               | 0,0 east; 0,1 east; 1,1 south
            Things    | x='12' y='1' type='collision-line' | 0,0 1,17       |               | 0,0 east; 0,1 east
            Fences    | x='0' y='10'                      | 0,0 20,0       | one_way=south | 0,1 north>; 1,1 north>
            Things    | x='0' y='9' class='Fence'         | 0,0 9,0        | clear=true    | 0,0 south clear
            """)
    void linesFenceTheEdgesThatTheyRunAlong(
            String layer, String attributes, String points, @Nullable String property, String expected) {
        String line = "<object " + attributes + ">" + (property == null ? "" : properties(property))
                + "<polyline points='" + points + "'/></object>";
        ImportedMap read = files.read("m.tmx", map(3, 3, objects(layer, line)));
        assertGrid("... ... ...", read);
        assertFences(expected, read);
    }

    @Test
    void anObjectIsFencedRoundItsRimAndATilesOwnLineIsAFence() {
        String pen = "<object x='10' y='0' width='20' height='10'>" + properties("fence=all") + "</object>";
        assertFences(
                "0,0 east; 1,0 north; 2,0 east; 2,0 north; 1,0 south; 2,0 south",
                files.read("m.tmx", map(4, 2, objects("Pens", pen))));
        String rail =
                "<tile id='0'><objectgroup><object x='0' y='0'><polyline points='0,0 0,10'/></object></objectgroup></tile>";
        assertFences(
                "1,0 east",
                files.read("m.tmx", map(3, 1, tileset(rail), layer("Ground", "0," + (1 + FLIPPED_ACROSS) + ",0"))));
    }

    @Test
    void noFenceLineLeaksOnAnyGrid() {
        Random random = new Random(3);
        for (String orientation :
                List.of("orthogonal", "hexagonal' hexsidelength='4", "hexagonal' staggeraxis='x", "staggered")) {
            for (int i = 0; i < 20; i++) {
                String line = "<object type='fence' x='0' y='-20'><polyline points='%d,0 %d,%d %d,160'/></object>"
                        .formatted(
                                20 + random.nextInt(20),
                                20 + random.nextInt(20),
                                30 + 5 * random.nextInt(6),
                                20 + random.nextInt(20));
                GridMap map = files.read(
                                "m.tmx", map(12, 12, objects("Things", line)).replace("orthogonal", orientation))
                        .map();
                int x = Stagger.of(map.info())
                        .map(stagger -> stagger.cellX(11, 0))
                        .orElse(11);
                int y = Stagger.of(map.info())
                        .map(stagger -> stagger.cellY(11, 0))
                        .orElse(0);
                assertEquals(Terrain.GROUND, map.terrainAt(x, y));
                assertEquals(
                        Double.POSITIVE_INFINITY, World.of(map).navigator().distance(0, 0, x, y), orientation + line);
            }
        }
    }

    private ImportedMap middle(long cell, String... properties) {
        return files.read("m.tmx", around(cell, properties));
    }

    private static String around(long cell, String... properties) {
        return map(3, 3, tileset(tile(1, properties)), layer("Ground", "2,2,2,2," + cell + ",2,2,2,2"));
    }

    private static void assertFences(String expected, ImportedMap read) {
        assertEquals(
                Set.of(expected.split("; ", -1)),
                read.map()
                        .fences()
                        .map(fence -> fence.x() + "," + fence.y() + " "
                                + fence.side().label() + (fence.oneWay() ? ">" : fence.clear() ? " clear" : ""))
                        .collect(Collectors.toSet()));
    }
}
