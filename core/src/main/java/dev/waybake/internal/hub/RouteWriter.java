package dev.waybake.internal.hub;

import dev.waybake.internal.space.Adjacency;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.Rules;
import dev.waybake.internal.space.Stepper;
import dev.waybake.internal.space.Waypoints;
import dev.waybake.internal.util.IntList;
import dev.waybake.map.Moves;

/** Turns the points that tables store into a route's legs: links are named and leaps are filled. */
public final class RouteWriter {
    private final Adjacency adjacency;
    private final Rules rules;
    private final Stepper stepper;
    private final boolean freeLegs;
    /** Whether stored points are waypoints already, and so can go straight into the route. */
    private final boolean plain;

    private final IntList points = new IntList();
    private final IntList lastLegs = new IntList();

    RouteWriter(Adjacency adjacency, boolean freeLegs) {
        this.adjacency = adjacency;
        this.freeLegs = freeLegs;
        rules = adjacency.rules();
        stepper = new Stepper(rules);
        plain = rules.walks() && adjacency.links().all().isEmpty();
    }

    /** The list to append points to; its last is the route's last waypoint. */
    public IntList begin(Waypoints out) {
        if (plain) {
            return out.cells();
        }
        points.clear();
        points.add(out.last());
        return points;
    }

    /** The list for the way back from a goal, which begins with that goal. */
    public IntList beginLastLegs(int goal) {
        lastLegs.clear();
        lastLegs.add(goal);
        return lastLegs;
    }

    /** Appends the last legs, goal last, to points that end at the same hub as they do. */
    public void joinLastLegs(IntList toHub) {
        int hub = toHub.size() - 1;
        int count = lastLegs.size();
        toHub.resize(hub + count);
        int[] joined = toHub.array();
        int[] back = lastLegs.array();
        for (int i = 0; i < count; i++) {
            joined[hub + i] = back[count - 1 - i];
        }
    }

    public void finish(Waypoints out) {
        if (!plain) {
            convert(out);
        }
    }

    private void convert(Waypoints out) {
        for (int i = 1; i < points.size(); i++) {
            int point = points.get(i);
            if (point == Layout.LINK) {
                int end = points.get(++i);
                out.add(end, adjacency.links().between(out.last(), end));
            } else if (freeLegs) {
                out.add(point);
            } else if (rules.moves() == Moves.CUSTOM) {
                out.add(point, Waypoints.JUMP);
            } else if (rules.moves() == Moves.KNIGHT) {
                leap(point, out);
            } else {
                out.walkTo(point);
            }
        }
    }

    /** Between two stored points a knight repeats one leap. */
    private void leap(int to, Waypoints out) {
        int dx = Cell.x(to) - Cell.x(out.last());
        int dy = Cell.y(to) - Cell.y(out.last());
        int leaps = Math.min(Math.abs(dx), Math.abs(dy));
        int move = 0;
        while (rules.dx(move) * leaps != dx || rules.dy(move) * leaps != dy) {
            move++;
        }
        for (int i = 0; i < leaps; i++) {
            stepper.append(adjacency.ground(), move, out);
        }
    }
}
