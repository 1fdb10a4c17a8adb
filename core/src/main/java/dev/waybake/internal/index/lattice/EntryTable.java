package dev.waybake.internal.index.lattice;

import dev.waybake.internal.format.Columns;
import dev.waybake.internal.hub.LabelTables;
import dev.waybake.internal.hub.Layout;
import dev.waybake.internal.space.Rules;
import dev.waybake.internal.util.IntList;
import dev.waybake.internal.util.LongList;
import java.util.Arrays;

/** Collects one region's entries in one direction, and lays them out as the tables that {@link EntryBlock} reads. */
final class EntryTable {
    private final RegionGraph region;

    /** For each entry, as they came: its node, its portal, the distance, and the offset to its next waypoint. */
    private final IntList nodes = new IntList();

    private final IntList portals = new IntList();
    private final LongList distances = new LongList();
    private final IntList offsets = new IntList();

    /** The edges between the region's portals, and for each portal the octants of those that lead elsewhere. */
    private final IntList firstEdge = new IntList();

    private final IntList edgeEnds = new IntList();
    private final LongList edgeCosts = new LongList();
    private final IntList edgeOctants = new IntList();
    private final IntList exits = new IntList();

    EntryTable(RegionGraph region) {
        this.region = region;
        firstEdge.add(0);
    }

    void addEntry(int node, int portal, long distance, int offset) {
        nodes.add(node);
        portals.add(portal);
        distances.add(distance);
        offsets.add(offset);
    }

    /** The edges and exits that follow are the next portal's. */
    void beginPortal() {
        firstEdge.add(edgeEnds.size());
        exits.add(0);
    }

    void addEdge(int end, long distance, int octant) {
        edgeEnds.add(end);
        edgeCosts.add(distance);
        edgeOctants.add(1 << octant);
        firstEdge.set(firstEdge.size() - 1, edgeEnds.size());
    }

    void addExit(int octant) {
        exits.set(exits.size() - 1, exits.last() | 1 << octant);
    }

    /** {@code reach} is by node. */
    EntryBlock.Tables toTables(int[] reach) {
        int[] first = new int[reach.length + 1];
        for (int i = 0; i < nodes.size(); i++) {
            first[nodes.get(i) + 1]++;
        }
        IntList cells = new IntList();
        IntList counts = new IntList();
        IntList reaches = new IntList();
        for (int node = 0; node < reach.length; node++) {
            if (region.ranks[node] >= 0) {
                cells.add(region.cell(node));
                counts.add(first[node + 1]);
                reaches.add(reach[node]);
            }
            first[node + 1] += first[node];
        }
        Columns table = LabelTables.withCells(new Columns(), cells.toArray());
        return new EntryBlock.Tables(
                table.with("entries", counts.toArray()).with("reach", reaches.toArray()), byCell(first));
    }

    private Columns byCell(int[] first) {
        int[] portal = new int[nodes.size()];
        long[] distance = new long[portal.length];
        int[] dx = new int[portal.length];
        int[] dy = new int[portal.length];
        int[] next = first.clone();
        for (int i = 0; i < portal.length; i++) {
            int at = next[nodes.get(i)]++;
            portal[at] = portals.get(i);
            distance[at] = distances.get(i);
            dx[at] = (short) offsets.get(i);
            dy[at] = offsets.get(i) - dx[at] >> 16;
        }
        Columns table = new Columns().with("portal", portal).with("distance", distance);
        return table.with("dx", dx).with("dy", dy).with("onward", onward(first, portal, distance));
    }

    /**
     * An entry goes on along each edge of its portal, unless the cell has a shorter way to that edge's end, or as short a
     * way by an earlier portal. So the earliest portal that lies on a best way to a hub keeps all its ways there.
     */
    private int[] onward(int[] first, int[] portal, long[] distance) {
        int shift = Layout.bitsFor(exits.size());
        int[] edges = firstEdge.toArray();
        int[] ends = edgeEnds.toArray();
        long[] costs =
                Arrays.stream(edgeCosts.toArray()).map(cost -> cost << shift).toArray();
        int[] octants = edgeOctants.toArray();
        int[] onward = new int[portal.length];
        // Each cell writes below all earlier ones, so nothing is cleared.
        long span = (Arrays.stream(distance).max().orElse(0) + 1 << shift)
                + Arrays.stream(costs).max().orElse(0);
        long[] best = new long[exits.size()];
        long base = 0;
        for (int node = 0; node + 1 < first.length; node++) {
            if (base < -Rules.NEVER) {
                Arrays.fill(best, 0);
                base = 0;
            }
            base -= span;
            for (int i = first[node]; i < first[node + 1]; i++) {
                long leg = base + (distance[i] << shift | portal[i]);
                best[portal[i]] = Math.min(best[portal[i]], leg);
                for (int edge = edges[portal[i]], end = edges[portal[i] + 1]; edge < end; edge++) {
                    long gain = leg + costs[edge] - best[ends[edge]];
                    best[ends[edge]] += gain & gain >> 63;
                }
            }
            for (int i = first[node]; i < first[node + 1]; i++) {
                long leg = base + (distance[i] << shift | portal[i]);
                int bits = exits.get(portal[i]);
                for (int edge = edges[portal[i]], end = edges[portal[i] + 1]; edge < end; edge++) {
                    bits |= octants[edge] & (int) (leg + costs[edge] - best[ends[edge]] - 1 >> 63);
                }
                onward[i] = bits;
            }
        }
        return onward;
    }
}
