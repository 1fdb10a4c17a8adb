package dev.waybake.internal.space;

/** A cell as one int, {@code y << 16 | x}, counted from the map's top left; cells sort in reading order. */
public final class Cell {
    /** No cell. */
    public static final int NONE = -1;

    private Cell() {}

    public static int at(int x, int y) {
        return y << 16 | x;
    }

    public static int x(int cell) {
        return cell & 0xffff;
    }

    public static int y(int cell) {
        return cell >>> 16;
    }

    /** What to add to a cell to move it by this much. */
    public static int offset(int dx, int dy) {
        return (dy << 16) + dx;
    }

    /** The cell after {@code from} on the diagonal-first leg to {@code to}. */
    public static int toward(int from, int to) {
        return from + offset(Integer.signum(x(to) - x(from)), Integer.signum(y(to) - y(from)));
    }

    /** The number of steps in the diagonal-first leg between two cells. */
    public static int steps(int from, int to) {
        return Math.max(Math.abs(x(to) - x(from)), Math.abs(y(to) - y(from)));
    }

    /** The cost of a free leg between two cells, given the costs of one straight and one diagonal step. */
    public static long octile(int from, int to, long straight, long diagonal) {
        int dx = Math.abs(x(to) - x(from));
        int dy = Math.abs(y(to) - y(from));
        return Math.abs(dx - dy) * straight + Math.min(dx, dy) * diagonal;
    }
}
