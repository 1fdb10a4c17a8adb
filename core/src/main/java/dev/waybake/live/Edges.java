package dev.waybake.live;

import dev.waybake.rules.Waypoints;

/** Lists the legal moves and links at one cell of a live map. Each listing replaces the one before. */
public final class Edges {
    public Edges(LiveMap map) {}

    /** Lists the edges that leave a cell, and returns their number. */
    public int outOf(int cell) { throw new UnsupportedOperationException(); }

    /** Lists the edges that enter a cell, and returns their number. */
    public int into(int cell) { throw new UnsupportedOperationException(); }

    /** The other end of a listed edge. */
    public int cell(int edge) { throw new UnsupportedOperationException(); }

    /** The cost of a listed edge, in units. */
    public long cost(int edge) { throw new UnsupportedOperationException(); }

    /** The cost of one move from a cell, or {@code Rules.NEVER}. It leaves the listing alone. */
    public long moveCost(int from, int move) { throw new UnsupportedOperationException(); }

    /** Appends the cheapest edge from the last waypoint to a cell, and returns its cost. It leaves the listing alone. */
    public long append(int to, Waypoints out) { throw new UnsupportedOperationException(); }
}
