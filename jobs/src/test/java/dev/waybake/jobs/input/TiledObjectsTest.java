package dev.waybake.jobs.input;

import static dev.waybake.jobs.input.Fixtures.assertGrid;
import static dev.waybake.jobs.input.Fixtures.assertNoted;
import static dev.waybake.jobs.input.Fixtures.assertRefused;
import static dev.waybake.jobs.input.Tmx.box;
import static dev.waybake.jobs.input.Tmx.layer;
import static dev.waybake.jobs.input.Tmx.map;
import static dev.waybake.jobs.input.Tmx.objects;
import static dev.waybake.jobs.input.Tmx.properties;
import static dev.waybake.jobs.input.Tmx.tile;
import static dev.waybake.jobs.input.Tmx.tileset;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.waybake.map.Link;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Objects and collision shapes as walls, terrain and links. */
class TiledObjectsTest {
    /** A picture of two by two cells whose shape fills its top right cell. */
    private static final String BIG_TILE = "<tileset firstgid='1' tilewidth='20' tileheight='20'><tile id='0'>"
            + "<objectgroup><object x='10' y='0' width='10' height='10'/></objectgroup></tile></tileset>";

    private final Fixtures files = new Fixtures();

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            <object x='10' y='0' width='20' height='20'/>                               | .##. .##. ....
            <object x='9.5' y='10' width='11' height='10.4'/>                           | .... .#.. ....
            <object x='19.5' y='0' width='1' height='20'/>                              | ..#. ..#. ....
            <object x='-1e9' y='20' width='2e9' height='1e9'/>                          | .... .... ####
            <object x='30' y='0' width='30' height='10' rotation='90'/>                 | ..#. ..#. ..#.
            <object x='35' y='25'><point/></object>                                     | .... .... ...#
            <object x='0' y='0'><polygon points='0,0 30,0 0,30'/></object>              | ###. ##.. #...
            <object x='10' y='5'><polyline points='0,0 0,10 25,10'/></object>           | .#.. .### ....
            <object x='-30' y='-30' width='60' height='60'><ellipse/></object>          | ###. ###. ###.
            <object x='-22' y='-22' width='44' height='44'><ellipse/></object>          | ###. ##.. #...
            <object gid='5' x='10' y='20' width='20' height='10'/>                      | .... .##. ....
            """)
    void aShapeClosesTheCellsThatItOverlaps(String object, String expected) {
        assertGrid(expected, files.read("m.tmx", map(4, 3, objects("Collision", object))));
    }

    @ParameterizedTest
    @CsvSource({"0, .# ..", "8, #. ..", "4, .. .#", "12, .. #.", "2, .. #.", "10, .. .#", "1, .# .."})
    void aTilesShapeFollowsItsFlips(long topBits, String expected) {
        String cells = "0,0," + ((topBits << 28) + 1) + ",0";
        assertGrid(expected, files.read("m.tmx", map(2, 2, BIG_TILE, layer("Trees", cells))));
    }

    @Test
    void aTileObjectScalesItsShape() {
        String tree = "<object gid='1' x='0' y='20' width='40' height='20'/>";
        assertGrid("..## ....", files.read("m.tmx", map(4, 2, BIG_TILE, objects("Things", tree))));
    }

    @Test
    void isometricObjectsAreMeasuredInTileHeights() {
        String text = map(3, 2, objects("Collision", "<object x='10' y='10' width='20' height='10'/>"))
                .replace("orthogonal", "isometric")
                .replace("tilewidth='10'", "tilewidth='20'");
        assertGrid("... .##", files.read("m.tmx", text));
    }

    @Test
    void objectsSpeakByClassPropertyOrTemplate() {
        files.file("kit/rocks.tsx", tileset(tile(1, "solid=true")));
        files.file(
                "kit/rock.tx",
                "<template><tileset firstgid='1' source='rocks.tsx'/><object gid='1' width='10' height='10'/></template>");
        String things = objects(
                "Things",
                box(0, "type='Wall'"),
                box(1, "", "terrain=mud"),
                box(2, "type='Chest'", "cost=ten gold"),
                "<object template='kit/rock.tx' x='30' y='10'/>");
        assertGrid("#m.#", files.read("m.tmx", map(4, 1, things)));
    }

    @Test
    void linksComeFromTargetsCellsAndLinesButNotFromSwitches() {
        String things = objects(
                "Things",
                box(0, "id='1' class='Stairs'", "target=2", "two_way=true", "cost=2.5"),
                box(3, "id='2' class='Stairs'"),
                box(1, "id='3' class='teleport'", "to_x=2", "to_y=0", "cost=0"),
                box(2, "id='4' class='Switch'", "target=1"),
                box(2, "id='5' class='warp'", "dest_map=cave", "to_x=0", "to_y=0"),
                "<object id='6' class='ledge' x='25' y='5'><polyline points='0,0 -20,0'/></object>");
        ImportedMap read = files.read("m.tmx", map(4, 1, layer("Collision", "0,0,0,0"), things));
        assertEquals(
                List.of(
                        new Link(0, 0, 3, 0, 2.5),
                        new Link(3, 0, 0, 0, 2.5),
                        new Link(1, 0, 2, 0, 0),
                        new Link(2, 0, 0, 0, 1)),
                read.map().info().links());
        assertNoted(read, "Left out 1 link object");
    }

    @Test
    void aLinkOffTheMapIsNamedWithItsLine() {
        String text = map(1, 1, layer("Collision", "0"), objects("Links", box(0, "", "to_x=5", "to_y=0")));
        assertRefused(() -> files.read("m.tmx", text), "m.tmx, line 4", "leaves the map");
    }

    @Test
    void aReferenceOfAnyNameIsATargetAndTextIsANameBeforeItIsAnId() {
        String exit =
                "<object class='Portal' x='5' y='5'><properties><property name='exit' type='object' value='2'/></properties></object>";
        String things = objects(
                "Things", exit, box(1, "id='2'"), box(2, "id='3' name='2'"), box(3, "class='Portal'", "target=2"));
        ImportedMap read = files.read("m.tmx", map(4, 1, layer("Collision", "0,0,0,0"), things));
        assertEquals(
                List.of(new Link(0, 0, 1, 0, 1), new Link(3, 0, 2, 0, 1)),
                read.map().info().links());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            x='5' y='5'                               | a=b            | .
            x='5' y='5'                               | solid=true     | #
            width='10' height='10'                    | a=b            | #
            width='10' height='10'                    | collides=false | .
            width='10' height='10'                    | isSensor=true  | .
            width='10' height='10' type='DoorTrigger' | a=b            | .
            width='10' height='10' name='light'       | a=b            | .
            width='10' height='10' name='light'       | solid=true     | #
            width='10' height='10' type='trunk'       | a=b            | #
            """)
    void markersAmongATilesShapesAreNoWalls(String attributes, String property, String expected) {
        String tiles = tileset("<tile id='0'><objectgroup><object %s>%s</object></objectgroup></tile>"
                .formatted(attributes, properties(property)));
        String walls = layer("Collision", "0");
        assertGrid(expected, files.read("m.tmx", map(1, 1, tiles, walls, layer("Ground", "1"))));
        assertGrid(
                expected, files.read("m.tmx", map(1, 1, tiles, walls, objects("Things", "<object gid='1' y='10'/>"))));
    }
}
