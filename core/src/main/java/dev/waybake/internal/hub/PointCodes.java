package dev.waybake.internal.hub;

import dev.waybake.internal.space.Cell;
import dev.waybake.internal.util.IntList;

/**
 * An edge's waypoints in about a byte each. On rough ground the edges between portals turn at nearly every cell,
 * and as ints they would outweigh the hub labels. A byte holds a short move from the point before; any other point
 * takes a marker and four bytes.
 */
public final class PointCodes {
    /** The most bytes that a point takes. */
    private static final int LONGEST = 1 + Integer.BYTES;

    private static final byte WHOLE_POINT = 0;
    private static final int SHORT = 7;

    private PointCodes() {}

    /** The bytes that a point takes after another; either may be {@link Layout#LINK}. */
    public static int length(int before, int point) {
        boolean near = before != Layout.LINK && point != Layout.LINK && Cell.steps(before, point) <= SHORT;
        return near ? 1 : LONGEST;
    }

    /** Writes a point, and returns the index after it. */
    public static int write(int before, int point, byte[] codes, int at) {
        if (length(before, point) == 1) {
            codes[at] = (byte) (Cell.y(point) - Cell.y(before) << 4 | (Cell.x(point) - Cell.x(before) & 0xf));
            return at + 1;
        }
        codes[at] = WHOLE_POINT;
        for (int i = 1; i <= Integer.BYTES; i++) {
            codes[at + i] = (byte) (point >> Integer.SIZE - Byte.SIZE * i);
        }
        return at + LONGEST;
    }

    /** Appends the points of an edge that starts at the list's last. */
    public static void read(byte[] codes, int from, int until, IntList out) {
        int point = out.last();
        int size = out.size();
        out.resize(size + until - from);
        int[] points = out.array();
        for (int at = from; at < until; ) {
            byte code = codes[at++];
            if (code == WHOLE_POINT) {
                for (int i = 0; i < Integer.BYTES; i++) {
                    point = point << Byte.SIZE | (codes[at++] & 0xff);
                }
            } else {
                point += Cell.offset(code << 28 >> 28, code >> 4);
            }
            points[size++] = point;
        }
        out.resize(size);
    }
}
