package dev.waybake.internal.behaviour;

import dev.waybake.internal.search.CellSearch;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.Rules;
import dev.waybake.internal.space.Waypoints;
import java.util.Random;

/** A seeded walk that tends to keep its heading, and goes on until its budget pays for no further move. */
public final class Wander {
    /** Enough for half the greatest budget on the cheapest ground; it stops only custom moves of tiny length. */
    private static final int MOST_MOVES = 1 << 23;

    /** The weight of turning right round, against 256 for going straight on. */
    private static final double TURN_BACK = 0.01;

    private final Walker walker;
    private final Range home;

    private final Waypoints wayHome = new Waypoints();
    private final Trail trail = new Trail();
    /** Its sequence is laid down by the Java specification. */
    private final Random random = new Random(0);

    /** The last move, as a fine offset. */
    private int headingX;

    private int headingY;
    private double weights;

    public Wander(Walker walker) {
        this.walker = walker;
        home = new Range(walker);
    }

    /** The range that it keeps within. */
    public Range home() {
        return home;
    }

    /** Appends the waypoints that follow {@code from}, and returns the cost, or NEVER if there is no way home. */
    public long route(int from, long budget, long seed, boolean hopping, Waypoints out) {
        // Random's first numbers are nearly the same for seeds that are close together.
        long spread = seed * 0x9E3779B97F4A7C15L;
        random.setSeed(spread ^ spread >>> 29);
        headingX = 0;
        headingY = 0;
        long spent = headHome(from, budget, out);
        if (spent >= Rules.NEVER || !isAtHome(out.last(), 0, 0)) {
            return spent;
        }
        for (int moves = 0; moves < MOST_MOVES; moves++) {
            long cost = hopping && !walker.isKnight() ? hop(budget - spent, out) : Rules.NEVER;
            cost = cost < Rules.NEVER ? cost : step(budget - spent, out);
            if (cost >= Rules.NEVER) {
                break;
            }
            spent += cost;
        }
        return 2 * spent > budget ? spent : strikeOut(from, budget, spent, out);
    }

    private long headHome(int from, long budget, Waypoints out) {
        wayHome.clear();
        wayHome.add(from);
        if (!home.contains(from) && walker.search().aim(home).routeFrom(from, wayHome) >= Rules.NEVER) {
            return Rules.NEVER;
        }
        trail.read(walker, wayHome);
        long spent = 0;
        for (int i = 1; i < trail.size() && trail.cost(i) <= budget; i++) {
            if (trail.leg(i) != Waypoints.MID_LEAP) {
                spent += walker.edges().append(trail.cell(i), out);
            }
        }
        return spent;
    }

    /** Appends one of the walker's own moves and returns its cost, or NEVER if none can be made. */
    private long step(long budget, Waypoints out) {
        Rules rules = walker.rules();
        int from = out.last();
        int chosen = -1;
        weights = 0;
        for (int move = 0; move < rules.count(); move++) {
            int dx = rules.dx(move);
            int dy = rules.dy(move);
            boolean homely = walker.isKnight() ? leapsAtHome(from, dx, dy) : isAtHome(from, dx, dy);
            if (homely && costOf(from, move) <= budget && draws(from, dx, dy)) {
                chosen = move;
            }
        }
        if (chosen < 0) {
            return Rules.NEVER;
        }
        headingX = walker.plane().across(from, from + rules.offset(chosen));
        headingY = walker.plane().down(from, from + rules.offset(chosen));
        // It makes the move even where a link to that cell is cheaper, since a free one would never use up the budget.
        walker.edges().appendMove(chosen, out);
        return walker.moveCost(from, rules.dx(chosen), rules.dy(chosen));
    }

    /** Of two custom moves by one offset, each is drawn at its own cost. */
    private long costOf(int from, int move) {
        Rules rules = walker.rules();
        return rules.walks()
                ? walker.moveCost(from, rules.dx(move), rules.dy(move))
                : walker.edges().moveCost(from, move);
    }

    /** Appends a leap and returns its cost, or NEVER if none fits. */
    private long hop(long budget, Waypoints out) {
        int from = out.last();
        int chosen = -1;
        int chosenOrder = 0;
        weights = 0;
        for (int leap = 0; leap < Leaps.COUNT; leap++) {
            int order = 0;
            while (order < Leaps.STEPS && Leaps.cost(walker, from, leap, order) > budget) {
                order++;
            }
            if (order < Leaps.STEPS
                    && leapsAtHome(from, Leaps.dx(leap), Leaps.dy(leap))
                    && draws(from, Leaps.dx(leap), Leaps.dy(leap))) {
                chosen = leap;
                chosenOrder = order;
            }
        }
        if (chosen < 0) {
            return Rules.NEVER;
        }
        headingX = Leaps.dx(chosen);
        headingY = Leaps.dy(chosen);
        Leaps.append(walker, chosen, chosenOrder, out);
        return Leaps.cost(walker, from, chosen, chosenOrder);
    }

    /** Whether this move replaces the choice so far, so that each ends up chosen in proportion to its weight. */
    private boolean draws(int from, int columns, int rows) {
        Plane plane = walker.plane();
        int dx = plane.across(from, from + Cell.offset(columns, rows));
        int dy = plane.down(from, from + Cell.offset(columns, rows));
        double lengths = Math.sqrt((double) (plane.square(dx, dy) * plane.square(headingX, headingY)));
        double weight = lengths == 0 ? 1 : 1 + (double) plane.dot(dx, dy, headingX, headingY) / 4 / lengths;
        weight *= weight;
        weight *= weight;
        weight = weight * weight + TURN_BACK;
        weights += weight;
        return random.nextDouble() * weights < weight;
    }

    /** A ledge or dear ground ended the walk early, so this goes straight to a cell that is far enough, if any is. */
    private long strikeOut(int from, long budget, long spent, Waypoints out) {
        CellSearch room = walker.search().flood();
        room.begin(false);
        room.addSource(from, 0);
        room.growTo(budget);
        int first = random.nextInt(room.count());
        for (int i = 0; i < room.count(); i++) {
            int rank = (first + i) % room.count();
            long cost = room.label(rank);
            if (cost <= budget && cost > spent && 2 * cost >= budget && staysHome(room, room.cell(rank))) {
                out.truncate(1);
                return room.appendWayTo(room.cell(rank), out);
            }
        }
        return spent;
    }

    private boolean staysHome(CellSearch room, int end) {
        for (int cell = end; room.parent(cell) != Cell.NONE; cell = room.parent(cell)) {
            int before = room.parent(cell);
            if (!isAtHome(cell, 0, 0)
                    || (walker.isKnight()
                            && !leapsAtHome(before, Cell.x(cell) - Cell.x(before), Cell.y(cell) - Cell.y(before)))) {
                return false;
            }
        }
        return true;
    }

    /** Home is convex, so it holds every small step if it holds the corners of the leap's rectangle. */
    private boolean leapsAtHome(int from, int dx, int dy) {
        return isAtHome(from, dx, dy) && isAtHome(from, dx, 0) && isAtHome(from, 0, dy);
    }

    private boolean isAtHome(int from, int dx, int dy) {
        return home.isNear(Cell.x(from) + dx, Cell.y(from) + dy);
    }
}
