package dev.waybake.jobs.spark;

import dev.waybake.RouteTables;
import dev.waybake.jobs.bake.BakeJob;
import dev.waybake.jobs.input.ImportOptions;
import dev.waybake.map.BakeListener;
import dev.waybake.map.BakeOptions;
import java.nio.file.Path;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;

/** Tests that share a plain Spark session, and each bake into a folder of their own. */
abstract class OnOneSession {
    static SparkSession spark;

    @TempDir
    Path temp;

    @BeforeAll
    static void startSpark() {
        spark = SparkSession.builder()
                .master("local[2]")
                .config("spark.driver.host", "127.0.0.1")
                .config("spark.ui.enabled", false)
                .config("spark.log.level", "OFF")
                .getOrCreate();
    }

    @AfterAll
    static void stopSpark() {
        spark.stop();
    }

    /** Bakes a table as the command line does. */
    final RouteTables bake(Path table, ImportOptions options) {
        BakeListener silent = BakeListener.SILENT;
        SparkConnection places = new SparkConnection(JavaSparkContext.fromSparkContext(spark.sparkContext()), silent);
        BakeJob job = new BakeJob(
                places.executor(),
                places,
                options,
                info -> BakeOptions.DEFAULT,
                places.place(temp + "/out"),
                null,
                silent);
        job.bakeOne(places.place(table.toString()));
        return RouteTables.load(temp.resolve("out"));
    }
}
