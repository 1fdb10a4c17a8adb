package dev.waybake.jobs.bake;

import dev.waybake.internal.format.FileSource;
import dev.waybake.internal.format.Hashes;
import dev.waybake.internal.format.TableFile;
import java.io.IOException;
import java.io.ObjectInputFilter;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * A finished step. A file of checkpoints is a checksum, and then their map by fingerprint in Java's serial form.
 *
 * @param result what the step returned
 * @param blobs the handles of the blobs that it stored
 * @param files the table files that it wrote
 */
record Checkpoint(Object result, List<String> blobs, List<TableFile> files) implements Serializable {
    private static final int CHECKSUM_LENGTH = 8;
    private static final int DEEPEST = 12;

    /** Beside the bake's own records, a result holds only these. {@code CollSer} stands for {@code List.of}. */
    private static final Pattern PLAIN_DATA = Pattern.compile("java\\.lang\\.(Object|Number|Integer|Long)"
            + "|java\\.util\\.(ArrayList|HashMap|Map\\$Entry|CollSer|ImmutableCollections\\$List(12|N))");

    static byte[] encode(Map<String, Checkpoint> checkpoints) {
        byte[] body = SerialForm.encode(new HashMap<>(checkpoints));
        return ByteBuffer.allocate(CHECKSUM_LENGTH + body.length)
                .put(Hashes.checksum(body).getBytes(StandardCharsets.US_ASCII))
                .put(body)
                .array();
    }

    /** A file that is missing, damaged or of another Waybake holds none, which only means that work is done again. */
    static Map<String, Checkpoint> read(FileSource folder, String name) {
        try {
            byte[] bytes = folder.read(name);
            if (bytes == null || bytes.length < CHECKSUM_LENGTH) {
                return Map.of();
            }
            byte[] body = Arrays.copyOfRange(bytes, CHECKSUM_LENGTH, bytes.length);
            return Hashes.checksum(body).equals(new String(bytes, 0, CHECKSUM_LENGTH, StandardCharsets.US_ASCII))
                    ? SerialForm.decode(body, next -> check(next, body.length))
                    : Map.of();
        } catch (IOException | UncheckedIOException | ClassCastException e) {
            return Map.of();
        }
    }

    private static ObjectInputFilter.Status check(ObjectInputFilter.FilterInfo next, int fileLength) {
        Class<?> type = next.serialClass();
        boolean allowed = next.depth() <= DEEPEST
                && next.arrayLength() <= fileLength
                && (type == null || isAllowed(type.isArray() ? type.getComponentType() : type));
        return allowed ? ObjectInputFilter.Status.ALLOWED : ObjectInputFilter.Status.REJECTED;
    }

    private static boolean isAllowed(Class<?> type) {
        return type == Checkpoint.class
                || (type.isRecord() && type.getName().startsWith("dev.waybake.internal."))
                || PLAIN_DATA.matcher(type.getName()).matches();
    }
}
