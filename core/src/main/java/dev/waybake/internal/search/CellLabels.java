package dev.waybake.internal.search;

import dev.waybake.internal.live.LiveMap;
import dev.waybake.internal.live.LiveSpace;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.Rules;
import dev.waybake.internal.space.Waypoints;
import dev.waybake.internal.util.IntList;
import dev.waybake.map.Moves;
import java.util.Arrays;

/** What a {@link CellSearch} has found. Each cell that it met has a <em>label</em>, the cost of some way between it and a source. */
public abstract class CellLabels implements Descent.Labels {
    public static final int NODE_BYTES = 24;

    /** The only label with bit 62. */
    static final long UNSEEN = Long.MAX_VALUE;
    /** In a node's parent: it waits in the queue. */
    static final int WAITING = Integer.MIN_VALUE;
    /** In a node's parent: it must try every step, whichever way it was reached. */
    static final int RETRIED = 1 << 30;

    static final int NODE = RETRIED - 1;

    private static final int STRAIGHT_MOVES = 4;

    final Rules rules;
    final LiveSpace space;
    final CellPages pages;
    /** For each move: what it adds to a node, and its length. The lengths are padded to whole eights. */
    final int[] offsets;

    final long[] lengths;
    final Moves kind;
    long[] labels = {};
    /** A source is its own parent. */
    int[] parents = {};
    /** The nodes that have labels. */
    int[] met = {};

    int count;

    private final IntList way = new IntList();

    CellLabels(LiveMap map) {
        rules = map.rules();
        kind = rules.moves();
        space = new LiveSpace(map);
        pages = new CellPages(map);
        offsets = new int[rules.count()];
        lengths = new long[offsets.length + (-offsets.length & 7)];
        for (int move = 0; move < rules.count(); move++) {
            offsets[move] = rules.dy(move) * CellPages.SIDE + rules.dx(move);
            lengths[move] = rules.length(move);
        }
    }

    /** Roughly its memory. */
    public final long bytes() {
        return (long) NODE_BYTES * labels.length;
    }

    /** The number of cells that have labels. They are ranked from 0, roughly from near to far. */
    public final int count() {
        return count;
    }

    public final int cell(int rank) {
        return pages.cell(met[rank]);
    }

    public final long label(int rank) {
        return labels[met[rank]];
    }

    @Override
    public final long at(int cell) {
        int node = nodeAt(cell);
        return node < 0 ? Rules.NEVER : labels[node];
    }

    @Override
    public final int stepDown(int cell, long label, LiveSpace edges) {
        int node = pages.find(cell);
        int moves = pages.movesAt(node);
        if (moves == CellPages.LISTED || offsets.length > Byte.SIZE) {
            return Descent.Labels.super.stepDown(cell, label, edges);
        }
        int byRank = ((moves & 0xff) * 0x101 >> rules.rank(0)) & 0xff;
        for (int left = byRank; left != 0; left ^= Integer.highestOneBit(left)) {
            int move = rules.rank(31 - Integer.numberOfLeadingZeros(left));
            boolean leadsDown = moves >= CellPages.ON_BORDER
                    ? at(cell + rules.offset(move)) == label - pages.borderCosts[pages.firstBorderCost(node) + move]
                    : labels[node + offsets[move]] == label - stepCost(node, move);
            if (leadsDown) {
                return cell + rules.offset(move);
            }
        }
        return Cell.NONE;
    }

    /** The cell next to a labelled one on the way to its source; {@link Cell#NONE} at the source. */
    public final int parent(int cell) {
        int node = pages.find(cell);
        int parent = parents[node] & NODE;
        return parent == node ? Cell.NONE : pages.cell(parent);
    }

    /** Appends the way to a labelled cell from its source, which must be the last waypoint, and returns its cost. */
    public final long appendWayTo(int cell, Waypoints out) {
        int end = pages.find(cell);
        for (int node = end;
                (parents[node] & NODE) != node;
                node = rules.canZigzag() ? straightParent(node) : parents[node] & NODE) {
            way.add(node);
        }
        for (int node = pages.find(out.last()); !way.isEmpty(); ) {
            int next = way.pop();
            boolean plain = rules.walks() && pages.movesAt(node) != CellPages.LISTED;
            // A straight run inside a page needs only its end.
            while (plain
                    && !way.isEmpty()
                    && way.last() - next == next - node
                    && pages.movesAt(next) < CellPages.ON_BORDER) {
                node = next;
                next = way.pop();
            }
            if (plain) {
                out.walkTo(pages.cell(next));
            } else {
                space.step(pages.cell(next), out);
            }
            node = next;
        }
        return labels[end];
    }

    /** A node from which a straight step leads to this one as cheaply as its parent does, or else the parent. */
    private int straightParent(int node) {
        int cell = pages.cell(node);
        int parent = pages.cell(parents[node] & NODE);
        if (Cell.x(parent) == Cell.x(cell) || Cell.y(parent) == Cell.y(cell)) {
            return parents[node] & NODE;
        }
        int moves = pages.movesAt(node);
        for (int move = moves < CellPages.ON_BORDER ? STRAIGHT_MOVES - 1 : -1; move >= 0; move--) {
            if ((moves >> move & 1) != 0 && labels[node + offsets[move]] == labels[node] - stepCostBack(node, move)) {
                return node + offsets[move];
            }
        }
        for (int edge = moves < CellPages.ON_BORDER ? -1 : space.into(cell) - 1; edge >= 0; edge--) {
            if (!space.isLink(edge)
                    && rules.sliver(space.move(edge)) == 0
                    && at(space.cell(edge)) + space.cost(edge) == labels[node]) {
                return pages.find(space.cell(edge));
            }
        }
        return parents[node] & NODE;
    }

    /** The number of nodes, which is how long an array by {@link #nodeOf} must be. */
    public final int nodes() {
        return labels.length;
    }

    public final int nodeOf(int rank) {
        return met[rank];
    }

    /** The node of a cell, or -1 if it has no label. */
    public final int nodeAt(int cell) {
        int node = pages.find(cell);
        return node >= 0 && labels[node] < Rules.NEVER ? node : -1;
    }

    /** The least, over the neighbours of a node, of their value plus the step from there; -1 if they must be listed. */
    public final long leastByNeighbour(int node, long[] values) {
        int moves = pages.movesAt(node);
        if (moves >= CellPages.ON_BORDER || kind == Moves.CUSTOM) {
            return -1;
        }
        long least = Rules.NEVER;
        for (int left = moves & 0xff; left != 0; left &= left - 1) {
            int move = Integer.numberOfTrailingZeros(left);
            least = Math.min(least, values[node + offsets[move]] + stepCostBack(node, move));
        }
        return least;
    }

    void dropLabel(int cell) {
        labels[pages.find(cell)] = Rules.NEVER;
    }

    /**
     * Drops the labels that came straight from a cell, and lists those cells and its other labelled neighbours. It says
     * false, and does nothing, unless all that a move joins to it are in its page.
     */
    boolean dropChildren(int cell, IntList dropped, IntList others) {
        int node = pages.find(cell);
        if (!pages.isInner(node) || kind == Moves.CUSTOM) {
            return false;
        }
        for (int move = 0; move < offsets.length; move++) {
            int next = node + offsets[move];
            if (labels[next] < Rules.NEVER) {
                boolean child = (parents[next] & NODE) == node;
                labels[next] = child ? Rules.NEVER : labels[next];
                (child ? dropped : others).add(cell + rules.offset(move));
            }
        }
        return true;
    }

    final long stepCost(int node, int move) {
        return rules.legalCost(move, pages.costs, pages.stops, node, CellPages.SIDE);
    }

    /** The cost of undoing a built-in move from a node that is not listed. */
    final long stepCostBack(int node, int move) {
        long cost = stepCost(node, move);
        return cost == Rules.NEVER
                ? cost
                : rules.costBack(move, cost, pages.costs[node], pages.costs[node + offsets[move]]);
    }

    final void label(int node, long label, int parent) {
        met[count] = node;
        count += (int) (labels[node] >>> 62);
        labels[node] = label;
        parents[node] = parent | WAITING;
    }

    final int node(int cell) {
        int node = pages.node(cell);
        if (labels.length < pages.costs.length) {
            int known = labels.length;
            labels = Arrays.copyOf(labels, pages.costs.length);
            parents = Arrays.copyOf(parents, labels.length);
            met = Arrays.copyOf(met, labels.length + 1);
            Arrays.fill(labels, known, labels.length, UNSEEN);
        }
        return node;
    }
}
