package dev.waybake.jobs.spark;

import dev.waybake.internal.pipeline.MapPieces;
import dev.waybake.internal.pipeline.Pipeline;
import dev.waybake.internal.pipeline.Workspace;
import dev.waybake.jobs.bake.LocalPlace;
import dev.waybake.jobs.bake.MapInput;
import dev.waybake.jobs.bake.Place;
import dev.waybake.jobs.bake.SerialForm;
import dev.waybake.jobs.input.ImportOptions;
import dev.waybake.map.BadInputException;
import dev.waybake.map.BakeListener;
import dev.waybake.map.Grid;
import dev.waybake.map.MapInfo;
import java.util.List;
import org.apache.spark.HashPartitioner;
import org.apache.spark.SparkException;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.AnalysisException;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/**
 * A map given as a Spark table. One pass finds its bounds, areas and costs; a second shuffles packed cells to the task that
 * writes their band of rows.
 */
record CellTable(Dataset<Row> table, CellRows format, ImportOptions options) implements MapInput {
    CellTable(Dataset<Row> table, String place, ImportOptions options) {
        this(table, CellRows.of(table, options.grid().orElse(Grid.SQUARE), place), options);
    }

    /** Spark must be running, so that the session that is found or made is on it. */
    static CellTable read(Place table, ImportOptions options) {
        String place = table.asFile().location();
        String url = table instanceof LocalPlace ? "file:" + table.asFolder().location() : place;
        try {
            return new CellTable(parquet(url), place, options);
        } catch (AnalysisException | SparkException e) {
            throw new BadInputException(
                    place + " is no Parquet table that Spark can read (" + SparkFailures.firstLine(e) + ")", e);
        }
    }

    /** Scala does not declare what it throws. */
    private static Dataset<Row> parquet(String url) throws AnalysisException, SparkException {
        // A session of our own, on the same executors, leaves the user's settings alone.
        SparkSession session = SparkSession.builder().getOrCreate().newSession();
        // The vectorised reader fails on a last run of packed values that is not padded, as DuckDB writes it.
        session.conf().set("spark.sql.parquet.enableVectorizedReader", false);
        // Otherwise cells[v2].parquet is a pattern, which matches cells2.parquet.
        return session.read().option("__globPaths__", false).parquet(url);
    }

    @Override
    @SuppressWarnings("try") // The name has only to be closed.
    public MapPieces putInto(Pipeline pipeline) {
        BakeListener listener = pipeline.listener();
        try (JobName named = new JobName(
                JavaSparkContext.fromSparkContext(table.sparkSession().sparkContext()), "read")) {
            listener.stageStarted("read", 0);
            JavaRDD<Row> rows = format.select(table).javaRDD();
            CellSurvey survey = survey(rows, format);
            MapInfo info = survey.info(options);
            if (survey.anyRounded()) {
                listener.say(format.place() + " has costs finer than 0.01, which are rounded");
            }
            List<MapPieces.Band> bands = bands(rows, format, info, pipeline.workspace());
            listener.stageEnded(new long[0]);
            return new MapPieces(info, bands);
        } catch (SparkException e) {
            throw SparkFailures.unwrap(e, "give Spark more memory");
        }
    }

    private static CellSurvey survey(JavaRDD<Row> rows, CellRows format) throws SparkException {
        CellSurvey whole = new CellSurvey(format);
        rows.mapPartitions(partition -> {
                    CellSurvey part = new CellSurvey(format);
                    partition.forEachRemaining(row -> format.visit(row, part));
                    return List.of(SerialForm.encode(part)).iterator();
                })
                .collect()
                .forEach(part -> whole.add(SerialForm.decode(part)));
        return whole;
    }

    private static List<MapPieces.Band> bands(JavaRDD<Row> rows, CellRows format, MapInfo info, Workspace workspace) {
        // A small non-negative Integer hashes to itself, so partition n gets band n.
        List<byte[]> written = rows.mapPartitionsToPair(partition -> new CellBlocks(partition, format, info))
                .partitionBy(new HashPartitioner((info.height() + MapPieces.BAND_ROWS - 1) / MapPieces.BAND_ROWS))
                .values()
                .mapPartitionsWithIndex(
                        (band, blocks) -> {
                            CellBand cells = new CellBand(band, info, format.place());
                            blocks.forEachRemaining(cells::add);
                            return List.of(SerialForm.encode(TaskFigures.counting(() -> cells.put(workspace))))
                                    .iterator();
                        },
                        false)
                .collect();
        return written.stream().map(SerialForm::<MapPieces.Band>decode).toList();
    }
}
