package dev.waybake.internal.index.lattice;

import dev.waybake.internal.hub.Octant;
import dev.waybake.internal.hub.RegionCache;
import dev.waybake.internal.util.IntIndex;
import dev.waybake.internal.util.IntList;
import dev.waybake.internal.util.MinHeap;

/** Dijkstra's search up the edges of the stops that have no label, which adds the portals that it meets to the stops. */
final class Climb {
    private final RegionCache<RowBlock> rows;
    private final RegionCache<RowBlock> opposite;
    private final long longest;

    /** Numbers the stops' cells as the list does. */
    private final IntIndex cells = new IntIndex();

    private final MinHeap queue = new MinHeap();
    private final IntList points = new IntList();

    /** The stops that one has just brought nearer. They are queued last, so that their heads are fetched together. */
    private final IntList lowered = new IntList();

    /** Keeps the reads that only fetch memory from being optimised away. */
    @SuppressWarnings("UnusedVariable")
    private long fetched;

    Climb(RegionCache<RowBlock> rows, RegionCache<RowBlock> opposite, long longest) {
        this.rows = rows;
        this.opposite = opposite;
        this.longest = longest;
    }

    void extend(StopList stops) {
        cells.clear();
        queue.clear();
        lowered.clear();
        for (int i = 0; i < stops.size(); i++) {
            cells.add(stops.get(i).block().cell(stops.get(i).portal));
            await(stops.get(i), i);
        }
        while (!queue.isEmpty()) {
            long distance = queue.leastKey();
            int index = queue.pop();
            Stop stop = stops.get(index);
            if (stop.distance == distance && (stop.below == null || !isStalled(stop, cells.key(index), stops))) {
                leave(stop, cells.key(index), stops);
            }
        }
    }

    /** Whether the way down from a higher stop is shorter, so that no shortest route climbs on from here. */
    private boolean isStalled(Stop stop, int cell, StopList stops) {
        RowBlock block = opposite.at(cell);
        int edge = block.firstEdge(stop.portal);
        for (int place = block.start(stop.portal, 0), end = block.start(stop.portal, Octant.COUNT);
                place < end;
                place++) {
            int higher = cells.find(endOf(block, edge, cell));
            if (higher >= 0 && stops.get(higher).distance + block.rows.distance(place) < stop.distance) {
                return true;
            }
            edge = EdgeRecords.next(block.edges, edge);
        }
        return false;
    }

    private void leave(Stop stop, int cell, StopList stops) {
        RowBlock block = stop.block();
        int edge = block.firstEdge(stop.portal);
        for (int octant = 0, place = stop.start(0); stop.onward >> octant != 0; octant++) {
            for (int end = stop.start(octant + 1); place < end; place++) {
                if ((stop.onward >> octant & 1) != 0) {
                    offer(stop, edge, endOf(block, edge, cell), stop.distance + block.rows.distance(place), stops);
                }
                edge = EdgeRecords.next(block.edges, edge);
            }
        }
        while (!lowered.isEmpty()) {
            await(stops.get(lowered.last()), lowered.pop());
        }
    }

    private void offer(Stop below, int edge, int cell, long distance, StopList stops) {
        if (distance >= longest) {
            return;
        }
        int index = cells.add(cell);
        if (index == stops.size()) {
            RowBlock block = rows.at(cell);
            fetched += block.fetchHead(stops.add(block, block.portalAt(cell), 0, Long.MAX_VALUE).portal);
        }
        Stop stop = stops.get(index);
        if (distance < stop.distance) {
            stop.distance = distance;
            stop.onward = EdgeRecords.onward(below.block().edges, edge);
            stop.below = below;
            stop.edge = edge;
            lowered.add(index);
        }
    }

    private void await(Stop stop, int index) {
        if (!stop.hasLabel()) {
            queue.push(stop.distance, index);
        }
    }

    private int endOf(RowBlock block, int edge, int from) {
        points.clear();
        points.add(from);
        EdgeRecords.follow(block.edges, edge, points);
        return points.last();
    }
}
