package dev.waybake.internal.format;

import static dev.waybake.internal.format.DeltaEncoder.BLOCK;
import static dev.waybake.internal.format.DeltaEncoder.MINIBLOCK;
import static dev.waybake.internal.format.DeltaEncoder.MINIBLOCKS;

import java.nio.charset.StandardCharsets;

/** Reads what {@link DeltaEncoder} wrote, once its checksum has been checked. */
final class DeltaDecoder {
    private final long[] deltas = new long[BLOCK];
    private final long[] words = new long[MINIBLOCK + 1];
    private final byte[] bytes;
    private int at;

    DeltaDecoder(byte[] bytes, int from) {
        this.bytes = bytes;
        at = from;
    }

    boolean hasMore() {
        return at < bytes.length;
    }

    String text() {
        int length = (int) number();
        at += length;
        return new String(bytes, at - length, length, StandardCharsets.UTF_8);
    }

    long number() {
        long value = 0;
        for (int shift = 0; ; shift += 7) {
            byte next = bytes[at++];
            value |= (next & 0x7fL) << shift;
            if (next >= 0) {
                return value;
            }
        }
    }

    /** Fills a column from this row on. */
    void values(Columns table, String name, int from) {
        // The sizes of blocks and miniblocks are always the same.
        number();
        number();
        int end = from + (int) number();
        long first = signed();
        if (end > from && table.isLong(name)) {
            values(table.longs(name), from, end, first);
        } else if (end > from) {
            values(table.ints(name), from, end, (int) first);
        }
    }

    private void values(int[] column, int from, int end, int first) {
        int value = first;
        column[from] = value;
        for (int row = from + 1; row < end; row += BLOCK) {
            int least = (int) block();
            for (int i = 0, length = Math.min(BLOCK, end - row); i < length; i++) {
                value += least + (int) deltas[i];
                column[row + i] = value;
            }
        }
    }

    private void values(long[] column, int from, int end, long first) {
        long value = first;
        column[from] = value;
        for (int row = from + 1; row < end; row += BLOCK) {
            long least = block();
            for (int i = 0, length = Math.min(BLOCK, end - row); i < length; i++) {
                value += least + deltas[i];
                column[row + i] = value;
            }
        }
    }

    private long signed() {
        long folded = number();
        return folded >>> 1 ^ -(folded & 1);
    }

    /** Unpacks a block's differences, and returns the least difference, which they are counted from. */
    private long block() {
        long least = signed();
        int widths = at;
        at += MINIBLOCKS;
        for (int mini = 0; mini < MINIBLOCKS; mini++) {
            miniblock(mini * MINIBLOCK, bytes[widths + mini]);
        }
        return least;
    }

    /** A miniblock is as many 32-bit words as its values have bits. */
    private void miniblock(int from, int width) {
        for (int half = 0; half < width; half++) {
            words[half >> 1] = words[half >> 1] & -(half & 1) | word() << half * Integer.SIZE;
        }
        long mask = ~(-1L << width / 2 << width - width / 2);
        for (int i = 0, bit = 0; i < MINIBLOCK; i++, bit += width) {
            deltas[from + i] = (words[bit >> 6] >>> bit | words[(bit >> 6) + 1] << 1 << ~bit) & mask;
        }
    }

    private long word() {
        int from = at;
        at += Integer.BYTES;
        return bytes[from] & 0xff
                | (bytes[from + 1] & 0xff) << 8
                | (bytes[from + 2] & 0xff) << 16
                | (bytes[from + 3] & 0xffL) << 24;
    }
}
