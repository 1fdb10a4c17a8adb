package dev.waybake.internal.hub;

import dev.waybake.internal.util.Buckets;
import dev.waybake.internal.util.IntList;
import dev.waybake.internal.util.MinHeap;
import dev.waybake.internal.util.NodeQueue;
import java.util.Arrays;

/**
 * Dijkstra's search of one graph. A node is <em>covered</em> if a node of high rank lies inside one of the shortest
 * routes to it, and a search can end once only covered nodes are left. Of equal routes, the one with the lowest last
 * edge is kept.
 */
public final class CoverSearch {
    private static final long UNSEEN = Long.MAX_VALUE;
    private static final long LONGEST = 1L << 58;

    private static final int COVERED = 1;
    private static final int SETTLED = 2;

    private final SearchGraph graph;
    private final long[] distance;
    private final int[] via;
    private final byte[] state;

    private final int[] touched;
    private final NodeQueue queue;
    private final IntList found = new IntList();
    private int touchedCount;
    private int uncovered;

    public CoverSearch(SearchGraph graph) {
        this.graph = graph;
        distance = new long[graph.size()];
        via = new int[graph.size()];
        state = new byte[graph.size()];
        touched = new int[graph.size()];
        Arrays.fill(distance, UNSEEN);
        long cheapest = LONGEST;
        long dearest = 0;
        for (long cost : graph.cost) {
            cheapest = Math.min(cheapest, cost);
            dearest = Math.max(dearest, cost);
        }
        Buckets buckets = new Buckets();
        queue = buckets.suits(cheapest, dearest) ? buckets : new MinHeap();
    }

    /** At most so many nodes, the nearest first. The first is the source. */
    IntList nearest(int source, int count) {
        begin(source);
        for (int node = settleNext(); node >= 0; node = settleNext()) {
            found.add(node);
            if (found.size() == count) {
                break;
            }
            expand(node, 0);
        }
        return found;
    }

    /** The nodes that none of at least this rank covers, the nearest first. The source is left out, and covers none. */
    public IntList uncovered(int source, int[] rank, int least) {
        begin(source);
        expand(settleNext(), 0);
        for (int node = settleNext(); node >= 0; node = settleNext()) {
            boolean covered = state[node] != SETTLED;
            if (!covered) {
                found.add(node);
            }
            expand(node, covered || rank[node] >= least ? COVERED : 0);
        }
        return found;
    }

    /** The cost of the best route that the last search found to a node; {@code Long.MAX_VALUE} if it found none. */
    public long distance(int node) {
        return distance[node];
    }

    /** The last edge of the route to a node; -1 for the source. */
    public int via(int node) {
        return via[node];
    }

    private void begin(int source) {
        for (int i = 0; i < touchedCount; i++) {
            distance[touched[i]] = UNSEEN;
        }
        touchedCount = 0;
        uncovered = 0;
        found.clear();
        queue.clear();
        accept(source, UNSEEN, 0, -1, 0);
    }

    private int settleNext() {
        while (uncovered > 0) {
            int node = queue.pop();
            if (state[node] < SETTLED) {
                uncovered -= state[node] ^ COVERED;
                state[node] |= SETTLED;
                return node;
            }
        }
        return -1;
    }

    private void expand(int node, int cover) {
        long here = distance[node];
        if (here > LONGEST) {
            throw Layout.tooDear();
        }
        graph.study(node);
        int first = graph.first[node];
        int end = graph.first[node + 1];
        long onward = via[node] < 0 ? -1 : graph.onward[via[node]];
        for (; onward != 0; onward &= onward - 1) {
            for (int edge = first + Long.numberOfTrailingZeros(onward); edge < end; edge += Long.SIZE) {
                int next = graph.to[edge];
                long cost = here + graph.cost[edge];
                if (cost <= distance[next]) {
                    accept(next, distance[next], cost, edge, cover);
                }
            }
        }
    }

    private void accept(int node, long known, long cost, int lastEdge, int cover) {
        if (known == UNSEEN) {
            touched[touchedCount++] = node;
        } else {
            uncovered -= state[node] ^ COVERED;
        }
        if (cost < known) {
            distance[node] = cost;
            via[node] = lastEdge;
            state[node] = (byte) cover;
            queue.push(cost, node);
        } else {
            via[node] = Math.min(via[node], lastEdge);
            state[node] = (byte) (state[node] | cover);
        }
        uncovered += state[node] ^ COVERED;
    }
}
