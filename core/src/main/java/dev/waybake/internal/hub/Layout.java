package dev.waybake.internal.hub;

import dev.waybake.internal.space.Tiling;
import dev.waybake.map.BadInputException;
import dev.waybake.map.MapInfo;
import java.io.Serializable;

/**
 * How one set of tables is cut and counted. Profiles with the same adjacency share a set.
 *
 * @param set the set's number, which names its folder
 * @param kind its kind of portals
 * @param sector the side of the smallest sectors
 * @param region the side of the squares that the tables are stored in, a power of two
 * @param directions 1 if every route costs the same both ways; else 2, the second being backward
 * @param grain the units that divide the cost of every step and link
 * @param tieScale a table distance counts each grain this many times, and once each free link and each diagonal that could zigzag. That keeps all edges positive and breaks ties, and never changes which route is cheapest.
 * @param groundCost the hundredths that the cheapest ground costs
 */
public record Layout(
        int set, PortalKind kind, int sector, int region, int directions, long grain, int tieScale, int groundCost)
        implements Serializable {
    /** Among an edge's waypoints, this stands between the two ends of a link. */
    public static final int LINK = -1;

    /** The bits that a distance and the ids packed below it may take, so that sums of them never wrap. */
    public static final int PACKED_BITS = 59;

    /** Units as a table distance, rounded down. */
    public long toDistance(long units) {
        return units / grain * tieScale;
    }

    public long toUnits(long distance) {
        return (tieScale == 1 ? distance : distance / tieScale) * grain;
    }

    /** The table distance of a step of this length, on the cheapest ground. */
    public long stepDistance(long length) {
        return toDistance(2L * length * groundCost);
    }

    /** The bits of a portal's <em>name</em> that hold its index in its region; the rest hold the region's. */
    public int indexBits() {
        return 2 * Integer.numberOfTrailingZeros(region);
    }

    public Tiling regions(MapInfo map) {
        return new Tiling(map.width(), map.height(), region, 0);
    }

    /** The name of one region's part of a table. */
    public String part(String table, int direction, int regionIndex) {
        return "set-" + set + "/" + table + (direction == 0 ? "" : "_back") + "/r" + regionIndex;
    }

    /** The refusal of a map whose distances overrun their bits. */
    public static BadInputException tooDear() {
        return new BadInputException("Routes on this map cost too much to be summed exactly; lower the dearest costs"
                + " and lengths, round them to fewer decimals, or use fewer free links");
    }

    /** The bits that hold the numbers below {@code count}. */
    public static int bitsFor(long count) {
        return Long.SIZE - Long.numberOfLeadingZeros(Math.max(0, count - 1));
    }

    /** The bits that hold the id of any of so many portals. */
    public static int hubBits(int portals) {
        return Math.max(1, bitsFor(portals));
    }
}
