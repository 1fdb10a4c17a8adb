package dev.waybake.table;

import dev.waybake.rules.Cell;
import dev.waybake.store.Columns;
import dev.waybake.store.TableSource;
import dev.waybake.util.IntList;

/**
 * One region's portals, in reading order, with their rows in one direction. It is immutable. Each entry of a row names
 * the first edge toward its hub, and the entry that goes on from that edge's far end.
 */
public final class RowBlock {
    /** The most entries in one row. */
    public static final int MAX_ROW = 0x7fff;

    /** For each portal, and one more: where its row starts, and its first edge. */
    private final int[] heads;
    /** For each entry: the edge, counted from the portal's first, above the next entry; negative at the hub itself. */
    private final int[] trail;
    /** For each edge, and one more: where its waypoints start, and the name of the portal at its far end. */
    private final int[] edges;

    private final int[] waypoints;
    private final int[] cells;
    private final byte[] levels;
    /** For each entry, sorted by hub within a row: the distance above the hub. Corner portals have tiles instead. */
    private final long[] entries;
    /** For each 32 cells of a region with border portals: the portals before them, above a bit for each portal. */
    private final long[] ranks;

    private final int regionBits;

    RowBlock(TableSource source, SetFacts set, int direction, int region) {
        Layout layout = set.layout();
        Columns portals = source.read(layout.part("portals", 0, region));
        Columns rows = source.read(layout.part("rows", direction, region));
        Columns legs = source.read(layout.part("edges", direction, region));
        regionBits = layout.indexBits() / 2;
        cells = cells(portals);
        levels = new byte[cells.length];
        heads = new int[2 * cells.length + 2];
        int[] ids = portals.ints("id");
        countRuns(ids, rows.ints("portal"), 0);
        countRuns(ids, legs.ints("portal"), 1);
        trail = trail(rows.ints("edge"), rows.ints("next"));
        edges = edges(legs.ints("waypoints"), legs.ints("target"));
        waypoints = cells(source.read(layout.part("waypoints", direction, region)));
        entries = layout.corner() ? new long[0] : entries(rows.longs("distance"), rows.ints("hub"), set.lowBits());
        ranks = new long[layout.corner() ? 0 : layout.region() * layout.region() / Integer.SIZE];
        int[] levelColumn = portals.ints("level");
        for (int portal = cells.length - 1; portal >= 0; portal--) {
            levels[portal] = (byte) levelColumn[portal];
            if (!layout.corner()) {
                int place = place(cells[portal]);
                ranks[place >> 5] = (long) portal << 32 | Integer.toUnsignedLong((int) ranks[place >> 5] | 1 << place);
            }
        }
    }

    /** The heap that a block with so much in it takes. */
    public static long bytes(Layout layout, long portals, long entries, long edges, long waypoints) {
        long bytes = 256 + 13 * portals + 4 * entries + 8 * edges + 4 * waypoints;
        return layout.corner() ? bytes : bytes + 8 * entries + layout.region() * layout.region() / 4;
    }

    long bytes(Layout layout) {
        return bytes(layout, cells.length, trail.length, edges.length / 2, waypoints.length);
    }

    public int portalCount() {
        return cells.length;
    }

    public int cell(int portal) {
        return cells[portal];
    }

    public int level(int portal) {
        return levels[portal];
    }

    /** The index of the border portal at this cell. */
    public int portalAt(int cell) {
        int place = place(cell);
        long rank = ranks[place >> 5];
        return (int) (rank >> 32) + Integer.bitCount((int) rank & ~(-1 << place));
    }

    /** Where a portal's row starts in {@link #entries}; it ends where the next portal's starts. */
    public int rowStart(int portal) {
        return heads[2 * portal];
    }

    public long[] entries() {
        return entries;
    }

    /**
     * Appends the waypoints of an entry's first edge, and returns the name of the portal at its end above the entry
     * that goes on from there; or -1 if this portal is the entry's hub.
     */
    long follow(int portal, int entry, IntList out) {
        int step = trail[heads[2 * portal] + entry];
        if (step < 0) {
            return -1;
        }
        int edge = 2 * (heads[2 * portal + 1] + (step >> 16));
        out.addAll(waypoints, edges[edge], edges[edge + 2] - edges[edge]);
        return (long) edges[edge + 1] << 32 | (step & 0xffff);
    }

    private int place(int cell) {
        int inside = (1 << regionBits) - 1;
        return (Cell.y(cell) & inside) << regionBits | (Cell.x(cell) & inside);
    }

    private void countRuns(int[] ids, int[] owners, int head) {
        int at = 0;
        for (int portal = 0; portal < ids.length; portal++) {
            while (at < owners.length && owners[at] == ids[portal]) {
                at++;
            }
            heads[2 * portal + 2 + head] = at;
        }
    }

    /** An x and y of -1 give {@link Layout#LINK}. */
    private static int[] cells(Columns points) {
        int[] xs = points.ints("x");
        int[] ys = points.ints("y");
        int[] cells = new int[xs.length];
        for (int i = 0; i < cells.length; i++) {
            cells[i] = Cell.at(xs[i], ys[i]);
        }
        return cells;
    }

    private static int[] trail(int[] edge, int[] next) {
        int[] trail = new int[edge.length];
        for (int i = 0; i < trail.length; i++) {
            trail[i] = edge[i] << 16 | next[i];
        }
        return trail;
    }

    private static int[] edges(int[] lengths, int[] targets) {
        int[] edges = new int[2 * lengths.length + 1];
        for (int i = 0; i < lengths.length; i++) {
            edges[2 * i + 1] = targets[i];
            edges[2 * i + 2] = edges[2 * i] + lengths[i];
        }
        return edges;
    }

    private static long[] entries(long[] distances, int[] hubs, int lowBits) {
        long[] entries = new long[hubs.length];
        for (int i = 0; i < entries.length; i++) {
            entries[i] = distances[i] << lowBits | hubs[i];
        }
        return entries;
    }
}
