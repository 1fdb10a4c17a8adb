package dev.waybake.internal.search;

import dev.waybake.internal.util.IntList;
import java.util.Arrays;

/**
 * For searches of a behaviour's own: it numbers cells 0, 1, 2 and so on as they are added, and lists their edges as a {@code
 * LiveSpace} would. It borrows what a flood remembers of the map, which is several times quicker than to hash and price them.
 */
public final class Neighbours {
    private final IntList cells = new IntList();
    private final IntList nodes = new IntList();
    private CellSearch flood;

    /** For each node: one more than its number, or 0. */
    private int[] numbers = {};

    // The last listing.
    private int listedCell;
    private int listedNode;

    /** Whether it is the flood's lister that holds it; if not, these moves do. */
    private boolean delegated;

    private final int[] moves = new int[Byte.SIZE];

    public Neighbours(CellSearch flood) {
        this.flood = flood;
    }

    /** Forgets the cells, and ends what this flood was doing. It must not begin again while this is in use. */
    public void begin(CellSearch idle) {
        while (!nodes.isEmpty()) {
            numbers[nodes.pop()] = 0;
        }
        cells.clear();
        flood = idle;
        flood.begin(false);
    }

    public int size() {
        return cells.size();
    }

    public int cell(int number) {
        return cells.get(number);
    }

    /** A cell's number, or -1. */
    public int find(int cell) {
        return numberOf(flood.pages.find(cell));
    }

    /** A cell's number, which is the former {@link #size} if it is new. */
    public int add(int cell) {
        return add(cell, flood.node(cell));
    }

    /** Adds the far end of each edge that leaves a numbered cell, in the order in which they are listed. */
    public void addEndsFrom(int number) {
        int node = nodes.get(number);
        int legal = flood.pages.movesAt(node);
        int fresh = 0;
        for (int move = 0; isSimple(legal) && move < flood.offsets.length; move++) {
            fresh |= numbers[node + flood.offsets[move]] - 1 >>> 31 << flood.rules.rank(move);
        }
        for (; fresh != 0; fresh &= fresh - 1) {
            int move = flood.rules.rank(Integer.numberOfTrailingZeros(fresh));
            if ((legal >> move & 1) != 0) {
                add(cells.get(number) + flood.rules.offset(move), node + flood.offsets[move]);
            }
        }
        for (int edge = 0, edges = isSimple(legal) ? 0 : list(cells.get(number), false); edge < edges; edge++) {
            add(end(edge));
        }
    }

    /** Lists the edges that leave a cell or, if {@code entering}, arrive at it, and returns their count. */
    public int list(int cell, boolean entering) {
        listedCell = cell;
        listedNode = flood.node(cell);
        int legal = flood.pages.movesAt(listedNode);
        delegated = !isSimple(legal);
        if (delegated) {
            return flood.space.list(cell, entering);
        }
        int count = 0;
        for (int rank = 0; rank < flood.offsets.length; rank++) {
            moves[count] = flood.rules.rank(rank);
            count += legal >> moves[count] & 1;
        }
        return count;
    }

    /** The other end of a listed edge. */
    public int end(int edge) {
        return delegated ? flood.space.cell(edge) : listedCell + flood.rules.offset(moves[edge]);
    }

    /** As {@link #find}, for that end. */
    public int findEnd(int edge) {
        return delegated ? find(end(edge)) : numberOf(listedNode + flood.offsets[moves[edge]]);
    }

    /** As {@link #add(int)}, for that end. */
    public int addEnd(int edge) {
        int known = findEnd(edge);
        return known >= 0 ? known : add(end(edge));
    }

    /** The cost of a listed edge that leaves its cell. */
    public long cost(int edge) {
        return delegated ? flood.space.cost(edge) : flood.stepCost(listedNode, moves[edge]);
    }

    /** Its move, or {@code LiveSpace.LINK}. */
    public int move(int edge) {
        return delegated ? flood.space.move(edge) : moves[edge];
    }

    /** Whether a node's moves are steps within its page, each legal both ways or neither. */
    private boolean isSimple(int legal) {
        return legal < CellPages.ON_BORDER && flood.rules.walks();
    }

    private int numberOf(int node) {
        return node >= 0 && node < numbers.length ? numbers[node] - 1 : -1;
    }

    private int add(int cell, int node) {
        numbers = node < numbers.length ? numbers : Arrays.copyOf(numbers, flood.nodes());
        if (numbers[node] == 0) {
            cells.add(cell);
            nodes.add(node);
            numbers[node] = cells.size();
        }
        return numbers[node] - 1;
    }
}
