package dev.waybake.internal.format;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import org.apache.parquet.format.Encoding;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.PageHeader;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.Type;

/** Reads the row groups of one of our files, once their checksums have been checked. */
final class ParquetReader {
    private static final int MAX_HEADER_BYTES = 64;

    private final List<SchemaElement> columns;
    private final long allRows;

    /** From bytes that end as the file does. */
    ParquetReader(byte[] tail) throws IOException {
        int footerEnd = tail.length - ParquetWriter.TRAILER_BYTES;
        int footerLength = ByteBuffer.wrap(tail).order(ByteOrder.LITTLE_ENDIAN).getInt(footerEnd);
        FileMetaData footer = new FileMetaData();
        Thrift.decode(footer, tail, footerEnd - footerLength, footerLength);
        columns = footer.schema.subList(1, footer.schema.size());
        allRows = footer.num_rows;
    }

    /** A file of format version 1, which is one part. */
    static Columns readWhole(byte[] file) throws IOException {
        ParquetReader reader = new ParquetReader(file);
        return reader.read(file, ParquetWriter.MAGIC.length, Math.toIntExact(reader.allRows));
    }

    /** The row group that starts at this byte. */
    Columns read(byte[] bytes, int start, int rows) throws IOException {
        Columns table = new Columns();
        int at = start;
        for (SchemaElement column : columns) {
            if (!column.name.equals(RowGroupWriter.PART_COLUMN)) {
                table.addZeros(column.name, column.type == Type.INT64, rows);
                at = readColumn(bytes, at, table, column.name);
            }
        }
        return table;
    }

    /** Returns where the column ends. */
    private static int readColumn(byte[] bytes, int start, Columns table, String name) throws IOException {
        int at = start;
        int row = 0;
        while (row < table.length(name)) {
            PageHeader header = new PageHeader();
            Thrift.decode(header, bytes, at, Math.min(MAX_HEADER_BYTES, bytes.length - at));
            at += Thrift.encode(header).length;
            int count = header.data_page_header.num_values;
            if (header.data_page_header.encoding == Encoding.DELTA_BINARY_PACKED) {
                new DeltaDecoder(bytes, at).values(table, name, row);
            } else {
                GzipPages.read(
                        new ByteArrayInputStream(bytes, at, header.compressed_page_size), table, name, row, count);
            }
            at += header.compressed_page_size;
            row += count;
        }
        return at;
    }
}
