package dev.waybake.internal.behaviour;

import dev.waybake.internal.edit.CellSet;
import dev.waybake.internal.router.DistanceField;
import dev.waybake.internal.search.GoalList;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.Rules;
import dev.waybake.internal.space.Waypoints;
import dev.waybake.internal.util.IntIndex;
import dev.waybake.map.Costs;

/** Finds where an NPC can get ahead of a target whose route is known: on that route, or hidden beside it. */
public final class Interception {
    /** Times that differ by less than this share are the same, but for rounding. */
    private static final double TIE = 1e-12;

    /** Most places are seen from the last few cells before them, which is quicker to learn than their distance. */
    private static final int RECENT = 8;

    private final Walker runner;
    private final Walker target;
    private final Sight sight = new Sight();
    private final Trail trail = new Trail();
    /** The cells on the trail, and those that the target has seen so far. */
    private final CellSet exposed = new CellSet();

    private final IntIndex anchors = new IntIndex();
    private final GoalList start;
    private double pace;

    public Interception(Walker runner, Walker target) {
        this.runner = runner;
        this.target = target;
        start = runner.newGoals();
    }

    /** Takes the target's route, and the NPC's speed as a multiple of the target's. */
    public void begin(Waypoints route, double speedRatio) {
        trail.read(target, route);
        pace = speedRatio;
    }

    /** Where the NPC stands on the earliest cell of the route that it reaches no later than the target, or {@link Cell#NONE}. */
    public int intercept(int from) {
        DistanceField distances = distancesFrom(from);
        long least = 0;
        for (int i = 0; i < trail.size(); i++) {
            int cell = trail.cell(i);
            // A cell is no nearer than the one before, less the step back, so most need no look-up.
            long back = i == 0 ? Rules.NEVER : runner.moveCost(cell, trail.cell(i - 1));
            least = back >= Rules.NEVER ? 0 : least >= Rules.NEVER ? least : Math.max(0, least - back);
            if (runner.ground(cell) == Costs.WALL) {
                int anchor = nearestOver(i, distances);
                if (anchor != Cell.NONE) {
                    return anchor;
                }
            } else if (isWithin(least, i, 1 + TIE)) {
                least = distances.distance(cell, limit(i));
                if (isWithin(least, i, 1 + TIE)) {
                    return cell;
                }
            }
        }
        return Cell.NONE;
    }

    /** The nearest hiding place beside the earliest cell of the route that has one, or {@link Cell#NONE}. */
    public int ambush(int from, int eye, View view) {
        DistanceField distances = distancesFrom(from);
        exposed.clear();
        for (int i = 0; i < trail.size(); i++) {
            exposed.add(trail.cell(i));
        }
        int size = runner.size();
        int best = Cell.NONE;
        long least = Rules.NEVER;
        for (int i = 1; i < trail.size() && best == Cell.NONE; i++) {
            int cell = trail.cell(i);
            long limit = limit(i);
            if (trail.cost(i) == 0 || distances.leastAround(cell, size) > limit) {
                continue;
            }
            for (int y = Math.max(0, Cell.y(cell) - size); y <= Cell.y(cell) + 1; y++) {
                for (int x = Math.max(0, Cell.x(cell) - size); x <= Cell.x(cell) + 1; x++) {
                    int hide = Cell.at(x, y);
                    if (mayHide(hide, i, eye, view) && distances.least(hide) <= limit && touches(hide, cell)) {
                        long distance = distances.distance(hide, limit);
                        if (distance < least && isWithin(distance, i, 1 - TIE) && isUnseen(hide, 1, i, eye, view)) {
                            least = distance;
                            best = hide;
                        }
                    }
                }
            }
        }
        return best;
    }

    /** A large body may not fit at a cell of the route, but still cover it. Returns the nearest such place in time. */
    private int nearestOver(int index, DistanceField distances) {
        anchors.clear();
        runner.addAnchorsOver(Cell.x(trail.cell(index)), Cell.y(trail.cell(index)), anchors);
        int best = Cell.NONE;
        long least = Rules.NEVER;
        for (int i = 0; i < anchors.size(); i++) {
            long distance = distances.distance(anchors.key(i), limit(index));
            if (distance < least && isWithin(distance, index, 1 + TIE)) {
                least = distance;
                best = anchors.key(i);
            }
        }
        return best;
    }

    private DistanceField distancesFrom(int from) {
        DistanceField distances = runner.search().field();
        distances.aim(start.only(from), false, 0);
        return distances;
    }

    /** No farther than this can the NPC go before the target reaches a cell of its route. */
    private long limit(int index) {
        return runner.units(target.rules().toCost(trail.cost(index)) * pace * (1 + 2 * TIE)) + 1;
    }

    /** Whether the NPC covers a distance in this share of the time that the target takes to a cell of its route. */
    private boolean isWithin(long distance, int index, double share) {
        return distance < Rules.NEVER
                && runner.rules().toCost(distance) / pace <= target.rules().toCost(trail.cost(index)) * share;
    }

    /** The quick tests, which rule out nearly every place beside a cell of the route. */
    private boolean mayHide(int hide, int index, int eye, View view) {
        return !Geometry.covers(hide, runner.size(), exposed)
                && runner.ground(hide) != Costs.WALL
                && isUnseen(hide, Math.max(1, index - RECENT), index, eye, view);
    }

    private boolean touches(int hide, int cell) {
        for (int j = 0; j < runner.size(); j++) {
            for (int i = 0; i < runner.size(); i++) {
                if (Geometry.touches(target.map(), cell, Cell.x(hide) + i, Cell.y(hide) + j)) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean isUnseen(int hide, int since, int before, int eye, View view) {
        for (int j = 0; j < runner.size(); j++) {
            for (int i = 0; i < runner.size(); i++) {
                if (isSeen(hide + Cell.offset(i, j), since, before, eye, view)) {
                    exposed.add(hide + Cell.offset(i, j));
                    return false;
                }
            }
        }
        return true;
    }

    /** Whether the target sees a cell now, or from a stretch of its route, facing as it last stepped. */
    private boolean isSeen(int cell, int since, int before, int eye, View view) {
        Plane plane = target.plane();
        for (int i = before - 1; i >= since; i--) {
            int here = trail.cell(i);
            double alongX = plane.trueX(plane.across(trail.cell(i - 1), here));
            double alongY = plane.trueY(plane.down(trail.cell(i - 1), here));
            if (view.coversFacing(plane, alongX, alongY, plane.across(here, cell), plane.down(here, cell))
                    && sight.joins(target.map(), here, cell)) {
                return true;
            }
        }
        return view.covers(plane, plane.across(eye, cell), plane.down(eye, cell))
                && sight.joins(target.map(), eye, cell);
    }
}
