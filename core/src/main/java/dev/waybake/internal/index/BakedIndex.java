package dev.waybake.internal.index;

import dev.waybake.internal.space.Waypoints;

/** An index of the map as it was baked, which can also guide a search of the edited map. */
public interface BakedIndex extends Index {
    /** As {@link #route}, but may stop once it has appended one move. */
    default long firstLeg(int from, int to, Waypoints out) {
        return route(from, to, out);
    }

    /** Forgets the goals. */
    void clearGoals();

    /**
     * Adds a goal at which {@code extra} more is to pay. The extra is rounded down to what the tables can count, so it
     * is exact if it is 0 or a baked distance, and else gives a lower bound.
     */
    void addGoal(int goal, long extra);

    /** The same value as {@link #distanceFrom}, for callers that ask it of many cells near each other. */
    long estimateFrom(int from);

    /** What the last answer counted to break ties: its free links, and the steps that lose to others of the same cost. */
    int slivers();
}
