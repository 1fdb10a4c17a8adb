package dev.waybake.internal.format;

import dev.waybake.internal.format.EncodedPart.Chunk;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.apache.parquet.format.ColumnChunk;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.ColumnOrder;
import org.apache.parquet.format.CompressionCodec;
import org.apache.parquet.format.Encoding;
import org.apache.parquet.format.FieldRepetitionType;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.RowGroup;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.Statistics;
import org.apache.parquet.format.Type;
import org.apache.parquet.format.TypeDefinedOrder;

/** Joins encoded parts of one table into a Parquet file, with a row group for each that has rows. */
public final class ParquetWriter {
    static final byte[] MAGIC = {'P', 'A', 'R', '1'};

    /** The footer's length and the magic bytes end a file. */
    static final int TRAILER_BYTES = Integer.BYTES + MAGIC.length;

    private ParquetWriter() {}

    public static TableFile.WithBytes join(List<EncodedPart> parts, Function<EncodedPart, byte[]> bytesOf) {
        List<SchemaElement> schema = schemaOf(parts.get(0));
        List<RowGroup> groups = new ArrayList<>();
        List<StoredPart> stored = new ArrayList<>();
        int end = MAGIC.length;
        for (EncodedPart part : parts) {
            if (!schemaOf(part).equals(schema)) {
                throw new IllegalStateException(part.part() + " has other columns than the rest of its table");
            }
            if (part.rows() > 0) {
                groups.add(rowGroup(part, end));
            }
            stored.add(new StoredPart(part.part(), part.content(), part.rows(), end, part.size(), part.checksum()));
            end = Math.addExact(end, part.size());
        }
        byte[] footer = footer(schema, groups);
        byte[] bytes = new byte[Math.addExact(end, footer.length)];
        ByteBuffer file = ByteBuffer.wrap(bytes).put(MAGIC);
        parts.forEach(part -> file.put(bytesOf.apply(part)));
        file.put(footer);
        return new TableFile.WithBytes(
                TableFile.of(stored, bytes.length, Hashes.checksum(bytes), Hashes.checksum(footer)), bytes);
    }

    private static List<SchemaElement> schemaOf(EncodedPart part) {
        List<SchemaElement> schema = new ArrayList<>();
        schema.add(new SchemaElement("table").setNum_children(part.chunks().size()));
        for (Chunk chunk : part.chunks()) {
            schema.add(new SchemaElement(chunk.name())
                    .setType(typeOf(chunk))
                    .setRepetition_type(FieldRepetitionType.REQUIRED));
        }
        return schema;
    }

    private static RowGroup rowGroup(EncodedPart part, long start) {
        RowGroup group = new RowGroup(new ArrayList<>(), 0, part.rows());
        long at = start;
        for (Chunk chunk : part.chunks()) {
            ColumnMetaData column = new ColumnMetaData(
                    typeOf(chunk),
                    List.of(chunk.isGzip() ? Encoding.PLAIN : Encoding.DELTA_BINARY_PACKED),
                    List.of(chunk.name()),
                    chunk.isGzip() ? CompressionCodec.GZIP : CompressionCodec.UNCOMPRESSED,
                    part.rows(),
                    chunk.isGzip() ? chunk.expandedSize() : chunk.size(),
                    chunk.size(),
                    at);
            column.setStatistics(new Statistics()
                    .setNull_count(0)
                    .setMin_value(plain(chunk, chunk.min()))
                    .setMax_value(plain(chunk, chunk.max())));
            group.addToColumns(new ColumnChunk(at).setMeta_data(column));
            group.total_byte_size += column.total_uncompressed_size;
            at += chunk.size();
        }
        return group;
    }

    /** All that follows the last row group. */
    private static byte[] footer(List<SchemaElement> schema, List<RowGroup> groups) {
        long rows = groups.stream().mapToLong(group -> group.num_rows).sum();
        try {
            // Readers trust statistics only if the footer says how the values are ordered.
            byte[] footer = Thrift.encode(new FileMetaData(1, schema, rows, groups)
                    .setCreated_by("waybake version " + Manifest.VERSION)
                    .setColumn_orders(
                            Collections.nCopies(schema.size() - 1, ColumnOrder.TYPE_ORDER(new TypeDefinedOrder()))));
            return littleEndian(footer.length + TRAILER_BYTES)
                    .put(footer)
                    .putInt(footer.length)
                    .put(MAGIC)
                    .array();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Type typeOf(Chunk chunk) {
        return chunk.isLong() ? Type.INT64 : Type.INT32;
    }

    private static byte[] plain(Chunk chunk, long value) {
        return Arrays.copyOf(
                littleEndian(Long.BYTES).putLong(value).array(), chunk.isLong() ? Long.BYTES : Integer.BYTES);
    }

    private static ByteBuffer littleEndian(int size) {
        return ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
    }
}
