package dev.waybake.internal.format;

import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.zip.CRC32;

/** SHA-256 says what content is; CRC-32, which costs a cold JVM nothing, says whether a file is damaged. */
public final class Hashes {
    private Hashes() {}

    /** The hash of the columns' names, types and values, whatever file holds them. */
    public static String of(Columns columns) {
        return of(RawColumns.encode(columns));
    }

    public static String of(String text) {
        return of(text.getBytes(StandardCharsets.UTF_8));
    }

    public static String of(byte[] bytes) {
        try {
            byte[] hash = MessageDigest.getInstance("SHA-256").digest(bytes);
            // The leading 1 keeps leading zeros.
            return new BigInteger(1, hash).setBit(256).toString(16).substring(1);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    public static String checksum(String text) {
        return checksum(text.getBytes(StandardCharsets.UTF_8));
    }

    /** Eight hex digits. */
    public static String checksum(byte[] bytes) {
        CRC32 crc = new CRC32();
        crc.update(bytes, 0, bytes.length);
        return Long.toHexString(crc.getValue() | 1L << 32).substring(1);
    }
}
