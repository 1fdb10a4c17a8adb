package dev.waybake.internal.space;

import dev.waybake.map.Costs;
import dev.waybake.map.Moves;
import org.jspecify.annotations.Nullable;

/** Prices single moves on any {@link Ground}. It holds scratch, so each thread needs its own. */
public final class Stepper {
    private final Rules rules;
    private final int stride;
    private final int centre;
    private final int[] window;
    private final byte[] stopsWindow;
    /** That window, if the ground that was last read has stops. */
    private byte @Nullable [] stops;

    public Stepper(Rules rules) {
        this.rules = rules;
        stride = 2 * rules.reach() + 1;
        centre = rules.reach() * (stride + 1);
        window = new int[stride * stride];
        stopsWindow = new byte[window.length];
    }

    /** The cost of one move from this cell, or {@link Rules#NEVER}. */
    public long cost(Ground ground, int x, int y, int move) {
        read(ground, x, y, move);
        return window[centre] == Costs.WALL ? Rules.NEVER : rules.cost(move, window, stops, centre, stride);
    }

    /** Fills {@code out} with the cost of each move from this cell. */
    public void costsFrom(Ground ground, int x, int y, long[] out) {
        if (rules.moves() == Moves.CUSTOM) {
            for (int move = 0; move < rules.count(); move++) {
                out[move] = cost(ground, x, y, move);
            }
            return;
        }
        int reach = rules.reach();
        copy(ground, x, y, -reach, -reach, reach, reach);
        for (int move = 0; move < rules.count(); move++) {
            out[move] = window[centre] == Costs.WALL ? Rules.NEVER : rules.cost(move, window, stops, centre, stride);
        }
    }

    /** Appends one legal move from the last waypoint, in the form that routes give it. */
    public void append(Ground ground, int move, Waypoints out) {
        int from = out.last();
        int dx = rules.dx(move);
        int dy = rules.dy(move);
        int to = from + Cell.offset(dx, dy);
        if (rules.moves() == Moves.CUSTOM) {
            out.add(to, Waypoints.JUMP);
        } else if (rules.moves() == Moves.KNIGHT) {
            appendLeaps(ground, Costs.WALL, to, out);
        } else {
            out.walkTo(to);
        }
    }

    /**
     * Appends the legal leaps, all the same, from the last waypoint to a cell.
     *
     * @param cheapest a cost that no ground is below, or {@link Costs#WALL} if none is known
     */
    public void appendLeaps(Ground ground, int cheapest, int to, Waypoints out) {
        int x = Cell.x(out.last());
        int y = Cell.y(out.last());
        int across = Cell.x(to) - x;
        int down = Cell.y(to) - y;
        int wide = Math.abs(down) - Math.abs(across) >> 31;
        int aheadX = Integer.signum(across) & wide;
        int aheadY = Integer.signum(down) & ~wide;
        int asideX = Integer.signum(across) & ~wide;
        int asideY = Integer.signum(down) & wide;
        int dx = 2 * aheadX + asideX;
        int dy = 2 * aheadY + asideY;
        for (; Cell.at(x, y) != to; x += dx, y += dy) {
            int sideways = 0;
            if (ground.hasStops()) {
                copy(ground, x, y, Math.min(dx, 0), Math.min(dy, 0), Math.max(dx, 0), Math.max(dy, 0));
                sideways = LeapOrder.sidewaysStep(dx, dy, window, stops, centre, stride);
            } else {
                int side = ground.cost(x + asideX, y + asideY);
                int middle = ground.cost(x + asideX + aheadX, y + asideY + aheadY);
                if (cheapest == Costs.WALL || (side ^ cheapest | middle ^ cheapest) != 0) {
                    int front = ground.cost(x + aheadX, y + aheadY);
                    sideways = LeapOrder.sidewaysStep(side, middle, front, ground.cost(x + 2 * aheadX, y + 2 * aheadY));
                }
            }
            out.addLeap(Cell.offset(aheadX, aheadY), Cell.offset(asideX, asideY), sideways);
        }
    }

    private void read(Ground ground, int x, int y, int move) {
        int dx = rules.dx(move);
        int dy = rules.dy(move);
        if (rules.moves() == Moves.CUSTOM) {
            copy(ground, x, y, 0, 0, 0, 0);
            copy(ground, x, y, dx, dy, dx, dy);
        } else {
            copy(ground, x, y, Math.min(dx, 0), Math.min(dy, 0), Math.max(dx, 0), Math.max(dy, 0));
        }
    }

    private void copy(Ground ground, int x, int y, int left, int top, int right, int bottom) {
        for (int j = top; j <= bottom; j++) {
            for (int i = left; i <= right; i++) {
                window[centre + j * stride + i] = ground.cost(x + i, y + j);
            }
        }
        stops = ground.hasStops() ? stopsWindow : null;
        for (int j = top; j <= bottom && stops != null; j++) {
            for (int i = left; i <= right; i++) {
                stopsWindow[centre + j * stride + i] = (byte) ground.stops(x + i, y + j);
            }
        }
    }
}
