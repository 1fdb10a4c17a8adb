package dev.waybake.internal.index.lattice;

import dev.waybake.internal.hub.CellRanks;
import dev.waybake.internal.hub.EdgeCounts;
import dev.waybake.internal.hub.Layout;
import dev.waybake.internal.hub.Octant;

/**
 * The hub labels and upward edges of one region's portals in one direction. It is immutable. A portal's <em>row</em> is
 * its label in the order of the edges that the entries begin with, and those are in the order of their {@link Octant}s.
 * So a query reads only the stretch that leads on. A portal with no label has its edges' distances for a row.
 */
final class RowBlock {
    /**
     * A head holds where in its row each octant's stretch starts and the last ends, and then these four, in two chars
     * each. A portal with no label has the complement of its id.
     */
    static final int ROW = Octant.COUNT + 1;

    static final int ID = ROW + 2;
    static final int FIRST_EDGE = ID + 2;
    static final int CELL = FIRST_EDGE + 2;
    static final int HEAD = CELL + 2;

    /** The objects themselves. */
    private static final int OVERHEAD = 200;

    /** Most portals' edges lie in this many cache lines. */
    private static final int EDGE_LINES = 3;

    private static final int CACHE_LINE = 64;

    final Rows rows;

    /** See {@link EdgeRecords}. */
    final byte[] edges;

    private final char[] heads;
    private final CellRanks portals;

    /** Its rows are plain if that is asked for, and they can be. */
    RowBlock(Layout layout, RowPacker packer, boolean plain) {
        portals = new CellRanks(layout, packer.cells);
        heads = new char[HEAD * packer.cells.length];
        edges = new byte[packer.edgeBytes];
        rows = packer.emptyRows(plain);
        packer.lay(heads, edges, rows);
    }

    /** At least the heap that so many blocks take, whose rows have so many entries, packed in this width. */
    static long mostBytes(Layout layout, long blocks, long portals, EdgeCounts upward, long entries, int width) {
        return blocks * bytes(CellRanks.bytes(layout, 1), 0, 0, PackedRows.bytes(0, width))
                + bytes(0, portals, EdgeRecords.mostBytes(upward, entries), PackedRows.bytes(entries, width));
    }

    static long bytes(long rankBytes, long portals, long edgeBytes, long rowBytes) {
        return OVERHEAD + rankBytes + Character.BYTES * HEAD * portals + edgeBytes + rowBytes;
    }

    long bytes() {
        return bytes(portals.bytes(), heads.length / HEAD, edges.length, rows.bytes());
    }

    /** The index of the portal at a cell. */
    int portalAt(int cell) {
        return portals.of(cell);
    }

    int cell(int portal) {
        return field(portal, CELL);
    }

    int id(int portal) {
        int id = field(portal, ID);
        return id ^ id >> 31;
    }

    boolean hasLabel(int portal) {
        return (short) heads[HEAD * portal + ID + 1] >= 0;
    }

    /** Where in the rows an octant's stretch starts; it ends where the next one's starts. */
    int start(int portal, int octant) {
        return field(portal, ROW) + heads[HEAD * portal + octant];
    }

    /** Reads both ends of a portal's head, with no branch, so that the processor can wait for many at once. */
    int fetchHead(int portal) {
        return heads[HEAD * portal] + heads[HEAD * portal + HEAD - 1];
    }

    /** Has the processor fetch a portal's edges, and its hubs in these octants, which must be some. */
    long fetch(int portal, int octants) {
        int first = firstEdge(portal);
        long sum = 0;
        for (int line = 0; line < EDGE_LINES; line++) {
            sum += edges[Math.min(first + line * CACHE_LINE, edges.length - 1)];
        }
        int highest = Integer.SIZE - Integer.numberOfLeadingZeros(octants);
        return sum + rows.fetchHubs(start(portal, Integer.numberOfTrailingZeros(octants)), start(portal, highest));
    }

    /** The place of a hub in a portal's row, looking in these octants; -1 if it is not there. */
    int find(int portal, int octants, int hub) {
        for (int left = octants; left != 0; left &= left - 1) {
            int octant = Integer.numberOfTrailingZeros(left);
            int place = rows.find(start(portal, octant), start(portal, octant + 1), hub);
            if (place >= 0) {
                return place;
            }
        }
        return -1;
    }

    int firstEdge(int portal) {
        return field(portal, FIRST_EDGE);
    }

    /** The edge that the entry at a place in a portal's row begins with. */
    int edgeAt(int portal, int place) {
        int edge = firstEdge(portal);
        for (int left = place - field(portal, ROW) - EdgeRecords.entries(edges, edge);
                left >= 0;
                left -= EdgeRecords.entries(edges, edge)) {
            edge = EdgeRecords.next(edges, edge);
        }
        return edge;
    }

    private int field(int portal, int at) {
        return heads[HEAD * portal + at] | heads[HEAD * portal + at + 1] << Character.SIZE;
    }
}
