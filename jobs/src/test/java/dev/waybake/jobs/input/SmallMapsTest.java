package dev.waybake.jobs.input;

import static dev.waybake.jobs.input.Fixtures.assertGrid;
import static dev.waybake.jobs.input.Fixtures.assertNoted;
import static dev.waybake.jobs.input.Fixtures.assertRefused;
import static dev.waybake.jobs.input.Fixtures.draw;
import static dev.waybake.jobs.input.Fixtures.option;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.waybake.jobs.input.ImportOptions.Setting;
import dev.waybake.jobs.input.maps.MapFiles;
import dev.waybake.map.Link;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Whole files, each with one feature that is easy to misread. */
class SmallMapsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            class-members.tmx      | ..#... ..#... ..#... ..#... ..#... ..#...
            project-class/map.tmx  | ..#... ..#... ..#... ..#... ..#... ..#...
            hot-spot.tmx           | ...... ...... ...... ...... ...... ......
            tile-object-offset.tmx | ...... ...... ...... ..#... ...... ......
            render-size.tmx        | ..#.. ..#.. ..... ..#.. ..#..
            iso-tile-object.tmx    | ...... ...... ..#... ...... ...... ......
            iso-shapes.tmx         | ...... .###.. .###.. .###.. ...... ......
            collision-class.tmx    | #..#... ...#... ...#...
            own-wall-property.tmx  | ..#.. ..#.. .....
            fine-shapes.tmx        | ..#.. ..#.. ..#.. ..#..
            ldtk-offset.ldtk       | ...#.. ...#..
            ldtk-linear.ldtk       | ..###..###.. ..###..###..
            ldtk-ladder.ldtk       | ... SlS ...
            empty-csv-row.csv      | #### .... ####
            """)
    void needsNoOptions(String name, String expected) throws URISyntaxException {
        assertGrid(expected, read(name, ImportOptions.NONE));
    }

    @Test
    void anIsometricObjectIsTurnedOnTheScreen() throws URISyntaxException {
        List<String> rows =
                List.of(draw(read("iso-rotation.tmx", ImportOptions.NONE).map()).split(" "));
        assertEquals(
                List.of("..##........", "......###...", "............"),
                List.of(rows.get(0), rows.get(7), rows.get(9)));
        assertEquals('#', rows.get(8).charAt(8));
    }

    @Test
    void anObjectReferenceIsAnIdThoughAnotherObjectHasItForAName() throws URISyntaxException {
        assertEquals(
                List.of(new Link(0, 0, 4, 4, 1)),
                read("link-by-id.tmx", ImportOptions.NONE).map().info().links());
    }

    @Test
    void aWalkableLayerHasAnOptionForEachReading() throws URISyntaxException {
        String name = "walkable-means-blocked.tmx";
        for (ImportOptions unclear : List.of(ImportOptions.NONE, option(Setting.LAYER, "Walkable"))) {
            assertRefused(() -> read(name, unclear), "--floor \"Walkable\"", "--walls \"Walkable\"");
            assertGrid("##### #...# #####", read(name, unclear.with(Setting.WALLS, "Walkable")));
            assertGrid("..... .###. .....", read(name, unclear.with(Setting.FLOOR, "Walkable")));
        }
    }

    @Test
    void pickingLayersKeepsTheWallsThatAreMarkedElsewhere() throws URISyntaxException {
        String both = "DesksOnCollide,PlantsOnCollide";
        assertRefused(() -> read("picked-layer.tmx", ImportOptions.NONE), "--layer \"" + both + "\"");
        assertGrid("#..#..# ...#... ...#...", read("picked-layer.tmx", option(Setting.LAYER, both)));
        ImportedMap one = read("picked-layer.tmx", option(Setting.LAYER, "DesksOnCollide"));
        assertGrid("#..#... ...#... ...#...", one);
        assertNoted(one, "the layers 'PlantsOnCollide'");
    }

    @Test
    void cuttingTilesOpensAGapThatIsFinerThanThey() throws URISyntaxException {
        String shut = "....#..... ".repeat(3);
        assertGrid(
                (shut + ".......... ".repeat(2) + shut).strip(),
                read("fine-shapes.tmx", option(Setting.SUBDIVIDE, "2")));
    }

    private ImportedMap read(String name, ImportOptions options) throws URISyntaxException {
        return MapFiles.read(
                InputFile.of(Path.of(getClass().getResource("/maps/" + name).toURI())), options);
    }
}
