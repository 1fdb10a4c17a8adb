package dev.waybake.jobs.spark;

import dev.waybake.jobs.bake.LocalPlace;
import dev.waybake.jobs.bake.Place;
import dev.waybake.jobs.input.lists.PointColumns;
import dev.waybake.jobs.input.lists.Points;
import dev.waybake.map.BadInputException;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.parquet.column.page.PageReadStore;
import org.apache.parquet.example.data.Group;
import org.apache.parquet.example.data.simple.convert.GroupRecordConverter;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.hadoop.util.HadoopInputFile;
import org.apache.parquet.io.ColumnIOFactory;
import org.apache.parquet.io.RecordReader;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.DecimalLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.IntLogicalTypeAnnotation;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.PrimitiveType;
import org.apache.parquet.schema.Type;
import org.jspecify.annotations.Nullable;

/** Reads points with the Parquet library that comes with Spark, which need not be running. */
public final class ParquetPoints {
    private ParquetPoints() {}

    /** The points of a file, or of a folder of part files in the order of their names. */
    public static Points read(Place table) throws IOException {
        SparkStart.quietLog();
        List<Place> parts = !table.isFolder()
                ? List.of(table)
                : table.children().stream()
                        .filter(part -> !part.name().matches("[._].*"))
                        .sorted(Comparator.comparing(Place::name))
                        .toList();
        if (parts.isEmpty()) {
            throw new BadInputException(table.asFile().location() + " is an empty folder; give CSV or Parquet");
        }
        Points points = new Points();
        for (Place part : parts) {
            String place = part.asFile().location();
            if (part.length() < 0) {
                throw new BadInputException(place + " is no file; give a Parquet file, or a folder of them alone");
            }
            try (ParquetFileReader reader = ParquetFileReader.open(open(part))) {
                read(reader, place, points);
            } catch (BadInputException e) {
                throw e;
            } catch (IOException | RuntimeException e) {
                throw new BadInputException(
                        place + " cannot be read as Parquet (" + SparkFailures.firstLine(e) + "); write it again", e);
            }
        }
        return points;
    }

    private static HadoopInputFile open(Place part) throws IOException {
        return part instanceof HadoopPlace remote
                ? HadoopInputFile.fromPath(remote.path(), remote.conf())
                : HadoopInputFile.fromPath(new Path(((LocalPlace) part).path().toUri()), new Configuration());
    }

    private static void read(ParquetFileReader reader, String place, Points points) throws IOException {
        MessageType whole = reader.getFileMetaData().getSchema();
        PointColumns all = PointColumns.among(names(whole), place);
        MessageType used = new MessageType(
                whole.getName(),
                IntStream.of(all.id(), all.x(), all.y(), all.area())
                        .filter(column -> column >= 0)
                        .mapToObj(whole::getType)
                        .toList());
        for (Type column : used.getFields()) {
            if (!column.isPrimitive() || column.isRepetition(Type.Repetition.REPEATED)) {
                throw new BadInputException(place + " has many values in each " + column.getName() + "; give one");
            }
        }
        PointColumns columns = PointColumns.among(names(used), place);
        Points.IdType idType = idType(used.getType(columns.id()).asPrimitiveType(), place);
        if (points.size() > 0 && idType != points.idType()) {
            throw new BadInputException(place + " has ids of another type than the files before it; give one type");
        }
        points.setIdType(idType);
        reader.setRequestedSchema(used);
        long number = 0;
        for (PageReadStore pages = reader.readNextRowGroup(); pages != null; pages = reader.readNextRowGroup()) {
            RecordReader<Group> rows = new ColumnIOFactory()
                    .getColumnIO(used, whole)
                    .getRecordReader(pages, new GroupRecordConverter(used));
            for (long left = pages.getRowCount(); left > 0; left--) {
                Group row = rows.read();
                long at = ++number;
                columns.read(column -> value(row, column), '.', () -> place + ", row " + at, points);
            }
        }
    }

    private static List<String> names(MessageType schema) {
        return schema.getFields().stream().map(Type::getName).toList();
    }

    private static Points.IdType idType(PrimitiveType id, String place) {
        LogicalTypeAnnotation meaning = id.getLogicalTypeAnnotation();
        boolean whole = meaning == null || meaning instanceof IntLogicalTypeAnnotation;
        if (id.getPrimitiveTypeName() == PrimitiveType.PrimitiveTypeName.INT32 && whole) {
            return isUnsigned(id) ? Points.IdType.LONG : Points.IdType.INT;
        }
        if (id.getPrimitiveTypeName() == PrimitiveType.PrimitiveTypeName.INT64 && whole) {
            return Points.IdType.LONG;
        }
        if (LogicalTypeAnnotation.stringType().equals(meaning)) {
            return Points.IdType.TEXT;
        }
        throw PointColumns.badIds(place, meaning == null ? id.getPrimitiveTypeName() : meaning);
    }

    private static boolean isUnsigned(PrimitiveType type) {
        return type.getLogicalTypeAnnotation() instanceof IntLogicalTypeAnnotation whole && !whole.isSigned();
    }

    private static @Nullable Object value(Group row, int column) {
        if (row.getFieldRepetitionCount(column) == 0) {
            return null;
        }
        PrimitiveType type = row.getType().getType(column).asPrimitiveType();
        if (type.getLogicalTypeAnnotation() instanceof DecimalLogicalTypeAnnotation decimal) {
            BigInteger digits = switch (type.getPrimitiveTypeName()) {
                case INT32, INT64 -> new BigInteger(row.getValueToString(column, 0));
                default -> new BigInteger(row.getBinary(column, 0).getBytes());
            };
            return new BigDecimal(digits, decimal.getScale());
        }
        return switch (type.getPrimitiveTypeName()) {
            case INT32 ->
                isUnsigned(type) ? Integer.toUnsignedLong(row.getInteger(column, 0)) : row.getInteger(column, 0);
            case INT64 -> signed(row.getLong(column, 0), type);
            default -> row.getValueToString(column, 0);
        };
    }

    private static long signed(long value, PrimitiveType type) {
        if (value < 0 && isUnsigned(type)) {
            throw new BadInputException(
                    type.getName() + " is " + Long.toUnsignedString(value) + ", which is too large; give it as text");
        }
        return value;
    }
}
