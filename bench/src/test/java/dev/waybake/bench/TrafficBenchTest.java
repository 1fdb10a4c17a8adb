package dev.waybake.bench;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Races traffic on a tiny map against a stand-in that claims fixed figures. */
final class TrafficBenchTest {
    @Test
    void bringsEveryUnitHomeAndReadsThePeersFigures(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("yard.map"), "type octile\nheight 6\nwidth 8\nmap\n" + "........\n".repeat(6));
        Files.writeString(folder.resolve("yard.map.scen"), "version 1\n0 yard.map 8 6 0 0 1 0 1\n");
        Path peer = Files.writeString(folder.resolve("peer"), "#!/bin/sh\necho 2 3 4000 77 $(wc -l <\"$2\") >\"$4\"\n");
        assertTrue(peer.toFile().setExecutable(true));

        int status = Bench.command(folder, folder.resolve("tables"))
                .setOut(new PrintWriter(Writer.nullWriter()))
                .execute(
                        "traffic",
                        "--only=race-1000",
                        "--maps=" + folder,
                        "--map=yard",
                        "--scale=0.005",
                        "--peer=PIBT,cells," + peer + "," + folder,
                        "--out=" + folder);

        String page = Files.readString(folder.resolve("traffic.md"));
        assertEquals(0, status, page);
        assertTrue(page.contains("| 77 | 5 | 5 |"), page);
    }
}
