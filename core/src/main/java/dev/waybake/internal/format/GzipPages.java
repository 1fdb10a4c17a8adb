package dev.waybake.internal.format;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.zip.Deflater;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/** Plain values in gzip at its fastest level. It finds the runs that recur, which differences alone cannot. */
final class GzipPages {
    private static final int BUFFER_BYTES = 1 << 15;

    private GzipPages() {}

    static byte[] write(Columns table, String name, int from, int count) throws IOException {
        ByteBuffer plain = ByteBuffer.allocate(count * table.width(name)).order(ByteOrder.LITTLE_ENDIAN);
        table.copyTo(plain, name, from, count);
        ByteArrayOutputStream packed = new ByteArrayOutputStream(count);
        try (OutputStream out = new FastStream(packed)) {
            out.write(plain.array());
        }
        return packed.toByteArray();
    }

    /** Fills so many rows of a column from a page. */
    static void read(ByteArrayInputStream page, Columns table, String name, int from, int count) throws IOException {
        ByteBuffer plain = ByteBuffer.allocate(count * table.width(name)).order(ByteOrder.LITTLE_ENDIAN);
        try (DataInputStream in = new DataInputStream(new GZIPInputStream(page, BUFFER_BYTES))) {
            in.readFully(plain.array());
        }
        if (table.isLong(name)) {
            plain.asLongBuffer().get(table.longs(name), from, count);
        } else {
            plain.asIntBuffer().get(table.ints(name), from, count);
        }
    }

    private static final class FastStream extends GZIPOutputStream {
        FastStream(OutputStream out) throws IOException {
            super(out, BUFFER_BYTES);
            def.setLevel(Deflater.BEST_SPEED);
        }
    }
}
