package dev.waybake.internal.index.corner;

import dev.waybake.internal.format.Columns;
import dev.waybake.internal.hub.CellRanks;
import dev.waybake.internal.hub.LabelTables;
import dev.waybake.internal.hub.Layout;
import dev.waybake.internal.space.Lines;
import dev.waybake.internal.util.IntList;

/**
 * One region's portals, in reading order, with the ways to their hubs in one direction. It is immutable. Each entry of a
 * label names the first edge toward its hub, and the entry that goes on from that edge's far end.
 */
final class LabelBlock {
    /** In place of the entry that goes on, where none is known to. */
    static final int ARRIVED = 0xffff;

    /**
     * For each portal, side by side so that a hop misses the cache little: its edges, the last first, each as the name of
     * its far end and where its way ends; where the first way starts; a <em>step</em> for each entry; and the ways. A way
     * is cut into straight lines, so that a route is made by copying.
     */
    private final int[] trails;

    /** For each portal: where its steps start in the trails. */
    private final int[] firstStep;
    /** 1 if the block serves both directions, so that each way is followed by the way back; else 0. */
    private final int waysBack;

    private final CellRanks ranks;

    LabelBlock(Layout layout, int direction, int region, Columns portals, LabelTables.Direction tables) {
        int[] cells = LabelTables.cells(portals);
        int[] firstEntry = LabelTables.runs(portals, tables.rows());
        int[] firstEdge = LabelTables.runs(portals, tables.edges());
        int[] targets = tables.edges().ints("target");
        int[] lengths = tables.edges().ints("waypoints");
        int[] waypoints = LabelTables.cells(tables.waypoints());
        int[] ids = portals.ints("id");
        int[] hubs = tables.rows().ints("hub");
        int[] edges = tables.rows().ints("edge");
        int[] next = tables.rows().ints("next");
        firstStep = new int[cells.length];
        waysBack = 2 - layout.directions();
        IntList laid = new IntList();
        IntList way = new IntList();
        for (int portal = 0, waypoint = 0; portal < cells.length; portal++) {
            laid.resize(laid.size() + 2 * (firstEdge[portal + 1] - firstEdge[portal]) + 1);
            firstStep[portal] = laid.size();
            for (int entry = firstEntry[portal]; entry < firstEntry[portal + 1]; entry++) {
                // Only a portal of this region can be told to be the hub, which spares a visit to it.
                int farEnd = edges[entry] < 0
                        ? -1
                        : targets[firstEdge[portal] + edges[entry]] - (region << layout.indexBits());
                boolean arrives = farEnd >= 0 && farEnd < ids.length && ids[farEnd] == hubs[entry];
                laid.add(edges[entry] << 16 | (arrives ? ARRIVED : next[entry]));
            }
            int at = firstStep[portal] - 1;
            laid.set(at, laid.size());
            for (int edge = firstEdge[portal]; edge < firstEdge[portal + 1]; waypoint += lengths[edge++]) {
                way.clear();
                way.add(cells[portal]);
                way.addAll(waypoints, waypoint, lengths[edge]);
                lay(way, direction, laid);
                laid.set(--at, targets[edge]);
                laid.set(--at, laid.size());
            }
        }
        trails = laid.toArray();
        ranks = new CellRanks(layout, cells);
    }

    long bytes() {
        return 128 + (long) Integer.BYTES * (trails.length + firstStep.length) + ranks.bytes();
    }

    /** The index of the portal at this cell. */
    int portalAt(int cell) {
        return ranks.of(cell);
    }

    /** Where a portal's steps start. */
    int firstStep(int portal) {
        return firstStep[portal];
    }

    /** An entry's edge above the entry that goes on from there; -1 if the portal is the entry's hub. */
    int step(int first, int entry) {
        return trails[first + entry];
    }

    static int nextEntry(int step) {
        return step & ARRIVED;
    }

    /** The place in the trails that stands for a step's edge. */
    static int edge(int first, int step) {
        return first - 1 - 2 * (step >> 16);
    }

    /** The name of the portal that an edge leads to. */
    int farEnd(int edge) {
        return trails[edge - 1];
    }

    /** Appends the lines from a portal to an edge's far end. */
    void appendWayOut(int edge, IntList points) {
        points.addAll(trails, trails[edge], lines(edge));
    }

    /** Appends the lines from an edge's far end to its portal. */
    void appendWayIn(int edge, IntList points) {
        points.addAll(trails, trails[edge - 2] - lines(edge), lines(edge));
    }

    private int lines(int edge) {
        return trails[edge - 2] - trails[edge] >> waysBack;
    }

    /** A leg goes diagonally first whichever way it is walked, so the way back bends at other cells. */
    private void lay(IntList way, int direction, IntList laid) {
        if (direction == 0) {
            appendLines(way, laid);
        }
        if (direction + waysBack == 1) {
            way.reverseFrom(0);
            appendLines(way, laid);
        }
    }

    /** It leaves out the way's first point. */
    private static void appendLines(IntList way, IntList laid) {
        for (int i = 1; i < way.size(); i++) {
            int from = way.get(i - 1);
            int to = way.get(i);
            int bend = from == Layout.LINK || to == Layout.LINK ? to : Lines.bend(from, to);
            if (bend != from && bend != to) {
                laid.add(bend);
            }
            laid.add(to);
        }
    }
}
