package dev.waybake.internal.index.lattice;

import dev.waybake.internal.hub.Layout;

/** Numbers of any width laid end to end in longs. The array has a spare word, so that a read needs no test. */
final class Bits {
    private static final int WORDS_IN_A_CACHE_LINE = 8;

    private Bits() {}

    static long[] room(long bits) {
        return new long[Math.toIntExact(bytesFor(bits) / Long.BYTES)];
    }

    static long bytesFor(long bits) {
        return (bits / Long.SIZE + 2) * Long.BYTES;
    }

    /** The bits that hold the numbers up to this one. */
    static int widthOf(long most) {
        return Layout.bitsFor(most + 1);
    }

    static long mask(int width) {
        return ~(-1L << width);
    }

    /** Writes a number where there are only zeros. */
    static void put(long[] words, long at, long value) {
        words[(int) (at >>> 6)] |= value << at;
        words[(int) (at >>> 6) + 1] |= value >>> 1 >>> ~at;
    }

    /**
     * Reads a word in each cache line between two places, so that the processor fetches them all at once. Most stretches
     * lie in a few lines, which take no branch.
     */
    static long fetch(long[] words, long from, long until) {
        int first = (int) (from >>> 6);
        int last = (int) (until >>> 6);
        int third = (last - first) / 3;
        long sum = words[first] + words[first + third] + words[last - third] + words[last];
        for (int word = first + WORDS_IN_A_CACHE_LINE;
                word < last && third > WORDS_IN_A_CACHE_LINE;
                word += WORDS_IN_A_CACHE_LINE) {
            sum += words[word];
        }
        return sum;
    }

    /** The 64 bits from a place. */
    static long get(long[] words, long at) {
        int word = (int) (at >>> 6);
        return words[word] >>> at | words[word + 1] << 1 << ~at;
    }
}
