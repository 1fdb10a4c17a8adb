package dev.waybake.jobs.cli;

import static dev.waybake.jobs.cli.Run.waybake;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.waybake.RouteTables;
import dev.waybake.jobs.input.ImportOptions;
import dev.waybake.jobs.input.ImportOptions.Setting;
import dev.waybake.jobs.input.InputFile;
import dev.waybake.jobs.input.maps.MapFiles;
import dev.waybake.map.CellSide;
import dev.waybake.map.Fence;
import dev.waybake.map.Grid;
import dev.waybake.map.GridMap;
import dev.waybake.map.Link;
import dev.waybake.map.MapSource;
import dev.waybake.map.Pay;
import dev.waybake.map.Profile;
import dev.waybake.map.Terrain;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The options and config keys for diagonals, pay, grids, fences, sight and tags. */
final class RuleOptionsTest {
    private static final String KING = "[{dx: 1, dy: 1, length: 1}, {dx: 1, dy: 0}]";

    @TempDir
    Path folder;

    @Test
    void optionsReachTheTablesAndABakeOfThoseKeepsThem() throws IOException {
        Path fences = write("fences.csv", "x,y,side,one_way,clear\n0,0,east,,\n1,1,south,true,\n2,1,WEST,,yes\n");
        Path links = write("links.csv", "x1,y1,x2,y2,cost,tag\n0,0,2,2,1,Iron Key\n");
        bake(
                        square(),
                        "a",
                        "--diagonal",
                        1.5,
                        "--pay",
                        "enter",
                        "--deny",
                        "iron key,ferry",
                        "--fences",
                        fences,
                        "--links",
                        links)
                .exits(0);
        bake(folder.resolve("a"), "b", "--fences", fences).exits(0);
        for (RouteTables tables : List.of(load("a"), load("b"))) {
            assertEquals(
                    List.of(Profile.DEFAULT
                            .withDiagonal(1.5)
                            .withPay(Pay.ENTER)
                            .withDenied("ferry", "iron key")
                            .withLinks(List.of(new Link(0, 0, 2, 2, 1, "iron key")))),
                    tables.options().profiles());
            assertEquals(
                    Set.of(
                            new Fence(0, 0, CellSide.EAST),
                            new Fence(1, 1, CellSide.SOUTH).asOneWay(),
                            new Fence(1, 1, CellSide.EAST).asClear()),
                    tables.map().fences().collect(Collectors.toSet()));
        }
        waybake("verify", folder.resolve("b"), "--random", 5).exits(0, "fits the tables");
        bake(folder.resolve("a"), "c", "--moves", 4).exits(0);
        assertEquals(Profile.ROOT_2, load("c").options().profiles().get(0).diagonal());
        bake(folder.resolve("a"), "d", "--fences", write("more.csv", "x,y,side\n2,2,north"))
                .isRefused("fences cannot change");
    }

    @Test
    void aChangedFencesFileMakesTheTablesStale() throws IOException {
        Files.createDirectory(folder.resolve("lists"));
        Path map = square();
        bake(map, "a", "--fences", write("lists/f.csv", "x,y,side\n0,0,east")).exits(0);
        MapSource source = MapSource.of(load("a").map().info()).orElseThrow();
        assertEquals(List.of(), source.changedFiles(map));
        write("lists/f.csv", "x,y,side\n0,0,south");
        assertEquals(List.of("lists/f.csv"), source.changedFiles(map));
    }

    @Test
    void aMapThatIsReadInPiecesGetsTheSameFences() throws IOException {
        Path map = write("big.txt", ("..." + "#".repeat(3997) + "\n").repeat(1100));
        StringBuilder rows = new StringBuilder("x,y,side,one_way\n");
        for (int y = 0; y < 1100; y++) {
            rows.append("1," + y + ",south-east," + (y % 3 == 0) + "\n1," + y + ",east,\n");
        }
        Path fences = write("f.csv", rows.toString());
        bake(map, "a", "--grid", "odd-r", "--fences", fences).exits(0, "read");
        GridMap pieced = load("a").map();
        GridMap whole = MapFiles.read(
                        InputFile.of(map),
                        ImportOptions.NONE.with(Setting.GRID, "odd-r").withFences(List.of(fences.toString())))
                .map();
        assertEquals(Grid.ODD_R, pieced.info().grid());
        assertEquals(2200, pieced.fences().count());
        assertEquals(whole.fences().toList(), pieced.fences().toList());
    }

    @Test
    void aConfigSetsThemForEachProfileThatHasAUseForThem() throws IOException {
        write("f.csv", "side;x;y\nsouth;0;0\n");
        Path config = write("c.yaml", """
                diagonal: 1
                corners: one
                pay: enter
                deny: [ferry, toll]
                fences: f.csv
                new_terrain: {smoke: 1, glass: wall, water: wall}
                sight: {Smoke: blocked, glass: clear}
                profiles:
                  king:
                  rook: {moves: 4, deny: []}
                  frog: {moves: KING, pay: mean, links: {from: [0, 0], to: [1, 1], cost: 1, tag: toll}}
                """.replace("KING", KING));
        bake(square(), "a", "--config", config).exits(0);
        bake(folder.resolve("a"), "b", "--config", config).exits(0);
        RouteTables tables = load("b");
        assertEquals(
                List.of(
                        "1.0 ENTER [ferry, toll]",
                        Profile.ROOT_2 + " ENTER []",
                        Profile.ROOT_2 + " MEAN [ferry, toll]"),
                tables.options().profiles().stream()
                        .map(one -> one.diagonal() + " " + one.pay() + " " + one.denied())
                        .toList());
        assertEquals("toll", tables.options().profiles().get(2).links().get(0).tag());
        assertEquals(
                List.of(new Fence(0, 0, CellSide.SOUTH)), tables.map().fences().toList());
        assertEquals(
                List.of("wall", "smoke"),
                tables.map().info().terrain().stream()
                        .filter(Terrain::blocksSight)
                        .map(Terrain::name)
                        .toList());
    }

    @Test
    void aMapInPlaceOfTablesTakesThem() throws Exception {
        assertEquals(
                2,
                waybake("route", square(), "--from", "0,0", "--to", "2,2", "--diagonal", 1, "--json")
                        .json()
                        .getDouble("cost"));
        assertEquals(
                3,
                waybake("route", square(), "--from", "0,0", "--to", "2,2", "--grid", "odd-r", "--json")
                        .json()
                        .getDouble("cost"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {moves: KING, corners: never}                  | 'corners' has no meaning with custom moves
            {profiles: {a: {moves: KING, corners: one}, b: {}}} | 'corners' has no meaning with custom moves
            {moves: 4, diagonal: 1}                        | 'diagonal' has no meaning
            {diagonal: 3}                                  | give 1 to 2
            {pay: leave}                                   | give mean or enter
            {grid: hex}                                    | odd-r
            {grid: odd-q, size: 2}                         | 'size', which has no meaning on hexagons
            {sight: {fog: blocked}}                        | Unknown terrain 'fog'
            {sight: {wall: clear}}                         | plain wall always blocks sight
            {sight: {2: murky}}                            | give clear or blocked
            {links: {from: [a, 0, 0], to: [1, 1], cost: 1}} | Unknown area 'a'
            """)
    void aKeyThatCannotHoldIsRefusedByName(String config, String phrase) throws IOException {
        bake(square(), "a", "--config", write("c.yaml", config.replace("KING", KING)))
                .isRefused(phrase);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            x,y,side/0,0,east/3,0,east | line 3: The fence at 3,0 is off the map
            x,y,side/0,0,north-east    | line 2: 'north-east' is not a side of square cells
            x,y,side/# a/#REF!,0,east  | line 3 begins with a spreadsheet's error
            x,y/0,0                    | the header has no column side
            0,0,east                   | holds a fence before any header
            """)
    void aBadFenceIsNamedWithItsLine(String lines, String phrase) throws IOException {
        bake(square(), "a", "--fences", write("f.csv", lines.replace('/', '\n')))
                .isRefused("f.csv", phrase);
    }

    private Path square() throws IOException {
        return write("map.txt", "...\n...\n...\n");
    }

    private Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    private Run bake(Path map, String out, Object... options) {
        return waybake(
                Stream.concat(Stream.of("bake", map, "--no-spark", "--out", folder.resolve(out)), Stream.of(options))
                        .toArray());
    }

    private RouteTables load(String name) {
        return RouteTables.load(folder.resolve(name));
    }
}
