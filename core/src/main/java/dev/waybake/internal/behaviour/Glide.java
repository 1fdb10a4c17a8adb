package dev.waybake.internal.behaviour;

import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.Rules;
import dev.waybake.internal.space.Waypoints;
import dev.waybake.map.Corners;
import dev.waybake.map.Costs;
import dev.waybake.map.Link;
import org.jspecify.annotations.Nullable;

/**
 * A position, in fine coordinates, that moves along points. It goes in <em>strides</em>: a jump, a link, or a piece of a straight leg
 * that is one step long. Time is counted in cost.
 */
public final class Glide {
    /** A stride between two hexagons may clip a third, so it is looked at in this many places. */
    private static final int LOOKS = 64;

    private final Walker walker;
    private final Plane plane;

    /** Whether its walks are lines at any angle, rather than steps. */
    private boolean smooth;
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
        plane = walker.plane();
    }

    /** Stands on a cell. */
    public void put(int cell) {
        toX = plane.fineX(cell);
        toY = plane.fineY(cell);
        stride(toX, toY, Waypoints.WALK, null);
    }

    /** Between strides, turns to new points, the first of which is {@link #cell}. */
    public void restart(boolean atAnyAngle) {
        smooth = atAnyAngle;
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
        if (point == 0 && isOffCentre(toX, toY) && !(leg < points.count() && canCutTo(points))) {
            stride(plane.fineX(cell()), plane.fineY(cell()), Waypoints.WALK, null);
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
        if (!smooth && share < 1) {
            // On hexagons a leg of steps is no straight line.
            to = from + strides * (Cell.toward(from, to) - from);
            share = 1;
        }
        stride(
                between(plane.fineX(from), plane.fineX(to), share),
                between(plane.fineY(from), plane.fineY(to), share),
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

    /**
     * If a wall or a fence now bars the rest of the stride, it heads for the centre of its cell or, failing that, for where the stride
     * began. It says whether it does.
     */
    public boolean shunWall() {
        if (isBetweenStrides() || (fits(toX, toY) && !isFenced())) {
            return false;
        }
        int here = here();
        if (kind < Waypoints.JUMP && walker.ground(here) != Costs.WALL) {
            toX = x();
            toY = y();
            stride(plane.fineX(here), plane.fineY(here), Waypoints.WALK, null);
            return true;
        }
        if (!fits(fromX, fromY)) {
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
        return plane.nearest(toX, toY);
    }

    /** The cell that it is nearest to now. */
    public int here() {
        return plane.nearest(x(), y());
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
            Rules rules = walker.rules();
            double ground = (double) rules.ends(walker.ground(from), walker.ground(cell())) / 2 / Costs.ONE;
            boolean diagonal = !smooth && !plane.isHexagonal() && Math.abs(dx()) == 1 && Math.abs(dy()) == 1;
            duration = ground
                    * (diagonal ? (double) rules.diagonal() / (double) rules.straight() : plane.length(dx(), dy()));
        }
    }

    /** A stride ends on the line between two neighbours, so the body there stands on at most two places, which no fence may part. */
    private boolean fits(double x, double y) {
        int cell = plane.nearest(x, y);
        double offX = x - plane.fineX(cell);
        double offY = y - plane.fineY(cell);
        double off = plane.length(offX, offY);
        int other = off == 0 ? cell : plane.nearest(plane.fineX(cell) + offX / off, plane.fineY(cell) + offY / off);
        return walker.ground(cell) != Costs.WALL
                && walker.ground(other) != Costs.WALL
                && !(walker.isFenced(cell, other) && walker.isFenced(other, cell));
    }

    /** Whether a fence lies between where it is and the end of a stride. One who cuts corners may pass the end of one. */
    private boolean isFenced() {
        boolean cuts =
                walker.rules().corners() != Corners.NEVER && !isOffCentre(fromX, fromY) && !isOffCentre(toX, toY);
        int looks = plane.isHexagonal() ? LOOKS : 1;
        int cell = here();
        for (int look = 1;
                look <= looks && kind < Waypoints.JUMP && walker.map().hasFences();
                look++) {
            double share = look / (double) looks;
            int next = plane.nearest(between(x(), toX, share), between(y(), toY, share));
            if (Fences.stopBody(walker.map(), cell, next, !cuts)) {
                return true;
            }
            cell = next;
        }
        return false;
    }

    private boolean isOffCentre(double x, double y) {
        int cell = plane.nearest(x, y);
        return x != plane.fineX(cell) || y != plane.fineY(cell);
    }

    /** Whether it can join the first leg without going to the centre of its cell, which would be a visible jerk. */
    private boolean canCutTo(Waypoints points) {
        int left = Cell.x(cell()) - 1;
        int top = Cell.y(cell()) - 1;
        boolean open =
                smooth && points.leg(1) == Waypoints.WALK && !walker.map().hasSpecialSteps(left, top, 3, 3);
        for (int i = 0; i < 9 && open; i++) {
            open = walker.map().cost(left + i % 3, top + i / 3) != Costs.WALL
                    && !Fences.adjoin(walker.map(), left + i % 3, top + i / 3);
        }
        return open;
    }

    private int stridesOf(Waypoints points, int leg) {
        if (leg >= points.count()) {
            return -1;
        }
        return points.leg(leg) >= Waypoints.JUMP ? 1 : plane.steps(points.cell(leg - 1), points.cell(leg));
    }

    private static double between(double from, double to, double share) {
        double exact = from + (to - from) * share;
        return Math.abs(exact - Math.rint(exact)) < 1e-9 ? Math.rint(exact) : exact;
    }
}
