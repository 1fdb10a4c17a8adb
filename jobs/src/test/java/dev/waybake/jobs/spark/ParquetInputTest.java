package dev.waybake.jobs.spark;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.waybake.RouteTables;
import dev.waybake.jobs.input.ImportOptions;
import dev.waybake.map.GridMap;
import dev.waybake.map.MapChanges;
import dev.waybake.map.Terrain;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Map;
import java.util.Optional;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tables of cells as other tools write them, under any name. */
final class ParquetInputTest extends OnOneSession {
    private static final String CELLS =
            "SELECT (i % 5)::TYPE x, (i // 5)::TYPE y, if(i % 3 = 2, NULL, 1.0) AS cost FROM range(10) t(i)";
    private static final GridMap DRAWN = GridMap.drawn("..#.. #..#.");

    @Test
    void shortRunsAreReadAndTheSessionKeepsItsSettings() {
        Object settings = spark.conf().getAll();

        GridMap map = bake(Path.of("src/test/resources/duckdb/nulls10.parquet"));

        GridMap drawn = GridMap.drawn("#.#.#..#.. .....#.... .#.......# ..###...#. ...#.##..."
                + " .........# ..##...... ..#..##..# .##..#..#. .#.......#");
        assertEquals(Optional.empty(), MapChanges.between(drawn, map));
        assertEquals(settings, spark.conf().getAll());
        assertEquals(spark, SparkSession.active());
    }

    @Test
    void newTerrainLeavesTheCellsOfTheSameCostAsTheyAre() throws SQLException, IOException {
        Path table = write(CELLS.replace("TYPE", "INT"), "cells.parquet");
        Map<String, Double> kinds = Map.of("door", 1.0, "rubble", Double.POSITIVE_INFINITY);
        ImportOptions options = new ImportOptions(Map.of(), Map.of(), Map.of(), kinds);

        GridMap map = bake(table, options).map();

        assertEquals(new Terrain("door", 1), map.info().terrain().get(map.info().kindNamed("door")));
        assertEquals(Terrain.GROUND, map.terrainAt(0, 0));
        assertEquals(Terrain.WALL, map.terrainAt(2, 0));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTINYINT", "BIGINT", "UBIGINT"})
    void placesMayBeOfAnyWholeType(String type) throws SQLException {
        Path table = write(CELLS.replace("TYPE", type), "cells.parquet");

        assertEquals(Optional.empty(), MapChanges.between(DRAWN, bake(table)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"cells[v2].parquet", "cells{2,3}.parquet", "cells?.parquet", "[a] 5%20*/cells2.parquet"})
    void aNameIsNoPattern(String name) throws SQLException, IOException {
        write("SELECT 9 x, 9 y, 1 AS cost", "cells2.parquet");
        Files.createDirectories(temp.resolve(name).getParent());
        Path table = Files.move(write(CELLS.replace("TYPE", "INT"), "plain.parquet"), temp.resolve(name));

        assertEquals(Optional.empty(), MapChanges.between(DRAWN, bake(table)));
    }

    private Path write(String query, String name) throws SQLException {
        try (Connection duck = DriverManager.getConnection("jdbc:duckdb:");
                Statement sql = duck.createStatement()) {
            sql.execute("COPY (" + query + ") TO '" + temp.resolve(name) + "'");
        }
        return temp.resolve(name);
    }

    private GridMap bake(Path table) {
        SparkBake.on(spark).bake(table.toString(), temp + "/out");
        return RouteTables.load(temp.resolve("out")).map();
    }
}
