package dev.waybake.internal.index.lattice;

import dev.waybake.internal.hub.EdgeCounts;
import dev.waybake.internal.hub.Octant;
import dev.waybake.internal.hub.PointCodes;
import dev.waybake.internal.util.IntList;

/**
 * A {@link RowBlock}'s edges, one after another, each named by the index of its first byte. An edge has a byte each for
 * the number of its portal's entries that begin with it, the length of its waypoints, and its onward octants. Its waypoints
 * follow as {@link PointCodes}, and the last names its far end. If either number needs more, both come again as ints.
 */
final class EdgeRecords {
    private static final int LONG_FORM = 0xff;
    private static final int SHORT_HEAD = 3;
    private static final int LONG_HEAD = SHORT_HEAD + 2 * Integer.BYTES;

    private EdgeRecords() {}

    /** At least the bytes of these edges, which so many entries begin with. */
    static long mostBytes(EdgeCounts edges, long entries) {
        return SHORT_HEAD * edges.edges()
                + edges.codes()
                + (LONG_HEAD - SHORT_HEAD) * (entries + edges.codes()) / LONG_FORM;
    }

    /** The bytes before an edge's waypoints. */
    static int headBytes(int entries, int codes) {
        return Math.max(entries, codes) < LONG_FORM ? SHORT_HEAD : LONG_HEAD;
    }

    /** Returns where its waypoints go. */
    static int putHead(byte[] bytes, int edge, int entries, int codes, int onward) {
        int head = headBytes(entries, codes);
        bytes[edge] = (byte) (head == SHORT_HEAD ? entries : LONG_FORM);
        bytes[edge + 1] = (byte) codes;
        bytes[edge + 2] = (byte) onward;
        for (int i = SHORT_HEAD; i < head; i++) {
            bytes[edge + i] = (byte) (((long) codes << Integer.SIZE | entries) >> Byte.SIZE * (i - SHORT_HEAD));
        }
        return edge + head;
    }

    static int entries(byte[] bytes, int edge) {
        return isShort(bytes, edge) ? bytes[edge] & 0xff : intAt(bytes, edge + SHORT_HEAD);
    }

    /** A bit for each octant in which a shortest route along an edge can leave its far end. */
    static int onward(byte[] bytes, int edge) {
        return bytes[edge + 2] & Octant.ALL;
    }

    static int next(byte[] bytes, int edge) {
        return isShort(bytes, edge)
                ? edge + SHORT_HEAD + (bytes[edge + 1] & 0xff)
                : edge + LONG_HEAD + intAt(bytes, edge + SHORT_HEAD + Integer.BYTES);
    }

    /** Appends the waypoints of an edge that starts at the list's last. */
    static void follow(byte[] bytes, int edge, IntList out) {
        PointCodes.read(bytes, edge + (isShort(bytes, edge) ? SHORT_HEAD : LONG_HEAD), next(bytes, edge), out);
    }

    private static boolean isShort(byte[] bytes, int edge) {
        return bytes[edge] != (byte) LONG_FORM;
    }

    private static int intAt(byte[] bytes, int at) {
        return bytes[at] & 0xff | (bytes[at + 1] & 0xff) << 8 | (bytes[at + 2] & 0xff) << 16 | bytes[at + 3] << 24;
    }
}
