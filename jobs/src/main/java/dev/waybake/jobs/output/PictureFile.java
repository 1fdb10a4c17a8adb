package dev.waybake.jobs.output;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.waybake.internal.util.Digests;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A picture whose last block is a comment with its command and its checksum, which no edit leaves true. */
public final class PictureFile {
    /** Far above any picture that a command draws. */
    private static final int MOST_BYTES = 1 << 27;

    private final Output output;
    private final Format format;
    private final String command;

    /** Where a format ends, and how it holds a comment. */
    public enum Format {
        PNG(12),
        GIF(1);

        private final int trailerBytes;

        Format(int trailerBytes) {
            this.trailerBytes = trailerBytes;
        }

        private byte[] comment(String text) {
            if (this == GIF) {
                return ByteBuffer.allocate(text.length() + 4)
                        .put(new byte[] {0x21, (byte) 0xfe, (byte) text.length()})
                        .put(text.getBytes(US_ASCII))
                        .array();
            }
            byte[] chunk = ("tEXtSoftware\0" + text).getBytes(US_ASCII);
            return ByteBuffer.allocate(chunk.length + 8)
                    .putInt(chunk.length - 4)
                    .put(chunk)
                    .putInt(Digests.crc32(chunk, chunk.length))
                    .array();
        }

        /** The comment for the picture whose blocks before it are so many bytes. */
        private byte[] seal(String command, byte[] picture, int length) {
            return comment("waybake %s %08x".formatted(command, Digests.crc32(picture, length)));
        }

        private boolean isSealed(String command, Path file) throws IOException {
            if (Files.size(file) > MOST_BYTES) {
                return false;
            }
            byte[] bytes = Files.readAllBytes(file);
            int end = bytes.length - trailerBytes;
            int start = end - seal(command, bytes, 0).length;
            return start > 0 && Arrays.equals(seal(command, bytes, start), Arrays.copyOfRange(bytes, start, end));
        }
    }

    private PictureFile(Output output, Format format, String command) {
        this.output = output;
        this.format = format;
        this.command = command;
    }

    /** As {@link Output#claim}. */
    public static PictureFile claim(Path file, Format format, String command, @Nullable Path... inputs)
            throws IOException {
        String what = "a picture from `waybake " + command + "`";
        return new PictureFile(Output.claim(file, what, old -> format.isSealed(command, old), inputs), format, command);
    }

    /** Writes an encoded picture of this file's format. */
    public void write(byte[] picture) {
        int end = picture.length - format.trailerBytes;
        output.write(out -> {
            out.write(picture, 0, end);
            out.write(format.seal(command, picture, end));
            out.write(picture, end, format.trailerBytes);
        });
    }
}
