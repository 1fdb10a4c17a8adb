package dev.waybake.jobs.input;

import static dev.waybake.jobs.input.Fixtures.assertGrid;
import static dev.waybake.jobs.input.Fixtures.assertNoted;
import static dev.waybake.jobs.input.Fixtures.assertRefused;
import static dev.waybake.jobs.input.Fixtures.legend;
import static dev.waybake.jobs.input.Fixtures.option;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.waybake.jobs.input.ImportOptions.Setting;
import dev.waybake.jobs.input.maps.MapFiles;
import dev.waybake.map.Area;
import dev.waybake.map.GridMap;
import dev.waybake.map.MapJoiner;
import dev.waybake.map.Terrain;
import dev.waybake.map.WorldGrid;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** IntGrid values, levels and worlds. Every level is two cells of 16 pixels wide and one high. */
class LdtkTest {
    private static final String VALUES =
            "{'value': 1, 'identifier': 'walls'}, {'value': 2, 'identifier': 'water'}, {'value': 3, 'identifier': 'mud'}";

    private final Fixtures files = new Fixtures();

    @Test
    void aWorldIsLaidOutAsInTheEditorWithWallBetweenItsLevels() {
        String text = project("Collisions", world("Free", level("A", -32, -16, 0, "0,1"), level("B", 0, 0, 0, "2,0")));
        ImportedMap read = read(text, ImportOptions.NONE);
        assertGrid(".### ##W.", read);
        assertEquals(Terrain.GROUND, read.map().terrainAt(-2, -1));
        ImportedMap alone = read(text, ImportOptions.NONE.withLevel("a"));
        assertEquals(Terrain.WALL, alone.map().terrainAt(1, 0));
        assertGrid(".#", alone);
    }

    @Test
    void linearLevelsAndDepthsStayApart() {
        String first = level("A", 0, 0, 0, "0,0");
        assertGrid(
                "..###.W", read(project("Collisions", world("LinearHorizontal", first, level("B", -1, -1, 0, "0,2")))));
        assertGrid(
                ".. ## ## ## .W",
                read(project("Collisions", world("LinearVertical", first, level("B", -1, -1, 0, "0,2")))));
        assertGrid("..##.W", read(project("Collisions", world("Free", first, level("B", 0, 0, 1, "0,2")))));
    }

    @Test
    void levelsAreAreasAndJoinedFloorsLieBeyondAnyJump() {
        String text = project(
                "Collisions",
                world(
                        "Free",
                        level("A", -32, 0, 0, "0,0"),
                        level("Over", -16, 0, 0, "0,0"),
                        level("Up", 0, 0, 1, "0,0")));
        ImportedMap read = read(text);
        assertEquals(
                List.of(new Area("A", -2, 0, 2, 1, 0, 0), new Area("Up", 3, 0, 2, 1, 0, 0)),
                read.map().info().areas());
        assertNoted(read, "Level 'Over' is no area");
        GridMap joined = MapFiles.join(List.of(files.file("p.ldtk", text)), ImportOptions.NONE)
                .map();
        assertEquals(1 + MapJoiner.GAP, joined.info().areas().get(1).left());
        assertEquals(Terrain.VOID, joined.terrainAt(2, 0));
    }

    @Test
    void waterIsAWallThatCanBeSeenOver() {
        Terrain water = read(project("Collisions", world("Free", level("A", 0, 0, 0, "2,1"))))
                .map()
                .terrainAt(0, 0);
        assertEquals(List.of(true, false), List.of(water.isWall(), water.blocksSight()));
    }

    @Test
    void severalWorldsNeedAChoice() {
        String text = project(
                "Collisions",
                "'worlds': [{'identifier': 'Up', " + world("Free", level("A", 0, 0, 0, "1,0"))
                        + "}, {'identifier': 'Down', " + world("Free", level("A", 0, 0, 0, "0,1")) + "}]");
        assertRefused(() -> read(text), "'Up', 'Down'", "--level");
        assertRefused(() -> read(text, ImportOptions.NONE.withLevel("A")), "'Up/A', 'Down/A'");
        assertRefused(() -> read(text, ImportOptions.NONE.withLevel("Z")), "'Z'", "'Up', 'Down'");
        assertGrid(".#", read(text, ImportOptions.NONE.withLevel("down")));
        assertGrid("#.", read(text, ImportOptions.NONE.withLevel("Up/A")));
    }

    @Test
    void valuesFollowTheirLayerOrTheLegend() {
        String world = world("Free", level("A", 0, 0, 0, "2,3"));
        assertGrid("WM", read(project("Collisions", world)));
        assertGrid("Wm", read(project("Land", world.replace("Collisions", "Land"))));
        assertGrid("l4", read(project("Collisions", world), legend("Water", "lake", "3", "4")));
    }

    @Test
    void linearLevelsKeepTheEditorsPixelsOnAnyGrid() {
        String level = level("A", -1, -1, 0, "0").replace("'__cWid': 2", "'__cWid': 1");
        String text = project(
                "Collisions",
                world("LinearHorizontal", level, level.replace("'A'", "'B'"), level.replace("'A'", "'C'")));
        assertGrid(".##.#.", read(text.replace("\"gridSize\": 16", "\"gridSize\": 32")));
        assertGrid(".#.#.", read(text.replace("\"gridSize\": 16", "\"gridSize\": 128")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2 | 1,0   | 16  | 0  | .#
            2 | 1,0   | 0   | 16 | ..
            3 | 0,0,1 | -4  | 0  | .#
            3 | 0,0,1 | -12 | 0  | .#
            3 | 1,0,0 | -12 | 0  | #.
            3 | 0,1,0 | -12 | 0  | #.
            """)
    void aLayerIsPaintedAtItsOffsetAndNoWallInTheLevelIsLost(int width, String cells, int x, int y, String expected) {
        assertGrid(
                expected, read(project("Collisions", world("Free", shifted(level("A", 0, 0, 0, cells), width, x, y)))));
    }

    @Test
    void aLevelThatWasResizedOffTheGridKeepsItsWallsInPlace() {
        String grown = shifted(level("B", 24, 0, 0, "0,1"), 2, 8, 0).replace("'pxWid': 32", "'pxWid': 40");
        assertGrid("#..#.", read(project("Collisions", world("Free", level("A", 0, 0, 0, "1,0"), grown))));
    }

    @Test
    void subdividingPlacesAHalfCellOffsetExactly() {
        String text = project("Collisions", world("Free", shifted(level("A", 0, 0, 0, "1,0"), 2, 8, 0)));
        ImportedMap read = read(text, option(Setting.SUBDIVIDE, "2"));
        assertGrid(".##. .##.", read);
        assertEquals(8, WorldGrid.yDown(read.map().info()).tileWidth());
    }

    @ParameterizedTest
    @CsvSource({
        "Ladder_top, false",
        "DOORS, false",
        "stairsUp, false",
        "drawbridge, false",
        "water_bridge, false",
        "locked_door, true",
        "door_wall, true",
        "outdoor_rock, true"
    })
    void waysThroughAreGround(String name, boolean wall) {
        String text =
                project("Collisions", world("Free", level("A", 0, 0, 0, "3,0"))).replace("mud", name);
        assertEquals(wall, read(text).map().terrainAt(0, 0).isWall());
    }

    @Test
    void aWalkableLayerNeedsAnOptionUnlessItsValuesTell() {
        String text = project("Walkable", world("Free", level("A", 0, 0, 0, "3,0")))
                .replace("Collisions", "Walkable")
                .replaceAll("walls|water", "");
        assertRefused(() -> read(text), "--floor \"Walkable\"", "--walls \"Walkable\"");
        assertGrid("m#", read(text, option(Setting.FLOOR, "Walkable")));
        assertGrid("M.", read(text, option(Setting.WALLS, "Walkable")));
        assertGrid("p#", read(text.replace("mud", "path")));
        assertGrid("B.", read(text.replace("mud", "blocked")));
    }

    @Test
    void layersOfTwoGridSizesAreTakenTogetherOnTheFinerGrid() {
        String text = """
                {"defs": {"layers": [
                  {"__type": "IntGrid", "identifier": "Solids", "gridSize": 8, "intGridValues": [{"value": 1}]},
                  {"__type": "IntGrid", "identifier": "Collisions", "gridSize": 16, "intGridValues": [{"value": 1}]}]},
                 "levels": [{"identifier": "A", "pxWid": 32, "pxHei": 16, "layerInstances": [
                  {"__identifier": "Solids", "intGridCsv": [0, 0, 0, 1, 0, 0, 0, 0]},
                  {"__identifier": "Collisions", "intGridCsv": [1, 0]}]}]}
                """;
        assertRefused(() -> read(text), "--layer \"Collisions,Solids\"");
        assertGrid("##.# ##..", read(text, option(Setting.LAYER, "Collisions,Solids")));
        assertNoted(read(text, option(Setting.LAYER, "Solids")), "the layers 'Collisions'");
    }

    @Test
    void anOldProjectListsOnlyItsPaintedCells() {
        String old =
                level("A", 0, 0, 0, "").replace("'intGridCsv': []", "'__cHei': 1, 'intGrid': [{'coordId': 1, 'v': 0}]");
        assertGrid(".#", read(project("Collisions", world("Free", old))));
    }

    @Test
    void besideAGroupOfWallsOtherValuesAreGround() {
        String text = project("Collisions", world("Free", level("A", 0, 0, 0, "2,3")))
                .replace("\"water\"", "\"dirt\", \"groupUid\": 7")
                .replace(
                        "\"gridSize\"",
                        "\"intGridValuesGroups\": [{\"uid\": 7, \"identifier\": \"walls\"}], \"gridSize\"");
        assertGrid("Dm", read(text));
    }

    @Test
    void layersAreListedWithTheirPaintedCells() {
        String text = project("Collisions", world("Free", level("A", 0, 0, 0, "1,0"), level("B", 32, 0, 0, "2,3")))
                .replace("\"__cWid\"", "\"__type\": \"IntGrid\", \"__cWid\"");
        assertEquals(
                List.of(new MapLayer("Collisions", "intgrid", true, 3)),
                MapFiles.layers(files.file("p.ldtk", text), ImportOptions.NONE));
    }

    @Test
    void aMissingLevelFileIsNamed() {
        String level = level("A", 0, 0, 0, "1,0");
        String entry = level.replaceAll("'layerInstances.*", "'layerInstances': null, 'externalRelPath': 'p/A.ldtkl'}");
        String text = project("Collisions", world("Free", entry));
        assertRefused(() -> read(text), "level file 'p/A.ldtkl'");
        files.file("p/A.ldtkl", level.replace('\'', '"'));
        assertGrid("#.", read(text));
    }

    @Test
    void damageAndExcessAreRefused() {
        assertRefused(() -> read(project("Collisions", world("Free", level("A", 0, 0, 0, "0")))), "1 cells");
        assertRefused(() -> read(project("Collisions", world("Free", level("A", 0, 0, 0, "0,9")))), "holds 9");
        String far = world("Free", level("A", 0, 0, 0, "0,0"), level("B", 16_000_000, 0, 0, "0,0"));
        assertRefused(() -> read(project("Collisions", far)), "32768");
    }

    private ImportedMap read(String text) {
        return read(text, ImportOptions.NONE);
    }

    private ImportedMap read(String text, ImportOptions options) {
        return files.read("p.ldtk", text, options);
    }

    private static String shifted(String level, int width, int x, int y) {
        return level.replace(
                "'__cWid': 2", "'__cWid': %d, '__pxTotalOffsetX': %d, '__pxTotalOffsetY': %d".formatted(width, x, y));
    }

    private static String project(String layer, String worlds) {
        return "{'defs': {'layers': [{'__type': 'IntGrid', 'identifier': '%s', 'gridSize': 16, 'intGridValues': [%s]}]}, %s}"
                .formatted(layer, VALUES, worlds)
                .replace('\'', '"');
    }

    private static String world(String layout, String... levels) {
        return "'worldLayout': '%s', 'levels': [%s]".formatted(layout, String.join(", ", levels));
    }

    private static String level(String name, int x, int y, int depth, String cells) {
        return "{'identifier': '%s', 'worldX': %d, 'worldY': %d, 'worldDepth': %d, 'pxWid': 32, 'pxHei': 16, "
                        .formatted(name, x, y, depth)
                + "'layerInstances': [{'__identifier': 'Collisions', '__cWid': 2, 'intGridCsv': [" + cells + "]}]}";
    }
}
