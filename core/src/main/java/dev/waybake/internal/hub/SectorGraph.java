package dev.waybake.internal.hub;

import dev.waybake.internal.space.Box;
import dev.waybake.internal.util.CoverSearch;
import dev.waybake.internal.util.IntIndex;
import dev.waybake.internal.util.IntList;
import dev.waybake.internal.util.LongList;

/** The edges that stay inside one sector, in one direction, between portals numbered from 0. */
final class SectorGraph {
    private static final long LONGEST = 1L << 58;

    /** For each portal, and one more: its first edge. */
    final int[] first;

    final int[] to;
    final long[] cost;
    /** For each edge: the portal that it leaves, and its index in that portal's own graph. */
    final int[] from;

    final int[] origin;

    /** Portal p is portal {@code index[p]} of {@code graphs[p]}. Marks those with an edge that leaves the box. */
    SectorGraph(Graph[] graphs, int[] index, IntIndex cells, Box box, int direction, boolean[] onBorder) {
        first = new int[graphs.length + 1];
        IntList ends = new IntList();
        LongList costs = new LongList();
        IntList starts = new IntList();
        IntList origins = new IntList();
        for (int portal = 0; portal < graphs.length; portal++) {
            Edges edges = graphs[portal].edges[direction];
            for (int edge = edges.first[index[portal]]; edge < edges.first[index[portal] + 1]; edge++) {
                if (box.contains(edges.to[edge])) {
                    ends.add(cells.find(edges.to[edge]));
                    costs.add(edges.cost[edge]);
                    starts.add(portal);
                    origins.add(edge);
                } else {
                    onBorder[portal] = true;
                }
            }
            first[portal + 1] = ends.size();
        }
        to = ends.toArray();
        cost = costs.toArray();
        from = starts.toArray();
        origin = origins.toArray();
    }

    int size() {
        return first.length - 1;
    }

    /** Offers the edges of a settled portal. */
    void expand(CoverSearch search, int portal, boolean covered) {
        long here = search.distance(portal);
        if (here > LONGEST) {
            throw Layout.tooDear();
        }
        for (int edge = first[portal], end = first[portal + 1]; edge < end; edge++) {
            search.offer(to[edge], here + cost[edge], edge, covered);
        }
    }
}
