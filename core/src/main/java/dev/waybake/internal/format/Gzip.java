package dev.waybake.internal.format;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.zip.Deflater;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/** Gzip at its fastest level, which every Java, Android and Parquet reader has. */
public final class Gzip {
    private static final int BUFFER_BYTES = 1 << 15;

    private Gzip() {}

    public static byte[] compress(byte[] plain) {
        ByteArrayOutputStream packed = new ByteArrayOutputStream(plain.length / 3);
        try (OutputStream out = new FastStream(packed)) {
            out.write(plain);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return packed.toByteArray();
    }

    /** Expands a stretch of bytes whose plain length is known. */
    public static byte[] expand(byte[] bytes, int from, int length, int plainLength) throws IOException {
        byte[] plain = new byte[plainLength];
        try (DataInputStream in =
                new DataInputStream(new GZIPInputStream(new ByteArrayInputStream(bytes, from, length), BUFFER_BYTES))) {
            in.readFully(plain);
        }
        return plain;
    }

    private static final class FastStream extends GZIPOutputStream {
        FastStream(OutputStream out) throws IOException {
            super(out, BUFFER_BYTES);
            def.setLevel(Deflater.BEST_SPEED);
        }
    }
}
