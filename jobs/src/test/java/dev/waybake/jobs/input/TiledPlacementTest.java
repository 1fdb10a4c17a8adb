package dev.waybake.jobs.input;

import static dev.waybake.jobs.input.Fixtures.assertGrid;
import static dev.waybake.jobs.input.Fixtures.assertRefused;
import static dev.waybake.jobs.input.Fixtures.option;
import static dev.waybake.jobs.input.Tmx.layer;
import static dev.waybake.jobs.input.Tmx.map;
import static dev.waybake.jobs.input.Tmx.objects;

import dev.waybake.jobs.input.ImportOptions.Setting;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Placements that {@link TiledRasterizerTest} cannot check, worked out from the renderers of Tiled 1.12. */
class TiledPlacementTest {
    private static final String WIDE_TILE = "<tileset firstgid='1' tilewidth='40' tileheight='20' %s>%s<tile id='0'>"
            + "<objectgroup><object width='40' height='20'/></objectgroup></tile></tileset>";

    private final Fixtures files = new Fixtures();

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            tilerendersize='grid'                                | ""                          | ####.... ####.... ####.... ####....
            tilerendersize='grid' fillmode='preserve-aspect-fit' | ""                          | ........ ####.... ####.... ........
            tilerendersize='grid'                                | <tileoffset x='20' y='10'/> | ........ ........ ..####.. ..####..
            tilerendersize='grid' fillmode='preserve-aspect-fit' | <tileoffset x='20' y='10'/> | ........ ........ ..####.. ..####..
            """)
    void aTileThatIsFittedToTheGridTakesItsShapesAndOffsetAlong(String fit, String offset, String expected) {
        String text = map(2, 1, WIDE_TILE.formatted(fit, offset), layer("Rocks", "1,0"));
        assertGrid(expected, files.read("m.tmx", text, option(Setting.SUBDIVIDE, "4")));
    }

    @Test
    void aTileObjectThatKeepsItsAspectIsCentredInItsBox() {
        String rock = objects("Things", "<object gid='1' x='0' y='30' width='20' height='30'/>");
        assertGrid(
                ".. ## ..",
                files.read("m.tmx", map(2, 3, WIDE_TILE.formatted("fillmode='preserve-aspect-fit'", ""), rock)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            <objectgroup name='Solid'><object x='10' y='10' width='20' height='10'/></objectgroup>             | .... .##. ....
            <objectgroup name='Solid' offsety='10'><object x='20' width='10' height='10'/></objectgroup>       | .... .#.. ....
            <objectgroup name='Solid'><object x='35' rotation='90'><polyline points='0,0 25,0'/></object></objectgroup> | ..## .##. .#..
            <objectgroup name='Solid'><object gid='1' x='10' y='20' width='10' height='10'/></objectgroup>     | .... .##. ....
            <layer name='Solid' offsety='10'><data encoding='csv'>0,0,1,0,0,0,0,0,0,0,0,0</data></layer>       | .... .#.. ....
            """)
    void onAnObliqueMapOnlyShapesAreSkewed(String layer, String expected) {
        assertGrid(expected, files.read("m.tmx", map(4, 3, layer).replace("'orthogonal'", "'oblique' skewx='10'")));
    }

    @Test
    void aSkewThatFlattensTheMapIsRefused() {
        String text = map(1, 1, layer("Solid", "0")).replace("'orthogonal'", "'oblique' skewx='10' skewy='10'");
        assertRefused(() -> files.read("m.tmx", text), "line 2", "skew");
    }

    @Test
    void anIsometricPictureStandsOnTheDiamondAtItsFoot() {
        assertGrid(
                "... ... ..#", isometric(objects("Solid", "<object gid='1' x='30' y='30' width='20' height='90'/>")));
        assertGrid(
                "... .## .##", isometric(objects("Solid", "<object gid='1' x='30' y='30' width='40' height='90'/>")));
    }

    @Test
    void anIsometricLayerMovesOnTheScreen() {
        assertGrid(
                ".#. ... ...",
                isometric(layer("Solid", "0,0,0,0,1,0,0,0,0").replace("<layer ", "<layer offsetx='10' offsety='-5' ")));
    }

    @Test
    void aDiamondThatIsAlmostACellClosesOnlyThatCell() {
        String tiles =
                "<tileset firstgid='1' tilewidth='20' tileheight='30'><tile id='0'><objectgroup><object x='10' y='20'>"
                        + "<polygon points='0,-0.4 10.5,5 0,10.3 -10,5.2'/></object></objectgroup></tile></tileset>";
        assertGrid("... .#. ...", isometric(tiles + layer("Trees", "0,0,0,0,1,0,0,0,0")));
    }

    @Test
    void aTilesetWithAnIsometricGridHasIsometricShapes() {
        String tiles =
                "<tileset firstgid='1' tilewidth='20' tileheight='30'><grid orientation='isometric' width='20' height='10'/>"
                        + "<tile id='0'><objectgroup><object x='-10' width='20' height='10'/></objectgroup></tile></tileset>";
        assertGrid("... ##. ...", isometric(tiles + layer("Trees", "0,0,0,0,1,0,0,0,0")));
    }

    @Test
    void aShapeReachesInFromATileThatIsShiftedOffTheMap() {
        String rocks = layer("Rocks", "1,0,0,0").replace("<layer ", "<layer offsetx='-20' ");
        assertGrid("##..", files.read("m.tmx", map(4, 1, WIDE_TILE.formatted("", ""), rocks)));
    }

    private ImportedMap isometric(String contents) {
        String text =
                map(3, 3, contents).replace("orthogonal", "isometric").replaceFirst("tilewidth='10'", "tilewidth='20'");
        return files.read("m.tmx", text);
    }
}
