package dev.waybake.jobs.input;

import static dev.waybake.jobs.input.Fixtures.assertGrid;
import static dev.waybake.jobs.input.Fixtures.assertRefused;
import static dev.waybake.jobs.input.Fixtures.legend;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.waybake.RouteTables;
import dev.waybake.internal.space.Box;
import dev.waybake.internal.util.PackedGrid;
import dev.waybake.jobs.input.grid.TextGrid;
import dev.waybake.jobs.input.maps.MapFiles;
import dev.waybake.map.GridMap;
import dev.waybake.map.MapInfo;
import dev.waybake.map.Profile;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Moving AI and drawn maps, whole and by byte ranges. A slash stands for the end of a line. */
class TextGridTest {
    private final Fixtures files = new Fixtures();

    @Test
    void movingAiLettersAreTerrainThatAProfileCanPrice() {
        ImportedMap read = files.read("m.map", "type octile\nheight 2\nwidth 4\nmap\n.WGS\n@OTT");
        assertGrid(".W.s ##TT", read);
        RouteTables tables = RouteTables.bake(
                read.map(), Profile.DEFAULT, Profile.named("swimmer").withTerrain("water", 3));
        assertEquals(Double.POSITIVE_INFINITY, tables.navigator().distance(0, 0, 2, 0));
        assertEquals(4, tables.navigator("swimmer").distance(0, 0, 2, 0), 1e-5);
    }

    @Test
    void theLegendAddsSymbols() {
        assertGrid(".w# 2ww", files.read("m.txt", ".~#\n2~~", legend("~", "water")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            m.txt | ...//.x.                               | line 3 has 'x' in column 2
            m.txt | .x./...                                | line 1 has 'x' in column 2
            m.txt | XXX/...                                | line 1 has 'X' in column 1
            m.txt | .../..                                 | line 2 has 2 cells
            m.txt | .../. .                                | a space
            m.txt | /                                      | no rows
            m.map | type octile/width 2/map/..             | 'height H'
            m.map | height two/width 2/map/..              | line 1: the height is 'two'
            m.map | height 2/width 2/map/..                | has 1 rows
            m.map | height 1/width 2/map/../..             | has 2 rows
            m.map | height 1/width 2/map/...               | line 4 has 3 cells
            m.map | height 99999/width 2/map/..            | 32768
            m.gif | ..                                     | .tmx
            """)
    void slipsAreNamedWithTheirPlace(String name, String lines, String phrase) {
        assertRefused(() -> files.read(name, lines.replace('/', '\n')), name, phrase);
    }

    @Test
    void utf16IsNamedAsTheCause() {
        InputFile file = files.file("m.txt", "..#\r\n".getBytes(StandardCharsets.UTF_16));
        assertRefused(() -> MapFiles.read(file, ImportOptions.NONE), "UTF-16", "save it as UTF-8");
    }

    @ParameterizedTest
    @CsvSource({"m.txt, \uFEFFMy map//.#3/9..//##./", "m.map, height 3/width 3/map/.@T//W../@@."})
    void everyCutIntoRangesGivesTheSameRows(String name, String lines) {
        for (String end : List.of("\n", "\r\n", "\r")) {
            byte[] bytes = lines.replace("/", end).getBytes(StandardCharsets.UTF_8);
            InputFile file = files.file(name, bytes);
            GridMap whole = MapFiles.read(file, ImportOptions.NONE).map();
            TextGrid header = TextGrid.open(file, ImportOptions.NONE);
            for (int size = 1; size <= bytes.length; size++) {
                List<Long> words = new ArrayList<>();
                for (int start = 0; start < bytes.length; start += size) {
                    Arrays.stream(header.readRange(file, start, start + size).words())
                            .forEach(words::add);
                }
                PackedGrid kinds = new PackedGrid(
                        whole.width(), whole.height(), whole.info().terrain().size());
                new Box(0, 0, kinds.width(), kinds.height()).forEachCell((x, y) -> kinds.set(x, y, whole.kindAt(x, y)));
                assertEquals(Arrays.stream(kinds.words()).boxed().toList(), words, "ranges of " + size);
            }
            assertEquals(whole.info(), header.info(file, 3, TextGrid.hash(file)));
        }
    }

    @Test
    void rowsThatCrossTheReadBufferAreWholeAndALateRangeKnowsItsLine() {
        String row = ".#".repeat(MapInfo.MAX_SIDE / 2);
        assertGrid((row + " ").repeat(5).strip(), files.read("m.txt", (row + "\r\n").repeat(5)));
        InputFile file = files.file("m.txt", (row + "\r\n").repeat(4) + row.replace('#', '?'));
        TextGrid header = TextGrid.open(file, ImportOptions.NONE);
        assertRefused(() -> header.readRange(file, 100_000, 200_000), "line 5 has '?'");
    }

    @Test
    void onlyMapsAreTakenFromAFolder() {
        List<InputFile> folder = new ArrayList<>(List.of(
                files.file("a.txt", "Level 1\n..#\n..."),
                files.file("README.txt", "Maps\n....\nThese are ours.\nUse them freely."),
                files.file("b.csv", "0,1\n1,0"),
                files.file("links.csv", "x1,y1,x2,y2,cost\n0,0,1,1,1"),
                files.file("config.json", "{\"profiles\": {}}"),
                files.file("a.map.scen", "version 1"),
                files.file("._a.map", "a resource fork"),
                files.file("tiles.png", "")));
        assertEquals(List.of("a", "b", "tiles"), names(folder));
        folder.add(files.file("c.json", "{\"layers\": []}"));
        assertEquals(List.of("a", "b", "c"), names(folder));
    }

    private static List<String> names(List<InputFile> folder) {
        return MapFiles.among(folder).stream().map(MapFiles::nameOf).toList();
    }
}
