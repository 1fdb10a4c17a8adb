package dev.waybake.internal.space;

import dev.waybake.internal.util.IntList;

/**
 * Cuts diagonal-first legs into straight lines. A processor cannot predict which legs bend, so each writes its bend, and
 * only a real one stays.
 */
public final class Lines {
    private Lines() {}

    /** Appends the ends of the lines of the leg from the list's last cell to this one: none, one or two. */
    public static void append(IntList points, int to) {
        int size = points.size();
        points.resize(size + 2);
        int[] ends = points.array();
        int from = ends[size - 1];
        int bend = bend(from, to);
        ends[size] = bend;
        size += differ(from, bend);
        ends[size] = to;
        points.resize(size + differ(bend, to));
    }

    /** The cell at which a leg's diagonal steps end. */
    public static int bend(int from, int to) {
        int dx = Cell.x(to) - Cell.x(from);
        int dy = Cell.y(to) - Cell.y(from);
        return from + Math.min(Math.abs(dx), Math.abs(dy)) * diagonalToward(dx, dy);
    }

    /** The offset of a diagonal step that a leg could begin with. */
    static int diagonalToward(int dx, int dy) {
        return Cell.offset(dx >> 31 | 1, dy >> 31 | 1);
    }

    /** 1 if two cells differ, else 0. */
    static int differ(int one, int other) {
        return -(one ^ other) >>> 31;
    }
}
