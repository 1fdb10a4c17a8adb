package dev.waybake.internal.behaviour;

import dev.waybake.internal.space.Rules;
import dev.waybake.internal.space.Waypoints;

/** Puts a walk's steps in the order that keeps closest to straight lines, at no more cost. */
public final class Straightener {
    private final Walker walker;
    private final Spine spine;

    public Straightener(Walker walker) {
        this.walker = walker;
        spine = new Spine(walker, 2);
    }

    /** Rewrites a route and returns its cost; or else {@link Rules#NEVER}, if it has leaps or jumps or cannot be walked. */
    public long straighten(Waypoints route) {
        for (int i = 1; i < route.count(); i++) {
            if (route.leg(i) != Waypoints.WALK && route.leg(i) != Waypoints.LINK) {
                return Rules.NEVER;
            }
        }
        Trail trail = spine.read(route);
        if (!trail.isWhole()) {
            return Rules.NEVER;
        }
        int start = 0;
        while (start < trail.size()) {
            start = spine.straightenRun(start) + 1;
        }
        route.clear();
        route.add(trail.cell(0));
        long cost = 0;
        for (int i = 1; i < trail.size(); i++) {
            cost += walker.edges().append(trail.cell(i), route);
        }
        return cost;
    }
}
