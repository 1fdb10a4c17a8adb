package dev.waybake.internal.index.corner;

import dev.waybake.internal.format.Columns;
import dev.waybake.internal.hub.CellRanks;
import dev.waybake.internal.hub.LabelTables;
import dev.waybake.internal.hub.Layout;
import dev.waybake.internal.util.IntList;

/**
 * One region's portals, in reading order, with the ways to their hubs in one direction. It is immutable. Each entry of a
 * label names the first edge toward its hub, and the entry that goes on from that edge's far end.
 */
final class LabelBlock {
    /**
     * For each portal, side by side so that a hop misses the cache once: its edges, the last first, each as the name of
     * its far end and where its waypoints end; where its waypoints start; for each entry, the edge above the next
     * entry, or -1 at the hub itself; and its waypoints.
     */
    private final int[] trails;

    /** For each portal: where its entries start in the trails. */
    private final int[] firstStep;

    private final CellRanks ranks;

    LabelBlock(Layout layout, Columns portals, LabelTables.Direction tables) {
        int[] cells = LabelTables.cells(portals);
        firstStep = new int[cells.length];
        trails = new int
                [cells.length
                        + tables.rows().length("portal")
                        + 2 * tables.edges().length("portal")
                        + tables.waypoints().length("x")];
        layTrails(portals, tables);
        ranks = new CellRanks(layout, cells);
    }

    long bytes() {
        return 128 + (long) Integer.BYTES * (trails.length + firstStep.length) + ranks.bytes();
    }

    /** The index of the portal at this cell. */
    int portalAt(int cell) {
        return ranks.of(cell);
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
        out.addAll(trails, trails[edge], trails[edge - 2] - trails[edge]);
        return (long) trails[edge - 1] << 32 | (step & 0xffff);
    }

    private void layTrails(Columns portals, LabelTables.Direction tables) {
        int[] firstEntry = LabelTables.runs(portals, tables.rows());
        int[] firstEdge = LabelTables.runs(portals, tables.edges());
        int[] edgeOf = tables.rows().ints("edge");
        int[] next = tables.rows().ints("next");
        int[] targets = tables.edges().ints("target");
        int[] lengths = tables.edges().ints("waypoints");
        int[] waypoints = LabelTables.cells(tables.waypoints());
        int end = 0;
        int waypoint = 0;
        for (int portal = 0; portal < firstStep.length; portal++) {
            end += 2 * (firstEdge[portal + 1] - firstEdge[portal]) + 1;
            firstStep[portal] = end;
            for (int entry = firstEntry[portal]; entry < firstEntry[portal + 1]; entry++) {
                trails[end++] = edgeOf[entry] << 16 | next[entry];
            }
            int at = firstStep[portal] - 1;
            trails[at] = end;
            for (int edge = firstEdge[portal]; edge < firstEdge[portal + 1]; edge++) {
                System.arraycopy(waypoints, waypoint, trails, end, lengths[edge]);
                waypoint += lengths[edge];
                end += lengths[edge];
                trails[--at] = targets[edge];
                trails[--at] = end;
            }
        }
    }
}
