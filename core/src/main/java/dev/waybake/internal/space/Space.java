package dev.waybake.internal.space;

/**
 * Cells and their steps, whatever their shape: all that a search needs to be exact. An <em>edge</em> is a legal move or
 * link. Each listing replaces the one before, so each thread needs its own.
 */
public interface Space {
    /** Lists the edges that leave a cell or, if {@code entering}, arrive at it, and returns their number. */
    int list(int cell, boolean entering);

    /** The other end of a listed edge. */
    int cell(int edge);

    /** The cost of a listed edge, in units. */
    long cost(int edge);

    boolean isLink(int edge);

    /** Appends the cheapest edge from the last waypoint to a cell and returns its cost. It leaves the listing alone. */
    long append(int to, Waypoints out);

    default int outOf(int cell) {
        return list(cell, false);
    }

    default int into(int cell) {
        return list(cell, true);
    }
}
