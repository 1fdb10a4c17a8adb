package dev.waybake.jobs.output;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** The bytes of a file, which may be too many to hold. */
@FunctionalInterface
public interface Content {
    /** Writes the same bytes at each call, and leaves the stream open. */
    void writeTo(OutputStream out) throws IOException;

    /** Whether a file holds just these bytes; it stops at the first that differ. */
    default boolean isIn(Path file) throws IOException {
        final class Differs extends IOException {
            private static final long serialVersionUID = 1;
        }
        try (InputStream in = new BufferedInputStream(Files.newInputStream(file))) {
            writeTo(new OutputStream() {
                @Override
                public void write(int one) throws IOException {
                    write(new byte[] {(byte) one});
                }

                @Override
                public void write(byte[] bytes, int from, int count) throws IOException {
                    byte[] there = in.readNBytes(count);
                    if (!Arrays.equals(bytes, from, from + count, there, 0, there.length)) {
                        throw new Differs();
                    }
                }
            });
            return in.read() < 0;
        } catch (Differs e) {
            return false;
        }
    }
}
