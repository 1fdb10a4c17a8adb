package dev.waybake.internal.index.lattice;

import dev.waybake.internal.hub.RegionCache;
import dev.waybake.internal.util.IntList;

/**
 * The way from a portal with a label up to one of its hubs, edge by edge. Each edge waits for memory several times, so
 * the two halves of a route take their turns together.
 */
final class Ascent {
    private final RegionCache<RowBlock> rows;
    private final int indexBits;

    /** From its first portal on. It keeps no block that it has left, so that those read on demand can be dropped. */
    private final IntList waypoints = new IntList();

    private RowBlock block = RowBlock.EMPTY;
    private int portal;
    private int onward;

    /** Keeps the reads that only fetch memory from being optimised away. */
    @SuppressWarnings("UnusedVariable")
    private long fetched;

    Ascent(RegionCache<RowBlock> rows, int indexBits) {
        this.rows = rows;
        this.indexBits = indexBits;
    }

    void begin(RowBlock first, int index, int octants) {
        block = first;
        portal = index;
        onward = octants;
        waypoints.clear();
        waypoints.add(first.cell(index));
    }

    /** Takes two that have begun up to a hub that they share. */
    static void meet(Ascent one, Ascent other, int hub) {
        while (true) {
            boolean oneGoesOn = one.block.id(one.portal) != hub;
            boolean otherGoesOn = other.block.id(other.portal) != hub;
            if (!oneGoesOn && !otherGoesOn) {
                return;
            }
            one.fetched += oneGoesOn ? one.block.fetch(one.portal, one.onward) : 0;
            other.fetched += otherGoesOn ? other.block.fetch(other.portal, other.onward) : 0;
            if (oneGoesOn) {
                one.advance(hub);
            }
            if (otherGoesOn) {
                other.advance(hub);
            }
        }
    }

    /** Appends the waypoints that follow its first portal. */
    void appendTo(IntList points) {
        points.addAll(waypoints.array(), 1, waypoints.size() - 1);
    }

    private void advance(int hub) {
        int edge = block.edgeAt(portal, block.find(portal, onward, hub));
        block.follow(edge, waypoints);
        onward = block.onward(edge);
        int name = block.target(edge);
        block = rows.get(name >> indexBits);
        portal = name & ~(-1 << indexBits);
    }
}
