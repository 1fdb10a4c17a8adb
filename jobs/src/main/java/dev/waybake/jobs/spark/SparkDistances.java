package dev.waybake.jobs.spark;

import dev.waybake.Navigator;
import dev.waybake.jobs.distances.Measurer;
import dev.waybake.jobs.distances.Misplaced;
import dev.waybake.jobs.distances.SharedTables;
import dev.waybake.jobs.input.Words;
import dev.waybake.jobs.input.lists.Points;
import dev.waybake.map.BadInputException;
import dev.waybake.map.BakeListener;
import dev.waybake.map.Profile;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.api.java.function.MapPartitionsFunction;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;

/**
 * Distances in bulk on your own Spark session, whose settings it leaves alone. It is immutable. Points are Datasets
 * with the columns {@code id}, {@code x}, {@code y} and, in a joined world, {@code area}; ids are text or whole numbers, and keep their type.
 */
public final class SparkDistances {
    private static final int CHECKED_AT_ONCE = 1 << 16;

    private final SparkSession spark;
    private final SharedTables tables;
    private final String profile;

    private SparkDistances(SparkSession spark, SharedTables tables, String profile) {
        this.spark = spark;
        this.tables = tables;
        this.profile = profile;
    }

    /**
     * Opens a folder of tables or a pack, on any Hadoop file system that the executors reach, for the only profile or
     * else the default one. Each executor loads the tables once.
     */
    public static SparkDistances on(SparkSession spark, String tables) {
        SparkConnection connection =
                new SparkConnection(JavaSparkContext.fromSparkContext(spark.sparkContext()), BakeListener.SILENT);
        SharedTables shared = connection.workers().open(connection.place(tables), 0);
        List<Profile> baked = shared.options().profiles();
        return new SparkDistances(spark, shared, (baked.size() == 1 ? baked.get(0) : Profile.DEFAULT).name());
    }

    /** A copy for this kind of NPC. */
    public SparkDistances withProfile(String name) {
        return new SparkDistances(spark, tables, checked(name));
    }

    /** {@code from}, {@code to} and {@code cost} for each pair that has a route. The goals are collected now. */
    public Dataset<Row> between(Dataset<Row> starts, Dataset<Row> goals) {
        return measure(tables, checked(profile), starts, goals, false);
    }

    /** As {@link #between}, but only to each start's cheapest goal. Ties do not depend on order or partitions. */
    public Dataset<Row> nearest(Dataset<Row> starts, Dataset<Row> goals) {
        return measure(tables, checked(profile), starts, goals, true);
    }

    /** The {@code id} of each point that gets no rows for its {@code reason}: "on a wall" or "off the map". */
    public Dataset<Row> skipped(Dataset<Row> points) {
        return skipped(tables, checked(profile), points);
    }

    /**
     * Registers the SQL function {@code name(x, y, goal_x, goal_y)} or, in a joined world, {@code name(area, x, y,
     * goal_area, goal_x, goal_y)}: the cost, or null if there is no route.
     */
    public void register(String name) {
        DistanceFunction function = new DistanceFunction(tables, checked(profile));
        if (tables.areas().isEmpty()) {
            spark.udf().register(name, function.ofCells(), DataTypes.DoubleType);
        } else {
            spark.udf().register(name, function.ofCellsInAreas(), DataTypes.DoubleType);
        }
    }

    private String checked(String name) {
        List<String> baked =
                tables.options().profiles().stream().map(Profile::name).toList();
        if (!baked.contains(name)) {
            throw new BadInputException(
                    "There is no profile '" + name + "'; call withProfile with one of: " + Words.list(baked));
        }
        return name;
    }

    private static Dataset<Row> measure(
            SharedTables tables, String profile, Dataset<Row> starts, Dataset<Row> goals, boolean nearest) {
        PointRows from = PointRows.of(starts, "The table of starts", tables.areas());
        PointRows to = PointRows.of(goals, "The table of goals", tables.areas());
        Points ends =
                to.take(goals.collectAsList().iterator(), Integer.MAX_VALUE).sortedById();
        Object[] ids = IntStream.range(0, ends.size()).mapToObj(ends::id).toArray();
        int[] cells = ends.coordinates(0, ends.size());
        MapPartitionsFunction<Row, Row> measuring = rows -> {
            if (!rows.hasNext()) {
                return rows;
            }
            Measurer measurer = new Measurer(tables.get().navigator(profile), cells, nearest);
            return from.flatMap(rows, Measurer.batchSize(ids.length, nearest), batch -> {
                Measurer.Costs costs = measurer.from(batch.coordinates(0, batch.size()));
                return costs.found()
                        .mapToObj(pair -> RowFactory.create(
                                batch.id(costs.start(pair)), ids[costs.goal(pair)], costs.cost(pair)));
            });
        };
        StructType schema = new StructType()
                .add("from", from.idType(), false)
                .add("to", to.idType(), false)
                .add("cost", DataTypes.DoubleType, false);
        return starts.mapPartitions(measuring, Encoders.row(schema));
    }

    private static Dataset<Row> skipped(SharedTables tables, String profile, Dataset<Row> points) {
        PointRows format = PointRows.of(points, "The table of points", tables.areas());
        MapPartitionsFunction<Row, Row> checking = rows -> {
            Navigator nav = tables.get().navigator(profile);
            return format.flatMap(rows, CHECKED_AT_ONCE, batch -> {
                int[] cells = batch.coordinates(0, batch.size());
                Stream.Builder<Row> skipped = Stream.builder();
                for (int at = 0; at < batch.size(); at++) {
                    Misplaced reason = Misplaced.at(nav, cells[2 * at], cells[2 * at + 1]);
                    if (reason != null) {
                        skipped.add(RowFactory.create(batch.id(at), reason.words()));
                    }
                }
                return skipped.build();
            });
        };
        StructType schema = new StructType().add("id", format.idType(), false).add("reason", DataTypes.StringType);
        return points.mapPartitions(checking, Encoders.row(schema));
    }
}
