package dev.waybake.internal.space;

import dev.waybake.internal.util.IntList;
import org.jspecify.annotations.Nullable;

/**
 * The steps within a box that a body can take both ways with no corner cut. Places are counted as on a {@link
 * Bitboard}. The methods that give a long answer for 64 cells along a row, from the one named. It is immutable.
 */
public final class Passages {
    private static final int[][] STRAIGHT = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

    private final Bitboard open;
    /** The cells that a fence parts from the next one to the east, and to the south; null if there is no fence. */
    private final @Nullable Bitboard cutAcross;

    private final @Nullable Bitboard cutDown;

    private final boolean hasOneWayFences;

    public Passages(Ground ground, Box box) {
        open = Bitboard.open(ground, box);
        IntList stopped = ground.hasStops() ? stoppedCells(ground, box) : new IntList();
        Bitboard across = stopped.isEmpty() ? null : open.blank();
        Bitboard down = stopped.isEmpty() ? null : open.blank();
        boolean oneWay = false;
        for (int i = 0; across != null && down != null && i < stopped.size(); i++) {
            int x = Cell.x(stopped.get(i));
            int y = Cell.y(stopped.get(i));
            for (int[] step : STRAIGHT) {
                int dx = step[0];
                int dy = step[1];
                if (open.get(x + dx, y + dy) && isStopped(ground, box, x, y, dx, dy)) {
                    (dy == 0 ? across : down).set(x + (dx >> 1), y + (dy >> 1));
                    oneWay |= !isStopped(ground, box, x + dx, y + dy, -dx, -dy);
                }
            }
        }
        hasOneWayFences = oneWay;
        cutAcross = across;
        cutDown = down;
    }

    /** The cells on which the body can stand. */
    public Bitboard open() {
        return open;
    }

    public boolean hasFences() {
        return cutAcross != null;
    }

    public boolean hasOneWayFences() {
        return hasOneWayFences;
    }

    /** Whether one of the eight steps from an open cell is legal, and the step back too. */
    public boolean canStep(int x, int y, int dx, int dy) {
        if (!open.get(x + dx, y + dy) || (dx != 0 && dy != 0 && !(open.get(x + dx, y) && open.get(x, y + dy)))) {
            return false;
        }
        return !hasFences() || ((fenced(x, y, dx, dy) | fenced(x + dx, y + dy, -dx, -dy)) & 1) == 0;
    }

    /** The cells that have a fence on either of the sides that this step faces. */
    public long fenced(int x, int y, int dx, int dy) {
        return (dx == 0 || cutAcross == null ? 0 : cutAcross.bitsFrom(x + (dx >> 1), y))
                | (dy == 0 || cutDown == null ? 0 : cutDown.bitsFrom(x, y + (dy >> 1)));
    }

    /** The cells from which a step meets no wall, but has a fence beside it or in its way. */
    public long crossings(int x, int y, int dx, int dy) {
        long sides = open.bitsFrom(x + dx, y) & open.bitsFrom(x, y + dy);
        return open.bitsFrom(x, y) & open.bitsFrom(x + dx, y + dy) & sides & ~steps(x, y, dx, dy);
    }

    /** The cells from which one of the eight steps is legal, and the step back too. */
    public long steps(int x, int y, int dx, int dy) {
        return dx == 0 || dy == 0
                ? open.bitsFrom(x, y) & open.bitsFrom(x + dx, y + dy) & ~fenced(x, y, dx, dy)
                : eitherSide(x, y, dx, dy) & eitherSide(x + dx, y + dy, -dx, -dy);
    }

    /** The cells at which the corner of a wall or the end of a fence points from this diagonal. */
    public long corners(int x, int y, int dx, int dy) {
        return eitherSide(x, y, dx, dy) & ~eitherSide(x + dx, y + dy, -dx, -dy);
    }

    /** The cells from which both the straight steps beside a diagonal are legal. */
    private long eitherSide(int x, int y, int dx, int dy) {
        return steps(x, y, dx, 0) & steps(x, y, 0, dy);
    }

    private static boolean isStopped(Ground ground, Box box, int x, int y, int dx, int dy) {
        return (ground.stops(box.left() + x - 1, box.top() + y - 1) >> Stops.straight(dx, dy) & 1) != 0;
    }

    private IntList stoppedCells(Ground ground, Box box) {
        IntList cells = new IntList();
        open.forEach((x, y) -> {
            if (ground.stops(box.left() + x - 1, box.top() + y - 1) != 0) {
                cells.add(Cell.at(x, y));
            }
        });
        return cells;
    }
}
