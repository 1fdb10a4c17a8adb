package dev.waybake.jobs.input;

import static dev.waybake.jobs.input.Fixtures.assertGrid;
import static dev.waybake.jobs.input.Fixtures.assertNoted;
import static dev.waybake.jobs.input.Fixtures.assertRefused;
import static dev.waybake.jobs.input.Fixtures.option;
import static dev.waybake.jobs.input.Tmx.box;
import static dev.waybake.jobs.input.Tmx.layer;
import static dev.waybake.jobs.input.Tmx.map;
import static dev.waybake.jobs.input.Tmx.objects;
import static dev.waybake.jobs.input.Tmx.tile;
import static dev.waybake.jobs.input.Tmx.tileset;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.waybake.jobs.input.ImportOptions.Setting;
import dev.waybake.jobs.input.config.Config;
import dev.waybake.map.GridMap;
import dev.waybake.map.Link;
import dev.waybake.map.WorldGrid;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tiles that are cut into N by N cells. */
class SubdivideTest {
    private static final ImportOptions HALVES = option(Setting.SUBDIVIDE, "2");

    private final Fixtures files = new Fixtures();

    @Test
    void tilesFillTheirCellsAndOffsetsAreFiner() {
        String walls = layer("Collision", "0,2,0").replace("<layer ", "<layer offsetx='5' ");
        assertGrid(
                "33.##. 33.##.",
                files.read("m.tmx", map(3, 1, tileset(tile(1, "cost=3")), layer("Ground", "1,0,0"), walls), HALVES));
    }

    @Test
    void theMapsOwnLinksAreStillInTiles() {
        String text =
                map(3, 1, layer("Collision", "0,0,0"), objects("Links", box(0, "", "to_x=2", "to_y=0", "cost=1.5")));
        assertEquals(
                List.of(new Link(1, 1, 5, 1, 3)),
                files.read("m.tmx", text, HALVES).map().info().links());
    }

    @Test
    void worldCoordinatesStayWhereTheyWere() {
        String text = map(
                        9,
                        9,
                        "<layer name='Collision'><data encoding='csv'><chunk x='-2' y='-1' width='2' height='1'>0,1</chunk></data></layer>")
                .replace("<map ", "<map infinite='1' ");
        GridMap map = files.read("m.tmx", text, option(Setting.SUBDIVIDE, "4")).map();
        WorldGrid pixels = WorldGrid.yDown(map.info());
        assertEquals(
                List.of(-8, -4, 8, 4), List.of(map.info().originX(), map.info().originY(), map.width(), map.height()));
        assertTrue(map.terrainAt(pixels.cellX(-10), pixels.cellY(-1)).isWall());
        assertFalse(map.terrainAt(pixels.cellX(-10.1f), pixels.cellY(-1)).isWall());
        assertEquals(-1.25f, pixels.worldX(-1));
    }

    @Test
    void aConfigSetsItAndTheMapRemembers() {
        String yaml = "import:\n  subdivide: 2\n  walls: [A, B]\n  floor: C\n";
        ImportOptions options = Config.read(files.file("c.yaml", yaml)).importOptions();
        ImportedMap read = files.read(
                "m.tmx", map(4, 1, layer("A", "1,0,0,0"), layer("B", "0,1,0,0"), layer("C", "1,1,1,0")), options);
        assertGrid("####..## ####..##", read);
        assertEquals(options, ImportOptions.of(read.map().info()));
    }

    @Test
    void otherFormatsHaveNoTilesToCut() {
        ImportedMap read = files.read("m.txt", ".#", HALVES);
        assertGrid(".#", read);
        assertNoted(read, "Ignored --subdivide");
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "65", "1.5", "many"})
    void aBadNumberIsNamedWithItsLine(String number) {
        assertRefused(
                () -> Config.read(files.file("c.yaml", "import:\n  subdivide: " + number)), "c.yaml, line 2", number);
    }

    @Test
    void tooManyCellsAreRefusedWithTheCause() {
        assertRefused(
                () -> files.read("m.tmx", map(20_000, 1, objects("Collision")), HALVES), "--subdivide 2", "40000");
    }
}
