package dev.waybake;

import java.util.Locale;

/** How a unit of {@link Traffic}, or a {@link Follower}, is getting on. */
public enum Progress {
    /** It is on its way, or waiting its turn. */
    MOVING,
    /** It is on its goal or, if others were there first, on the nearest free cell. */
    ARRIVED,
    /** No route leads to its goal. It sets off if an edit makes one. */
    UNREACHABLE,
    /** There is a route, but other units keep it from getting any nearer. It goes on trying. */
    STUCK,
    /** It holds its ground. */
    HOLDING;

    /** The name that the command line prints, such as {@code arrived}. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
