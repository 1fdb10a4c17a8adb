package dev.waybake.jobs.input;

import static dev.waybake.jobs.input.Fixtures.assertGrid;
import static dev.waybake.jobs.input.Fixtures.assertRefused;
import static dev.waybake.jobs.input.Fixtures.legend;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.waybake.map.Terrain;
import org.junit.jupiter.api.Test;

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
                "..##.W", read(project("Collisions", world("LinearHorizontal", first, level("B", -1, -1, 0, "0,2")))));
        assertGrid(
                ".. ## ## .W",
                read(project("Collisions", world("LinearVertical", first, level("B", -1, -1, 0, "0,2")))));
        assertGrid("..##.W", read(project("Collisions", world("Free", first, level("B", 0, 0, 1, "0,2")))));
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
