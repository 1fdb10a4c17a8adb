package dev.waybake.jobs.spark;

import dev.waybake.jobs.bake.BakeJob;
import dev.waybake.jobs.bake.MapInput;
import dev.waybake.jobs.bake.OptionsForMap;
import dev.waybake.jobs.bake.Outcome;
import dev.waybake.jobs.input.ImportOptions;
import dev.waybake.map.BakeListener;
import dev.waybake.map.BakeOptions;
import dev.waybake.map.Grid;
import dev.waybake.map.GridMap;
import dev.waybake.map.MapInfo;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.jspecify.annotations.Nullable;

/**
 * Bakes on your own Spark session, whose settings it leaves alone. It is immutable: each {@code with} method returns
 * a changed copy. Paths may be on any Hadoop file system, and the driver and all executors must reach the output.
 */
public final class SparkBake {
    private record Fixed(BakeOptions options) implements OptionsForMap {
        @Override
        public BakeOptions of(MapInfo map) {
            return options;
        }

        @Override
        public BakeOptions over(BakeOptions earlier, MapInfo map) {
            return options;
        }
    }

    private final SparkSession spark;
    private final ImportOptions imports;
    private final @Nullable BakeOptions options;
    private final @Nullable String reuse;
    private final BakeListener listener;

    private SparkBake(
            SparkSession spark,
            ImportOptions imports,
            @Nullable BakeOptions options,
            @Nullable String reuse,
            BakeListener listener) {
        this.spark = spark;
        this.imports = imports;
        this.options = options;
        this.reuse = reuse;
        this.listener = listener;
    }

    /** A silent bake of the default profile. */
    public static SparkBake on(SparkSession spark) {
        return new SparkBake(spark, ImportOptions.NONE, null, null, BakeListener.SILENT);
    }

    /** A copy with these profiles and settings. */
    public SparkBake withOptions(BakeOptions what) {
        return new SparkBake(spark, imports, what, reuse, listener);
    }

    /** A copy that gives the cells of a table or a map file this shape. */
    public SparkBake withGrid(Grid shape) {
        return new SparkBake(spark, imports.with(ImportOptions.Setting.GRID, shape.label()), options, reuse, listener);
    }

    /** A copy that redoes only what differs from the bake in this folder, which may be the output folder. */
    public SparkBake withReuse(String oldFolder) {
        return new SparkBake(spark, imports, options, oldFolder, listener);
    }

    /** A copy that tells its progress, from any thread but one call at a time. */
    public SparkBake withListener(BakeListener hearer) {
        return new SparkBake(spark, imports, options, reuse, new SerialListener(hearer));
    }

    /** Bakes a map file, a Parquet table, or the map of earlier tables with their options unless others were given. */
    public Outcome bake(String map, String outFolder) {
        SparkConnection connection = connect();
        return job(connection, outFolder).bakeOne(connection.place(map));
    }

    /** Bakes a table of cells ({@code x, y, cost}) or chunks ({@code x, y, width, costs}), with any areas and fences. It is read twice. */
    public Outcome bake(Dataset<Row> cells, String outFolder) {
        SparkConnection connection = connect();
        return job(connection, outFolder).bakeOne(connection.table(cells, imports));
    }

    /** Bakes a map that the driver holds. */
    public Outcome bake(GridMap map, String outFolder) {
        return job(connect(), outFolder).bakeOne(new MapInput.Whole(map));
    }

    private SparkConnection connect() {
        return new SparkConnection(JavaSparkContext.fromSparkContext(spark.sparkContext()), listener);
    }

    private BakeJob job(SparkConnection connection, String outFolder) {
        return new BakeJob(
                connection.executor(),
                connection,
                imports,
                options == null ? info -> BakeOptions.DEFAULT : new Fixed(options),
                connection.place(outFolder),
                reuse == null ? null : connection.place(reuse),
                listener);
    }
}
