package dev.waybake.internal.index.lattice;

import dev.waybake.internal.hub.Layout;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Numbers laid end to end in bytes, so that one load reads any of them. A spare word at the end makes that safe. */
final class Bits {
    /** The widest number that one load holds wherever it starts. */
    static final int WIDEST = Long.SIZE - Byte.SIZE + 1;

    private static final int CACHE_LINE = 64;

    private Bits() {}

    static ByteBuffer room(long bits) {
        return ByteBuffer.allocate(Math.toIntExact(bytesFor(bits))).order(ByteOrder.LITTLE_ENDIAN);
    }

    static long bytesFor(long bits) {
        return bits / Byte.SIZE + Long.BYTES;
    }

    /** The bits that hold the numbers up to this one. */
    static int widthOf(long most) {
        return Layout.bitsFor(most + 1);
    }

    static long mask(int width) {
        return width == Long.SIZE ? -1 : ~(-1L << width);
    }

    /** Writes a number where there are only zeros. */
    static void put(ByteBuffer bytes, long at, long value) {
        int index = (int) (at >>> 3);
        bytes.putLong(index, bytes.getLong(index) | value << (at & 7));
    }

    /** Reads a byte in each cache line between two places, so that the processor fetches them all at once. */
    static long fetch(ByteBuffer bytes, long from, long until) {
        int last = (int) (until >>> 3);
        long sum = bytes.get(last);
        for (int index = (int) (from >>> 3); index < last; index += CACHE_LINE) {
            sum += bytes.get(index);
        }
        return sum;
    }

    /** At least {@link #WIDEST} bits from a place, and all 64 from the start of a byte. */
    static long get(ByteBuffer bytes, long at) {
        return bytes.getLong((int) (at >>> 3)) >>> (at & 7);
    }
}
