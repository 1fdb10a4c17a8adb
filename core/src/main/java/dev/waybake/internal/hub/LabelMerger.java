package dev.waybake.internal.hub;

import dev.waybake.internal.space.Rules;
import dev.waybake.internal.util.IntList;
import dev.waybake.map.BadInputException;
import java.util.Arrays;
import java.util.function.IntBinaryOperator;
import org.jspecify.annotations.Nullable;

/** Merges the hub labels of a portal's upward neighbours, less the entries that a higher hub makes redundant. */
final class LabelMerger {
    /** The most entries in one label, and edges of one portal. */
    private static final int MAX_ENTRIES = 0x7fff;

    private final LabelCache cache;
    private final @Nullable IntBinaryOperator headingOf;
    private final boolean nearestFirst;
    private final IntList hubs = new IntList();
    /** For each hub's number: the distance to it, and the edge above the entry that give that distance. */
    private long[] distance = new long[0];

    private int[] trail = new int[0];

    LabelMerger(LabelCache cache, PortalKind kind) {
        this.cache = cache;
        headingOf = kind.headings();
        nearestFirst = kind.climbs();
    }

    /** Puts a portal's label into the cache, and returns each entry's edge above the entry that continues it. */
    int[] merge(Graph graph, int portal, int direction) {
        Edges edges = graph.edges[direction];
        int firstEdge = edges.first[portal];
        checkLength(edges.first[portal + 1] - firstEdge);
        int self = cache.numberAt(graph.cells[portal]);
        hubs.clear();
        for (int edge = firstEdge; edge < edges.first[portal + 1]; edge++) {
            gather(cache.label(cache.numberAt(edges.to[edge]), direction), edges.cost[edge], edge - firstEdge);
        }
        long[] entries = usefulEntries(self, direction);
        checkLength(entries.length);
        grow();
        distance[self] = 0;
        trail[self] = -1;
        hubs.add(self);
        int[] trails = new int[entries.length];
        int[] headings = new int[headingOf != null ? entries.length : 0];
        for (int i = 0; i < entries.length; i++) {
            int hub = cache.number((int) entries[i] & cache.hubMask);
            entries[i] = distance[hub] << cache.hubBits | hub;
            trails[i] = trail[hub];
            if (headingOf != null) {
                int cell = graph.cells[portal];
                headings[i] = headingOf.applyAsInt(
                        cell, hub == self ? cell : edges.nextPoint(firstEdge + (trail[hub] >> 16)));
            }
        }
        for (int i = 0; i < hubs.size(); i++) {
            distance[hubs.get(i)] = Rules.NEVER;
        }
        cache.setLabel(self, direction, entries, headings);
        return trails;
    }

    private void gather(long[] label, long cost, int edge) {
        grow();
        int hubBits = cache.hubBits;
        int hubMask = cache.hubMask;
        for (int entry = 0; entry < label.length; entry++) {
            int hub = (int) label[entry] & hubMask;
            long total = cost + (label[entry] >> hubBits);
            if (total < distance[hub]) {
                if (distance[hub] == Rules.NEVER) {
                    hubs.add(hub);
                }
                distance[hub] = total;
                trail[hub] = edge << 16 | entry;
            }
        }
    }

    /** The ids of the hubs that stay, the portal itself included, in the label's order. Their distances may lie above. */
    private long[] usefulEntries(int self, int direction) {
        long[] order = new long[hubs.size() + 1];
        int count = 0;
        order[count++] = cache.id(self);
        for (int i = 0; i < hubs.size(); i++) {
            int hub = hubs.get(i);
            if (!isDominated(hub, cache.label(hub, cache.opposite(direction)))) {
                if (distance[hub] >> (Layout.PACKED_BITS - cache.hubBits) != 0) {
                    throw Layout.tooDear();
                }
                order[count++] = (nearestFirst ? distance[hub] << cache.hubBits : 0) | cache.id(hub);
            }
        }
        Arrays.sort(order, 0, count);
        return Arrays.copyOf(order, count);
    }

    private boolean isDominated(int hub, long[] hubLabel) {
        grow();
        int hubBits = cache.hubBits;
        int hubMask = cache.hubMask;
        long own = distance[hub];
        long tooFar = nearestFirst ? own : Long.MAX_VALUE;
        for (long entry : hubLabel) {
            if (entry >> hubBits >= tooFar) {
                return false;
            }
            int higher = (int) entry & hubMask;
            if (distance[higher] + (entry >> hubBits) <= own && higher != hub) {
                return true;
            }
        }
        return false;
    }

    private static void checkLength(int count) {
        if (count > MAX_ENTRIES) {
            throw new BadInputException(
                    "A portal needs over " + MAX_ENTRIES + " hubs; split the map, or use fewer links from one cell");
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
