package dev.waybake.internal.index.sector;

import dev.waybake.internal.live.LiveMap;
import dev.waybake.internal.live.LiveSpace;
import dev.waybake.internal.space.Bitboard;
import dev.waybake.internal.space.Cell;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One sector as the map now stands. Its <em>portals</em> are its rim, and then the ends of links inside that. */
final class LiveSector {
    private static final int[] NONE = {};

    final int index;
    /** Its top-left cell. */
    final int origin;
    /** The places of the portals that are not on the rim, in order. */
    int[] inner = NONE;

    int portals;
    /** A bit for each portal on which the body can stand, and for each that is an end of a link. */
    long[] open = {};

    long[] linked = {};
    /** The cost at each place, kept only for the landmarks' sake. */
    int[] costs = NONE;
    /** Likewise the stops, if there are any. */
    byte @Nullable [] stops;
    /** For each landmark that has been seeded here: the labels of its wave, one pointer nearer. */
    final int[][] potentials = new int[Landmarks.COUNT][];

    /** Whether a link or a forbidden move may start or end here. */
    boolean special;

    /** Its tables if they fit the map as it stands. */
    @Nullable
    SectorTables tables;
    /** The tables that were last built for it, which fit again if an edit is undone. */
    @Nullable
    SectorTables built;
    /** Whether its distances are too long for tables. */
    boolean tooDear;

    /** The last of its store's comparisons that read it, and whether the borrower then paid what the store does. */
    long compared;

    boolean costsTheSame;

    boolean changed;
    boolean wanted;

    private final SectorGrid grid;

    LiveSector(SectorGrid grid, int index) {
        this.grid = grid;
        this.index = index;
        origin = grid.origin(index);
    }

    /** The longs that hold a bit for each portal. */
    int words() {
        return (portals + Long.SIZE - 1) / Long.SIZE;
    }

    int placeOf(int cell) {
        return Cell.y(cell - origin) * grid.span + Cell.x(cell - origin);
    }

    int placeOfPortal(int portal) {
        return portal < grid.rim ? grid.rimY[portal] * grid.span + grid.rimX[portal] : inner[portal - grid.rim];
    }

    int cellOf(int portal) {
        if (portal < grid.rim) {
            return origin + Cell.at(grid.rimX[portal], grid.rimY[portal]);
        }
        return origin + Cell.at(inner[portal - grid.rim] % grid.span, inner[portal - grid.rim] / grid.span);
    }

    /** The portal at a place, or -1. */
    int portalAt(int place) {
        int portal = grid.rimAt[place];
        if (portal >= 0 || portals == grid.rim) {
            return portal;
        }
        int at = Arrays.binarySearch(inner, 0, portals - grid.rim, place);
        return at < 0 ? -1 : grid.rim + at;
    }

    /** Whether it needs no more building. */
    boolean isBuilt() {
        return tables != null || tooDear;
    }

    /** Finds its portals, given the cost at each place. */
    void readPortals(LiveMap map, LiveSpace space, int[] window) {
        special = map.hasSpecialSteps(Cell.x(origin), Cell.y(origin), grid.span, grid.span);
        portals = grid.rim;
        for (int place = 0; special && place < window.length; place++) {
            int cell = origin + Cell.at(place % grid.span, place / grid.span);
            if (grid.rimAt[place] < 0 && isLinkEnd(map, space, cell)) {
                inner = portals - grid.rim < inner.length ? inner : Arrays.copyOf(inner, inner.length + Long.SIZE);
                inner[portals++ - grid.rim] = place;
            }
        }
        if (open.length < words()) {
            open = new long[words()];
            linked = new long[words()];
        }
        Arrays.fill(open, 0);
        Arrays.fill(linked, 0);
        for (int portal = 0; portal < portals; portal++) {
            open[portal >> 6] |= (long) Bitboard.isOpen(window[placeOfPortal(portal)]) << portal;
            linked[portal >> 6] |= special && isLinkEnd(map, space, cellOf(portal)) ? 1L << portal : 0;
        }
    }

    private static boolean isLinkEnd(LiveMap map, LiveSpace space, int cell) {
        return map.contains(Cell.x(cell), Cell.y(cell))
                && (space.links(cell, false) > 0 || space.links(cell, true) > 0);
    }
}
