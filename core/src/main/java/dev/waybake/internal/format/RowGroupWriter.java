package dev.waybake.internal.format;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.parquet.format.DataPageHeader;
import org.apache.parquet.format.Encoding;
import org.apache.parquet.format.PageHeader;
import org.apache.parquet.format.PageType;

/** Writes a flat table of required integer columns as the pages of one Parquet row group. */
final class RowGroupWriter {
    /** A last column, for SQL alone: the number that ends the name of a row's part. */
    static final String PART_COLUMN = "part";

    private static final int PAGE_VALUES = 1 << 16;

    private final ByteArrayOutputStream pages = new ByteArrayOutputStream();
    private final DeltaEncoder encoder = new DeltaEncoder();
    private final List<EncodedPart.Chunk> chunks = new ArrayList<>();
    private final int rows;

    private RowGroupWriter(int rows) {
        this.rows = rows;
    }

    static EncodedPart.WithBytes write(String part, Columns table) {
        int rows = table.length(table.names().iterator().next());
        RowGroupWriter writer = new RowGroupWriter(rows);
        for (String name : table.names()) {
            if (table.length(name) != rows || name.equals(PART_COLUMN)) {
                throw new IllegalStateException("Column '" + name + "' is reserved, or not as long as the first");
            }
            writer.addColumn(table, name);
        }
        int[] numbers = new int[rows];
        Arrays.fill(numbers, Integer.parseInt("0" + part.replaceFirst(".*\\D", "")));
        writer.addColumn(new Columns().with(PART_COLUMN, numbers), PART_COLUMN);
        byte[] bytes = writer.pages.toByteArray();
        return new EncodedPart.WithBytes(
                new EncodedPart(part, Hashes.of(table), rows, Hashes.checksum(bytes), writer.chunks), bytes);
    }

    private void addColumn(Columns table, String name) {
        int start = pages.size();
        for (int from = 0; from < rows; from += PAGE_VALUES) {
            int count = Math.min(PAGE_VALUES, rows - from);
            encoder.putValues(table, name, from, count);
            addPage(count, encoder.take());
        }
        int size = pages.size() - start;
        chunks.add(table.isLong(name) ? chunk(name, size, table.longs(name)) : chunk(name, size, table.ints(name)));
    }

    private void addPage(int count, byte[] values) {
        try {
            pages.write(Thrift.encode(new PageHeader(PageType.DATA_PAGE, values.length, values.length)
                    .setData_page_header(
                            new DataPageHeader(count, Encoding.DELTA_BINARY_PACKED, Encoding.RLE, Encoding.RLE))));
            pages.write(values);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static EncodedPart.Chunk chunk(String name, int size, int[] values) {
        int min = Integer.MAX_VALUE;
        int max = Integer.MIN_VALUE;
        for (int value : values) {
            min = Math.min(min, value);
            max = Math.max(max, value);
        }
        return new EncodedPart.Chunk(name, false, size, min, max);
    }

    private static EncodedPart.Chunk chunk(String name, int size, long[] values) {
        long min = Long.MAX_VALUE;
        long max = Long.MIN_VALUE;
        for (long value : values) {
            min = Math.min(min, value);
            max = Math.max(max, value);
        }
        return new EncodedPart.Chunk(name, true, size, min, max);
    }
}
