package dev.waybake.jobs.cli;

import static dev.waybake.jobs.cli.Run.waybake;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.waybake.RouteTables;
import dev.waybake.map.BakeOptions;
import dev.waybake.map.Corners;
import dev.waybake.map.GridMap;
import dev.waybake.map.Moves;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What {@code bake} and {@code pack} make of their arguments. */
final class BakeCommandTest {
    private static final String YARD = """
            ........
            ..##....
            ..##..#.
            ........
            """;

    @TempDir
    Path temp;

    private Path maps;
    private Path yard;
    private Path out;

    @BeforeEach
    void drawMap() throws IOException {
        maps = Files.createDirectory(temp.resolve("my maps"));
        yard = Files.writeString(maps.resolve("yard.txt"), YARD);
        out = temp.resolve("out 100%");
    }

    @Test
    void optionsReachTheTablesAndThePack() throws IOException {
        Path links = Files.writeString(temp.resolve("links.csv"), "x1,y1,x2,y2,cost\n0,0,6,0,0.5\n");
        bake(yard, "--moves", 4, "--corners", "one", "--sector", 4, "--memory", "64m", "--links", links)
                .exits(0, "Stage", "On disk", "digest");
        Path pack = temp.resolve("yard.waybake");
        waybake("pack", out, "--out", pack).exits(0, RouteTables.load(out).digest());
        RouteTables tables = RouteTables.load(pack);
        BakeOptions options = tables.options();
        assertEquals(List.of(4L, 64L << 20), List.of((long) options.sector(), options.memory()));
        assertEquals(Moves.FOUR, options.profiles().get(0).moves());
        assertEquals(Corners.ONE, options.profiles().get(0).corners());
        assertEquals(2.5, tables.navigator().distance(0, 0, 7, 1), 1e-5);
    }

    @Test
    void oneBadMapIsReportedAndTheOthersFinish() throws IOException {
        Files.writeString(maps.resolve("broken.txt"), "...\n..\n");
        Files.writeString(maps.resolve("hall.txt"), "....\n");
        Files.writeString(maps.resolve("notes.md"), "no map");
        bake(maps).exits(2, "Baked 2 maps", "failed: broken").isRefused("broken.txt, line 2");
        assertEquals(3, RouteTables.load(out.resolve("hall")).navigator().distance(0, 0, 3, 0), 1e-5);
        assertFalse(Files.exists(out.resolve("broken")));

        Files.writeString(maps.resolve("broken.txt"), "...\n...\n");
        Files.writeString(maps.resolve("hall.txt"), ".....\n");
        List<String> unchanged = bake(maps, "--reuse", out)
                .exits(0, "Baked 3 maps")
                .out()
                .lines()
                .filter(line -> line.contains("unchanged"))
                .toList();
        assertEquals(1, unchanged.size());
        assertTrue(unchanged.get(0).startsWith(out.resolve("yard").toString()));
    }

    @Test
    void aLargeTextMapIsReadByPiecesToTheSameMap() throws IOException {
        String walls = ("#".repeat(2100) + "\r\n").repeat(1990);
        String drawing =
                walls + ("#".repeat(2090) + "..#.......\r\n").repeat(7) + "#".repeat(2090) + "..........\r\n" + walls;
        Path large = Files.writeString(maps.resolve("large.txt"), drawing);
        bake(large).exits(0, "read");
        GridMap expected = GridMap.drawn(drawing);
        RouteTables tables = RouteTables.load(out);
        assertEquals(expected.height(), tables.map().height());
        assertEquals(6 + Math.sqrt(2) + 2 + 7, tables.navigator().distance(2090, 1990, 2093, 1990), 1e-4);

        Files.writeString(large, drawing + "#?#\r\n");
        bake(large).isRefused("line 3989");
        assertEquals(tables.digest(), RouteTables.load(out).digest());
    }

    @Test
    void mistakesAreRefusedBeforeAnythingIsWritten() throws IOException {
        bake(temp.resolve("absent.map")).isRefused("absent.map does not exist");
        bake(yard, "--master", "local").isRefused("--no-spark");
        bake(yard, "--config", "profiles.yaml", "--moves", 4).isRefused("--config");
        bake(yard, "--sector", 0).isRefused("--sector");
        bake("s3a://maps/yard.map").isRefused("leave out --no-spark");
        bake(Files.createDirectory(temp.resolve("empty"))).isRefused("holds no map");
        bake(yard, Files.writeString(temp.resolve("Yard.txt"), YARD)).isRefused("rename one");
        waybake("bake", yard, "--out", yard, "--no-spark").isRefused("is a file");
        assertFalse(Files.exists(out));
        assertEquals(YARD, Files.readString(yard));
    }

    @Test
    void noSparkLoadsNoSparkOrHadoopClass() throws IOException, InterruptedException {
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-verbose:class",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "bake",
                        maps.toString(),
                        "--out",
                        out.toString(),
                        "--no-spark")
                .redirectErrorStream(true)
                .start();
        List<String> lines = process.inputReader().lines().toList();
        assertEquals(0, process.waitFor());
        assertTrue(lines.stream().anyMatch(line -> line.contains(" dev.waybake.internal.bake.Bake ")));
        assertEquals(
                List.of(),
                lines.stream()
                        .filter(line -> line.matches(".* (org.apache.(spark|hadoop)|scala)\\..*"))
                        .toList());
    }

    private Run bake(Object... arguments) {
        return waybake(Stream.concat(Stream.of("bake", "--no-spark", "--out", out), Stream.of(arguments))
                .toArray());
    }
}
