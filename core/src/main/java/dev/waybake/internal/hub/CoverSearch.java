package dev.waybake.internal.hub;

import dev.waybake.internal.util.IntList;
import java.util.Arrays;

/**
 * Dijkstra's search of one graph. A node is <em>covered</em> if a node of high rank lies inside one of the shortest
 * routes to it, and a search can end once only covered nodes are left. Of equal routes, the one with the lowest last
 * edge is kept.
 */
public final class CoverSearch {
    private final SearchGraph graph;

    /** For each node: the word of its best way. The spare bit is set if it is not covered, so cover wins a tie. */
    private final long[] ways;

    private final int[] via;
    private final int[] touched;
    private final int[] offers;
    private final Buckets queue;
    private final IntList found = new IntList();
    private int touchedCount;
    private int uncovered;

    public CoverSearch(SearchGraph graph) {
        this.graph = graph;
        ways = new long[graph.size()];
        via = new int[graph.size()];
        touched = new int[graph.size() + 1];
        Arrays.fill(ways, SearchGraph.UNSEEN);
        long cheapest = SearchGraph.UNSEEN;
        long dearest = 0;
        for (long word : graph.words) {
            cheapest = Math.min(cheapest, word);
            dearest = Math.max(dearest, word);
        }
        queue = new Buckets(cheapest, dearest);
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
                offer(here + graph.words[offers[i]], offers[i]);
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
        for (int node = settleNext(); ; node = settleNext()) {
            long here = ways[node] - node;
            boolean open = spareBit(here) != 0;
            if (open && node != source) {
                found.add(node);
                open = rank[node] < least;
            }
            long covered = here & ~(1L << graph.nodeBits);
            boolean hidesHigh = open && (onlyBelow || node == source);
            for (int i = 0, count = listOffers(node, open ? here : covered); i < count; i++) {
                int edge = offers[i];
                offer(
                        (!open || (hidesHigh && rank[graph.to(edge)] >= least) ? covered : here) + graph.words[edge],
                        edge);
            }
            if (uncovered == 0) {
                return;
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
        }
        found.clear();
        queue.clear();
        touched[0] = source;
        touchedCount = 1;
        uncovered = 1;
        ways[source] = 1L << graph.nodeBits | source;
        via[source] = -1;
        queue.push(ways[source]);
    }

    private int settleNext() {
        while (true) {
            long way = queue.pop();
            int node = (int) way & graph.nodeMask;
            if (ways[node] == way) {
                uncovered -= spareBit(way);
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

    private void offer(long way, int lastEdge) {
        int node = (int) way & graph.nodeMask;
        long known = ways[node];
        if (way < known) {
            touched[touchedCount] = node;
            touchedCount += (int) (known >>> 62);
            uncovered += spareBit(way) - spareBit(known);
            ways[node] = way;
            via[node] = lastEdge;
            queue.push(way);
        } else if (way == known) {
            via[node] = Math.min(via[node], lastEdge);
        }
    }

    private int spareBit(long way) {
        return (int) (way >> graph.nodeBits) & 1;
    }
}
