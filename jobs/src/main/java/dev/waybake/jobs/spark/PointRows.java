package dev.waybake.jobs.spark;

import dev.waybake.jobs.input.lists.PointColumns;
import dev.waybake.jobs.input.lists.Points;
import dev.waybake.map.Area;
import dev.waybake.map.Areas;
import java.io.Serializable;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;

/** How the rows of a Dataset hold points. */
record PointRows(PointColumns columns, DataType idType, String name, List<Area> areas) implements Serializable {
    private static final List<DataType> ID_TYPES = List.of(
            DataTypes.StringType, DataTypes.ByteType, DataTypes.ShortType, DataTypes.IntegerType, DataTypes.LongType);

    static PointRows of(Dataset<Row> points, String name, List<Area> areas) {
        PointColumns columns = PointColumns.among(List.of(points.columns()), name);
        DataType idType = points.schema().fields()[columns.id()].dataType();
        if (!ID_TYPES.contains(idType)) {
            throw PointColumns.badIds(name, idType.simpleString());
        }
        return new PointRows(columns, idType, name, areas);
    }

    /** The rows that each batch of points gives. Unlike a stream's flatMap, it makes them only as they are read. */
    Iterator<Row> flatMap(Iterator<Row> rows, int batchSize, Function<Points, Stream<Row>> results) {
        return new Iterator<>() {
            private Iterator<Row> batch = Collections.emptyIterator();

            @Override
            public boolean hasNext() {
                while (!batch.hasNext() && rows.hasNext()) {
                    batch = results.apply(take(rows, batchSize)).iterator();
                }
                return batch.hasNext();
            }

            @Override
            public Row next() {
                if (!hasNext()) {
                    throw new NoSuchElementException();
                }
                return batch.next();
            }
        };
    }

    /** The next points, in the coordinates of the world. */
    Points take(Iterator<Row> rows, int most) {
        Points points = new Points();
        while (points.size() < most && rows.hasNext()) {
            Row row = rows.next();
            columns.read(row::get, '.', () -> name + ", id " + row.get(columns.id()), points);
        }
        return points.inWorld(Areas.of(areas));
    }
}
