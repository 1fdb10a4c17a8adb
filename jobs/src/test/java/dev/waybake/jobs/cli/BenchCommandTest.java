package dev.waybake.jobs.cli;

import static dev.waybake.jobs.cli.Run.waybake;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.grack.nanojson.JsonArray;
import com.grack.nanojson.JsonObject;
import com.grack.nanojson.JsonParserException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code waybake bench}. */
final class BenchCommandTest {
    @TempDir
    Path folder;

    @Test
    void timesAScenarioAndRandomTrips() throws IOException, JsonParserException {
        Path rows = Files.writeString(folder.resolve("map.scen"), "version 1\n0 map 3 1 0 0 2 0 0\n");

        JsonObject report = waybake("bench", Baked.of(folder, "..#"), "--scen", rows, "--random", 9, "--json")
                .exits(0)
                .json();

        assertEquals(10, report.getInt("trips"));
        assertEquals(9, report.getInt("found"));
        JsonArray times = report.getArray("microseconds");
        assertEquals("route, cold", times.getObject(0).getString("query"));
        assertEquals("route that is found, warm", times.getObject(3).getString("query"));
        assertTrue(times.getObject(1).isNumber("mean") && times.getObject(2).isNumber("p99"), times::toString);
    }

    @Test
    void refusesBadOptions() {
        Path tables = Baked.of(folder, "..#");

        waybake("bench", tables, "--random", -1).isRefused("--random");
        waybake("bench", tables, "--profile", "ogre").isRefused("'ogre'", "default");
    }
}
