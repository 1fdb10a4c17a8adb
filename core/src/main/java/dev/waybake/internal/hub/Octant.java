package dev.waybake.internal.hub;

import dev.waybake.internal.space.Cell;

/** The eighth of the compass in which a way leaves a portal. Each of the eight steps has its own, and so has each leap. */
public final class Octant {
    public static final int COUNT = 8;

    /** A bit for each octant. */
    public static final int ALL = (1 << COUNT) - 1;

    private Octant() {}

    /** They count clockwise from east. The point may be {@link Layout#LINK}, which counts as east. */
    public static int of(int portal, int point) {
        if (point == Layout.LINK) {
            return 0;
        }
        int dx = Cell.x(point) - Cell.x(portal);
        int dy = Cell.y(point) - Cell.y(portal);
        boolean north = dy < 0 || (dy == 0 && dx < 0);
        int across = north ? -dx : dx;
        int down = north ? -dy : dy;
        return (north ? 4 : 0) + (across > 0 ? (down < across ? 0 : 1) : (down > -across ? 2 : 3));
    }
}
