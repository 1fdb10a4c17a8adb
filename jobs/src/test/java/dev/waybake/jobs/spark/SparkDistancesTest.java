package dev.waybake.jobs.spark;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.waybake.RouteTables;
import dev.waybake.jobs.cli.Baked;
import dev.waybake.jobs.cli.Run;
import dev.waybake.map.BadInputException;
import dev.waybake.map.BakeOptions;
import dev.waybake.map.GridMap;
import dev.waybake.map.Profile;
import dev.waybake.testing.Field;
import dev.waybake.testing.Reference;
import dev.waybake.testing.Spot;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The Java calls and the SQL function, on a user's session with Kryo and a Hadoop file system. */
final class SparkDistancesTest {
    private static final GridMap MAP = GridMap.drawn("..#.. .2#2. .....");
    private static final Reference REFERENCE = new Reference(MAP, Profile.DEFAULT);
    private static final List<Spot> TOWNS = List.of(new Spot(0, 0), new Spot(4, 0));

    @TempDir
    static Path temp;

    private static SparkSession spark;
    private static String tables;
    private static Dataset<Row> spawns;
    private static Dataset<Row> towns;

    @BeforeAll
    static void startSpark() {
        spark = SparkSession.builder()
                .config(SparkStart.settings("local[2]"))
                .config("spark.serializer", "org.apache.spark.serializer.KryoSerializer")
                .config("spark.log.level", "OFF")
                .config("spark.hadoop.fs.shelf.impl", SparkBakeTest.Shelf.class.getName())
                .getOrCreate();
        RouteTables.bakeInto(temp.resolve("tables"), MAP, BakeOptions.DEFAULT);
        tables = "shelf://" + temp.resolve("tables");
        spawns = spark.sql("SELECT id, id % 5 AS X, id DIV 5 AS y FROM range(16)");
        towns = spark.sql("SELECT * FROM VALUES ('0', 0, 0), ('1', 4, 0) AS t(id, x, y)");
    }

    @AfterAll
    static void stopSpark() {
        spark.stop();
    }

    @Test
    void datasetsGetDijkstrasCostsHoweverTheyArePartitioned() {
        Object settings = spark.conf().getAll();
        SparkDistances distances = SparkDistances.on(spark, tables);

        List<Row> all = distances.between(spawns, towns).collectAsList();
        List<Row> nearest = distances.nearest(spawns, towns).collectAsList();

        assertEquals(26, all.size());
        for (Row row : all) {
            Spot town = TOWNS.get(Integer.parseInt(row.getString(1)));
            assertEquals(REFERENCE.to(town.x(), town.y()).at(spawn(row)), row.getDouble(2), 1e-4);
        }
        assertEquals(13, nearest.size());
        assertTrue(all.containsAll(nearest));
        Field toAny = REFERENCE.toAny(TOWNS);
        nearest.forEach(row -> assertEquals(toAny.at(spawn(row)), row.getDouble(2), 1e-4));
        Dataset<Row> shuffled = distances.nearest(
                spawns.repartition(5), towns.orderBy(towns.col("id").desc()));
        assertEquals(Set.copyOf(nearest), Set.copyOf(shuffled.collectAsList()));
        assertEquals(
                List.of(
                        RowFactory.create(2L, "on a wall"),
                        RowFactory.create(7L, "on a wall"),
                        RowFactory.create(15L, "off the map")),
                distances.skipped(spawns).collectAsList());
        assertEquals(settings, spark.conf().getAll());
    }

    @Test
    void sqlFunctionReadsAPackAndIsNullWithoutARoute() {
        Path pack = temp.resolve("world.pack");
        Run.waybake("pack", temp.resolve("tables"), "--out", pack).exits(0);
        SparkDistances.on(spark, "shelf://" + pack).register("walk");

        List<Row> rows = spawns.selectExpr("id", "walk(x, y, 4, 0)").collectAsList();

        assertEquals(16, rows.size());
        for (Row row : rows) {
            assertEquals(REFERENCE.to(4, 0).at(spawn(row)), row.isNullAt(1) ? Reference.NONE : row.getDouble(1), 1e-4);
        }
    }

    @Test
    void pointsOfAJoinedWorldAreGivenByArea() {
        RouteTables.bakeInto(temp.resolve("joined"), Baked.joined(), BakeOptions.DEFAULT);
        SparkDistances distances = SparkDistances.on(spark, "shelf://" + temp.resolve("joined"));
        Dataset<Row> starts =
                spark.sql("SELECT * FROM VALUES ('in', '001-1', 3, 0), ('out', '001-1', 4, 0) AS t(id, area, x, y)");
        Dataset<Row> goals = spark.sql("SELECT 'inn' AS id, 'old town' AS area, 1 AS x, 0 AS y");
        distances.register("across");

        assertEquals(
                List.of(RowFactory.create("in", "inn", 2.0)),
                distances.between(starts, goals).collectAsList());
        assertEquals(
                List.of(RowFactory.create("out", "off the map")),
                distances.skipped(starts).collectAsList());
        assertEquals(
                List.of(RowFactory.create("in", 2.0), RowFactory.create("out", null)),
                starts.repartition(1)
                        .selectExpr("id", "across(area, x, y, 'Old Town', 1, 0)")
                        .collectAsList());
    }

    @Test
    void badInputIsRefusedBeforeAnyWork() {
        SparkDistances distances = SparkDistances.on(spark, tables);
        assertThrows(BadInputException.class, () -> SparkDistances.on(spark, tables + "-missing"));
        assertThrows(BadInputException.class, () -> distances.withProfile("ogre"));
        assertThrows(BadInputException.class, () -> distances.nearest(spawns.drop("y"), towns));
        assertThrows(BadInputException.class, () -> distances.nearest(spawns, towns.selectExpr("*", "'cave' AS area")));
    }

    private static Spot spawn(Row row) {
        return new Spot((int) row.getLong(0) % 5, (int) row.getLong(0) / 5);
    }
}
