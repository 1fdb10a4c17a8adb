package dev.waybake.jobs.cli;

import static dev.waybake.jobs.cli.Run.waybake;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.grack.nanojson.JsonObject;
import dev.waybake.internal.format.Columns;
import dev.waybake.internal.format.FolderStorage;
import dev.waybake.internal.format.MemoryTables;
import dev.waybake.internal.format.TableSource;
import dev.waybake.internal.publish.Publication;
import dev.waybake.internal.tables.Tables;
import dev.waybake.testing.SampleTables;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** DuckDB, which shares no code with Waybake, finds the same values in the files, and each folder is one table. */
final class DuckDbTest {
    @TempDir
    Path temp;

    @Test
    void duckDbReadsEveryValueOfAFolderThatWasBakedTwice() throws SQLException {
        Path map = temp.resolve("world.map");
        Path out = temp.resolve("tables");
        for (int seed = 1; seed <= 2; seed++) {
            waybake("generate", "--size", "300x200", "--seed", seed, "--out", map)
                    .exits(0);
            waybake("bake", map, "--out", out, "--no-spark").exits(0);
        }
        TableSource tables = Tables.open(out);
        Map<String, Long> rowsByTable = new HashMap<>();
        try (Connection duck = DriverManager.getConnection("jdbc:duckdb:");
                Statement sql = duck.createStatement()) {
            for (String part : tables.parts()) {
                Path file = out.resolve(SampleTables.fileOf(out, part));
                String query = "FROM '" + file + "' WHERE part = " + part.replaceFirst(".*\\D", "");
                try (ResultSet rows = sql.executeQuery(query)) {
                    rowsByTable.merge(file.getParent().toString(), assertSame(tables.read(part), rows), Long::sum);
                }
            }
            for (Map.Entry<String, Long> table : rowsByTable.entrySet()) {
                try (ResultSet count = sql.executeQuery("SELECT count(*) FROM '" + table.getKey() + "/*.parquet'")) {
                    count.next();
                    assertEquals(table.getValue(), count.getLong(1), table.getKey());
                }
            }
        }
        assertTrue(rowsByTable.values().stream().anyMatch(rows -> rows > 1000), rowsByTable::toString);
    }

    @Test
    void duckDbReadsDifferencesOfEveryWidthAndFindsTheirStatistics() throws SQLException {
        SplittableRandom random = new SplittableRandom(1);
        Map<String, Columns> parts = new HashMap<>();
        for (int number = 0; number < Long.SIZE; number++) {
            int shift = number;
            int rows = number == 0 ? 70_000 : 1 + random.nextInt(300);
            parts.put(
                    "t/r" + number,
                    new Columns()
                            .with(
                                    "wide",
                                    random.longs(rows)
                                            .map(value -> value >> shift)
                                            .toArray())
                            .with(
                                    "narrow",
                                    random.ints(rows)
                                            .map(value -> value >> shift)
                                            .toArray()));
        }
        Publication.save(new MemoryTables(new JsonObject(), Map.of(), parts), new FolderStorage(temp));
        String file = "'" + temp.resolve(SampleTables.fileOf(temp, "t/r0")) + "'";
        try (Connection duck = DriverManager.getConnection("jdbc:duckdb:");
                Statement sql = duck.createStatement()) {
            for (int number = 0; number < Long.SIZE; number++) {
                Columns table = parts.get("t/r" + number);
                try (ResultSet rows = sql.executeQuery("FROM " + file + " WHERE part = " + number)) {
                    assertSame(table, rows);
                }
                try (ResultSet stats = sql.executeQuery("SELECT stats_min_value, stats_max_value FROM parquet_metadata("
                        + file + ") WHERE row_group_id = " + number + " ORDER BY column_id")) {
                    assertRange(Arrays.stream(table.longs("wide")), stats);
                    assertRange(Arrays.stream(table.ints("narrow")).asLongStream(), stats);
                    assertRange(LongStream.of(number), stats);
                }
            }
        }
    }

    private static void assertRange(LongStream values, ResultSet stats) throws SQLException {
        LongSummaryStatistics range = values.summaryStatistics();
        assertTrue(stats.next());
        assertEquals(range.getMin() + " " + range.getMax(), stats.getString(1) + " " + stats.getString(2));
    }

    private static long assertSame(Columns table, ResultSet rows) throws SQLException {
        int row = 0;
        for (; rows.next(); row++) {
            for (String name : table.names()) {
                assertEquals(table.isLong(name) ? table.longs(name)[row] : table.ints(name)[row], rows.getLong(name));
            }
        }
        assertEquals(table.length(table.names().iterator().next()), row);
        return row;
    }
}
