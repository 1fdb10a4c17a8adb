package dev.waybake.jobs.spark;

import java.io.Serializable;
import java.util.NoSuchElementException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkEnv;
import org.apache.spark.api.java.JavaSparkContext;

/**
 * What a Spark application gives a bake.
 *
 * @param heap the heap of one executor
 * @param tasksPerExecutor the tasks that share that heap
 * @param attempts how often a task may fail before Spark gives up
 */
record Capacity(long heap, int tasksPerExecutor, int attempts) {
    private static final Pattern LOCAL = Pattern.compile("local\\[(\\d+|\\*)\\s*(?:,\\s*(\\d+))?]");
    private static final int MOST_DYNAMIC_EXECUTORS = 1000;

    /** What an executor says of itself. No setting gives its heap for every cluster manager. */
    record Executor(String id, long heap) implements Serializable {
        static Executor here() {
            return new Executor(
                    SparkEnv.get().executorId(), Runtime.getRuntime().maxMemory());
        }
    }

    /** In local mode only the master's URL counts. */
    static Capacity ofLocal(JavaSparkContext spark) {
        Matcher url = LOCAL.matcher(spark.master());
        String threads = url.matches() ? url.group(1) : "1";
        int cores = threads.equals("*") ? Runtime.getRuntime().availableProcessors() : Integer.parseInt(threads);
        int attempts = url.matches() && url.group(2) != null ? Integer.parseInt(url.group(2)) : 1;
        return new Capacity(Runtime.getRuntime().maxMemory(), tasksOn(cores, spark), attempts);
    }

    static Capacity ofCluster(JavaSparkContext spark, Executor executor) {
        SparkConf conf = spark.getConf();
        int cores = conf.contains("spark.executor.cores")
                ? conf.getInt("spark.executor.cores", 1)
                : registeredCores(spark, executor.id());
        return new Capacity(executor.heap(), tasksOn(cores, spark), conf.getInt("spark.task.maxFailures", 4));
    }

    /** The tasks that can run at once. It counts executors that were asked for but have not come yet. */
    int slots(JavaSparkContext spark) {
        SparkConf conf = spark.getConf();
        // The driver is listed too.
        int executors = Math.max(1, spark.sc().statusTracker().getExecutorInfos().length - 1);
        executors = Math.max(executors, conf.getInt("spark.executor.instances", 0));
        if (conf.getBoolean("spark.dynamicAllocation.enabled", false)) {
            int most = conf.getInt("spark.dynamicAllocation.maxExecutors", MOST_DYNAMIC_EXECUTORS);
            executors = Math.max(executors, Math.min(MOST_DYNAMIC_EXECUTORS, most));
        }
        return Math.max(executors * tasksPerExecutor, tasksOn(conf.getInt("spark.cores.max", 0), spark));
    }

    /** A standalone executor takes all its worker's cores unless told otherwise, and only Spark's status knows them. */
    private static int registeredCores(JavaSparkContext spark, String executor) {
        try {
            return spark.sc().statusStore().executorSummary(executor).totalCores();
        } catch (NoSuchElementException notListedYet) {
            return 1;
        }
    }

    private static int tasksOn(int cores, JavaSparkContext spark) {
        return Math.max(1, cores / spark.getConf().getInt("spark.task.cpus", 1));
    }
}
