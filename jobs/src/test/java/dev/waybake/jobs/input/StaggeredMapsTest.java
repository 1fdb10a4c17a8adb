package dev.waybake.jobs.input;

import static dev.waybake.jobs.cli.Run.waybake;
import static dev.waybake.jobs.input.Fixtures.assertGrid;
import static dev.waybake.jobs.input.Fixtures.assertRefused;
import static dev.waybake.jobs.input.Fixtures.draw;
import static dev.waybake.jobs.input.Fixtures.legend;
import static dev.waybake.jobs.input.Fixtures.option;
import static dev.waybake.jobs.input.Tmx.layer;
import static dev.waybake.jobs.input.Tmx.objects;
import static dev.waybake.jobs.input.Tmx.properties;
import static dev.waybake.jobs.input.Tmx.tile;
import static dev.waybake.jobs.input.Tmx.tileset;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.waybake.RouteTables;
import dev.waybake.jobs.input.ImportOptions.Setting;
import dev.waybake.map.Area;
import dev.waybake.map.CellSide;
import dev.waybake.map.Fence;
import dev.waybake.map.Grid;
import dev.waybake.map.GridMap;
import dev.waybake.map.Link;
import dev.waybake.map.MapInfo;
import dev.waybake.map.Stagger;
import dev.waybake.map.Terrain;
import java.awt.Point;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Tiled's hexagonal and staggered maps, checked against where the editor draws each tile. */
final class StaggeredMapsTest {
    private static final int WIDTH = 5;
    private static final int HEIGHT = 6;

    private final Fixtures files = new Fixtures();

    /** A map of tiles of 32 by 24 pixels; a side of 0 makes them diamonds. */
    record Tiling(String axis, String index, int side) {
        String tmx(String... parts) {
            return Tmx.map(WIDTH, HEIGHT, parts)
                    .replace("tilewidth='10' tileheight='10'", "tilewidth='32' tileheight='24'")
                    .replace(
                            "orthogonal'",
                            "%s' staggeraxis='%s' staggerindex='%s' hexsidelength='%d'"
                                    .formatted(side == 0 ? "staggered" : "hexagonal", axis, index, side));
        }

        Point middle(int tile) {
            int x = tile % WIDTH;
            int y = tile / WIDTH;
            int shifted = ((axis.equals("x") ? x : y) + (index.equals("odd") ? 0 : 1)) % 2;
            return axis.equals("x")
                    ? new Point(x * (32 + side) / 2 + 16, y * 24 + shifted * 12 + 12)
                    : new Point(x * 32 + shifted * 16 + 16, y * (24 + side) / 2 + 12);
        }

        Point cellIn(Area area, int tile) {
            Stagger stagger = Stagger.named(axis, index);
            int x = tile % WIDTH;
            int y = tile / WIDTH;
            return side == 0
                    ? new Point(area.worldX(stagger.cellX(x, y)), area.worldY(stagger.cellY(x, y)))
                    : new Point(area.worldX(x), area.worldY(y));
        }

        boolean sharesASide(Point middle, Point other) {
            int across = Math.abs(middle.x - other.x);
            int down = Math.abs(middle.y - other.y);
            return axis.equals("x")
                    ? (across == (32 + side) / 2 && down == 12) || (side > 0 && across == 0 && down == 24)
                    : (down == (24 + side) / 2 && across == 16) || (side > 0 && down == 0 && across == 32);
        }
    }

    static Stream<Tiling> tilings() {
        return Stream.of("x", "y")
                .flatMap(axis -> Stream.of("odd", "even")
                        .flatMap(index -> Stream.of(0, 12).map(side -> new Tiling(axis, index, side))));
    }

    @ParameterizedTest
    @MethodSource("tilings")
    void tilesThatShareASideAreOneStepApart(Tiling tiling) {
        GridMap map =
                files.read("m.tmx", tiling.tmx(layer("Collision", cells(-1)))).map();
        assertEquals(
                WIDTH * HEIGHT,
                draw(map).chars().filter(symbol -> symbol == '.').count());
        for (int tile = 0; tile < WIDTH * HEIGHT; tile++) {
            Point from = cellOf(tile, map);
            assertEquals(Terrain.GROUND, map.terrainAt(from.x, from.y));
            for (int other = 0; other < WIDTH * HEIGHT; other++) {
                Point to = cellOf(other, map);
                assertEquals(
                        tiling.sharesASide(tiling.middle(tile), tiling.middle(other)),
                        map.info().grid().steps(from.x, from.y, to.x, to.y) == 1);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("tilings")
    void tilesShapesAndObjectsCloseTheCellThatTheyAreDrawnIn(Tiling tiling) {
        String post =
                tileset("<tile id='0'><objectgroup><object x='13' y='9' width='6' height='6'/></objectgroup></tile>");
        for (int tile = 0; tile < WIDTH * HEIGHT; tile++) {
            Point middle = tiling.middle(tile);
            String box = "<object x='%d' y='%d' width='6' height='6'/>".formatted(middle.x - 3, middle.y - 3);
            String picture =
                    "<object gid='1' x='%d' y='%d' width='32' height='24'/>".formatted(middle.x - 16, middle.y + 12);
            for (String parts : List.of(
                    layer("Collision", cells(tile)),
                    post + layer("Ground", cells(tile)),
                    objects("Collision", box),
                    tileset() + objects("Collision", picture))) {
                GridMap map = files.read("m.tmx", tiling.tmx(parts)).map();
                assertEquals(Terrain.WALL, map.terrainAt(cellOf(tile, map).x, cellOf(tile, map).y), parts);
                assertEquals(
                        1, draw(map).chars().filter(symbol -> symbol == '#').count(), parts);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("tilings")
    void aLinkLeadsToATileAsTheEditorNumbersIt(Tiling tiling) {
        String stairs = "<object type='stairs' x='%d' y='%d'>%s</object>"
                .formatted(tiling.middle(7).x, tiling.middle(7).y, properties("to_x=3", "to_y=5", "tag=Key"));
        GridMap map = files.read("m.tmx", tiling.tmx(layer("Collision", cells(-1)), objects("Things", stairs)))
                .map();
        assertEquals(
                List.of(new Link(cellOf(7, map).x, cellOf(7, map).y, cellOf(28, map).x, cellOf(28, map).y, 1, "key")),
                map.info().links());
    }

    @ParameterizedTest
    @MethodSource("tilings")
    void mapsThatMeetInAWorldAreBakedAsOneSheetOfTiles(Tiling tiling, @TempDir Path folder) throws IOException {
        boolean columns = tiling.axis.equals("x");
        // The second map goes on where the first ends; after an odd count of columns its stagger index is the other
        // one.
        Tiling next = new Tiling(tiling.axis, columns == tiling.index.equals("odd") ? "even" : "odd", tiling.side);
        Point corner =
                columns ? new Point(WIDTH * (32 + tiling.side) / 2, 0) : new Point(0, HEIGHT * (24 + tiling.side) / 2);
        Files.writeString(folder.resolve("a.tmx"), tiling.tmx(layer("Collision", cells(-1))));
        Files.writeString(folder.resolve("b.tmx"), next.tmx(layer("Collision", cells(-1))));
        Path world = Files.writeString(
                folder.resolve("all.world"),
                "{'maps': [{'fileName': 'a.tmx'}, {'fileName': 'b.tmx', 'x': %d, 'y': %d}]}"
                        .formatted(corner.x, corner.y)
                        .replace('\'', '"'));
        Path out = folder.resolve("out");

        waybake("bake", world, "--no-spark", "--out", out).exits(0);

        waybake("verify", out, "--random", 20).exits(0);
        MapInfo joined = RouteTables.load(out).map().info();
        for (int tile = 0; tile < WIDTH * HEIGHT; tile++) {
            Point from = tiling.cellIn(joined.area("a"), tile);
            assertEquals(joined.area("a"), joined.areaAt(from.x, from.y));
            for (int other = 0; other < WIDTH * HEIGHT; other++) {
                Point to = next.cellIn(joined.area("b"), other);
                Point drawn = next.middle(other);
                drawn.translate(corner.x, corner.y);
                assertEquals(joined.area("b"), joined.areaAt(to.x, to.y));
                assertEquals(
                        tiling.sharesASide(tiling.middle(tile), drawn),
                        joined.grid().steps(from.x, from.y, to.x, to.y) == 1);
            }
        }
    }

    @Test
    void aHexagonsFenceTurnsWithItAndWhatHasNoMeaningIsRefused() {
        String turned = cells(7).replace("1", Long.toString(1 + (1L << 29)));
        String text = new Tiling("y", "odd", 12).tmx(tileset(tile(1, "fence=east")), layer("Ground", turned));
        assertEquals(
                List.of(new Fence(2, 1, CellSide.SOUTH_EAST)),
                files.read("m.tmx", text).map().fences().toList());
        assertRefused(() -> files.read("m.tmx", text, option(Setting.SUBDIVIDE, "2")), "--subdivide cuts only squares");
        assertRefused(() -> files.read("m.tmx", new Tiling("z", "odd", 0).tmx()), "m.tmx, line 2", "give x or y");
    }

    @Test
    void wesnothsMapsAreHexagonsInsideABorder() {
        ImportedMap read = files.read(
                "w.map",
                "Xu, Xu, Xu, Xu, Xu\nXu, 1 Kh, Gs^Fp, Ww, Xu\nXu, Gg, Gg^Efm, Mm, Xu\nXu, Xu, Xu, Xu, Xu\n",
                legend("^Fp", "forest", "Gg", "ground", "Mm", "wall"));
        assertGrid("kfw ..#", read);
        assertEquals("1,1 to 3,2", read.map().info().extent());
        assertEquals(Grid.EVEN_Q, read.map().info().grid());
    }

    private static Point cellOf(int tile, GridMap map) {
        int x = tile % WIDTH;
        int y = tile / WIDTH;
        Optional<Stagger> stagger = Stagger.of(map.info());
        Point cell =
                stagger.map(one -> new Point(one.cellX(x, y), one.cellY(x, y))).orElse(new Point(x, y));
        stagger.ifPresent(
                one -> assertEquals(new Point(x, y), new Point(one.tileX(cell.x, cell.y), one.tileY(cell.x, cell.y))));
        return cell;
    }

    private static String cells(int painted) {
        return IntStream.range(0, WIDTH * HEIGHT)
                .mapToObj(tile -> tile == painted ? "1" : "0")
                .collect(Collectors.joining(","));
    }
}
