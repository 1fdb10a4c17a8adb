package dev.waybake.jobs.input;

import static dev.waybake.jobs.input.Fixtures.assertGrid;
import static dev.waybake.jobs.input.Fixtures.assertNoted;
import static dev.waybake.jobs.input.Fixtures.assertRefused;
import static dev.waybake.jobs.input.Fixtures.draw;
import static dev.waybake.jobs.input.Fixtures.legend;
import static dev.waybake.jobs.input.Fixtures.option;
import static dev.waybake.jobs.input.Tmx.box;
import static dev.waybake.jobs.input.Tmx.layer;
import static dev.waybake.jobs.input.Tmx.map;
import static dev.waybake.jobs.input.Tmx.objects;
import static dev.waybake.jobs.input.Tmx.properties;
import static dev.waybake.jobs.input.Tmx.tile;
import static dev.waybake.jobs.input.Tmx.tileset;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.waybake.jobs.input.ImportOptions.Setting;
import dev.waybake.map.BadInputException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The marks of engines and of games, what a legend can name, and the advice where a map is unclear. */
class TiledMarksTest {
    private final Fixtures files = new Fixtures();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            is_rock      | #....
            kind=cliff   | .#...
            can_go=false | ..#..
            fence        | ...#.
            Statue       | ....#
            Things       | ...##
            Scenery      | ...##
            """)
    void aLegendNamesAnyPropertyObjectClassOrGroup(String key, String expected) {
        String tiles =
                tileset(tile(1, "is_rock=true"), tile(2, "is_rock=false", "kind=cliff"), tile(3, "can_go=false"));
        String things = objects("Things", box(3, "name='Fence'"), box(4, "type='Statue'"));
        String text = map(5, 1, tiles, layer("Ground", "1,2,3,4,4"), "<group name='Scenery'>" + things + "</group>");
        assertGrid(expected, read(text, legend(key, "wall")));
    }

    @Test
    void aLegendLeavesOutWhatIsMarked() {
        String text = map(
                3,
                1,
                tileset(tile(1, "solid=true"), tile(2, "solid=true")),
                layer("Ground", "1,0,0"),
                layer("Roof", "0,2,0"),
                objects("Things", box(2, "type='Crate'", "solid=true")));
        assertGrid("#.#", read(text, legend("Roof", "ignore")));
        assertGrid(".##", read(text, legend("set:0", "ignore")));
        assertGrid("##.", read(text, legend("Crate", "ignore")));
    }

    @Test
    void anObjectWithNoClassSpeaksByItsName() {
        String things = objects(
                "Things",
                box(0, "name='blocker'"),
                box(1, "name='Wall 2'"),
                box(2, "name='wall torch'"),
                box(3, "name='wall' type='Sign'"));
        assertGrid("##..", read(map(4, 1, things), ImportOptions.NONE));
    }

    @Test
    void aReferenceToAWallIsNoWall() {
        String lever = "<object x='0' y='0' width='10' height='10'><properties>"
                + "<property name='wall' type='object' value='7'/></properties></object>";
        assertGrid(".#", read(map(2, 1, objects("Things", lever, box(1, "id='7' type='Wall'"))), ImportOptions.NONE));
    }

    @Test
    void whatLooksLikeCollisionDataAndIsNotUsedIsNamed() {
        String tiles = tileset(
                tile(1, "blocksMovement=true", "collectible=true"),
                tile(2, "isWalkable=false"),
                tile(3, "collides_top=true"),
                tile(9, "barrier=true"));
        ImportedMap read = read(
                map(
                        3,
                        1,
                        tiles,
                        layer("Ground", "1,2,3"),
                        layer("Collision", "0,0,0"),
                        layer("Walls", "0,0,4"),
                        objects("Things", box(0, "type='RoadBlock'"))),
                ImportOptions.NONE);
        assertGrid("...", read);
        assertNoted(read, "the layers 'Walls';");
        assertNoted(read, "names 'blocksMovement', 'isWalkable=false', 'RoadBlock';");
        assertNoted(read, "one side of a tile: the properties 'collides_top'");
    }

    @Test
    void everyOfferOfARefusalGivesGroundAndKeepsMarkedWalls() {
        String full = layer("Ground", "1,1,1");
        assertEquals(
                List.of("..#", "..."),
                follow(map(3, 1, tileset(tile(2, "is_rock=true")), layer("Land", "1,1,2")))
                        .subList(0, 2));
        assertEquals(
                List.of(".#.", "...", "..."), follow(map(3, 1, full, layer("Rocks", "0,1,0"), layer("Fog", "1,1,1"))));
        String marked = tileset(tile(2, "solid=true")) + layer("Ground", "2,1,1");
        assertEquals(List.of("#.#", "##."), follow(map(3, 1, marked, layer("Walkable", "0,1,0"))));
        assertEquals(List.of("#.."), follow(map(3, 1, marked, layer("Walkable", "1,1,1"))));
        assertEquals(List.of("##."), follow(map(3, 1, marked, layer("Solid", "0,1,1"), layer("Blocked", "0,1,0"))));
        assertEquals(List.of("##.", ".##"), follow(map(3, 1, layer("Walls", "0,1,0"), layer("Passable", "0,0,1"))));
        String group = "<group name='Walkable'>" + layer("A", "1,0,0") + layer("B", "0,1,0") + "</group>";
        assertEquals(List.of("..#", "##."), follow(map(3, 1, group)));
    }

    @Test
    void terrainOpensNothingOffTheFloor() {
        String text = map(
                3,
                1,
                tileset(tile(1, "cost=2")),
                layer("Ground", "1,1,1"),
                layer("Walkable", "0,5,5"),
                layer("Collision", "0,0,5"));
        assertGrid("#2#", read(text, option(Setting.FLOOR, "Walkable")));
    }

    @Test
    void gridEngineBlocksMarkedTilesAndCellsWithNoTile() {
        String tiles = tileset(tile(1, "ge_collide=false"), tile(2, "ge_collide=true"), tile(3, "ge_cost=4"));
        String text = map(4, 1, tiles, layer("ground", "1,2,3,0"), layer("walls", "9,0,0,0"));
        assertGrid(".#4#", read(text, ImportOptions.NONE));
        assertGrid(".#4.", read(text, legend("empty", "ground")));
        assertGrid(".#", read(map(2, 1, tiles, layer("rocks", "0,2")), ImportOptions.NONE));
    }

    @Test
    void eachCharacterLayerOfGridEngineIsALevel() {
        String text = map(
                3,
                1,
                tileset(tile(2, "ge_collide=true")),
                layer("grass", "1,1,1"),
                layer("trees", "2,0,0", properties("ge_charLayer=ground")),
                layer("planks", "1,2,0", properties("ge_charLayer=bridge")));
        assertEquals(List.of("#..", ".##"), follow(text));
        assertRefused(() -> read(text, option(Setting.LEVEL, "sky")), "'ground', 'bridge'");
    }

    @Test
    void litiengineCollidesWithBoxesAndTheFeetOfPropsButNotWithCreatures() {
        String prop = "<object type='PROP' x='10' y='0' width='30' height='20'>%s</object>";
        String[] others = {
            box(0, "type='CREATURE'", "collision=true"), box(1, "type='SPAWNPOINT'"), box(4, "type='COLLISIONBOX'")
        };
        Map<String, String> expected = Map.of(
                "collision=true", "....# ..#..",
                "collisionAlign=RIGHT", "....# ...#.",
                "collisionValign=TOP", "..#.# .....",
                "collision=false", "....# .....");
        expected.forEach((setting, grid) -> {
            String own = prop.formatted(
                    properties("collision=true", "collisionboxWidth=8", "collisionboxHeight=6", setting));
            String text =
                    map(5, 2, layer("walls", "1,1,1,1,1,0,0,0,0,0"), objects("props", own), objects("more", others));
            assertGrid(grid, read(text, ImportOptions.NONE));
            assertGrid(grid, read(text.replace("'more'", "'collision'"), ImportOptions.NONE));
            assertGrid("#" + grid.substring(1), read(text, legend("creature", "wall")));
        });
    }

    /** The grid that each offer of the map's refusal leads to. */
    private List<String> follow(String text) {
        String message = assertThrows(BadInputException.class, () -> read(text, ImportOptions.NONE))
                .getMessage();
        return Pattern.compile("(?:--(\\w+) |legend: \\{)\"(.*?)\"")
                .matcher(message)
                .results()
                .map(offer -> offer.group(1) == null
                        ? legend(offer.group(2), "wall")
                        : option(Setting.valueOf(offer.group(1).toUpperCase(Locale.ROOT)), offer.group(2)))
                .map(options -> draw(read(text, options).map()))
                .toList();
    }

    private ImportedMap read(String text, ImportOptions options) {
        return files.read("m.tmx", text, options);
    }

    @Test
    void theRefusalSpellsOutALegendForLayersOfTileObjects() {
        String prop = "<object gid='%d' x='%d' y='10' width='10' height='10'/>";
        String map = Tmx.map(
                5,
                1,
                Tmx.tileset(Tmx.tile(1, "collides=true")),
                Tmx.layer("Ground", "1,0,0,0,0"),
                Tmx.objects("Facade", prop.formatted(1, 10)),
                Tmx.objects("DesksOnCollide", prop.formatted(2, 20)),
                Tmx.objects("PlantsOnCollide", prop.formatted(2, 30)),
                Tmx.objects("Basement", prop.formatted(2, 40)));

        assertRefused(
                () -> files.read("m.tmx", map, ImportOptions.NONE),
                "import: {legend: {\"DesksOnCollide\": wall, \"PlantsOnCollide\": wall, \"Facade\": ignore, \"Basement\": ignore}}");
        assertGrid(
                "#.###",
                files.read(
                        "m.tmx",
                        map,
                        Fixtures.legend(
                                "DesksOnCollide",
                                "wall",
                                "PlantsOnCollide",
                                "wall",
                                "Facade",
                                "ignore",
                                "Basement",
                                "wall")));
    }
}
