package dev.waybake;

import java.util.Locale;

/** How a query ended. Only {@link #FOUND} comes with a route, and that route is whole and a cheapest one. */
public enum Status {
    /** The route is in the caller's {@link Route}. */
    FOUND,
    /** Both ends are ground, but nothing joins them. */
    UNREACHABLE,
    /** The body cannot stand at the start. */
    START_BLOCKED,
    /** The body cannot stand at the goal. */
    GOAL_BLOCKED,
    /** An end is off the map. */
    OUTSIDE,
    /** No unseen route ends behind the target. */
    CANNOT_FLANK,
    /** A threat is near, and no cell within reach is safer than the start. */
    CORNERED,
    /** The search has used its work budget, and can be resumed. */
    SEARCHING;

    /** The name that the command line prints, such as {@code start-blocked}. */
    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
