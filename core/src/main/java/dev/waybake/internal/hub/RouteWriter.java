package dev.waybake.internal.hub;

import dev.waybake.internal.space.Adjacency;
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
    /** Whether stored points are the ends of straight lines of steps. */
    private final boolean freeLegs;

    private final int cheapest;
    /** Whether stored points are waypoints already, and so can go straight into the route. */
    private final boolean plain;

    private final IntList points = new IntList();

    /** Whether the route will have no walk that bends. */
    private boolean straight;

    RouteWriter(Adjacency adjacency, Layout layout) {
        this.adjacency = adjacency;
        freeLegs = layout.kind().hasFreeLegs();
        cheapest = layout.groundCost();
        rules = adjacency.rules();
        stepper = new Stepper(rules);
        plain = rules.walks() && adjacency.links().all().isEmpty();
    }

    /** The list to append points to; its last is the route's last waypoint. */
    public IntList begin(Waypoints out) {
        straight = out.isStraight() && (freeLegs || !rules.walks());
        if (plain) {
            return out.cells();
        }
        points.clear();
        points.add(out.last());
        return points;
    }

    public void finish(Waypoints out) {
        if (!plain) {
            convert(out);
        }
        if (straight) {
            out.markStraight();
        }
    }

    private void convert(Waypoints out) {
        int[] stored = points.array();
        for (int from = 1, size = points.size(); from < size; from += 2) {
            int link = from;
            while (link < size && stored[link] != Layout.LINK) {
                link++;
            }
            appendMoves(from, link, out);
            if (link < size) {
                out.add(stored[link + 1], adjacency.links().between(out.last(), stored[link + 1]));
            }
            from = link;
        }
    }

    /** Appends a run of the points that has no link. */
    private void appendMoves(int from, int until, Waypoints out) {
        if (freeLegs) {
            out.cells().addAll(points.array(), from, until - from);
            return;
        }
        for (int i = from; i < until; i++) {
            if (rules.moves() == Moves.CUSTOM) {
                out.add(points.get(i), Waypoints.JUMP);
            } else if (rules.moves() == Moves.KNIGHT) {
                stepper.appendLeaps(adjacency.ground(), cheapest, points.get(i), out);
            } else {
                out.walkTo(points.get(i));
            }
        }
    }
}
