package dev.waybake.internal.hub;

import dev.waybake.internal.util.BucketQueue;
import dev.waybake.internal.util.IntList;
import java.util.Arrays;

/**
 * Dijkstra's search of one graph. A node is <em>covered</em> if a node of high rank lies inside one of the shortest
 * routes to it, and a search can end once only covered nodes are left. Of equal routes, the one with the lowest last
 * edge is kept.
 *
 * <p>The last uncovered nodes mostly lie far out along a few lines, so covered routes are followed only in those
 * directions. A node that another would have covered may then be found, by a longer way, which does no harm.
 */
public final class CoverSearch {
    /** So many covered nodes are followed whichever way they lie. */
    private static final int FOLLOWED_ALL_ROUND = 32;

    private final SearchGraph graph;

    /** For each node: the word of its best way. The spare bit is set if it is not covered, so cover wins a tie. */
    private final long[] ways;

    private final int[] via;
    private final int[] touched;
    private final int[] offers;
    private final boolean[] settled;
    private final BucketQueue queue = new BucketQueue(SearchGraph.UNSEEN);

    /** The queue's buckets are no wider, so the order within one does not matter. */
    private final long cheapestEdge;

    /** The uncovered nodes that are yet to be settled. */
    private final Bearings waiting;

    private final IntList found = new IntList();
    private int touchedCount;
    private int uncovered;

    public CoverSearch(SearchGraph graph) {
        this.graph = graph;
        waiting = new Bearings(graph.cells);
        ways = new long[graph.size()];
        via = new int[graph.size()];
        touched = new int[graph.size() + 1];
        Arrays.fill(ways, SearchGraph.UNSEEN);
        settled = new boolean[graph.size()];
        long cheapest = SearchGraph.UNSEEN;
        for (long word : graph.words) {
            cheapest = Math.min(cheapest, word);
        }
        cheapestEdge = cheapest;
        int mostEdges = 0;
        for (int node = 0; node < graph.size(); node++) {
            mostEdges = Math.max(mostEdges, graph.first[node + 1] - graph.first[node]);
        }
        offers = new int[mostEdges + 1];
    }

    /** At most so many nodes, the nearest first. The first is the source. */
    IntList nearest(int source, int count) {
        begin(source);
        while (uncovered > 0 && found.size() < count) {
            int node = settleNext();
            found.add(node);
            long here = ways[node] - node;
            for (int i = 0, edges = listOffers(node, here); i < edges; i++) {
                uncovered += offer(here + graph.words[offers[i]], offers[i]);
            }
        }
        return found;
    }

    /**
     * The nodes that none of at least this rank covers, each after the one before it on its route. The source is left
     * out, and covers none. Its own edges to such nodes stand unless the search beats them in passing, as they mostly
     * were proved before, and the longest would take far more work than all the rest.
     */
    public IntList uncovered(int source, int[] rank, int least) {
        search(source, rank, least, false);
        for (int edge = graph.first[source]; edge < graph.first[source + 1]; edge++) {
            if (rank[graph.to(edge)] >= least && via[graph.to(edge)] == edge) {
                found.add(graph.to(edge));
            }
        }
        return found;
    }

    /** Only those of them that rank below the source, which is sooner known. */
    public IntList uncoveredBelow(int source, int[] rank) {
        search(source, rank, rank[source], true);
        return found;
    }

    private void search(int source, int[] rank, int least, boolean onlyBelow) {
        begin(source);
        waiting.begin(source);
        waiting.count(source, 1);
        for (int covered = 0; uncovered > 0; ) {
            int node = settleNext();
            if (spareBit(ways[node]) != 0) {
                waiting.count(node, -1);
                if (node != source) {
                    found.add(node);
                }
                boolean open = node == source || rank[node] < least;
                expand(node, open, rank, onlyBelow || node == source ? least : Long.MAX_VALUE);
            } else if (++covered <= FOLLOWED_ALL_ROUND || waiting.hasNear(node)) {
                expand(node, false, rank, least);
            }
        }
    }

    /** Offers ways on from a node: uncovered if it is {@code open}, to those that rank below {@code hidden}. */
    private void expand(int node, boolean open, int[] rank, long hidden) {
        long spare = 1L << graph.nodeBits;
        long covered = ways[node] & -2 * spare;
        for (int i = 0, count = listOffers(node, open ? covered + spare : covered); i < count; i++) {
            int edge = offers[i];
            int end = graph.to(edge);
            int change = offer(covered + (open && rank[end] < hidden ? spare : 0) + graph.words[edge], edge);
            if (change != 0) {
                uncovered += change;
                waiting.count(end, change);
            }
        }
    }

    /** The cost of the best route that the last search found to a node; above any cost if it found none. */
    public long distance(int node) {
        return graph.distanceIn(ways[node]);
    }

    /** The last edge of the route to a node; -1 for the source. */
    public int via(int node) {
        return via[node];
    }

    private void begin(int source) {
        for (int i = 0; i < touchedCount; i++) {
            ways[touched[i]] = SearchGraph.UNSEEN;
            settled[touched[i]] = false;
        }
        found.clear();
        queue.clear(cheapestEdge);
        touched[0] = source;
        touchedCount = 1;
        uncovered = 1;
        ways[source] = 1L << graph.nodeBits | source;
        via[source] = -1;
        queue.seed(ways[source], source);
    }

    private int settleNext() {
        while (true) {
            queue.frontier();
            int node = queue.pop();
            if (!settled[node]) {
                settled[node] = true;
                uncovered -= spareBit(ways[node]);
                return node;
            }
        }
    }

    /** Lists the edges that go on from a node and do no worse than a known way, with no branch on the ways. */
    private int listOffers(int node, long here) {
        if (here >= SearchGraph.UNSEEN / 2) {
            throw Layout.tooDear();
        }
        graph.study(node);
        int first = graph.first[node];
        int edges = graph.first[node + 1] - first;
        long onward = via[node] < 0 ? -1 : graph.onward[via[node]];
        int count = 0;
        for (; edges >= Long.SIZE; edges -= Long.SIZE, first += Long.SIZE) {
            count = listOffers(first, onward, here, count);
        }
        return listOffers(first, onward & ~(-1L << edges), here, count);
    }

    private int listOffers(int first, long onward, long here, int listed) {
        long[] words = graph.words;
        int count = listed;
        for (long left = onward; left != 0; left &= left - 1) {
            int edge = first + Long.numberOfTrailingZeros(left);
            offers[count] = edge;
            count += (int) (here + words[edge] - ways[(int) words[edge] & graph.nodeMask] - 1 >>> 63);
        }
        return count;
    }

    /** Returns the change in the number of uncovered nodes. */
    private int offer(long way, int lastEdge) {
        int node = (int) way & graph.nodeMask;
        long known = ways[node];
        if (way < known) {
            touched[touchedCount] = node;
            touchedCount += (int) (known >>> 62);
            ways[node] = way;
            via[node] = lastEdge;
            queue.push(way, node);
            return spareBit(way) - spareBit(known);
        }
        if (way == known) {
            via[node] = Math.min(via[node], lastEdge);
        }
        return 0;
    }

    private int spareBit(long way) {
        return (int) (way >> graph.nodeBits) & 1;
    }
}
