package dev.waybake.jobs.bake;

import dev.waybake.internal.format.FileSource;
import dev.waybake.internal.format.Hashes;
import dev.waybake.internal.format.Storage;
import dev.waybake.internal.publish.Publication;
import java.io.IOException;
import java.io.ObjectInputFilter;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The one file that a step leaves: all that it stored, its checkpoint in Java's serial form, where that starts, and a
 * checksum of the whole. So checking it and bringing it to another folder decode no blob.
 */
@SuppressWarnings("ArrayRecordComponent")
record StepFile(String name, Checkpoint checkpoint, byte[] bytes) {
    private static final int CHECKSUM_LENGTH = 8;
    private static final int TRAILER_LENGTH = Integer.BYTES + CHECKSUM_LENGTH;
    private static final int DEEPEST = 20;

    /** Beside the bake's own records, a result holds only these. {@code CollSer} stands for {@code List.of}. */
    private static final Pattern PLAIN_DATA = Pattern.compile("java\\.lang\\.(Object|Number|Integer|Long|Boolean)"
            + "|java\\.util\\.(ArrayList|HashMap|Map\\$Entry|CollSer|ImmutableCollections\\$List(12|N))"
            + "|dev\\.waybake\\.jobs\\.bake\\.(Checkpoint|Stretch|ReuseIndex)");

    /** What is stored is sorted, so that a step that runs twice puts it in the same places. */
    static StepFile of(String name, Object result, SortedMap<String, byte[]> stored, String round) {
        Map<String, Stretch> stretches = new HashMap<>();
        int end = 0;
        for (Map.Entry<String, byte[]> item : stored.entrySet()) {
            byte[] bytes = item.getValue();
            stretches.put(item.getKey(), new Stretch(name, end, bytes.length, Hashes.checksum(bytes)));
            end = Math.addExact(end, bytes.length);
        }
        Checkpoint checkpoint = new Checkpoint(result, stretches, round);
        byte[] serial = SerialForm.encode(checkpoint);
        ByteBuffer file = ByteBuffer.allocate(Math.addExact(end, serial.length + TRAILER_LENGTH));
        stored.values().forEach(file::put);
        file.put(serial).putInt(end);
        file.put(Hashes.checksum(file.array(), file.position()).getBytes(StandardCharsets.US_ASCII));
        return new StepFile(name, checkpoint, file.array());
    }

    /** Null if it is missing, damaged or of another Waybake, which only means that work is done again. */
    static @Nullable StepFile read(FileSource folder, String name) {
        try {
            byte[] bytes = folder.read(name);
            if (bytes == null || bytes.length < TRAILER_LENGTH || !isWhole(bytes)) {
                return null;
            }
            Tally.read(bytes.length, 0);
            int end = bytes.length - TRAILER_LENGTH;
            byte[] serial = Arrays.copyOfRange(bytes, ByteBuffer.wrap(bytes).getInt(end), end);
            Checkpoint checkpoint =
                    SerialForm.decode(serial, next -> check(next, serial.length), UnaryOperator.identity());
            return new StepFile(name, checkpoint, bytes);
        } catch (IOException | UncheckedIOException | ClassCastException e) {
            return null;
        }
    }

    void writeTo(Storage folder) {
        try {
            folder.write(name, bytes);
            Tally.wrote(bytes.length, 0);
        } catch (IOException e) {
            throw Publication.cannotWrite(folder.locate(name), e);
        }
    }

    private static boolean isWhole(byte[] bytes) {
        int length = bytes.length - CHECKSUM_LENGTH;
        return Hashes.checksum(bytes, length)
                .equals(new String(bytes, length, CHECKSUM_LENGTH, StandardCharsets.US_ASCII));
    }

    private static ObjectInputFilter.Status check(ObjectInputFilter.FilterInfo next, int serialLength) {
        Class<?> type = next.serialClass();
        boolean allowed = next.depth() <= DEEPEST
                && next.arrayLength() <= serialLength
                && (type == null || isAllowed(type.isArray() ? type.getComponentType() : type));
        return allowed ? ObjectInputFilter.Status.ALLOWED : ObjectInputFilter.Status.REJECTED;
    }

    private static boolean isAllowed(Class<?> type) {
        return type.isPrimitive()
                || (type.isRecord() && type.getName().startsWith("dev.waybake.internal."))
                || PLAIN_DATA.matcher(type.getName()).matches();
    }
}
