package dev.waybake.internal.index.jump;

import dev.waybake.internal.live.LiveMap;
import dev.waybake.internal.space.Bounds;
import dev.waybake.internal.util.IntIndex;
import java.util.Arrays;

/**
 * The jump points that searches have met, numbered as <em>nodes</em>, and the jumps that follow each arrival at one. A
 * <em>list</em> of jumps is kept until an edit falls in the rectangle that was scanned for it. It is what a new scan
 * would find, so what was asked before changes no route.
 */
final class JumpGraph {
    /** In place of a list: the node is rough, so its edges must be taken one by one. */
    static final int NO_LIST = 0;

    // A list's words: when it was last known to be right, its rectangle, its price above its size, and its jumps.
    private static final int CHECKED = 0;
    private static final int AREA = 1;
    private static final int SIZE = 2;
    private static final int JUMPS = 3;

    private static final int ARRIVAL_BITS = 4;
    /** It starts afresh with more words than this, or once it is mostly waste and this much more. */
    private static final int MOST_WORDS = 1 << 21;

    private static final int SPARE = 4096;

    private final JumpGrid grid;
    private final Successors successors;
    private final IntIndex nodes = new IntIndex();
    /** For each node and each arrival that can be kept: its list. */
    private int[] kept = new int[64 * Successors.FLEETING];

    private long[] words = new long[256];
    /** The first words are those of {@link #NO_LIST}, which is never right. */
    private int used = JUMPS;

    private int wasted;
    private int keptCount;

    JumpGraph(LiveMap map, JumpGrid grid) {
        this.grid = grid;
        successors = new Successors(map, grid);
    }

    long bytes() {
        return (long) Long.BYTES * words.length + (long) Integer.BYTES * kept.length;
    }

    /** Bounds its memory. Cells may get other nodes, so no search may be under way. */
    void tidy() {
        if (used > MOST_WORDS || 2 * wasted > used + SPARE || nodes.size() > 2 * keptCount + SPARE) {
            Arrays.fill(kept, 0, nodes.size() * Successors.FLEETING, NO_LIST);
            nodes.clear();
            used = JUMPS;
            wasted = 0;
            keptCount = 0;
        }
    }

    int node(int cell) {
        int node = nodes.add(cell);
        if (node * Successors.FLEETING == kept.length) {
            kept = Arrays.copyOf(kept, 2 * kept.length);
        }
        return node;
    }

    int cell(int node) {
        return nodes.key(node);
    }

    int nodeCount() {
        return nodes.size();
    }

    /** The list for an arrival at a node, which holds until the next call. It may number more nodes. */
    int list(int node, int arrival) {
        int list = kept(node, arrival);
        return words[list + CHECKED] == grid.clock() ? list : renew(list, node, arrival);
    }

    /** Whether it is known that no jump follows an arrival, and that its scan stays clear of a rectangle. */
    boolean isDeadEnd(int node, int arrival, Bounds bounds) {
        int list = kept(node, arrival);
        return size(list) == 0 && words[list + CHECKED] == grid.clock() && !meets(list, bounds);
    }

    /** Whether the rectangle that was scanned for a list meets another. */
    boolean meets(int list, Bounds bounds) {
        return bounds.meets((int) (words[list + AREA] >>> Integer.SIZE), (int) words[list + AREA]);
    }

    /** What a list's lengths are to be multiplied by. */
    long price(int list) {
        return words[list + SIZE] >>> Integer.SIZE;
    }

    int size(int list) {
        return (int) words[list + SIZE];
    }

    /** A jump's length, above the node that it leads to, above its arrival there. */
    long jump(int list, int index) {
        return words[list + JUMPS + index];
    }

    static long lengthOf(long jump) {
        return jump >>> Integer.SIZE;
    }

    static int nodeOf(long jump) {
        return (int) jump >>> ARRIVAL_BITS;
    }

    static int arrivalOf(long jump) {
        return (int) jump & (1 << ARRIVAL_BITS) - 1;
    }

    private int kept(int node, int arrival) {
        return arrival < Successors.FLEETING ? kept[node * Successors.FLEETING + arrival] : NO_LIST;
    }

    private int renew(int old, int node, int arrival) {
        if (old != NO_LIST
                && grid.isUnchanged(
                        (int) (words[old + AREA] >>> Integer.SIZE), (int) words[old + AREA], words[old + CHECKED])) {
            words[old + CHECKED] = grid.clock();
            return old;
        }
        if (!successors.scan(cell(node), arrival)) {
            return NO_LIST;
        }
        int room = old == NO_LIST ? 0 : JUMPS + size(old);
        int length = JUMPS + successors.count;
        int list = length <= room ? old : used;
        write(list);
        if (arrival < Successors.FLEETING) {
            kept[node * Successors.FLEETING + arrival] = list;
            keptCount += old == NO_LIST ? 1 : 0;
            wasted += list == old ? room - length : room;
            used += list == old ? 0 : length;
        }
        return list;
    }

    private void write(int list) {
        if (list + JUMPS + successors.count > words.length) {
            words = Arrays.copyOf(words, 2 * (list + JUMPS + successors.count));
        }
        words[list + CHECKED] = grid.clock();
        words[list + AREA] = (long) successors.area.first() << Integer.SIZE | successors.area.last();
        words[list + SIZE] = successors.price << Integer.SIZE | successors.count;
        for (int i = 0; i < successors.count; i++) {
            int end = node(successors.cells[i]) << ARRIVAL_BITS | successors.arrivals[i];
            words[list + JUMPS + i] = (long) successors.lengths[i] << Integer.SIZE | Integer.toUnsignedLong(end);
        }
    }
}
