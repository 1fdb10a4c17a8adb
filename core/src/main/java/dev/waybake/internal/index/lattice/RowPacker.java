package dev.waybake.internal.index.lattice;

import dev.waybake.internal.format.Columns;
import dev.waybake.internal.hub.CellRanks;
import dev.waybake.internal.hub.LabelTables;
import dev.waybake.internal.hub.Layout;
import dev.waybake.internal.hub.Octant;
import dev.waybake.internal.hub.PointCodes;
import dev.waybake.map.BadInputException;

/** Works out the size of a {@link RowBlock} from its tables, and fills it. */
final class RowPacker {
    final int[] cells;
    int edgeBytes;
    private int words;

    /** It is 0 if the rows hold only edges. */
    private final int hubBits;

    private final int distanceBits;
    private final LabelTables.Direction tables;
    private final int[] ids;
    private final int[] firstEntry;
    private final int[] edgeOf;
    private final int[] firstEdge;
    private final int[] firstWaypoint;
    private final int[] waypoints;

    /** For each edge: the bytes of its waypoints. */
    private final int[] codes;

    /** For each edge: its words in the row and then, once it is laid, where the next of them goes. */
    private final int[] cursor;

    RowPacker(int hubBits, Columns portals, LabelTables.Direction tables) {
        this.tables = tables;
        cells = LabelTables.cells(portals);
        ids = portals.ints("id");
        firstEntry = LabelTables.runs(portals, tables.rows());
        edgeOf = tables.rows().ints("edge");
        firstEdge = LabelTables.runs(portals, tables.edges());
        waypoints = LabelTables.cells(tables.waypoints());
        int[] lengths = tables.edges().ints("waypoints");
        firstWaypoint = new int[lengths.length + 1];
        for (int edge = 0; edge < lengths.length; edge++) {
            firstWaypoint[edge + 1] = firstWaypoint[edge] + lengths[edge];
        }
        codes = new int[lengths.length];
        cursor = new int[lengths.length];
        for (int portal = 0; portal < cells.length; portal++) {
            measure(portal);
        }
        int entryBits = widthOf(tables.rows().longs("distance"));
        this.hubBits = entryBits == 0 ? 0 : hubBits;
        distanceBits = Math.max(entryBits, widthOf(tables.edges().longs("distance")));
    }

    /** The heap that the block takes. */
    long bytes(Layout layout, boolean plain) {
        long rowBytes = isPlain(plain) ? PlainRows.bytes(words) : PackedRows.bytes(words, hubBits + distanceBits);
        return RowBlock.bytes(CellRanks.bytes(layout, cells.length), cells.length, edgeBytes, rowBytes);
    }

    Rows emptyRows(boolean plain) {
        return isPlain(plain) ? new PlainRows(words) : new PackedRows(words, hubBits, distanceBits);
    }

    /** It may be called once. */
    void lay(char[] heads, byte[] edges, Rows rows) {
        int[] hubs = tables.rows().ints("hub");
        long[] distances = tables.rows().longs("distance");
        long[] costs = tables.edges().longs("distance");
        int[] onward = tables.edges().ints("onward");
        byte[] octants = new byte[cursor.length];
        for (int portal = 0, word = 0, at = 0; portal < cells.length; portal++) {
            int head = RowBlock.HEAD * portal;
            int row = word;
            put(heads, head + RowBlock.ROW, row);
            put(heads, head + RowBlock.ID, hasLabel(portal) ? ids[portal] : ~ids[portal]);
            put(heads, head + RowBlock.FIRST_EDGE, at);
            put(heads, head + RowBlock.CELL, cells[portal]);
            for (int edge = firstEdge[portal]; edge < firstEdge[portal + 1]; edge++) {
                octants[edge] = (byte) Octant.of(cells[portal], waypoints[firstWaypoint[edge]]);
            }
            for (int octant = 0; octant < Octant.COUNT; octant++) {
                for (int edge = firstEdge[portal]; edge < firstEdge[portal + 1]; edge++) {
                    if (octants[edge] == octant) {
                        at = layEdge(portal, edge, onward[edge], edges, at);
                        word += cursor[edge];
                        cursor[edge] = word - cursor[edge];
                    }
                }
                heads[head + octant + 1] = (char) (word - row);
            }
            for (int edge = firstEdge[portal]; edge < firstEdge[portal + 1] && !hasLabel(portal); edge++) {
                rows.put(cursor[edge], 0, costs[edge]);
            }
            for (int entry = firstEntry[portal]; entry < firstEntry[portal + 1]; entry++) {
                if (edgeOf[entry] >= 0) {
                    rows.put(cursor[firstEdge[portal] + edgeOf[entry]]++, hubs[entry], distances[entry]);
                }
            }
        }
    }

    /** A label's own portal takes no word. */
    private void measure(int portal) {
        if (firstEdge[portal + 1] - firstEdge[portal] > Character.MAX_VALUE) {
            throw new BadInputException(
                    "A portal has over " + (int) Character.MAX_VALUE + " edges; use fewer links from one cell");
        }
        for (int entry = firstEntry[portal]; entry < firstEntry[portal + 1]; entry++) {
            if (edgeOf[entry] >= 0) {
                cursor[firstEdge[portal] + edgeOf[entry]]++;
            }
        }
        for (int edge = firstEdge[portal]; edge < firstEdge[portal + 1]; edge++) {
            int before = cells[portal];
            for (int i = firstWaypoint[edge]; i < firstWaypoint[edge + 1]; before = waypoints[i++]) {
                codes[edge] += PointCodes.length(before, waypoints[i]);
            }
            cursor[edge] += hasLabel(portal) ? 0 : 1;
            words += cursor[edge];
            edgeBytes += EdgeRecords.headBytes(cursor[edge], codes[edge]) + codes[edge];
        }
    }

    private int layEdge(int portal, int edge, int onward, byte[] edges, int start) {
        int at = EdgeRecords.putHead(edges, start, cursor[edge], codes[edge], onward);
        int before = cells[portal];
        for (int i = firstWaypoint[edge]; i < firstWaypoint[edge + 1]; before = waypoints[i++]) {
            at = PointCodes.write(before, waypoints[i], edges, at);
        }
        return at;
    }

    private boolean isPlain(boolean asked) {
        return asked && PlainRows.canHold(hubBits, distanceBits);
    }

    private boolean hasLabel(int portal) {
        return firstEntry[portal] < firstEntry[portal + 1];
    }

    private static int widthOf(long[] numbers) {
        long ored = 0;
        for (long number : numbers) {
            ored |= number;
        }
        return Bits.widthOf(ored);
    }

    private static void put(char[] heads, int at, int value) {
        heads[at] = (char) value;
        heads[at + 1] = (char) (value >> Character.SIZE);
    }
}
