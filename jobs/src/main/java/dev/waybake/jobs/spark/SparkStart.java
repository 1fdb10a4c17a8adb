package dev.waybake.jobs.spark;

import dev.waybake.internal.pipeline.ThreadExecutor;
import dev.waybake.jobs.bake.BakeJob;
import dev.waybake.jobs.bake.Build;
import dev.waybake.map.BadInputException;
import java.util.regex.Pattern;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkException;
import org.apache.spark.api.java.JavaSparkContext;
import org.jspecify.annotations.Nullable;

/** Starts Spark for the command line. Whatever the user or spark-submit has set stands. */
final class SparkStart {
    private static final Pattern ON_THIS_MACHINE = Pattern.compile("local.*|spark://(127\\.0\\.0\\.1|localhost):\\d+");
    private static final String LOG_SETTINGS = "log4j2.configurationFile";

    private SparkStart() {}

    static boolean isSubmitted() {
        return System.getProperty("SPARK_SUBMIT") != null || System.getProperty("spark.submit.deployMode") != null;
    }

    /** Call it before any of Spark's libraries can log. */
    static void quietLog() {
        if (!isSubmitted() && System.getProperty(LOG_SETTINGS) == null) {
            System.setProperty(LOG_SETTINGS, "dev/waybake/jobs/spark/quiet-log4j2.properties");
        }
    }

    static JavaSparkContext start(@Nullable String master) {
        quietLog();
        SparkConf conf = settings(master);
        try {
            return connect(conf);
        } catch (SparkException | IllegalArgumentException | IllegalStateException e) {
            throw new BadInputException(
                    "Spark cannot start on '" + conf.get("spark.master") + "' (" + SparkFailures.firstLine(e)
                            + "); give --master a URL such as local[4] or spark://HOST:7077, or use --no-spark",
                    e);
        }
    }

    static SparkConf settings(@Nullable String master) {
        SparkConf conf = new SparkConf().setIfMissing("spark.app.name", "waybake");
        if (master != null) {
            conf.setMaster(master);
        }
        int threads = ThreadExecutor.fitting(BakeJob.HEAP_ADVICE).threads();
        boolean heapForAllCores = threads == Runtime.getRuntime().availableProcessors();
        conf.setIfMissing("spark.master", heapForAllCores ? "local[*]" : "local[" + threads + "]");
        boolean onThisMachine =
                ON_THIS_MACHINE.matcher(conf.get("spark.master")).matches();
        if (onThisMachine) {
            conf.setIfMissing("spark.driver.host", "127.0.0.1");
        }
        if (onThisMachine || !isSubmitted()) {
            conf.setIfMissing("spark.ui.enabled", "false");
        }
        if (!isSubmitted() && !conf.get("spark.master").matches("local(\\[.*)?")) {
            Build.jar()
                    .ifPresent(
                            jar -> conf.setIfMissing("spark.jars", jar.toUri().toString()));
        }
        // Tasks read the output folder, not cached blocks, so there is nothing to wait for.
        return conf.setIfMissing("spark.locality.wait", "0");
    }

    /** Scala does not declare what it throws. */
    private static JavaSparkContext connect(SparkConf conf) throws SparkException {
        return new JavaSparkContext(conf);
    }
}
