package dev.waybake.jobs.input;

import static dev.waybake.jobs.input.Fixtures.assertGrid;
import static dev.waybake.jobs.input.Fixtures.assertNoted;
import static dev.waybake.jobs.input.Fixtures.assertRefused;
import static dev.waybake.jobs.input.Fixtures.legend;
import static dev.waybake.jobs.input.Fixtures.option;
import static dev.waybake.jobs.input.Tmx.layer;
import static dev.waybake.jobs.input.Tmx.map;
import static dev.waybake.jobs.input.Tmx.properties;
import static dev.waybake.jobs.input.Tmx.tile;
import static dev.waybake.jobs.input.Tmx.tileset;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.waybake.RouteTables;
import dev.waybake.jobs.input.ImportOptions.Setting;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Which layers and tiles of a Tiled map become walls and terrain. */
class TiledLayersTest {
    private final Fixtures files = new Fixtures();

    @Test
    void aHiddenCollisionLayerInAGroupIsEvident() {
        ImportedMap read = read(map(
                3,
                1,
                layer("Walls", "1,1,1"),
                layer("No collision", "1,1,1"),
                "<group name='Meta' visible='0'>" + layer("COLLISIONS", "0,7,0") + "</group>"));
        assertGrid(".#.", read);
        assertNoted(read, "hidden layer 'Meta/COLLISIONS'");
    }

    @Test
    void twoCandidatesAreListedAndTheOptionPicksOneOrBoth() {
        String text = map(3, 1, layer("Collision", "1,0,0"), layer("Solid", "0,0,1"));
        assertRefused(() -> read(text), "'Collision', 'Solid'", "--layer");
        assertGrid("..#", read(text, "solid"));
        assertGrid("#.#", read(text, "Collision, Solid"));
        assertGrid("...", read(text, "none"));
        assertRefused(() -> read(text, "Floor"), "'Floor'", "'Collision', 'Solid'");
    }

    @Test
    void aNameInTwoGroupsNeedsItsPath() {
        String text = map(
                2,
                1,
                "<group name='Up'>" + layer("Rock", "1,0") + "</group>",
                "<group name='Down'>" + layer("Rock", "0,1") + "</group>");
        assertRefused(() -> read(text, "Rock"), "'Up/Rock', 'Down/Rock'");
        assertGrid(".#", read(text, "down/rock"));
        assertGrid("#.", read(text, "Up"));
    }

    @Test
    void sceneryAloneIsNotGuessedAt() {
        assertRefused(
                () -> read(map(1, 1, layer("Ground", "1"))), "nothing says", "--floor \"Ground\"", "--layer \"none\"");
    }

    @Test
    void propertiesMarkWallsWhateverTheFlips() {
        String cells = "1,2," + (0x80000000L + 2) + "," + (0xF0000000L + 2) + "," + (0x10000000L + 3) + ",4";
        String tiles = tileset(tile(2, "Collides=true"), tile(3, "walkable=false"), tile(4, "solid=false"));
        assertGrid(".####.", read(map(6, 1, tiles, layer("Ground", cells))));
        assertGrid(".####.", read(map(6, 1, tiles, layer("Ground", cells)), "Ground"));
    }

    @Test
    void higherTerrainCoversLowerButNeverAPlainWall() {
        String tiles = tileset(
                tile(1, "terrain=water", "collides=true"),
                tile(2, "terrain=bridge", "cost=0,5"),
                tile(3, "collides=true"),
                tile(4, "cost=3"),
                tile(5, "terrain=Bridge"));
        ImportedMap read = read(map(6, 1, tiles, layer("Low", "1,1,3,4,4,0"), layer("High", "0,2,2,0,9,5")));
        assertGrid("Wb#33b", read);
        assertEquals(0.5, read.map().terrainAt(5, 0).cost());
    }

    @Test
    void aLayerCanBeTerrainByItsPropertiesOrByTheLegend() {
        String text = map(3, 1, layer("A", "1,0,0", properties("terrain=mud", "cost=2.345")), layer("Lake", "0,0,1"));
        ImportedMap read = files.read("m.tmx", text, legend("lake", "water", "typo", "wall"));
        assertGrid("m.w", read);
        assertNoted(read, "rounded to 2.35");
        assertNoted(read, "'typo'");
    }

    @Test
    void theLegendNamesTilesByNumberTilesetOrClass() {
        String text = map(4, 1, tileset("<tile id='2' type='Reed'/>"), layer("Ground", "1,2,3,4"));
        assertGrid("#5s.", files.read("m.tmx", text, legend("1", "wall", "set:1", "5", "reed", "swamp")));
    }

    @Test
    void aFloorIsTheReverseOfACollisionLayer() {
        assertGrid(
                "#..", files.read("m.tmx", map(3, 1, layer("Walkable", "0,1,1")), option(Setting.FLOOR, "walkable")));
        assertGrid("#..", files.read("m.tmx", map(3, 1, layer("Floor", "0,1,1")), legend("empty", "wall")));
    }

    @Test
    void aLayerMovesToTheNearestCell() {
        String text = map(3, 1, layer("Collision", "1,0,1"));
        assertGrid(".#.", read(text.replace("<layer ", "<layer offsetx='10' ")));
        assertGrid("#.#", read(text.replace("<layer ", "<layer offsetx='5' ")));
        assertGrid(".#.", read(text.replace("<layer ", "<layer offsetx='6' ")));
    }

    @Test
    void impossibleCostsAreNamedWithTheirLine() {
        for (String cost : List.of("0", "-1", "NaN", "dear")) {
            String text = map(1, 1, tileset(tile(1, "cost=" + cost)), layer("Ground", "1"));
            assertRefused(() -> read(text), "m.tmx, line 3", cost);
        }
    }

    @Test
    void anInfiniteMapKeepsItsNegativeCoordinates() {
        String walls = "<layer name='Collision'><data encoding='csv'>"
                + "<chunk x='-4' y='-2' width='2' height='2'>0,0,0,1</chunk>"
                + "<chunk x='0' y='-2' width='2' height='2'>1,0,0,0</chunk></data></layer>";
        String floor = "<layer name='Floor'><data encoding='csv'>"
                + "<chunk x='-4' y='-2' width='2' height='2'>0,1,0,0</chunk></data></layer>";
        ImportedMap bare = read(map(9, 9, walls).replace("<map ", "<map infinite='1' "));
        assertGrid("....#. .#....", bare);
        assertEquals(3, RouteTables.bake(bare.map()).navigator().distance(-4, -2, -1, -2), 1e-5);
        ImportedMap floored = read(map(9, 9, floor, walls).replace("<map ", "<map infinite='1' "));
        assertGrid("...# #...", floored);
        assertEquals(-3, floored.map().info().originX());
    }

    private ImportedMap read(String text) {
        return files.read("m.tmx", text);
    }

    private ImportedMap read(String text, String layer) {
        return files.read("m.tmx", text, ImportOptions.NONE.withLayer(layer));
    }
}
