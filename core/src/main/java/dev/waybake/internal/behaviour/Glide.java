package dev.waybake.internal.behaviour;

import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.Waypoints;
import dev.waybake.map.Costs;
import dev.waybake.map.Link;
import org.jspecify.annotations.Nullable;

/**
 * A position, in cells, that moves along points. It goes in <em>strides</em>: a jump, a link, or a piece of a straight leg
 * that is one cell long on its longer axis. Time is counted in cost.
 */
public final class Glide {
    private final Walker walker;
    /** The leg that it is on ends at this point, and it has begun this many of that leg's strides. */
    private int point;

    private int strides;
    private double fromX;
    private double fromY;
    private double toX;
    private double toY;
    private double duration;
    private double elapsed;
    private int kind = Waypoints.WALK;
    private @Nullable Link link;

    public Glide(Walker walker) {
        this.walker = walker;
    }

    /** Stands on a cell. */
    public void put(int cell) {
        toX = Cell.x(cell);
        toY = Cell.y(cell);
        stride(toX, toY, Waypoints.WALK, null);
    }

    /** Between strides, turns to new points, the first of which is {@link #cell}. */
    public void restart() {
        point = 0;
        strides = 0;
        kind = Waypoints.WALK;
    }

    /** Begins the next stride, and says false if there is none. */
    public boolean next(Waypoints points) {
        if (point > 0 && strides == stridesOf(points, point)) {
            point++;
            strides = 0;
        }
        int leg = Math.max(1, point);
        if (point == 0 && isOffCentre() && !(leg < points.count() && canCutTo(points))) {
            stride(Cell.x(cell()), Cell.y(cell()), Waypoints.WALK, null);
            return true;
        }
        if (leg >= points.count()) {
            return false;
        }
        point = leg;
        double share = ++strides / (double) stridesOf(points, leg);
        int from = points.cell(leg - 1);
        int to = points.cell(leg);
        boolean endsLeap = points.leg(leg) == Waypoints.LEAP && share == 1;
        stride(
                between(Cell.x(from), Cell.x(to), share),
                between(Cell.y(from), Cell.y(to), share),
                points.leg(leg) == Waypoints.LEAP && !endsLeap ? Waypoints.MID_LEAP : points.leg(leg),
                points.link(leg));
        return true;
    }

    /** Goes on for at most this long, and returns the time that is left over. */
    public double advance(double time) {
        double spare = time - (duration - elapsed);
        elapsed = spare >= 0 ? duration : elapsed + time;
        if (spare >= 0 && link != null) {
            link = null;
            fromX = toX;
            fromY = toY;
        }
        return Math.max(0, spare);
    }

    public boolean isBetweenStrides() {
        return elapsed == duration && link == null;
    }

    /** Whether the stride ends inside a leap, where no route can start. */
    public boolean endsInLeap() {
        return kind == Waypoints.MID_LEAP;
    }

    /** Goes back to where the stride began, if a wall now stands where it would end, and says whether it does. */
    public boolean shunWall() {
        if (isBetweenStrides() || fits(toX, toY) || !fits(fromX, fromY)) {
            return false;
        }
        double x = fromX;
        double y = fromY;
        fromX = link == null ? toX : x;
        fromY = link == null ? toY : y;
        toX = x;
        toY = y;
        elapsed = link == null ? duration - elapsed : duration;
        link = null;
        kind = Waypoints.WALK;
        return true;
    }

    /** The last point that it has passed. */
    public int passed() {
        return Math.max(0, point - 1);
    }

    /** The cell on which the stride ends, or the nearest. */
    public int cell() {
        return Cell.at((int) Math.round(toX), (int) Math.round(toY));
    }

    public double x() {
        return between(fromX, toX, link == null ? share() : 0);
    }

    public double y() {
        return between(fromY, toY, link == null ? share() : 0);
    }

    public double dx() {
        return toX - fromX;
    }

    public double dy() {
        return toY - fromY;
    }

    public @Nullable Link link() {
        return link;
    }

    /** How much of the stride is done, from 0 to 1. */
    public double share() {
        return duration == 0 ? 1 : elapsed / duration;
    }

    private void stride(double x, double y, int leg, @Nullable Link taken) {
        int from = cell();
        fromX = toX;
        fromY = toY;
        toX = x;
        toY = y;
        kind = leg;
        link = taken;
        elapsed = 0;
        if (taken != null) {
            duration = taken.cost();
        } else if (leg == Waypoints.JUMP) {
            duration = walker.rules().toCost(walker.moveCost(from, cell()));
        } else {
            double ground = ((double) walker.ground(from) + walker.ground(cell())) / 2 / Costs.ONE;
            duration = Math.sqrt(dx() * dx() + dy() * dy()) * ground;
        }
    }

    /** A stride ends on a row or a column, so the body there overlaps at most two places. */
    private boolean fits(double x, double y) {
        return walker.map().cost((int) Math.floor(x), (int) Math.floor(y)) != Costs.WALL
                && walker.map().cost((int) Math.ceil(x), (int) Math.ceil(y)) != Costs.WALL;
    }

    private boolean isOffCentre() {
        return toX != Math.rint(toX) || toY != Math.rint(toY);
    }

    /** Whether it can join the first leg without going to the centre of its cell, which would be a visible jerk. */
    private boolean canCutTo(Waypoints points) {
        int left = Cell.x(cell()) - 1;
        int top = Cell.y(cell()) - 1;
        boolean open = points.leg(1) == Waypoints.WALK && !walker.map().hasSpecialSteps(left, top, 3, 3);
        for (int i = 0; i < 9 && open; i++) {
            open = walker.map().cost(left + i % 3, top + i / 3) != Costs.WALL;
        }
        return open;
    }

    private static int stridesOf(Waypoints points, int leg) {
        if (leg >= points.count()) {
            return -1;
        }
        return points.leg(leg) >= Waypoints.JUMP ? 1 : Cell.steps(points.cell(leg - 1), points.cell(leg));
    }

    private static double between(double from, double to, double share) {
        double exact = from + (to - from) * share;
        return Math.abs(exact - Math.rint(exact)) < 1e-9 ? Math.rint(exact) : exact;
    }
}
