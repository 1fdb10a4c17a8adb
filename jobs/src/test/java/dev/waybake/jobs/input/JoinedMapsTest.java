package dev.waybake.jobs.input;

import static dev.waybake.jobs.cli.Run.waybake;
import static dev.waybake.jobs.input.Fixtures.assertNoted;
import static dev.waybake.jobs.input.Fixtures.draw;
import static dev.waybake.jobs.input.Tmx.box;
import static dev.waybake.jobs.input.Tmx.layer;
import static dev.waybake.jobs.input.Tmx.map;
import static dev.waybake.jobs.input.Tmx.objects;
import static dev.waybake.jobs.input.Tmx.tile;
import static dev.waybake.jobs.input.Tmx.tileset;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.waybake.RouteTables;
import dev.waybake.jobs.cli.Run;
import dev.waybake.jobs.input.maps.MapFiles;
import dev.waybake.map.Areas;
import dev.waybake.map.MapInfo;
import dev.waybake.map.MapSource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Many files read as one world. */
final class JoinedMapsTest {
    private static final String OPEN = map(3, 1, layer("Collision", "0,0,0"));

    @TempDir
    Path folder;

    @Test
    void aWarpLeadsFromEachOfItsOpenCellsAndDanglingOnesAreListed() throws Exception {
        write(
                "town.tmx",
                map(
                        3,
                        1,
                        layer("Collision", "0,1,0"),
                        objects(
                                "Things",
                                warp(0, "../maps/Cave.tmx", 1, "cost=2", "tag=key")
                                        .replace("width='10'", "width='30'"),
                                warp(0, "gone", 0),
                                warp(0, "cave", 7),
                                warp(0, "town", 1),
                                warp(1, "cave", 0))));
        write("cave.txt", "..\n");
        write("links.csv", "area1,x1,y1,area2,x2,y2,cost\ncave,0,0,town,2,0,5\n");
        write("fences.csv", "area,x,y,side,one_way\ncave,0,0,east,true\n");
        Run run = bake("--links", folder.resolve("links.csv"), "--fences", folder.resolve("fences.csv"))
                .exits(0);
        assertEquals(
                List.of(
                        "line 5: left out. The warp ends at gone:0,0, but no map has that name",
                        "line 6: left out. The warp ends at cave:7,0, but that map's cells are 0,0 to 1,0",
                        "line 7: left out. The warp ends at town:1,0, which is a wall",
                        "line 8: left out. The warp to cave:0,0 lies on no open cell"),
                run.err()
                        .lines()
                        .filter(line -> line.contains("left out"))
                        .map(line -> line.replaceFirst(".*town.tmx, ", ""))
                        .toList());
        MapInfo world = RouteTables.load(folder.resolve("out")).map().info();
        assertEquals(List.of("town:0,0 cave:1,0 2.0 key", "town:2,0 cave:1,0 2.0 key"), links(world));
        assertEquals(8, route("town:0,0", "town:2,0").json().getDouble("cost"));
        route("cave:0,0", "town:0,0").exits(1);
        waybake("verify", folder.resolve("out"), "--random", 9).exits(0, "fits the tables");
        write("cave.txt", ".#\n");
        waybake("verify", folder.resolve("out"), "--random", 9).exits(1, "has changed since the bake");
    }

    @Test
    void aWorldFileLaysMapsSideBySide() throws Exception {
        write("parts/inn.tmx", OPEN);
        write("parts/over.tmx", OPEN);
        write("land-0-0.tmx", OPEN);
        write("land-1-0.tmx", OPEN);
        write("land-9000-9000.tmx", OPEN);
        write("all.world", """
                {"maps": [{"fileName": "parts/inn.tmx", "x": 20, "y": 10},
                          {"fileName": "parts/over.tmx", "x": 0, "y": 0},
                          {"fileName": "gone.tmx", "x": 0, "y": 90}],
                 "patterns": [{"regexp": "land-(\\\\d+)-(\\\\d+)\\\\.tmx", "multiplierX": 30, "multiplierY": 10, "offsetX": -10}]}
                """);
        String told = bake("--moves", 4).exits(0).err();
        assertTrue(
                told.contains("all.world, line 2: laid apart") && told.contains("all.world, line 3: left out a map"),
                told);
        assertEquals(6, route("land-0-0:0,0", "inn:2,0").json().getDouble("cost"));
        route("over:0,0", "inn:0,0").exits(1);
        assertEquals(
                5,
                waybake(
                                "route",
                                folder.resolve("all.world"),
                                "--from",
                                "land-0-0:0,0",
                                "--to",
                                "land-1-0:2,0",
                                "--json")
                        .json()
                        .getDouble("cost"));
    }

    @Test
    void aCliffOnASeamIsOneWay() throws IOException {
        write("west.tmx", map(1, 1, tileset(tile(1, "ge_collide_right=true")), layer("Ground", "1")));
        write("middle.tmx", map(1, 1, tileset(tile(1, "fence=east", "one_way=true")), layer("Ground", "1")));
        write("east.tmx", OPEN);
        write(
                "all.world",
                "{'maps': [{'fileName': 'west.tmx'}, {'fileName': 'middle.tmx', 'x': 10}, {'fileName': 'east.tmx', 'x': 20}]}"
                        .replace('\'', '"'));
        bake().exits(0);
        route("west:0,0", "middle:0,0").exits(0);
        route("middle:0,0", "west:0,0").exits(1);
        route("middle:0,0", "east:0,0").exits(1);
        route("east:0,0", "middle:0,0").exits(0);
    }

    @Test
    void theSourceCoversEveryFileAndTheirOrderChangesNothing() throws IOException {
        String shared = "<tileset firstgid='1' source='../tiles/set.tsx'/>";
        write("tiles/set.tsx", tileset(tile(1, "collides=true")));
        Path first = write("a/one.tmx", map(2, 1, shared, layer("Ground", "1,2")));
        Path second = write("b/two.tmx", map(2, 1, shared, layer("Ground", "2,2")));
        ImportedMap read = MapFiles.join(List.of(InputFile.of(first), InputFile.of(second)), ImportOptions.NONE);
        MapSource source = MapSource.of(read.map().info()).orElseThrow();
        assertEquals(
                Set.of("one.tmx", "../b/two.tmx", "../tiles/set.tsx"),
                source.hashes().keySet());
        assertNoted(read, "Nothing marks any wall in two");
        assertEquals(
                draw(read.map()),
                draw(MapFiles.join(List.of(InputFile.of(second), InputFile.of(first)), ImportOptions.NONE)
                        .map()));
        write("b/two.tmx", OPEN);
        assertEquals(List.of("../b/two.tmx"), source.changedFiles(first));
    }

    @Test
    void whatCannotBeJoinedIsRefusedWithItsFiles() throws IOException {
        write("cave.tmx", map(1, 1, layer("Pictures", "1")));
        bake().isRefused("cave.tmx: nothing says which cells are walls");
        write("Cave.txt", ".");
        bake().isRefused("Cave.txt and ", "cave.tmx would both be the area 'cave'");
        Files.move(folder.resolve("Cave.txt"), folder.resolve("town.txt"));
        bake("--fences", write("f.csv", "x,y,side\n0,0,east")).isRefused("f.csv, line 2: cell 0,0 names no area");
        bake("--fences", write("f.csv", "area,x,y,side\ntown,1,0,east"))
                .isRefused("f.csv, line 2: cell town:1,0 is outside its area");
        bake("--config", write("c.yaml", "links: {from: 'town:0,0', to: [cove, 0, 0], cost: 1}"))
                .isRefused("c.yaml, line 1: Unknown area 'cove'");
        assertFalse(Files.exists(folder.resolve("out")));
    }

    private static String warp(int column, String toMap, int toX, String... more) {
        return box(
                column,
                "type='warp'",
                Stream.concat(Stream.of("dest_map=" + toMap, "dest_x=" + toX, "dest_y=0"), Stream.of(more))
                        .toArray(String[]::new));
    }

    private static List<String> links(MapInfo world) {
        Areas areas = Areas.of(world.areas());
        return world.links().stream()
                .map(link -> areas.label(link.fromX(), link.fromY()) + " " + areas.label(link.toX(), link.toY()) + " "
                        + link.cost() + " " + link.tag())
                .toList();
    }

    private Run bake(Object... options) {
        return waybake(Stream.concat(
                        Stream.of("bake", folder, "--join", "--no-spark", "--out", folder.resolve("out")),
                        Stream.of(options))
                .toArray());
    }

    private Run route(String from, String to) {
        return waybake("route", folder.resolve("out"), "--from", from, "--to", to, "--json");
    }

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }
}
