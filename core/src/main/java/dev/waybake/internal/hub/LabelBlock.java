package dev.waybake.internal.hub;

import dev.waybake.internal.format.Columns;
import dev.waybake.internal.format.TableSource;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.util.IntList;
import java.util.Arrays;

/**
 * One region's portals, in reading order, with their hub labels in one direction. It is immutable. Each entry of a
 * label names the first edge toward its hub, and the entry that goes on from that edge's far end.
 */
public final class LabelBlock {
    /** The most entries in one label. */
    public static final int MAX_ENTRIES = 0x7fff;

    /**
     * For each portal, side by side so that a hop misses the cache once: its edges, the last first, each as the name of
     * its far end and where its waypoints end; where its waypoints start; for each entry, the edge above the next
     * entry, or -1 at the hub itself; and its waypoints, unless they are codes.
     */
    private final int[] trails;
    /** For each portal: where its entries start in the trails. */
    private final int[] firstStep;
    /** The waypoints, where there are no free legs, as {@link PointCodes}. */
    private final byte[] codes;

    private final int[] cells;
    private final byte[] levels;
    /** For each entry, sorted by hub within a label: the distance above the hub. Empty if no query reads it. */
    private final long[] entries;

    private final int[] firstEntry;
    /** For each 32 cells of the region: the portals before them, above a bit for each portal. */
    private final long[] ranks;

    private final int regionBits;
    private final long bytes;

    LabelBlock(TableSource source, SetFacts set, int direction, int region) {
        Layout layout = set.layout();
        Columns portals = source.read(layout.part("portals", 0, region));
        Columns labels = source.read(layout.part("rows", direction, region));
        Columns edges = source.read(layout.part("edges", direction, region));
        int[] waypoints = cells(source.read(layout.part("waypoints", direction, region)));
        regionBits = layout.indexBits() / 2;
        cells = cells(portals);
        levels = new byte[cells.length];
        firstEntry = runs(portals.ints("id"), labels.ints("portal"));
        firstStep = new int[cells.length];
        int[] firstEdge = runs(portals.ints("id"), edges.ints("portal"));
        int inline = layout.kind().hasFreeLegs() ? waypoints.length : 0;
        trails = new int[cells.length + labels.length("portal") + 2 * edges.length("portal") + inline];
        byte[] roomy = new byte[(1 + Integer.BYTES) * (waypoints.length - inline)];
        codes = Arrays.copyOf(roomy, layTrails(labels, edges, firstEdge, waypoints, roomy));
        entries = layout.kind().readsLabels()
                ? entries(labels.longs("distance"), labels.ints("hub"), set.lowBits())
                : new long[0];
        ranks = new long[cells.length == 0 ? 0 : layout.region() * layout.region() / Integer.SIZE];
        int[] levelColumn = portals.ints("level");
        for (int portal = cells.length - 1; portal >= 0; portal--) {
            levels[portal] = (byte) levelColumn[portal];
            int place = place(cells[portal]);
            ranks[place >> 5] = (long) portal << 32 | Integer.toUnsignedLong((int) ranks[place >> 5] | 1 << place);
        }
        bytes = bytes(
                layout, cells.length, labels.length("portal"), edges.length("portal"), 4L * inline + codes.length);
    }

    /** The heap that a block with so much in it takes. */
    public static long bytes(Layout layout, long portals, long entries, long edges, long waypointBytes) {
        long index = 256 + (portals == 0 ? 0 : layout.region() * layout.region() / 4) + 17 * portals;
        return index + (layout.kind().readsLabels() ? 12 : 4) * entries + 8 * edges + waypointBytes;
    }

    long bytes() {
        return bytes;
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

    /** The index of the portal at this cell. */
    public int portalAt(int cell) {
        int place = place(cell);
        long rank = ranks[place >> 5];
        return (int) (rank >> 32) + Integer.bitCount((int) rank & ~(-1 << place));
    }

    /** Where a portal's label starts in {@link #entries}; it ends where the next portal's starts. */
    public int labelStart(int portal) {
        return firstEntry[portal];
    }

    public long[] entries() {
        return entries;
    }

    /**
     * Appends the waypoints of an entry's first edge, and returns the name of the portal at its end above the entry
     * that goes on from there; or -1 if this portal is the entry's hub.
     */
    long follow(int portal, int entry, IntList out) {
        int first = firstStep[portal];
        int step = trails[first + entry];
        if (step < 0) {
            return -1;
        }
        int edge = first - 1 - 2 * (step >> 16);
        if (codes.length == 0) {
            out.addAll(trails, trails[edge], trails[edge - 2] - trails[edge]);
        } else {
            PointCodes.read(codes, trails[edge], trails[edge - 2], out);
        }
        return (long) trails[edge - 1] << 32 | (step & 0xffff);
    }

    private int place(int cell) {
        int inside = (1 << regionBits) - 1;
        return (Cell.y(cell) & inside) << regionBits | (Cell.x(cell) & inside);
    }

    /** Fills the trails, and the codes if there is room for any; returns the count of codes. */
    private int layTrails(Columns labels, Columns edges, int[] firstEdge, int[] waypoints, byte[] roomForCodes) {
        int[] edgeOf = labels.ints("edge");
        int[] next = labels.ints("next");
        int[] targets = edges.ints("target");
        int[] lengths = edges.ints("waypoints");
        boolean coded = roomForCodes.length > 0;
        int end = 0;
        int codeEnd = 0;
        int waypoint = 0;
        for (int portal = 0; portal < cells.length; portal++) {
            end += 2 * (firstEdge[portal + 1] - firstEdge[portal]) + 1;
            firstStep[portal] = end;
            for (int entry = firstEntry[portal]; entry < firstEntry[portal + 1]; entry++) {
                trails[end++] = edgeOf[entry] << 16 | next[entry];
            }
            int at = firstStep[portal] - 1;
            trails[at] = coded ? codeEnd : end;
            for (int edge = firstEdge[portal]; edge < firstEdge[portal + 1]; edge++) {
                for (int i = 0, before = cells[portal]; i < lengths[edge]; i++, before = waypoints[waypoint++]) {
                    if (coded) {
                        codeEnd = PointCodes.write(before, waypoints[waypoint], roomForCodes, codeEnd);
                    } else {
                        trails[end++] = waypoints[waypoint];
                    }
                }
                trails[--at] = targets[edge];
                trails[--at] = coded ? codeEnd : end;
            }
        }
        return codeEnd;
    }

    /** For each id, and one more: where its run starts in a column that has the ids in the same order. */
    private static int[] runs(int[] ids, int[] owners) {
        int[] starts = new int[ids.length + 1];
        int at = 0;
        for (int portal = 0; portal < ids.length; portal++) {
            while (at < owners.length && owners[at] == ids[portal]) {
                at++;
            }
            starts[portal + 1] = at;
        }
        return starts;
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

    private static long[] entries(long[] distances, int[] hubs, int lowBits) {
        long[] entries = new long[hubs.length];
        for (int i = 0; i < entries.length; i++) {
            entries[i] = distances[i] << lowBits | hubs[i];
        }
        return entries;
    }
}
