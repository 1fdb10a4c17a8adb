package dev.waybake.jobs.spark;

import dev.waybake.internal.pipeline.MapPieces;
import dev.waybake.internal.pipeline.Pipeline;
import dev.waybake.internal.pipeline.Workspace;
import dev.waybake.internal.util.PackedGrid;
import dev.waybake.jobs.bake.LocalPlace;
import dev.waybake.jobs.bake.MapInput;
import dev.waybake.jobs.bake.Place;
import dev.waybake.jobs.bake.SerialForm;
import dev.waybake.jobs.input.ImportOptions;
import dev.waybake.map.BadInputException;
import dev.waybake.map.BakeListener;
import dev.waybake.map.MapInfo;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.TreeMap;
import java.util.stream.LongStream;
import org.apache.spark.HashPartitioner;
import org.apache.spark.SparkException;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.AnalysisException;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import scala.Tuple2;

/**
 * A map given as a Spark table. One pass finds its bounds and costs; a second shuffles packed cells to the task that
 * writes their band of rows.
 */
record CellTable(Dataset<Row> table, CellRows format, ImportOptions options) implements MapInput {
    private static final int BAND_ROWS = MapPieces.BAND_ROWS;
    private static final int BLOCK_CELLS = 1 << 16;

    CellTable(Dataset<Row> table, String place, ImportOptions options) {
        this(table, CellRows.of(table, place), options);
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
            MapInfo info = survey.info(format.place(), options);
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
        CellSurvey whole = new CellSurvey();
        rows.mapPartitions(partition -> {
                    CellSurvey part = new CellSurvey();
                    partition.forEachRemaining(row -> format.visit(row, part));
                    return List.of(SerialForm.encode(part)).iterator();
                })
                .collect()
                .forEach(part -> whole.add(SerialForm.decode(part)));
        return whole;
    }

    private static List<MapPieces.Band> bands(JavaRDD<Row> rows, CellRows format, MapInfo info, Workspace workspace) {
        // A small non-negative Integer hashes to itself, so partition n gets band n.
        List<byte[]> written = rows.mapPartitionsToPair(partition -> new Blocks(partition, format, info))
                .partitionBy(new HashPartitioner((info.height() + BAND_ROWS - 1) / BAND_ROWS))
                .values()
                .mapPartitionsWithIndex(
                        (band, blocks) -> {
                            PackedGrid grid = fill(band, blocks, format, info);
                            return List.of(SerialForm.encode(
                                            TaskFigures.counting(() -> MapPieces.putRows(grid, workspace))))
                                    .iterator();
                        },
                        false)
                .collect();
        List<MapPieces.Band> bands = new ArrayList<>();
        written.forEach(some -> bands.addAll(SerialForm.<List<MapPieces.Band>>decode(some)));
        return bands;
    }

    private static PackedGrid fill(int band, Iterator<long[]> blocks, CellRows format, MapInfo info) {
        int top = band * BAND_ROWS;
        PackedGrid grid = new PackedGrid(
                info.width(),
                Math.min(BAND_ROWS, info.height() - top),
                info.terrain().size());
        BitSet given = new BitSet();
        blocks.forEachRemaining(block -> {
            for (long cell : block) {
                int index = (int) (cell >>> Integer.SIZE);
                int x = index % info.width();
                int y = index / info.width();
                if (given.get(index) && grid.get(x, y) != (int) cell) {
                    throw new BadInputException(format.place() + " gives the cell at " + (info.originX() + x) + ","
                            + (info.originY() + top + y) + " two different costs; keep one");
                }
                given.set(index);
                grid.set(x, y, (int) cell);
            }
        });
        return grid;
    }

    /** A partition's cells as blocks for each band, a cell being its index in the band and its kind. */
    private static final class Blocks implements Iterator<Tuple2<Integer, long[]>>, CellRows.Visitor {
        private final Iterator<Row> rows;
        private final CellRows format;
        private final MapInfo info;
        private final Map<Integer, Integer> kindByCost = new HashMap<>();
        private final TreeMap<Integer, LongStream.Builder> pending = new TreeMap<>();
        private int cells;

        Blocks(Iterator<Row> rows, CellRows format, MapInfo info) {
            this.rows = rows;
            this.format = format;
            this.info = info;
            // New terrain comes last, and may cost what one of the table's own kinds does.
            for (int kind = 0; kind < info.terrain().size(); kind++) {
                kindByCost.putIfAbsent(info.terrain().get(kind).hundredths(), kind);
            }
        }

        @Override
        public boolean hasNext() {
            if (pending.isEmpty()) {
                cells = 0;
                while (cells < BLOCK_CELLS && rows.hasNext()) {
                    format.visit(rows.next(), this);
                }
            }
            return !pending.isEmpty();
        }

        @Override
        public Tuple2<Integer, long[]> next() {
            if (!hasNext()) {
                throw new NoSuchElementException();
            }
            Map.Entry<Integer, LongStream.Builder> band = pending.pollFirstEntry();
            return new Tuple2<>(band.getKey(), band.getValue().build().toArray());
        }

        @Override
        public void cell(int x, int y, int hundredths, boolean rounded) {
            Integer kind = kindByCost.get(hundredths);
            if (kind == null || !info.contains(x, y)) {
                throw new BadInputException(
                        format.place() + " changed between two readings; cache it, or write it out first");
            }
            int row = y - info.originY();
            long index = (long) (row % BAND_ROWS) * info.width() + (x - info.originX());
            pending.computeIfAbsent(row / BAND_ROWS, band -> LongStream.builder())
                    .add(index << Integer.SIZE | kind);
            cells++;
        }
    }
}
