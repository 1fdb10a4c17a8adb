package dev.waybake.jobs.cli;

import static dev.waybake.jobs.cli.Run.waybake;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.waybake.internal.format.Columns;
import dev.waybake.internal.format.TableSource;
import dev.waybake.internal.tables.Tables;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.HashMap;
import java.util.Map;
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
                Path file = out.resolve(tables.encoded(part).file().name());
                try (ResultSet rows = sql.executeQuery("FROM '" + file + "'")) {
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
