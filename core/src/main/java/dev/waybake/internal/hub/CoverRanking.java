package dev.waybake.internal.hub;

import dev.waybake.internal.util.IntList;
import dev.waybake.internal.util.MinHeap;

/**
 * Ranks a sector's portals by how useful they are as hubs. It grows a small tree of shortest routes from every portal,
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
    private int nodes;

    private CoverRanking(SearchGraph graph, CoverSearch search, int reach) {
        int portals = graph.size();
        int most = Math.multiplyExact(portals, Math.min(portals, reach));
        forest = new int[Math.multiplyExact(NODE, most)];
        routes = new int[portals];
        trees = new int[portals];
        Sapling sapling = new Sapling(portals, reach);
        for (int root = 0; root < portals; root++) {
            sapling.grow(graph, search, root);
            plant(sapling);
        }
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

    /** The portals that are not on the border, the most useful first, by trees of {@code reach} portals. */
    static int[] rank(SearchGraph graph, boolean[] onBorder, CoverSearch search, int reach) {
        return new CoverRanking(graph, search, reach).pickAll(onBorder);
    }

    /** One tree, in the order in which its portals were settled. */
    private static final class Sapling {
        final int[] portals;
        final int[] parents;
        final int[] sizes;
        final int[] nextChild;
        final int[] nodes;
        private final int[] place;
        int count;

        Sapling(int sectorPortals, int reach) {
            portals = new int[reach];
            parents = new int[reach];
            sizes = new int[reach];
            nextChild = new int[reach];
            nodes = new int[reach];
            place = new int[sectorPortals];
        }

        void grow(SearchGraph graph, CoverSearch search, int root) {
            IntList nearest = search.nearest(root, portals.length);
            count = nearest.size();
            for (int i = 0; i < count; i++) {
                portals[i] = nearest.get(i);
                place[portals[i]] = i;
                parents[i] = i == 0 ? -1 : place[graph.from[search.via(portals[i])]];
                sizes[i] = 1;
            }
            for (int i = count - 1; i > 0; i--) {
                sizes[parents[i]] += sizes[i];
            }
        }
    }

    private void plant(Sapling tree) {
        for (int i = 0; i < tree.count; i++) {
            int node = nodes;
            if (i == 0) {
                forest[node + PARENT] = -1;
            } else {
                node = tree.nextChild[tree.parents[i]];
                tree.nextChild[tree.parents[i]] += NODE * tree.sizes[i];
                forest[node + PARENT] = tree.nodes[tree.parents[i]];
            }
            tree.nodes[i] = node;
            tree.nextChild[i] = node + NODE;
            int portal = tree.portals[i];
            forest[node + PORTAL] = portal;
            forest[node + END] = node + NODE * tree.sizes[i];
            forest[node + UNCOVERED] = tree.sizes[i];
            routes[portal] += tree.sizes[i];
            trees[portal]++;
        }
        nodes += NODE * tree.count;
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
