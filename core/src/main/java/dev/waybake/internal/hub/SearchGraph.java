package dev.waybake.internal.hub;

import dev.waybake.internal.util.IntList;
import dev.waybake.internal.util.LongList;
import java.util.Arrays;

/**
 * The edges that stay inside one sector or region, in one direction, between nodes numbered from 0. It learns which
 * edges can follow each other on a shortest route, so only one thread may use it.
 *
 * <p>An edge, or a way, is one <em>word</em>: its distance, above a spare bit, above the node at its end. So a way
 * plus an edge is a sum, and the lesser word is the shorter way.
 */
public final class SearchGraph {
    /** Above every word, and even if its spare bit is read. Two words can be added. */
    static final long UNSEEN = 1L << 62;

    /** For each node, and one more: its first edge. */
    final int[] first;

    /** For each node: where it lies. */
    final int[] cells;

    final int[] from;
    final long[] words;

    /**
     * For each edge: which edges of its far end go on from it, as no way of one or two edges is shorter. They are a few
     * of them. Edges whose places differ by 64 share a bit.
     */
    final long[] onward;

    final int nodeBits;
    final int nodeMask;

    private final boolean[] studied;
    private final long[] twoEdges;

    private SearchGraph(Builder builder) {
        first = builder.first.toArray();
        cells = builder.cells.toArray();
        from = builder.from.toArray();
        words = builder.words.toArray();
        nodeBits = builder.nodeBits;
        nodeMask = ~(-1 << nodeBits);
        onward = new long[words.length];
        studied = new boolean[size()];
        twoEdges = new long[size()];
        Arrays.fill(twoEdges, UNSEEN);
    }

    public int size() {
        return first.length - 1;
    }

    /** The node that an edge leaves. */
    public int from(int edge) {
        return from[edge];
    }

    int to(int edge) {
        return (int) words[edge] & nodeMask;
    }

    long distanceIn(long word) {
        return word >> nodeBits + 1;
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
            int via = to(edge);
            twoEdges[via] = Math.min(twoEdges[via], words[edge]);
            long leg = words[edge] - via;
            for (int next = first[via], end = first[via + 1]; next < end; next++) {
                long gain = leg + words[next] - twoEdges[to(next)];
                twoEdges[to(next)] += gain & gain >> 63;
            }
        }
    }

    private long goingOn(int edge) {
        int via = to(edge);
        long leg = words[edge] - via;
        long bits = 0;
        for (int start = first[via], next = start, end = first[via + 1]; next < end; next++) {
            bits |= leg + words[next] - twoEdges[to(next)] - 1 >>> 63 << next - start;
        }
        return bits;
    }

    /** Each node that two edges reach is reached by one edge, or by an edge that goes on. */
    private void forgetTwoEdges(int node) {
        twoEdges[node] = UNSEEN;
        for (int edge = first[node]; edge < first[node + 1]; edge++) {
            int via = to(edge);
            twoEdges[via] = UNSEEN;
            for (long bits = onward[edge]; bits != 0; bits &= bits - 1) {
                for (int next = first[via] + Long.numberOfTrailingZeros(bits);
                        next < first[via + 1];
                        next += Long.SIZE) {
                    twoEdges[to(next)] = UNSEEN;
                }
            }
        }
    }

    /** Collects edges, node by node. */
    public static final class Builder {
        private final IntList first = new IntList();
        private final IntList cells = new IntList();
        private final IntList from = new IntList();
        private final LongList words = new LongList();
        private final int nodeBits;

        public Builder(int nodes) {
            nodeBits = Layout.bitsFor(nodes);
            first.add(0);
        }

        public void add(int end, long distance) {
            if (distance >= UNSEEN >> nodeBits + 2) {
                throw Layout.tooDear();
            }
            from.add(first.size() - 1);
            words.add(distance << nodeBits + 1 | end);
        }

        public void endNode(int cell) {
            cells.add(cell);
            first.add(words.size());
        }

        public SearchGraph build() {
            return new SearchGraph(this);
        }
    }
}
