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
            appendLeap(ground, dx, dy, out);
        } else {
            out.walkTo(to);
        }
    }

    /**
     * Appends the legal leaps, all the same, from the last waypoint to a cell.
     *
     * @param cheapest a cost that no ground is below
     */
    public void appendLeaps(BakedGround ground, int cheapest, int to, Waypoints out) {
        int across = Cell.x(to) - Cell.x(out.last());
        int down = Cell.y(to) - Cell.y(out.last());
        int leaps = Math.min(Math.abs(across), Math.abs(down));
        if (leaps == 0) {
            return;
        }
        int dx = across / leaps;
        int dy = down / leaps;
        int ahead = Cell.offset(dx / 2, dy / 2);
        int aside = Cell.offset(dx, dy) - 2 * ahead;
        while (leaps > 0) {
            int plain = ground.hasStops() ? 0 : plainLeaps(ground, cheapest, out.last() + aside, ahead, aside, leaps);
            out.addLeaps(ahead, aside, plain);
            leaps -= plain;
            if (leaps > 0) {
                appendLeap(ground, dx, dy, out);
                leaps--;
            }
        }
    }

    /** How many leaps in a row pass only the cheapest ground if they step aside first, which no other order beats. */
    private static int plainLeaps(BakedGround ground, int cheapest, int firstSide, int ahead, int aside, int most) {
        int leaps = 0;
        for (int side = firstSide; leaps != most; side += 2 * ahead + aside) {
            if (costAt(ground, side) != cheapest || costAt(ground, side + ahead) != cheapest) {
                break;
            }
            leaps++;
        }
        return leaps;
    }

    private void appendLeap(Ground ground, int dx, int dy, Waypoints out) {
        int from = out.last();
        int ahead = Cell.offset(dx / 2, dy / 2);
        int aside = Cell.offset(dx, dy) - 2 * ahead;
        int sideways;
        if (ground.hasStops()) {
            copyBetween(ground, Cell.x(from), Cell.y(from), dx, dy);
            sideways = LeapOrder.sidewaysStep(dx, dy, window, stops, centre, stride);
        } else {
            sideways = LeapOrder.sidewaysStep(
                    costAt(ground, from + aside),
                    costAt(ground, from + aside + ahead),
                    costAt(ground, from + ahead),
                    costAt(ground, from + 2 * ahead));
        }
        if (sideways > 0) {
            out.add(from + sideways * ahead, Waypoints.MID_LEAP);
        }
        if (sideways < 2) {
            out.add(from + sideways * ahead + aside, Waypoints.MID_LEAP);
        }
        out.add(from + 2 * ahead + aside, Waypoints.LEAP);
    }

    private static int costAt(Ground ground, int cell) {
        return ground.cost(Cell.x(cell), Cell.y(cell));
    }

    private void read(Ground ground, int x, int y, int move) {
        int dx = rules.dx(move);
        int dy = rules.dy(move);
        if (rules.moves() == Moves.CUSTOM) {
            copy(ground, x, y, 0, 0, 0, 0);
            copy(ground, x, y, dx, dy, dx, dy);
        } else {
            copyBetween(ground, x, y, dx, dy);
        }
    }

    private void copyBetween(Ground ground, int x, int y, int dx, int dy) {
        copy(ground, x, y, Math.min(dx, 0), Math.min(dy, 0), Math.max(dx, 0), Math.max(dy, 0));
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
