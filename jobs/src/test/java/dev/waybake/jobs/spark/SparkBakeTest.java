package dev.waybake.jobs.spark;

import static dev.waybake.jobs.cli.Run.waybake;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.holdenkarau.spark.testing.JavaDatasetSuiteBase;
import com.holdenkarau.spark.testing.SharedJavaSparkContext;
import dev.waybake.RouteTables;
import dev.waybake.internal.format.Columns;
import dev.waybake.internal.format.Storage;
import dev.waybake.internal.format.TableSource;
import dev.waybake.internal.tables.Tables;
import dev.waybake.jobs.bake.Outcome;
import dev.waybake.map.BadInputException;
import dev.waybake.map.BakeListener;
import dev.waybake.map.BakeOptions;
import dev.waybake.map.GridMap;
import dev.waybake.map.Profile;
import dev.waybake.testing.SampleTables;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.spark.SparkConf;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.types.StructType;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The Java call on a user's session, which here uses Kryo, with tables as input and a Hadoop file system. */
final class SparkBakeTest extends JavaDatasetSuiteBase {
    private static final long serialVersionUID = 1;
    private static final List<String> DRAWING = List.of("..#.3.", ".2#.3.", "......", "#....#");

    @TempDir
    transient Path temp;

    /** The local disk under a scheme of its own, so that it is reached through Hadoop. */
    public static final class Shelf extends RawLocalFileSystem {
        @Override
        public URI getUri() {
            return URI.create("shelf:///");
        }

        /** The inherited status looks its permissions up by a file: URL. */
        @Override
        public FileStatus getFileStatus(org.apache.hadoop.fs.Path path) throws IOException {
            FileStatus local = super.getFileStatus(path);
            return new FileStatus(
                    local.getLen(), local.isDirectory(), 1, 1, local.getModificationTime(), local.getPath());
        }
    }

    @Override
    public SparkConf conf() {
        return SparkStart.settings("local[2]")
                .set("spark.serializer", "org.apache.spark.serializer.KryoSerializer")
                .set("spark.log.level", "OFF")
                .set("spark.hadoop.fs.shelf.impl", Shelf.class.getName())
                .set("spark.hadoop." + Lease.STALE_SETTING, "3s");
    }

    @Override
    public boolean enableHiveSupport() {
        return false;
    }

    @BeforeEach
    void startSpark() {
        runBefore();
    }

    @AfterAll
    static void stopSpark() {
        SharedJavaSparkContext.runAfterClass();
    }

    @Test
    void tablesOfCellsAndOfChunksBakeAsTheDrawnMapDoes() throws IOException {
        List<Row> cells = new ArrayList<>();
        List<Row> chunks = new ArrayList<>();
        for (int y = 0; y < DRAWING.size(); y++) {
            List<Double> costs = DRAWING.get(y)
                    .chars()
                    .mapToObj(c -> c == '#' ? null : Double.valueOf(c == '.' ? 1 : c - '0'))
                    .toList();
            chunks.add(RowFactory.create(0L, (long) y, 6, costs.toArray()));
            for (int x = 0; x < costs.size(); x++) {
                cells.add(RowFactory.create(x, y, costs.get(x)));
            }
        }
        String digest = drawnDigest();
        assertEquals(
                digest,
                bake(table(cells, "X int, Y int, Cost double").repartition(3)).digest());
        String parquet = temp.resolve("chunks").toString();
        table(chunks, "x long, y long, width int, costs array<double>").write().parquet(parquet);
        assertEquals(digest, SparkBake.on(spark()).bake(parquet, temp + "/out").digest());
        assertFalse(jsc().sc().isStopped());
    }

    @Test
    void optionsAreBakedAndTheListenerHearsEveryStep() {
        GridMap map = GridMap.drawn(String.join("\n", DRAWING));
        BakeOptions options = BakeOptions.of(
                        Profile.DEFAULT, Profile.named("ogre").withSize(2))
                .withSector(4);
        List<String> heard = new ArrayList<>();
        AtomicInteger stepsLeft = new AtomicInteger();
        BakeListener listener = new BakeListener() {
            @Override
            public void stageStarted(String stage, int steps) {
                heard.add(stage);
                stepsLeft.addAndGet(steps);
            }

            @Override
            public void stepsDone(int steps) {
                stepsLeft.addAndGet(-steps);
            }

            @Override
            public void say(String message) {
                heard.add(message.replaceFirst(", about.*", ""));
            }
        };
        Outcome outcome = SparkBake.on(spark())
                .withOptions(options)
                .withListener(listener)
                .bake(map, temp + "/out");
        assertEquals(RouteTables.bake(map, options).digest(), outcome.digest());
        assertEquals(options, RouteTables.load(temp.resolve("out")).options());
        Assertions.assertTrue(
                heard.containsAll(List.of("survey", "Profile 'ogre': lattice portals, sectors of 4", "tables")),
                heard.toString());
        assertEquals(0, stepsLeft.get());
    }

    @Test
    void profilesThatBakeSideBySideCallTheListenerInTurn() {
        AtomicInteger inside = new AtomicInteger();
        AtomicInteger mostInside = new AtomicInteger();
        BakeListener slow = new BakeListener() {
            @Override
            public void stageStarted(String stage, int steps) {
                say(stage);
            }

            @Override
            public void say(String message) {
                mostInside.accumulateAndGet(inside.incrementAndGet(), Math::max);
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(50));
                inside.decrementAndGet();
            }
        };
        SparkBake.on(spark())
                .withOptions(
                        BakeOptions.of(Profile.DEFAULT, Profile.named("ogre").withSize(2)))
                .withListener(slow)
                .bake(GridMap.drawn(String.join("\n", DRAWING)), temp + "/out");
        assertEquals(1, mostInside.get());
    }

    @Test
    void aTableMayBeSparseTallAndOffCentre() {
        RouteTables tables = bake(spark().range(-100, 1100)
                .selectExpr("-7 AS x", "id AS y", "float(1.1) AS cost")
                .union(spark().sql("SELECT -5, 0, float(2)")));
        GridMap map = tables.map();
        assertEquals(List.of(3, 1200), List.of(map.width(), map.height()));
        Assertions.assertTrue(map.terrainAt(-6, 0).isWall());
        assertEquals(1199 * 1.1, tables.navigator().distance(-7, -100, -7, 1099), 0.01);
    }

    @Test
    void aBadTableIsRefusedWithItsFault() {
        assertRefused("SELECT 1 AS x, 1.5 AS y, 1 AS cost", "whole numbers x and y");
        assertRefused("SELECT 1 AS x, 2 AS y, -1 AS cost", "at 1,2");
        assertRefused("SELECT 1 AS x, int(null) AS y, 1 AS cost", "y is null");
        assertRefused("SELECT 1 AS x, 2 AS y, id + 1 AS cost FROM range(2)", "1,2 two different costs");
        assertRefused("SELECT id * 40000 AS x, 0 AS y, 1 AS cost FROM range(2)", "40001 by 1");
        assertRefused("SELECT 0 AS x, 0 AS y, 2 AS width, array(1, 1, 1) AS costs", "whole rows");
        assertRefused("SELECT 0 AS x, 0 AS y, 1 AS cost WHERE false", "no cells");
    }

    @Test
    void sparkSqlReadsTheTables() throws IOException {
        drawnDigest();
        TableSource tables = Tables.open(temp.resolve("plain"));
        for (String part : tables.parts()) {
            Columns columns = tables.read(part);
            String name = columns.names().iterator().next();
            List<Row> values = new ArrayList<>();
            for (int i = 0; i < columns.length(name); i++) {
                values.add(RowFactory.create(columns.isLong(name) ? columns.longs(name)[i] : columns.ints(name)[i]));
            }
            Dataset<Row> read = spark().read()
                    .parquet(temp + "/plain/" + SampleTables.fileOf(temp.resolve("plain"), part))
                    .where("part = " + part.replaceFirst(".*\\D", ""));
            assertEquals(values, read.selectExpr("bigint(`" + name + "`)").collectAsList(), part);
        }
    }

    @Test
    void mapsAndTablesMayBeOnAHadoopFileSystem() throws IOException {
        String digest = drawnDigest();
        String out = "shelf:" + temp + "/my tables";
        SparkBake bake = SparkBake.on(spark());
        bake.bake(GridMap.drawn("..#"), out);
        Path own = Files.writeString(temp.resolve("my tables/notes.txt"), "mine");
        assertFalse(
                bake.withReuse(out).bake("shelf:" + temp + "/drawn.txt", out).unchanged());
        Assertions.assertTrue(
                bake.withReuse(out).bake("shelf:" + temp + "/drawn.txt", out).unchanged());
        assertEquals(digest, RouteTables.load(temp.resolve("my tables")).digest());
        assertEquals(fileCount(temp.resolve("plain"), ".parquet"), fileCount(temp.resolve("my tables"), ".parquet"));
        assertEquals(0, fileCount(temp, ".lease"));
        Assertions.assertTrue(Files.exists(own));
        assertThrows(BadInputException.class, () -> bake.bake("nowhere://maps/a.map", out));
    }

    @Test
    void aLeaseIsWaitedForUntilItEndsOrGoesStale() throws Exception {
        Storage storage = new SparkConnection(jsc(), BakeListener.SILENT)
                .place("shelf:" + temp)
                .asFolder();
        Path dead = Files.createFile(
                Files.createDirectories(temp.resolve("_cache/leases")).resolve("dead.lease"));
        CountDownLatch waits = new CountDownLatch(2);
        Storage.Lock first = storage.lock(waits::countDown);
        assertFalse(Files.exists(dead));

        FutureTask<Storage.Lock> second = new FutureTask<>(() -> storage.lock(waits::countDown));
        new Thread(second).start();
        Assertions.assertTrue(waits.await(1, TimeUnit.MINUTES));
        first.confirm();
        assertFalse(second.isDone());
        first.close();
        second.get().close();
        assertThrows(IOException.class, first::confirm);
    }

    private static long fileCount(Path folder, String extension) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(file -> file.toString().endsWith(extension)).count();
        }
    }

    private String drawnDigest() throws IOException {
        waybake("bake", Files.write(temp.resolve("drawn.txt"), DRAWING), "--out", temp.resolve("plain"), "--no-spark")
                .exits(0);
        return RouteTables.load(temp.resolve("plain")).digest();
    }

    private Dataset<Row> table(List<Row> rows, String columns) {
        return spark().createDataFrame(rows, StructType.fromDDL(columns));
    }

    private RouteTables bake(Dataset<Row> table) {
        SparkBake.on(spark()).bake(table, temp + "/out");
        return RouteTables.load(temp.resolve("out"));
    }

    private void assertRefused(String query, String phrase) {
        String message = assertThrows(BadInputException.class, () -> bake(spark().sql(query)))
                .getMessage();
        Assertions.assertTrue(message.contains(phrase), message);
    }
}
