package dev.waybake.internal.format;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.parquet.format.ColumnChunk;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.CompressionCodec;
import org.apache.parquet.format.DataPageHeader;
import org.apache.parquet.format.Encoding;
import org.apache.parquet.format.FieldRepetitionType;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.PageHeader;
import org.apache.parquet.format.PageType;
import org.apache.parquet.format.RowGroup;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.Type;

/** Writes a flat table of required integer columns as a Parquet file of one row group. */
final class ParquetWriter {
    private static final byte[] MAGIC = {'P', 'A', 'R', '1'};
    private static final int PAGE_VALUES = 1 << 16;

    private final ByteArrayOutputStream file = new ByteArrayOutputStream();
    private final Columns table;
    private final int rows;

    private ParquetWriter(Columns table) {
        this.table = table;
        rows = table.length(table.names().iterator().next());
    }

    static byte[] write(Columns table) {
        try {
            return new ParquetWriter(table).writeFile();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private byte[] writeFile() throws IOException {
        file.write(MAGIC);
        List<SchemaElement> schema = new ArrayList<>();
        schema.add(new SchemaElement("table").setNum_children(table.names().size()));
        RowGroup group = new RowGroup(new ArrayList<>(), table.bytes(), rows);
        for (String name : table.names()) {
            if (table.length(name) != rows) {
                throw new IllegalStateException("Column '" + name + "' is not as long as the first column");
            }
            Type type = table.isLong(name) ? Type.INT64 : Type.INT32;
            schema.add(new SchemaElement(name).setType(type).setRepetition_type(FieldRepetitionType.REQUIRED));
            group.addToColumns(writeColumn(name, type));
        }
        byte[] footer = Thrift.encode(new FileMetaData(1, schema, rows, rows == 0 ? List.of() : List.of(group))
                .setCreated_by("waybake version " + Manifest.VERSION));
        file.write(footer);
        file.write(RawColumns.littleEndian(new byte[Integer.BYTES])
                .putInt(footer.length)
                .array());
        file.write(MAGIC);
        return file.toByteArray();
    }

    private ColumnChunk writeColumn(String name, Type type) throws IOException {
        long start = file.size();
        long plainBytes = 0;
        for (int from = 0; from < rows; from += PAGE_VALUES) {
            int count = Math.min(PAGE_VALUES, rows - from);
            byte[] plain = new byte[count * RawColumns.width(table, name)];
            RawColumns.putValues(table, name, from, count, RawColumns.littleEndian(plain));
            byte[] packed = Gzip.compress(plain);
            byte[] header = Thrift.encode(new PageHeader(PageType.DATA_PAGE, plain.length, packed.length)
                    .setData_page_header(new DataPageHeader(count, Encoding.PLAIN, Encoding.RLE, Encoding.RLE)));
            file.write(header);
            file.write(packed);
            plainBytes += header.length + plain.length;
        }
        return new ColumnChunk(start)
                .setMeta_data(new ColumnMetaData(
                        type,
                        List.of(Encoding.PLAIN),
                        List.of(name),
                        CompressionCodec.GZIP,
                        rows,
                        plainBytes,
                        file.size() - start,
                        start));
    }
}
