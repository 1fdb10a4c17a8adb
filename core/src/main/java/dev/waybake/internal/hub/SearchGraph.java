package dev.waybake.internal.hub;

import dev.waybake.internal.util.IntList;
import dev.waybake.internal.util.LongList;
import java.util.Arrays;

/**
 * The edges that stay inside one sector or region, in one direction, between nodes numbered from 0. It learns which
 * edges can follow each other on a shortest route, so only one thread may use it.
 */
public final class SearchGraph {
    /** For each node, and one more: its first edge. */
    final int[] first;

    final int[] from;
    final int[] to;
    final long[] cost;

    /**
     * For each edge: which edges of its far end go on from it, as no way of one or two edges is shorter. They are a few
     * of them. Edges whose places differ by 64 share a bit.
     */
    final long[] onward;

    private final boolean[] studied;
    private final long[] twoEdges;

    private SearchGraph(Builder builder) {
        first = builder.first.toArray();
        from = builder.from.toArray();
        to = builder.to.toArray();
        cost = builder.cost.toArray();
        onward = new long[to.length];
        studied = new boolean[size()];
        twoEdges = new long[size()];
        Arrays.fill(twoEdges, Long.MAX_VALUE);
    }

    public int size() {
        return first.length - 1;
    }

    /** The node that an edge leaves. */
    public int from(int edge) {
        return from[edge];
    }

    /** Makes {@link #onward} hold for a node's edges. */
    void study(int node) {
        if (!studied[node]) {
            studied[node] = true;
            measureTwoEdges(node);
            for (int edge = first[node]; edge < first[node + 1]; edge++) {
                onward[edge] = goingOn(edge);
            }
            forgetTwoEdges(node);
        }
    }

    private void measureTwoEdges(int node) {
        twoEdges[node] = 0;
        for (int edge = first[node]; edge < first[node + 1]; edge++) {
            long leg = cost[edge];
            twoEdges[to[edge]] = Math.min(twoEdges[to[edge]], leg);
            for (int next = first[to[edge]], end = first[to[edge] + 1]; next < end; next++) {
                long gain = leg + cost[next] - twoEdges[to[next]];
                twoEdges[to[next]] += gain & gain >> 63;
            }
        }
    }

    private long goingOn(int edge) {
        long leg = cost[edge];
        long bits = 0;
        for (int start = first[to[edge]], next = start, end = first[to[edge] + 1]; next < end; next++) {
            bits |= leg + cost[next] - twoEdges[to[next]] - 1 >>> 63 << next - start;
        }
        return bits;
    }

    private void forgetTwoEdges(int node) {
        twoEdges[node] = Long.MAX_VALUE;
        for (int edge = first[node]; edge < first[node + 1]; edge++) {
            twoEdges[to[edge]] = Long.MAX_VALUE;
            // Each node that two edges reach is reached by an edge that goes on.
            int end = first[to[edge] + 1];
            for (long bits = onward[edge]; bits != 0; bits &= bits - 1) {
                for (int next = first[to[edge]] + Long.numberOfTrailingZeros(bits); next < end; next += Long.SIZE) {
                    twoEdges[to[next]] = Long.MAX_VALUE;
                }
            }
        }
    }

    /** Collects edges, node by node. */
    public static final class Builder {
        private final IntList first = new IntList();
        private final IntList from = new IntList();
        private final IntList to = new IntList();
        private final LongList cost = new LongList();

        public Builder() {
            first.add(0);
        }

        public void add(int end, long distance) {
            from.add(first.size() - 1);
            to.add(end);
            cost.add(distance);
        }

        public void endNode() {
            first.add(to.size());
        }

        public SearchGraph build() {
            return new SearchGraph(this);
        }
    }
}
