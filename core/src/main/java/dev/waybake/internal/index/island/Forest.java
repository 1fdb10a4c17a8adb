package dev.waybake.internal.index.island;

import dev.waybake.internal.util.IntIndex;
import dev.waybake.internal.util.IntList;
import dev.waybake.internal.util.LongList;

/**
 * What is known of some zones, as a union-find forest. The nodes under one root are joined both ways. In each of two
 * directions, a root has <em>exits</em>: the nodes that edges with perhaps no way back lead to. It is <em>whole</em> once
 * every edge of its nodes is known, so that a search need follow its exits alone.
 */
final class Forest {
    private static final int NONE = -1;
    private static final int DIRECTIONS = 2;
    private static final int NODE_BYTES = 56;
    private static final int EXIT_BYTES = 8;

    // What the present search has done. Each flag is shifted by its direction.
    private static final int VISITED = 1;
    private static final int ROOT_MET = 1 << DIRECTIONS;
    private static final int ROOT_LEFT = 1 << 2 * DIRECTIONS;
    private static final int FLAGS = (1 << 3 * DIRECTIONS) - 1;
    private static final int MET_BOTH_WAYS = ROOT_MET | ROOT_MET << 1;
    private static final int LEFT_BOTH_WAYS = ROOT_LEFT | ROOT_LEFT << 1;

    private final IntIndex nodes = new IntIndex();
    private final IntList parents = new IntList();
    /** For each node: a bit for each direction in which its edges are known. */
    private final IntList crossed = new IntList();
    /** For each root and direction: how many of its nodes are not crossed. */
    private final IntList uncrossed = new IntList();
    /** For each root and direction: one of its exits, which form a ring. */
    private final IntList rings = new IntList();

    private final IntList exitNodes = new IntList();
    private final IntList nextExits = new IntList();
    /** For each node: the last search that flagged it, above the flags. */
    private final LongList flags = new LongList();

    private long search;

    void clear() {
        nodes.clear();
        parents.clear();
        crossed.clear();
        uncrossed.clear();
        rings.clear();
        exitNodes.clear();
        nextExits.clear();
        flags.clear();
    }

    int size() {
        return parents.size();
    }

    long bytes() {
        return (long) NODE_BYTES * parents.array().length + (long) EXIT_BYTES * exitNodes.array().length;
    }

    int node(int zone) {
        int node = nodes.add(zone);
        if (node == parents.size()) {
            parents.add(node);
            crossed.add(0);
            flags.add(0);
            for (int direction = 0; direction < DIRECTIONS; direction++) {
                uncrossed.add(1);
                rings.add(NONE);
            }
        }
        return node;
    }

    int zone(int node) {
        return nodes.key(node);
    }

    int root(int node) {
        int at = node;
        while (parents.get(at) != at) {
            parents.set(at, parents.get(parents.get(at)));
            at = parents.get(at);
        }
        return at;
    }

    /** Notes that two nodes are joined both ways. */
    void unite(int one, int other) {
        int oneRoot = root(one);
        int otherRoot = root(other);
        if (oneRoot == otherRoot) {
            return;
        }
        int root = Math.min(oneRoot, otherRoot);
        int child = Math.max(oneRoot, otherRoot);
        parents.set(child, root);
        flags.set(root, (flagsOf(root) | (flagsOf(child) & MET_BOTH_WAYS)) & (flagsOf(child) | ~LEFT_BOTH_WAYS));
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            int at = slot(root, direction);
            uncrossed.set(at, uncrossed.get(at) + uncrossed.get(slot(child, direction)));
            splice(at, rings.get(slot(child, direction)));
        }
    }

    /** Notes an edge that may have no way back. */
    void addExit(int from, int direction, int to) {
        if (!isCrossed(from, direction) && root(from) != root(to)) {
            int exit = exitNodes.size();
            exitNodes.add(to);
            nextExits.add(exit);
            splice(slot(root(from), direction), exit);
        }
    }

    boolean isCrossed(int node, int direction) {
        return (crossed.get(node) >> direction & 1) != 0;
    }

    /** Notes that all of a node's edges in this direction are known. */
    void setCrossed(int node, int direction) {
        if (!isCrossed(node, direction)) {
            crossed.set(node, crossed.get(node) | 1 << direction);
            int at = slot(root(node), direction);
            uncrossed.set(at, uncrossed.get(at) - 1);
        }
    }

    boolean isWhole(int root, int direction) {
        return uncrossed.get(slot(root, direction)) == 0;
    }

    /** Whether it is known that no edge leads off a root. */
    boolean isSealed(int root, int direction) {
        return isWhole(root, direction) && rings.get(slot(root, direction)) == NONE;
    }

    /** Appends a root's exits, the first time that a search asks. It drops those that have turned out to lie within. */
    void leave(int root, int direction, IntList out) {
        int ring = rings.get(slot(root, direction));
        if (!raise(root, ROOT_LEFT << direction) || ring == NONE) {
            return;
        }
        rings.set(slot(root, direction), NONE);
        int exit = ring;
        do {
            int next = nextExits.get(exit);
            if (root(exitNodes.get(exit)) != root) {
                nextExits.set(exit, exit);
                splice(slot(root, direction), exit);
                out.add(exitNodes.get(exit));
            }
            exit = next;
        } while (exit != ring);
    }

    void beginSearch() {
        search += FLAGS + 1;
    }

    /** Notes that the search has come to a node, and says whether that is news. */
    boolean visit(int node, int direction) {
        raise(root(node), ROOT_MET << direction);
        return raise(node, VISITED << direction);
    }

    /** Whether the search has come to a node's root from both its ends. */
    boolean isMeeting(int node) {
        return (flagsOf(root(node)) & MET_BOTH_WAYS) == MET_BOTH_WAYS;
    }

    private boolean raise(int node, int flag) {
        long before = flagsOf(node);
        flags.set(node, before | flag);
        return (before & flag) == 0;
    }

    private long flagsOf(int node) {
        return Math.max(search, flags.get(node));
    }

    /** Makes one ring of a root's and another. */
    private void splice(int slot, int other) {
        int ring = rings.get(slot);
        if (ring == NONE) {
            rings.set(slot, other);
        } else if (other != NONE) {
            int next = nextExits.get(ring);
            nextExits.set(ring, nextExits.get(other));
            nextExits.set(other, next);
        }
    }

    private static int slot(int root, int direction) {
        return root * DIRECTIONS + direction;
    }
}
