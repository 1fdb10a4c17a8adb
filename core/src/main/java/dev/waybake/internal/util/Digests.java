package dev.waybake.internal.util;

import java.math.BigInteger;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.zip.CRC32;

/** SHA-256 and CRC-32 of plain bytes. */
public final class Digests {
    private Digests() {}

    public static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every Java platform has SHA-256", e);
        }
    }

    /** Two lower-case digits for each byte. */
    public static String hex(byte[] hash) {
        // The leading 1 keeps leading zeros.
        return new BigInteger(1, hash)
                .setBit(Byte.SIZE * hash.length)
                .toString(16)
                .substring(1);
    }

    /** That of the first bytes. */
    public static int crc32(byte[] bytes, int length) {
        CRC32 crc = new CRC32();
        crc.update(bytes, 0, length);
        return (int) crc.getValue();
    }
}
