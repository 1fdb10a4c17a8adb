package dev.waybake.jobs.spark;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.spark.api.java.JavaSparkContext;
import org.jspecify.annotations.Nullable;

/** Names in Spark's UI the jobs and stages that this thread starts, and on closing puts back the user's own names. */
final class JobName implements AutoCloseable {
    private static final List<String> PROPERTIES = List.of("spark.job.description", "callSite.short");

    private final JavaSparkContext spark;
    private final Map<String, @Nullable String> before = new HashMap<>();

    JobName(JavaSparkContext spark, String name) {
        this.spark = spark;
        for (String property : PROPERTIES) {
            before.put(property, spark.getLocalProperty(property));
            spark.setLocalProperty(property, "waybake: " + name);
        }
    }

    @Override
    public void close() {
        before.forEach(spark::setLocalProperty);
    }
}
