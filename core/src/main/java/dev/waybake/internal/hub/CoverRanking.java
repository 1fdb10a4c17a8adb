package dev.waybake.internal.hub;

import dev.waybake.internal.util.IntList;
import dev.waybake.internal.util.MinHeap;
import java.util.Arrays;

/**
 * Ranks a sector's portals by how useful they are as hubs. It grows a small tree of shortest routes from every portal,
 * then picks again and again the portal that lies on most routes that no earlier pick lies on, for each tree it is in.
 */
final class CoverRanking {
    /** The trees' nodes, each tree in preorder, so that a node's subtree is the {@code span} nodes that start at it. */
    private final int[] portalOf;

    private final int[] parent;
    private final int[] span;
    /** For each node: the nodes of its subtree whose routes are still uncovered. */
    private final int[] uncovered;
    /** For each node: the next node that is the same portal. */
    private final int[] twin;

    private final int[] firstNode;
    /** For each portal: the uncovered routes through it, and the trees in which it has any. */
    private final int[] routes;

    private final int[] trees;
    private int nodes;

    private CoverRanking(SearchGraph graph, CoverSearch search, int reach) {
        int portals = graph.size();
        int most = Math.multiplyExact(portals, Math.min(portals, reach));
        portalOf = new int[most];
        parent = new int[most];
        span = new int[most];
        uncovered = new int[most];
        twin = new int[most];
        firstNode = new int[portals];
        routes = new int[portals];
        trees = new int[portals];
        Arrays.fill(firstNode, -1);
        Sapling sapling = new Sapling(portals, reach);
        for (int root = 0; root < portals; root++) {
            sapling.grow(graph, search, root);
            plant(sapling);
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
                parent[node] = -1;
            } else {
                node = tree.nextChild[tree.parents[i]];
                tree.nextChild[tree.parents[i]] += tree.sizes[i];
                parent[node] = tree.nodes[tree.parents[i]];
            }
            tree.nodes[i] = node;
            tree.nextChild[i] = node + 1;
            int portal = tree.portals[i];
            portalOf[node] = portal;
            span[node] = tree.sizes[i];
            uncovered[node] = tree.sizes[i];
            twin[node] = firstNode[portal];
            firstNode[portal] = node;
            routes[portal] += tree.sizes[i];
            trees[portal]++;
        }
        nodes += tree.count;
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
        for (int node = firstNode[portal]; node >= 0; node = twin[node]) {
            int lost = uncovered[node];
            if (lost == 0) {
                continue;
            }
            for (int above = parent[node]; above >= 0; above = parent[above]) {
                uncovered[above] -= lost;
                routes[portalOf[above]] -= lost;
            }
            for (int below = node, end = node + span[node]; below < end; ) {
                if (uncovered[below] == 0) {
                    below += span[below];
                } else {
                    routes[portalOf[below]] -= uncovered[below];
                    trees[portalOf[below]]--;
                    uncovered[below++] = 0;
                }
            }
        }
    }
}
