package dev.waybake.internal.hub;

import dev.waybake.internal.util.IntList;
import dev.waybake.internal.util.MinHeap;
import java.util.Arrays;
import java.util.function.Consumer;

/**
 * Ranks a sector's portals by how useful they are as hubs. It takes a small tree of shortest routes from every portal,
 * then picks again and again the portal that lies on most routes that no earlier pick lies on, for each tree it is in.
 */
final class CoverRanking {
    /** A node's portal, and the node above it or -1. */
    private static final int PORTAL = 0;

    private static final int PARENT = 1;

    /** Where a node's subtree ends, as each tree is in preorder. */
    private static final int END = 2;

    /** The nodes of its subtree whose routes are still uncovered. */
    private static final int UNCOVERED = 3;

    private static final int NODE = 4;

    /** The trees' nodes, each named by its place here. */
    private final int[] forest;

    /** The nodes of each portal in turn, and for each portal and one more, where its nodes start. */
    private final int[] nodesByPortal;

    private final int[] firstNode;

    /** For each portal: the uncovered routes through it, and the trees in which it has any. */
    private final int[] routes;

    private final int[] trees;

    /** For each place in the tree that is being planted: its subtree's size, its node, and that of its next child. */
    private final int[] sizes;

    private final int[] nodeAt;
    private final int[] nextChild;
    private int nodes;

    private CoverRanking(int portals, int reach, Consumer<RouteTrees.Sink> source) {
        int most = Math.multiplyExact(portals, Math.min(portals, reach));
        forest = new int[Math.multiplyExact(NODE, most)];
        routes = new int[portals];
        trees = new int[portals];
        sizes = new int[reach];
        nodeAt = new int[reach];
        nextChild = new int[reach];
        source.accept(this::plant);
        firstNode = new int[portals + 1];
        for (int portal = 0; portal < portals; portal++) {
            firstNode[portal + 1] = firstNode[portal] + trees[portal];
        }
        nodesByPortal = new int[firstNode[portals]];
        int[] next = firstNode.clone();
        for (int node = 0; node < nodes; node += NODE) {
            nodesByPortal[next[forest[node + PORTAL]]++] = node;
        }
    }

    /** The portals that are not on the border, the most useful first, by trees of {@code reach} portals in any order. */
    static int[] rank(boolean[] onBorder, int reach, Consumer<RouteTrees.Sink> source) {
        return new CoverRanking(onBorder.length, reach, source).pickAll(onBorder);
    }

    private void plant(int[] portals, int[] parents, int from, int count) {
        Arrays.fill(sizes, 0, count, 1);
        for (int i = count - 1; i > 0; i--) {
            sizes[parents[from + i]] += sizes[i];
        }
        for (int i = 0; i < count; i++) {
            int node = nodes;
            if (i == 0) {
                forest[node + PARENT] = -1;
            } else {
                int parent = parents[from + i];
                node = nextChild[parent];
                nextChild[parent] += NODE * sizes[i];
                forest[node + PARENT] = nodeAt[parent];
            }
            nodeAt[i] = node;
            nextChild[i] = node + NODE;
            int portal = portals[from + i];
            forest[node + PORTAL] = portal;
            forest[node + END] = node + NODE * sizes[i];
            forest[node + UNCOVERED] = sizes[i];
            routes[portal] += sizes[i];
            trees[portal]++;
        }
        nodes += NODE * count;
    }

    private int[] pickAll(boolean[] onBorder) {
        for (int portal = 0; portal < onBorder.length; portal++) {
            if (onBorder[portal]) {
                cover(portal);
            }
        }
        MinHeap queue = new MinHeap();
        for (int portal = 0; portal < onBorder.length; portal++) {
            if (!onBorder[portal]) {
                queue.push(priority(portal), portal);
            }
        }
        IntList picked = new IntList();
        while (!queue.isEmpty()) {
            long promised = queue.leastKey();
            int portal = queue.pop();
            if (priority(portal) > promised) {
                queue.push(priority(portal), portal);
            } else {
                picked.add(portal);
                cover(portal);
            }
        }
        return picked.toArray();
    }

    private long priority(int portal) {
        return -1024L * routes[portal] / (trees[portal] + 1);
    }

    private void cover(int portal) {
        // A first pass with no branch lets the processor fetch all the nodes at once.
        int count = 0;
        for (int i = firstNode[portal]; i < firstNode[portal + 1]; i++) {
            int node = nodesByPortal[i];
            nodesByPortal[firstNode[portal] + count] = node;
            count += -forest[node + UNCOVERED] >>> 31;
        }
        for (int i = 0; i < count; i++) {
            coverNode(nodesByPortal[firstNode[portal] + i]);
        }
    }

    private void coverNode(int node) {
        int lost = forest[node + UNCOVERED];
        for (int above = forest[node + PARENT]; above >= 0; above = forest[above + PARENT]) {
            forest[above + UNCOVERED] -= lost;
            routes[forest[above + PORTAL]] -= lost;
        }
        for (int below = node, end = forest[node + END]; below < end; ) {
            if (forest[below + UNCOVERED] == 0) {
                below = forest[below + END];
            } else {
                routes[forest[below + PORTAL]] -= forest[below + UNCOVERED];
                trees[forest[below + PORTAL]]--;
                forest[below + UNCOVERED] = 0;
                below += NODE;
            }
        }
    }
}
