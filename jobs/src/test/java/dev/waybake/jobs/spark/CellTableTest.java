package dev.waybake.jobs.spark;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.waybake.RouteTables;
import dev.waybake.jobs.input.ImportOptions;
import dev.waybake.map.Area;
import dev.waybake.map.Areas;
import dev.waybake.map.BadInputException;
import dev.waybake.map.CellSide;
import dev.waybake.map.Fence;
import dev.waybake.map.Grid;
import dev.waybake.map.GridMap;
import dev.waybake.map.Terrain;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A table of cells or chunks carries fences and areas. */
final class CellTableTest extends OnOneSession {
    /** Three columns of ground, which end just past the first band of rows. */
    private static final String STRIP = "SELECT id % 3 - 1 x, id DIV 3 y, 1 cost FROM range(3 * 258)";

    private static final String FENCES = "VALUES (0, 255, 'south', false, null), (0, 255, 'East', true, null),"
            + " (-1, 7, 'west', null, 1) fences(x, y, side, one_way, clear)";

    @Test
    void fencesMayBeJoinedToCellsOrAddedToChunks() {
        RouteTables joined = bake("SELECT * FROM (" + STRIP + ") LEFT JOIN " + FENCES + " USING (x, y)");
        RouteTables added = bake("SELECT -1 x, 0 y, 3 width, array_repeat(1, 3 * 258) costs, null side, null one_way,"
                + " null clear UNION ALL SELECT x, y, null, null, side, one_way, clear FROM " + FENCES);

        assertEquals(
                Set.of(
                        new Fence(0, 255, CellSide.SOUTH),
                        new Fence(0, 255, CellSide.EAST).asOneWay(),
                        new Fence(-1, 7, CellSide.WEST).asClear()),
                joined.map().fences().collect(Collectors.toSet()));
        assertEquals(3, joined.navigator().distance(0, 256, 0, 255));
        assertEquals(1, joined.navigator().distance(1, 255, 0, 255));
        assertEquals(3, joined.navigator().distance(0, 255, 1, 255));
        assertEquals(joined.digest(), added.digest());
    }

    @Test
    void aBakeThatReusesAnotherSeesAFenceMove() {
        String cells = "SELECT *, if(x = 0 AND y = ROW, 'south', null) side FROM (" + STRIP + ")";
        String out = temp + "/again";
        SparkBake again = SparkBake.on(spark).withReuse(out);
        SparkBake.on(spark).bake(spark.sql(cells.replace("ROW", "5")), out);

        assertFalse(again.bake(spark.sql(cells.replace("ROW", "6")), out).unchanged());
        assertEquals(
                bake(cells.replace("ROW", "6")).digest(),
                RouteTables.load(Path.of(out)).digest());
    }

    @Test
    void areasKeepTheirOwnCoordinatesAndTakeTheOptions() throws IOException {
        Path table = temp.resolve("cells.parquet");
        spark.sql("SELECT * FROM VALUES ('hall', -3, 1, 1, 'south-east'), ('hall', -2, 1, 1, null),"
                        + " ('hall', -2, 2, 1, null), ('cellar', 70, 4, 2, null), ('cellar', 71, 4, 2, null)"
                        + " cells(area, x, y, cost, side)")
                .write()
                .parquet(table.toString());
        Path fences = Files.writeString(temp.resolve("fences.csv"), "area,x,y,side,one_way\ncellar,70,4,east,true");
        ImportOptions options = ImportOptions.NONE
                .with(ImportOptions.Setting.GRID, Grid.ODD_R.label())
                .withFences(List.of(fences.toString()));

        RouteTables tables = bake(table, options);

        GridMap map = tables.map();
        Area hall = Areas.of(map.info().areas()).named("hall");
        Area cellar = Areas.of(map.info().areas()).named("cellar");
        assertEquals(List.of(-3, 1, 2, 2), List.of(hall.originX(), hall.originY(), hall.width(), hall.height()));
        assertEquals(Terrain.WALL, map.terrainAt(hall.worldX(-3), hall.worldY(2)));
        assertTrue(map.hasKind(map.info().kindNamed(Terrain.VOID.name())));
        assertEquals(2, tables.navigator().distance(hall.worldX(-3), hall.worldY(1), hall.worldX(-2), hall.worldY(2)));
        int row = cellar.worldY(4);
        assertEquals(2, tables.navigator().distance(cellar.worldX(71), row, cellar.worldX(70), row));
        assertEquals(
                Double.POSITIVE_INFINITY, tables.navigator().distance(cellar.worldX(70), row, cellar.worldX(71), row));
    }

    @Test
    void aDatasetMayHoldHexagons() {
        SparkBake.on(spark).withGrid(Grid.EVEN_Q).bake(spark.sql(STRIP), temp + "/out");

        RouteTables tables = RouteTables.load(temp.resolve("out"));
        assertEquals(Grid.EVEN_Q, tables.map().info().grid());
        assertEquals(2, tables.navigator().distance(-1, 0, 1, 1));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "('a', 1, 2, 1, 'up')|at a:1,2: ",
                "(null, 1, 2, 1, '')|a row at 1,2 with no area",
                "('a', 1, 2, 1, ''), ('a', 1, 2, 3, '')|the cell at a:1,2 two different costs",
                "('a', 1, 2, 1, ''), ('A', 1, 2, 1, '')|Two areas are named",
                "('a', 1, 2, 1, ''), ('b', 1, 2, null, 'east')|area 'b': There is a fence but no cell",
                "('a', 1, 2, 1, ''), ('a', 40000, 2, 1, '')|area 'a': The map is 40000 by 1"
            })
    void aBadRowIsNamed(String rows, String phrase) {
        String query = "SELECT * FROM VALUES " + rows + " cells(area, x, y, cost, side)";

        String message =
                assertThrows(BadInputException.class, () -> bake(query)).getMessage();

        assertTrue(message.contains(phrase), message);
    }

    private RouteTables bake(String query) {
        SparkBake.on(spark).bake(spark.sql(query), temp + "/out");
        return RouteTables.load(temp.resolve("out"));
    }
}
