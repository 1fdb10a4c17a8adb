package dev.waybake.jobs.cli;

import static dev.waybake.jobs.cli.Run.waybake;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.grack.nanojson.JsonObject;
import com.grack.nanojson.JsonParserException;
import dev.waybake.RouteTables;
import dev.waybake.jobs.picture.Palette;
import dev.waybake.map.CellSide;
import dev.waybake.map.Fence;
import dev.waybake.map.Grid;
import dev.waybake.map.GridMap;
import dev.waybake.map.Pay;
import dev.waybake.map.Profile;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code waybake inspect}. */
final class InspectCommandTest {
    @TempDir
    Path folder;

    @Test
    void countsAMapsTerrainAndIslands() throws IOException, JsonParserException {
        Path map = write("map.txt", ".#33\n.#..\n");

        JsonObject facts = waybake("inspect", map, "--json").exits(0).json();

        assertEquals(List.of(4, 2, 6, 2), ints(facts, "width", "height", "open_cells", "islands"));
        assertEquals(List.of(3, 2), ints(facts.getArray("terrain").getObject(2), "cost", "cells"));
        assertEquals(List.of(4, 2, 0), ints(facts.getArray("largest_islands").getObject(0), "cells", "x", "y"));
        waybake("inspect", map).exits(0, "open cells: 6", "islands: 2", "wall    wall  2");
        waybake("inspect", map, "--grid", "odd-q", "--pay", "enter").exits(0, "grid: odd-q", "default  6      enter");
    }

    @Test
    void tintsEveryIslandButTheLargest() throws IOException {
        Path file = folder.resolve("map.png");

        waybake("inspect", write("map.txt", Baked.ROOMS), "--png", file).exits(0);

        Png png = Png.read(file);
        int cell = png.image().getWidth() / 12;
        assertEquals(png.at(5, 5), png.at(6 * cell + 5, 5));
        assertNotEquals(png.at(5, 5), png.at(11 * cell + 5, 5));
    }

    @Test
    void listsLayersEvenWhenItCannotChooseOne() throws IOException {
        Path map = write("map.tmx", """
                <map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8">
                  <tileset firstgid="1" name="t" tilewidth="8" tileheight="8" tilecount="1" columns="1"/>
                  <layer name="red" width="2" height="1"><data encoding="csv">1,0</data></layer>
                  <layer name="blue" width="2" height="1"><data encoding="csv">0,1</data></layer>
                </map>
                """);

        waybake("inspect", map).isRefused("layers:", "red", "blue", "--layer");
        waybake("inspect", map, "--layer", "blue").exits(0, "open cells: 1", "red");
    }

    @Test
    void describesTablesAndTheirPackAlike() throws IOException, JsonParserException {
        Path tables = Baked.of(
                folder, Baked.ROOMS, Profile.DEFAULT, Profile.named("ogre").withSize(2));
        Path pack = folder.resolve("pack");
        waybake("pack", tables, "--out", pack).exits(0);

        JsonObject facts = waybake("inspect", tables, "--json").exits(0).json();

        assertEquals(List.of(12, 4, 40), ints(facts, "width", "height", "open_cells"));
        assertEquals(RouteTables.load(tables).digest(), facts.getString("digest"));
        assertEquals(List.of(2, 19), ints(facts.getArray("profiles").getObject(1), "size", "open_cells"));
        assertEquals(facts, waybake("inspect", pack, "--json").exits(0).json());
    }

    @Test
    void drawsPortalsThatThePictureOfTheMapLacks() throws IOException {
        Path tables = Baked.fromFile(folder, Baked.ROOMS);

        waybake("inspect", tables, "--png", folder.resolve("tables.png")).exits(0);

        Png png = Png.read(folder.resolve("tables.png"));
        int cell = png.image().getWidth() / 12;
        assertNotEquals(
                png.at(cell / 2, cell / 2), png.at(3 * cell + cell / 2, 2 * cell + cell / 2), "the door's corner");
    }

    @Test
    void tellsTheRulesAndDrawsWhichWayAFenceIsCrossed() throws IOException, JsonParserException {
        GridMap map = GridMap.drawn("....").toBuilder()
                .fence(new Fence(1, 0, CellSide.EAST).asOneWay())
                .fence(new Fence(2, 0, CellSide.EAST))
                .build();
        Path tables = Baked.of(
                folder,
                map,
                Profile.DEFAULT.withDiagonal(1.5).withPay(Pay.ENTER).withDenied("ferry"));
        Path file = folder.resolve("fences.png");

        JsonObject facts = waybake("inspect", tables, "--json").exits(0).json();
        waybake("route", tables, "--from", "0,0", "--to", "0,0", "--png", file).exits(0);

        JsonObject profile = facts.getArray("profiles").getObject(0);
        assertEquals(List.of(2, 1), ints(facts, "fences", "one_way_fences"));
        assertEquals("clear", facts.getArray("terrain").getObject(0).get("sight"));
        assertEquals(
                List.of("square", 1.5, "enter", List.of("ferry")),
                List.of(facts.get("grid"), profile.getDouble("diagonal"), profile.get("pay"), profile.get("denied")));
        Png png = Png.read(file);
        int left = (png.image().getWidth() - 4 * 40) / 2;
        assertEquals(Palette.FENCE, png.at(left + 120, 20));
        assertEquals(Palette.ONE_WAY, png.at(left + 80 - 7, 20));
        assertNotEquals(Palette.ONE_WAY, png.at(left + 80 + 7, 20));
    }

    @Test
    void drawsHexagonsWithTheirRowsShifted() throws IOException {
        GridMap map = GridMap.drawn("...#...... ...#......").toBuilder()
                .grid(Grid.ODD_R)
                .build();
        Path file = folder.resolve("hexagons.png");

        waybake("route", Baked.of(folder, map), "--from", "0,0", "--to", "0,0", "--png", file)
                .exits(0);

        Png png = Png.read(file);
        assertEquals(png.at(140, 23), png.at(160, 58), "the middles of the walls");
        assertEquals(png.at(140, 23), png.at(140, 4), "the point at the top");
        assertEquals(Palette.BACKGROUND, png.at(123, 2));
        assertEquals(png.at(100, 23), png.at(130, 58));
    }

    @ParameterizedTest
    @CsvSource({"1,1", "32768,1", "1,32768", "2500,2100"})
    void picturesAreNeitherTinyNorHuge(int width, int height) throws IOException {
        Path file = folder.resolve("map.png");

        waybake("inspect", write("map.txt", ("#".repeat(width) + "\n").repeat(height)), "--png", file)
                .exits(0, "islands: 0");

        BufferedImage image = Png.read(file).image();
        assertTrue(Math.min(image.getWidth(), image.getHeight()) >= 32, image::toString);
        assertTrue(Math.max(image.getWidth(), image.getHeight()) <= 2100, image::toString);
    }

    @Test
    void refusesBadInput() throws IOException {
        Path map = write("map.txt", "..\n.x\n");

        waybake("inspect", map).isRefused("map.txt", "line 2");
        waybake("inspect", folder).isRefused(folder.toString());
        waybake("inspect", Baked.of(folder, ".."), "--layer", "walls")
                .isRefused("tables keep the options of their bake");
        waybake("inspect", write("good.txt", ".."), "--png", map.resolve("a.png"))
                .isRefused("map.txt", "folder");
    }

    private Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    private static List<Integer> ints(JsonObject facts, String... names) {
        return List.of(names).stream().map(name -> facts.getInt(name, -1)).toList();
    }
}
