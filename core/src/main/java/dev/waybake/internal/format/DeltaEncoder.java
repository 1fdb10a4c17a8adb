package dev.waybake.internal.format;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Writes columns in Parquet's DELTA_BINARY_PACKED, which takes a small part of the work of gzip. */
final class DeltaEncoder {
    /** The values of a block share a least difference. */
    static final int BLOCK = 128;

    /** The values of a miniblock share a width in bits. */
    static final int MINIBLOCK = 32;

    static final int MINIBLOCKS = BLOCK / MINIBLOCK;

    private static final int LONGEST_NUMBER = 10;
    private static final int LONGEST_BLOCK = LONGEST_NUMBER + MINIBLOCKS + BLOCK * Long.BYTES;

    private final long[] deltas = new long[BLOCK];
    private final long[] words = new long[MINIBLOCK + 1];
    private byte[] bytes = new byte[4 * LONGEST_BLOCK];
    private int size;

    /** All that was written since the last call. */
    byte[] take() {
        byte[] written = Arrays.copyOf(bytes, size);
        size = 0;
        return written;
    }

    void putText(String text) {
        byte[] plain = text.getBytes(StandardCharsets.UTF_8);
        putNumber(plain.length);
        reserve(plain.length);
        System.arraycopy(plain, 0, bytes, size, plain.length);
        size += plain.length;
    }

    /** Seven bits to a byte, the lowest first. */
    void putNumber(long unsigned) {
        reserve(LONGEST_NUMBER);
        long rest = unsigned;
        for (; rest >>> 7 != 0; rest >>>= 7) {
            bytes[size++] = (byte) (rest | 0x80);
        }
        bytes[size++] = (byte) rest;
    }

    void putValues(Columns table, String name, int from, int count) {
        if (table.isLong(name)) {
            putValues(table.longs(name), from, count);
        } else {
            putValues(table.ints(name), from, count);
        }
    }

    private void putValues(int[] values, int from, int count) {
        putHeader(count, count == 0 ? 0 : values[from]);
        for (int at = from + 1; at < from + count; at += BLOCK) {
            int length = Math.min(BLOCK, from + count - at);
            int least = Integer.MAX_VALUE;
            for (int i = 0; i < length; i++) {
                // Parquet wants the differences of 32-bit values to wrap round.
                int delta = values[at + i] - values[at + i - 1];
                deltas[i] = delta;
                least = Math.min(least, delta);
            }
            putBlock(length, least);
        }
    }

    private void putValues(long[] values, int from, int count) {
        putHeader(count, count == 0 ? 0 : values[from]);
        for (int at = from + 1; at < from + count; at += BLOCK) {
            int length = Math.min(BLOCK, from + count - at);
            long least = Long.MAX_VALUE;
            for (int i = 0; i < length; i++) {
                deltas[i] = values[at + i] - values[at + i - 1];
                least = Math.min(least, deltas[i]);
            }
            putBlock(length, least);
        }
    }

    private void putHeader(int count, long first) {
        putNumber(BLOCK);
        putNumber(MINIBLOCKS);
        putNumber(count);
        putSigned(first);
    }

    private void putSigned(long value) {
        putNumber(value << 1 ^ value >> 63);
    }

    private void putBlock(int length, long least) {
        putSigned(least);
        reserve(LONGEST_BLOCK);
        Arrays.fill(deltas, length, BLOCK, least);
        int widths = size;
        size += MINIBLOCKS;
        for (int mini = 0; mini < MINIBLOCKS; mini++) {
            bytes[widths + mini] = (byte) putMiniblock(mini * MINIBLOCK, least);
        }
    }

    /** Returns its width. */
    private int putMiniblock(int from, long least) {
        long all = 0;
        for (int i = from; i < from + MINIBLOCK; i++) {
            all |= deltas[i] - least;
        }
        int width = Long.SIZE - Long.numberOfLeadingZeros(all);
        words[0] = 0;
        // No branch depends on the values: a compiled method that meets a new case starts again as a slow one.
        for (int i = 0, bit = 0; i < MINIBLOCK; i++, bit += width) {
            long value = deltas[from + i] - least;
            words[bit >> 6] |= value << bit;
            words[(bit >> 6) + 1] = value >>> 1 >>> ~bit;
        }
        for (int word = 0; word < (width + 1) / 2; word++) {
            putWord(size + word * Long.BYTES, words[word]);
        }
        size += width * MINIBLOCK / Byte.SIZE;
        return width;
    }

    private void putWord(int at, long word) {
        bytes[at] = (byte) word;
        bytes[at + 1] = (byte) (word >>> 8);
        bytes[at + 2] = (byte) (word >>> 16);
        bytes[at + 3] = (byte) (word >>> 24);
        bytes[at + 4] = (byte) (word >>> 32);
        bytes[at + 5] = (byte) (word >>> 40);
        bytes[at + 6] = (byte) (word >>> 48);
        bytes[at + 7] = (byte) (word >>> 56);
    }

    private void reserve(int more) {
        if (bytes.length - size < more) {
            bytes = Arrays.copyOf(bytes, Math.toIntExact(more + size * 3L / 2));
        }
    }
}
