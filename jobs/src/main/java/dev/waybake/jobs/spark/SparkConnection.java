package dev.waybake.jobs.spark;

import dev.waybake.internal.pipeline.StepExecutor;
import dev.waybake.jobs.bake.LocalPlace;
import dev.waybake.jobs.bake.MapInput;
import dev.waybake.jobs.bake.Place;
import dev.waybake.jobs.bake.Places;
import dev.waybake.jobs.distances.Workers;
import dev.waybake.jobs.input.ImportOptions;
import dev.waybake.map.BakeListener;
import java.nio.file.Path;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.util.SerializableConfiguration;
import org.jspecify.annotations.Nullable;

/** A Spark context, and the files and tables that it reaches. */
public final class SparkConnection implements Places, AutoCloseable {
    private final @Nullable String master;
    private final boolean borrowed;
    private final SparkExecutor executor;
    private @Nullable JavaSparkContext context;
    private @Nullable Broadcast<SerializableConfiguration> hadoop;

    /** Starts Spark when it is first needed, so that bad input is refused at once, and stops it on closing. */
    public SparkConnection(@Nullable String master, BakeListener listener) {
        this(master, null, listener);
    }

    /** Uses a context that stays its owner's. */
    SparkConnection(JavaSparkContext context, BakeListener listener) {
        this(null, context, listener);
    }

    private SparkConnection(@Nullable String master, @Nullable JavaSparkContext context, BakeListener listener) {
        this.master = master;
        this.context = context;
        borrowed = context != null;
        executor = new SparkExecutor(this::context, borrowed || SparkStart.isSubmitted(), listener::say);
    }

    public StepExecutor executor() {
        return executor;
    }

    /** Starts Spark, and waits for an executor. */
    public Workers workers() {
        executor.awaitExecutor();
        return new SparkWorkers(context());
    }

    @Override
    public Place place(String name) {
        if (!LocalPlace.isUrl(name) && !borrowed && !SparkStart.isSubmitted()) {
            return LocalPlace.of(Path.of(name));
        }
        return HadoopPlace.resolve(name, context().hadoopConfiguration(), this::hadoop);
    }

    @Override
    public MapInput table(Place table, ImportOptions options) {
        executor.awaitExecutor();
        return CellTable.read(table, options);
    }

    MapInput table(Dataset<Row> cells, ImportOptions options) {
        CellTable table = new CellTable(cells, "The table", options);
        executor.awaitExecutor();
        return table;
    }

    private synchronized JavaSparkContext context() {
        if (context == null) {
            context = SparkStart.start(master);
        }
        return context;
    }

    private synchronized Broadcast<SerializableConfiguration> hadoop() {
        if (hadoop == null) {
            hadoop = context().broadcast(new SerializableConfiguration(context().hadoopConfiguration()));
        }
        return hadoop;
    }

    @Override
    public void close() {
        if (context != null && !borrowed) {
            context.stop();
        }
    }
}
