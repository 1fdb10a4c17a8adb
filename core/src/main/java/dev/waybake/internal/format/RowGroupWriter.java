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
    private static final int SAMPLE_VALUES = 1 << 12;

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
        long expanded = 0;
        try {
            boolean gzip = repaysGzip(table, name);
            for (int from = 0; from < rows; from += PAGE_VALUES) {
                int count = Math.min(PAGE_VALUES, rows - from);
                if (gzip) {
                    expanded += addPage(
                            count,
                            Encoding.PLAIN,
                            count * table.width(name),
                            GzipPages.write(table, name, from, count));
                } else {
                    byte[] values = differences(table, name, from, count);
                    addPage(count, Encoding.DELTA_BINARY_PACKED, values.length, values);
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        long[] range = table.isLong(name) ? range(table.longs(name)) : range(table.ints(name));
        chunks.add(new EncodedPart.Chunk(name, table.isLong(name), pages.size() - start, expanded, range[0], range[1]));
    }

    /** Gzip takes several times the work, so it must save a third of a sample, and half a byte on each value. */
    private boolean repaysGzip(Columns table, String name) throws IOException {
        int count = Math.min(SAMPLE_VALUES, rows);
        int from = (rows - count) / 2;
        int size = differences(table, name, from, count).length;
        int most = Math.min(size - size / 3, size - count / 2);
        return count > 0 && most > 0 && GzipPages.write(table, name, from, count).length < most;
    }

    private byte[] differences(Columns table, String name, int from, int count) {
        encoder.putValues(table, name, from, count);
        return encoder.take();
    }

    /** Returns the page's size without compression. */
    private int addPage(int count, Encoding encoding, int expanded, byte[] values) throws IOException {
        byte[] header = Thrift.encode(new PageHeader(PageType.DATA_PAGE, expanded, values.length)
                .setData_page_header(new DataPageHeader(count, encoding, Encoding.RLE, Encoding.RLE)));
        pages.write(header);
        pages.write(values);
        return header.length + expanded;
    }

    private static long[] range(int[] values) {
        int min = Integer.MAX_VALUE;
        int max = Integer.MIN_VALUE;
        for (int value : values) {
            min = Math.min(min, value);
            max = Math.max(max, value);
        }
        return new long[] {min, max};
    }

    private static long[] range(long[] values) {
        long min = Long.MAX_VALUE;
        long max = Long.MIN_VALUE;
        for (long value : values) {
            min = Math.min(min, value);
            max = Math.max(max, value);
        }
        return new long[] {min, max};
    }
}
