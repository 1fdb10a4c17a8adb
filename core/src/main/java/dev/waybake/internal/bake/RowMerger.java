package dev.waybake.internal.bake;

import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.Rules;
import dev.waybake.internal.table.Layout;
import dev.waybake.internal.table.RowBlock;
import dev.waybake.internal.util.IntList;
import dev.waybake.map.BadInputException;
import java.util.Arrays;

/** Makes a portal's row from the rows of its upward neighbours, less the entries that a higher hub makes redundant. */
final class RowMerger {
    private final RowCache cache;
    private final boolean corner;
    private final IntList hubs = new IntList();
    /** For each hub's number: the distance to it, and the edge above the entry that give that distance. */
    private long[] distance = new long[0];

    private int[] trail = new int[0];

    RowMerger(RowCache cache, boolean corner) {
        this.cache = cache;
        this.corner = corner;
    }

    /** Puts a portal's row into the cache, and returns each entry's edge above the entry that continues it. */
    int[] merge(Graph graph, int portal, int direction) {
        Edges edges = graph.edges[direction];
        int firstEdge = edges.first[portal];
        checkLength(edges.first[portal + 1] - firstEdge);
        int self = cache.numberAt(graph.cells[portal]);
        hubs.clear();
        for (int edge = firstEdge; edge < edges.first[portal + 1]; edge++) {
            gather(cache.row(cache.numberAt(edges.to[edge]), direction).entries(), edges.cost[edge], edge - firstEdge);
        }
        long[] order = usefulHubs(self, direction);
        checkLength(order.length);
        grow();
        distance[self] = 0;
        trail[self] = -1;
        hubs.add(self);
        long[] entries = new long[order.length];
        int[] trails = new int[order.length];
        int[] headings = new int[corner ? order.length : 0];
        for (int i = 0; i < order.length; i++) {
            int hub = (int) order[i];
            if (distance[hub] >> (Layout.PACKED_BITS - cache.hubBits) != 0) {
                throw SectorGraph.tooDear();
            }
            entries[i] = distance[hub] << cache.hubBits | hub;
            trails[i] = trail[hub];
            if (corner) {
                headings[i] = hub == self
                        ? Heading.NONE
                        : heading(graph.cells[portal], edges, firstEdge + (trail[hub] >> 16));
            }
        }
        for (int i = 0; i < hubs.size(); i++) {
            distance[hubs.get(i)] = Rules.NEVER;
        }
        cache.setRow(self, direction, new RowCache.Row(entries, headings));
        return trails;
    }

    private void gather(long[] row, long cost, int edge) {
        grow();
        int hubBits = cache.hubBits;
        int hubMask = cache.hubMask;
        for (int entry = 0; entry < row.length; entry++) {
            int hub = (int) row[entry] & hubMask;
            long total = cost + (row[entry] >> hubBits);
            if (total < distance[hub]) {
                if (distance[hub] == Rules.NEVER) {
                    hubs.add(hub);
                }
                distance[hub] = total;
                trail[hub] = edge << 16 | entry;
            }
        }
    }

    /** The hubs that stay, the portal itself included, each as its id above its number, sorted. */
    private long[] usefulHubs(int self, int direction) {
        long[] order = new long[hubs.size() + 1];
        int count = 0;
        order[count++] = (long) cache.id(self) << 32 | self;
        for (int i = 0; i < hubs.size(); i++) {
            int hub = hubs.get(i);
            if (!isDominated(hub, cache.row(hub, cache.opposite(direction)).entries())) {
                order[count++] = (long) cache.id(hub) << 32 | hub;
            }
        }
        Arrays.sort(order, 0, count);
        return Arrays.copyOf(order, count);
    }

    private boolean isDominated(int hub, long[] hubRow) {
        grow();
        int hubBits = cache.hubBits;
        int hubMask = cache.hubMask;
        long own = distance[hub];
        for (long entry : hubRow) {
            int higher = (int) entry & hubMask;
            if (distance[higher] + (entry >> hubBits) <= own && higher != hub) {
                return true;
            }
        }
        return false;
    }

    private static int heading(int from, Edges edges, int edge) {
        int next = edges.firstPoint[edge] < edges.firstPoint[edge + 1]
                ? edges.points[edges.firstPoint[edge]]
                : edges.to[edge];
        return next == Layout.LINK
                ? Heading.NONE
                : Heading.of(Cell.x(next) - Cell.x(from), Cell.y(next) - Cell.y(from));
    }

    private static void checkLength(int count) {
        if (count > RowBlock.MAX_ROW) {
            throw new BadInputException("A portal needs over " + RowBlock.MAX_ROW
                    + " hubs; split the map, or use fewer links from one cell");
        }
    }

    private void grow() {
        if (distance.length < cache.size()) {
            int known = distance.length;
            distance = Arrays.copyOf(distance, 2 * cache.size());
            trail = Arrays.copyOf(trail, distance.length);
            Arrays.fill(distance, known, distance.length, Rules.NEVER);
        }
    }
}
