package dev.waybake.internal.index.lattice;

import dev.waybake.internal.hub.RegionCache;
import dev.waybake.internal.util.IntList;

/**
 * The way from a portal with a label up to one of its hubs, edge by edge. Each edge waits for memory several times, so
 * the two halves of a route take their turns together.
 */
final class Ascent {
    private final RegionCache<RowBlock> rows;

    /** From its first portal on. It keeps no block, so that those read on demand can be dropped. */
    private final IntList waypoints = new IntList();

    private int portal;
    private int onward;

    /** Keeps the reads that only fetch memory from being optimised away. */
    @SuppressWarnings("UnusedVariable")
    private long fetched;

    Ascent(RegionCache<RowBlock> rows) {
        this.rows = rows;
    }

    void begin(Stop stop) {
        portal = stop.portal;
        onward = stop.onward;
        waypoints.clear();
        waypoints.add(stop.block().cell(portal));
    }

    /** Takes two that have begun up to a hub that they share. */
    static void meet(Ascent one, Ascent other, int hub) {
        RowBlock ones = one.rows.at(one.waypoints.last());
        RowBlock others = other.rows.at(other.waypoints.last());
        while (true) {
            boolean oneGoesOn = ones.id(one.portal) != hub;
            boolean otherGoesOn = others.id(other.portal) != hub;
            if (!oneGoesOn && !otherGoesOn) {
                return;
            }
            one.fetched += oneGoesOn ? ones.fetch(one.portal, one.onward) : 0;
            other.fetched += otherGoesOn ? others.fetch(other.portal, other.onward) : 0;
            ones = oneGoesOn ? one.advance(ones, hub) : ones;
            others = otherGoesOn ? other.advance(others, hub) : others;
        }
    }

    /** Appends the waypoints that follow its first portal. */
    void appendTo(IntList points) {
        points.addAll(waypoints.array(), 1, waypoints.size() - 1);
    }

    /** Takes one edge, and returns the block of its far end. */
    private RowBlock advance(RowBlock block, int hub) {
        int edge = block.edgeAt(portal, block.find(portal, onward, hub));
        EdgeRecords.follow(block.edges, edge, waypoints);
        onward = EdgeRecords.onward(block.edges, edge);
        RowBlock next = rows.at(waypoints.last());
        portal = next.portalAt(waypoints.last());
        fetched += next.fetchHead(portal);
        return next;
    }
}
