package dev.waybake.internal.behaviour;

import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.Rules;
import dev.waybake.internal.space.Waypoints;
import dev.waybake.internal.util.IntList;

/**
 * Pulls a route's walks taut. Each stretch over ground of one cost is pulled by itself, and only across ground that is
 * no dearer; leaps, jumps and links stay as they are.
 */
public final class Smoother {
    private final Walker walker;
    private final Plane plane;
    private final Line line;
    /** The ends and the turns of the stretch being read. */
    private final IntList turns = new IntList();

    public Smoother(Walker walker) {
        this.walker = walker;
        plane = walker.plane();
        line = new Line(walker);
    }

    /** Appends to an empty list the points between which the NPC goes in straight lines. */
    public void smooth(Waypoints route, Waypoints out) {
        read(route, true, out);
    }

    /** The same, but keeps to the route's own steps. */
    public void trace(Waypoints route, Waypoints out) {
        read(route, false, out);
    }

    private void read(Waypoints route, boolean pulling, Waypoints out) {
        if (route.count() == 0) {
            return;
        }
        out.add(route.cell(0));
        restart(route.cell(0));
        for (int i = 1; i < route.count(); i++) {
            if (route.leg(i) == Waypoints.WALK) {
                walk(route.cell(i), pulling, out);
            } else {
                flush(out);
                out.append(route, i, i + 1);
                restart(route.cell(i));
            }
        }
        flush(out);
    }

    /** Whether the body can still slide along each line of a smoothed route, from this point on. */
    public boolean isClear(Waypoints points, int first) {
        for (int i = first + 1; i < points.count(); i++) {
            if (points.leg(i) == Waypoints.WALK && !canCut(points.cell(i - 1), points.cell(i), Integer.MAX_VALUE)) {
                return false;
            }
        }
        return true;
    }

    private void walk(int to, boolean pulling, Waypoints out) {
        boolean even = pulling && !plane.isHexagonal() && walker.map().isFlat();
        int ground = walker.ground(turns.last());
        while (turns.last() != to) {
            int step = Cell.toward(turns.last(), to) - turns.last();
            int end = turns.last() + (plane.isHexagonal() ? 1 : stepsInLine(turns.last(), to)) * step;
            int reached = even ? end : turns.last();
            while (pulling && reached != end && walker.ground(reached + step) == ground) {
                reached += step;
            }
            if (reached != turns.last()) {
                extend(turns, reached, true);
            }
            if (reached != end) {
                flush(out);
                extend(out.cells(), reached + step, out.leg(out.count() - 1) == Waypoints.WALK);
                restart(reached + step);
                ground = walker.ground(reached + step);
            }
        }
    }

    /** The steps of a walk before it turns or ends. */
    private static int stepsInLine(int from, int to) {
        int slanted = Math.min(Math.abs(Cell.x(to) - Cell.x(from)), Math.abs(Cell.y(to) - Cell.y(from)));
        return slanted > 0 ? slanted : Cell.steps(from, to);
    }

    private void restart(int cell) {
        turns.clear();
        turns.add(cell);
    }

    private void flush(Waypoints out) {
        int count;
        do {
            count = turns.size();
            pull();
        } while (turns.size() < count);
        for (int i = 1; i < turns.size(); i++) {
            extend(out.cells(), turns.get(i), out.leg(out.count() - 1) == Waypoints.WALK);
        }
    }

    /** Drops the turns that a straight line can skip, looking ahead in strides that double and then halve. */
    private void pull() {
        int last = turns.size() - 1;
        int kept = 1;
        int anchor = 0;
        while (anchor < last) {
            int from = turns.get(anchor);
            int reached = anchor == 0 && last > 1 && canCut(from, turns.last()) ? last : anchor + 1;
            int stride = 1;
            while (reached + stride <= last && canCut(from, turns.get(reached + stride))) {
                reached += stride;
                stride *= 2;
            }
            for (stride /= 2; stride > 0; stride /= 2) {
                reached += reached + stride <= last && canCut(from, turns.get(reached + stride)) ? stride : 0;
            }
            turns.set(kept++, turns.get(reached));
            anchor = reached;
        }
        turns.resize(kept);
    }

    private boolean canCut(int from, int to) {
        return canCut(from, to, walker.ground(from));
    }

    private boolean canCut(int from, int to, int dearest) {
        int left = Math.min(Cell.x(from), Cell.x(to));
        int top = Math.min(Cell.y(from), Cell.y(to));
        int width = Math.abs(Cell.x(from) - Cell.x(to)) + 1;
        int height = Math.abs(Cell.y(from) - Cell.y(to)) + 1;
        int margin = plane.isHexagonal() ? 1 : 0;
        return from != to
                && Slide.isClear(walker, from, to, dearest)
                && (!walker.map().hasSpecialSteps(left - margin, top - margin, width + 2 * margin, height + 2 * margin)
                        || line.walk(from, to, Rules.NEVER - 1) < Rules.NEVER);
    }

    /** Appends a point or, if it only carries the last line on and that line may change, moves the last point. */
    private void extend(IntList points, int to, boolean movable) {
        if (movable && points.size() > 1) {
            int from = points.get(points.size() - 2);
            int firstX = plane.across(from, points.last());
            int firstY = plane.down(from, points.last());
            int nextX = plane.across(points.last(), to);
            int nextY = plane.down(points.last(), to);
            int steps = plane.steps(from, points.last());
            boolean compass = plane.square(firstX, firstY) == (long) steps * steps
                    || (!plane.isHexagonal() && Math.abs(firstX) == Math.abs(firstY));
            if (compass && firstX * nextY == firstY * nextX && firstX * nextX + firstY * nextY > 0) {
                points.pop();
            }
        }
        points.add(to);
    }
}
