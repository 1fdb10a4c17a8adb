package dev.waybake.internal.util;

import java.util.Arrays;

/**
 * The bookkeeping of a Dijkstra search over positive costs, whose caller supplies the edges. A node is <em>covered</em>
 * if any of its shortest routes was offered as covered, and the search ends when only covered nodes are left. That
 * finds exactly the nodes that no shortest route reaches by way of a marked one.
 */
public final class CoverSearch {
    private static final long UNSEEN = Long.MAX_VALUE;
    private static final byte COVERED = 1;
    private static final byte SETTLED = 2;

    private final long[] distance;
    private final int[] via;
    private final byte[] state;
    private final int[] touched;
    private final MinHeap heap = new MinHeap();
    private NodeQueue queue = heap;
    private int touchedCount;
    private int uncovered;

    public CoverSearch(int nodes) {
        distance = new long[nodes];
        via = new int[nodes];
        state = new byte[nodes];
        touched = new int[nodes];
        Arrays.fill(distance, UNSEEN);
    }

    public void begin(int source) {
        begin(source, heap);
    }

    /** As {@link #begin(int)}, on a queue that suits the graph better than a heap. */
    public void begin(int source, NodeQueue waiting) {
        clear(waiting);
        offer(source, 0, -1, false);
    }

    /** Starts a search whose sources are yet to be offered. */
    public void clear() {
        clear(heap);
    }

    private void clear(NodeQueue waiting) {
        queue = waiting;
        for (int i = 0; i < touchedCount; i++) {
            distance[touched[i]] = UNSEEN;
            state[touched[i]] = 0;
        }
        touchedCount = 0;
        uncovered = 0;
        queue.clear();
    }

    /** Settles the nearest waiting node and returns it, or -1 when the search is over. */
    public int settleNext() {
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

    /** Offers a route to a node. Of equal routes, the one with the lowest {@code lastEdge} is kept. */
    public void offer(int node, long cost, int lastEdge, boolean covered) {
        long known = distance[node];
        if (cost <= known) {
            accept(node, known, cost, lastEdge, covered);
        }
    }

    private void accept(int node, long known, long cost, int lastEdge, boolean covered) {
        if (known == UNSEEN) {
            touched[touchedCount++] = node;
        } else {
            uncovered -= state[node] ^ COVERED;
        }
        if (cost < known) {
            distance[node] = cost;
            via[node] = lastEdge;
            state[node] = covered ? COVERED : 0;
            queue.push(cost, node);
        } else {
            via[node] = Math.min(via[node], lastEdge);
            state[node] |= covered ? COVERED : 0;
        }
        uncovered += state[node] ^ COVERED;
    }

    public long distance(int node) {
        return distance[node];
    }

    /** The last edge of the route to a node; -1 for the source. */
    public int via(int node) {
        return via[node];
    }

    public boolean isCovered(int node) {
        return (state[node] & COVERED) != 0;
    }

    public boolean isSettled(int node) {
        return state[node] >= SETTLED;
    }
}
