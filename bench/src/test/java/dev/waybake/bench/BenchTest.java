package dev.waybake.bench;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs suites on tiny maps; the native peers are stand-ins that claim fixed times. */
final class BenchTest {
    private static final String MAP = """
            type octile
            height 4
            width 5
            map
            .....
            .@@@.
            .....
            .....
            """;
    private static final String SCENARIO = """
            version 1
            0 yard.map 5 4 2 0 2 2 6.00000000
            0 yard.map 5 4 0 3 4 2 4.41421356
            """;
    private static final String PEER = """
            #!/bin/sh
            [ "$1" = -pre ] && exec touch index_data/echo-yard
            echo path_length,time_cost >result.csv
            LC_ALL=C awk -v error="$ERROR" 'NR > 1 { printf "%.8f,2000000\\n", $9 + error }' "$3" >>result.csv
            """;

    @TempDir
    Path folder;

    @Test
    void everyCallAndAGameAgreeWithThePlainSearches() throws IOException {
        SplittableRandom random = new SplittableRandom(3);
        List<String> rows = Stream.generate(() -> random.ints(48, 0, 10)
                        .mapToObj(i -> "#2223335.9".substring(i, i + 1))
                        .collect(Collectors.joining()))
                .limit(48)
                .toList();
        Files.write(folder.resolve("field.txt"), rows);

        int status = bench(
                "calls",
                "games",
                "--maps=" + folder,
                "--map=field",
                "--only=one-way,unbaked,road,towers-128",
                "--scale=0.001",
                "--out=" + folder);

        String calls = Files.readString(folder.resolve("calls.md"));
        assertEquals(0, status, calls + Files.readString(folder.resolve("games.md")));
        assertTrue(calls.contains("| flowField |") && !calls.contains("knight"), calls);
        assertTrue(Files.readString(folder.resolve("games.csv")).contains("towers-128,,Plain,100,"));
    }

    @Test
    void aMapHasNoLeadUnlessEveryPeerHasAnIndexForIt() throws IOException {
        Path peer = writeYardAndPeer();
        Path other = Files.createDirectories(folder.resolve("other"));
        Files.createFile(Files.createDirectories(folder.resolve("index_data")).resolve("echo-yard"));

        int status = bench(
                "routes",
                "--maps=" + folder,
                "--scale=0.001",
                "--index-limit=0",
                "--peer=Ready,waypoints," + peer + "," + folder + ",ERROR=0",
                "--peer=Unready,waypoints," + peer + "," + other + ",ERROR=0",
                "--peer=Lister,cells," + peer + "," + folder + ",ERROR=0",
                "--out=" + folder);

        String text = Files.readString(folder.resolve("routes.md"));
        assertEquals(0, status, text);
        assertTrue(text.contains("| – | – |") && text.contains("| Lister 2 ms |"), text);
        assertTrue(
                text.contains("Waypoints: lead on the fastest native peer, on every map | ≥ 2× |  | not measured"),
                text);
        assertEquals(1, text.split("as a geometric mean over 1 map", -1).length - 1, text);
    }

    @Test
    void rewritesThePageAndCatchesOnlyThePeerThatIsWrong() throws IOException {
        Path peer = writeYardAndPeer();
        Path page =
                Files.writeString(folder.resolve("page.md"), "Top\n<!-- routes -->\nSTALE\n<!-- /routes -->\nEnd\n");

        int status = bench(
                "routes",
                "--maps=" + folder,
                "--map=yard",
                "--scale=0.001",
                "--peer=Right,waypoints," + peer + "," + folder + ",ERROR=0",
                "--peer=Wrong,cells," + peer + "," + folder + ",ERROR=0.01",
                "--out=" + folder,
                "--page=" + page);

        assertEquals(1, status);
        String text = Files.readString(page);
        assertEquals(1, text.lines().filter(line -> line.contains("Fault")).count(), text);
        assertTrue(text.startsWith("Top\n<!-- routes -->\n**Fault.** yard: Wrong and Waybake differ on 2 of 2"), text);
        assertTrue(text.endsWith("(charts/routes.svg)\n<!-- /routes -->\nEnd\n") && !text.contains("STALE"), text);
        String csv = Files.readString(folder.resolve("routes.csv"));
        for (String row : new String[] {"Right,2,2000.0,", "gdx-ai,2,", "JGraphT,2,"}) {
            assertTrue(csv.contains("yard,," + row), csv);
        }
        assertTrue(Files.readString(folder.resolve("charts/routes.svg")).contains(">yard</text>"));
    }

    private int bench(String... arguments) {
        return Bench.command(folder, folder.resolve("tables"))
                .setOut(new PrintWriter(Writer.nullWriter()))
                .execute(arguments);
    }

    private Path writeYardAndPeer() throws IOException {
        Files.writeString(folder.resolve("yard.map"), MAP);
        Files.writeString(folder.resolve("yard.map.scen"), SCENARIO);
        Path peer = Files.writeString(folder.resolve("peer"), PEER);
        assertTrue(peer.toFile().setExecutable(true));
        return peer;
    }
}
