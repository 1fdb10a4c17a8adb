package dev.waybake.internal.index.lattice;

import dev.waybake.internal.hub.Octant;

/**
 * The word before a cell's entries in an {@link EntryBlock}, which gives each cell fields no wider than it needs. An entry
 * holds, from the lowest bit: its onward octants, its portal less the cell's least, its waypoint's index, and its distance.
 */
final class EntryHead {
    static final int BITS = 40;

    /** Where the fields start. The reach comes first. */
    private static final int LEAST_PORTAL = 8;

    private static final int PORTAL_BITS = 24;
    private static final int WAYPOINT_BITS = 29;
    private static final int DISTANCE_BITS = 34;

    private EntryHead() {}

    static long of(int reach, int leastPortal, int mostPortal, int mostWaypoint, long mostDistance) {
        return reach
                | (long) leastPortal << LEAST_PORTAL
                | (long) Bits.widthOf(mostPortal - leastPortal) << PORTAL_BITS
                | (long) Bits.widthOf(mostWaypoint) << WAYPOINT_BITS
                | (long) Bits.widthOf(mostDistance) << DISTANCE_BITS;
    }

    static int reach(long head) {
        return field(head, 0, LEAST_PORTAL);
    }

    static int width(long head) {
        return distanceShift(head) + field(head, DISTANCE_BITS, BITS);
    }

    static int distanceShift(long head) {
        return waypointShift(head) + field(head, WAYPOINT_BITS, DISTANCE_BITS);
    }

    /** All of an entry but its distance. */
    static long pack(long head, int onward, int portal, int waypoint) {
        int offset = portal - field(head, LEAST_PORTAL, PORTAL_BITS);
        return (long) waypoint << waypointShift(head) | (long) offset << Octant.COUNT | onward;
    }

    static int portal(long head, long entry) {
        return field(head, LEAST_PORTAL, PORTAL_BITS) + field(entry, Octant.COUNT, waypointShift(head));
    }

    static int waypoint(long head, long entry) {
        return field(entry, waypointShift(head), distanceShift(head));
    }

    /** {@code bits} start at the entry's {@link #distanceShift}. */
    static long distance(long head, long bits) {
        return bits & ~(-1L << field(head, DISTANCE_BITS, BITS));
    }

    private static int waypointShift(long head) {
        return Octant.COUNT + field(head, PORTAL_BITS, WAYPOINT_BITS);
    }

    private static int field(long word, int from, int until) {
        return (int) (word >>> from) & ~(-1 << until - from);
    }
}
