package dev.waybake.internal.format;

import java.io.IOException;
import org.apache.parquet.format.ColumnChunk;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.PageHeader;
import org.apache.parquet.format.RowGroup;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.Type;

/** Reads what {@link ParquetWriter} wrote, once its checksum has been checked. */
final class ParquetReader {
    private static final int TRAILER_BYTES = 8;
    private static final int MAX_HEADER_BYTES = 64;

    private ParquetReader() {}

    static Columns read(byte[] file) throws IOException {
        int footerEnd = file.length - TRAILER_BYTES;
        int footerLength = RawColumns.littleEndian(file).getInt(footerEnd);
        FileMetaData footer = new FileMetaData();
        Thrift.decode(footer, file, footerEnd - footerLength, footerLength);
        Columns table = new Columns();
        for (SchemaElement column : footer.schema.subList(1, footer.schema.size())) {
            RawColumns.addEmpty(table, column.name, column.type == Type.INT64, Math.toIntExact(footer.num_rows));
        }
        for (RowGroup group : footer.row_groups) {
            for (ColumnChunk chunk : group.columns) {
                readColumn(file, (int) chunk.meta_data.data_page_offset, table, chunk.meta_data.path_in_schema.get(0));
            }
        }
        return table;
    }

    private static void readColumn(byte[] file, int start, Columns table, String name) throws IOException {
        int at = start;
        int row = 0;
        while (row < table.length(name)) {
            PageHeader header = new PageHeader();
            Thrift.decode(header, file, at, Math.min(MAX_HEADER_BYTES, file.length - at));
            at += Thrift.encode(header).length;
            byte[] plain = Gzip.expand(file, at, header.compressed_page_size, header.uncompressed_page_size);
            int count = header.data_page_header.num_values;
            RawColumns.getValues(table, name, row, count, RawColumns.littleEndian(plain));
            at += header.compressed_page_size;
            row += count;
        }
    }
}
