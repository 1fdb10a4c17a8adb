package dev.waybake.internal.format;

import dev.waybake.internal.util.Digests;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;

/** SHA-256 says what content is; CRC-32, which costs a cold JVM nothing, says whether a file is damaged. */
public final class Hashes {
    /** A buffer of this many values stays in the processor's cache. */
    private static final int VALUES_AT_ONCE = 1 << 10;

    private Hashes() {}

    /** The hash of the columns' names, types and values, whatever file holds them. */
    public static String of(Columns columns) {
        MessageDigest hash = Digests.sha256();
        ByteBuffer buffer = ByteBuffer.allocate(VALUES_AT_ONCE * Long.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        for (String name : columns.names()) {
            byte[] label = name.getBytes(StandardCharsets.UTF_8);
            int width = columns.width(name);
            int length = columns.length(name);
            hash.update(buffer.putInt(0, label.length).array(), 0, Integer.BYTES);
            hash.update(label);
            hash.update(buffer.putInt(0, width).putInt(Integer.BYTES, length).array(), 0, 2 * Integer.BYTES);
            for (int from = 0; from < length; from += VALUES_AT_ONCE) {
                int count = Math.min(VALUES_AT_ONCE, length - from);
                columns.copyTo(buffer, name, from, count);
                hash.update(buffer.array(), 0, count * width);
            }
        }
        return Digests.hex(hash.digest());
    }

    public static String of(String text) {
        return of(text.getBytes(StandardCharsets.UTF_8));
    }

    public static String of(byte[] bytes) {
        return Digests.hex(Digests.sha256().digest(bytes));
    }

    public static String checksum(String text) {
        return checksum(text.getBytes(StandardCharsets.UTF_8));
    }

    /** Eight hex digits. */
    public static String checksum(byte[] bytes) {
        return checksum(bytes, bytes.length);
    }

    /** That of the first bytes. */
    public static String checksum(byte[] bytes, int length) {
        return Long.toHexString(Integer.toUnsignedLong(Digests.crc32(bytes, length)) | 1L << 32)
                .substring(1);
    }
}
