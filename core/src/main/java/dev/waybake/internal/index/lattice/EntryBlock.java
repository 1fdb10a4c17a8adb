package dev.waybake.internal.index.lattice;

import dev.waybake.internal.format.Columns;
import dev.waybake.internal.format.TableSource;
import dev.waybake.internal.hub.CellRanks;
import dev.waybake.internal.hub.LabelTables;
import dev.waybake.internal.hub.Layout;
import dev.waybake.internal.hub.Octant;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.util.IntIndex;
import dev.waybake.internal.util.IntList;
import java.util.stream.IntStream;

/**
 * The entries of one region's cells in one direction. An <em>entry</em> is a portal that the cell reaches with no other
 * portal on any shortest way. Every cell on that way has an entry for the same portal. It is immutable.
 */
final class EntryBlock {
    /** The tables that it is read from. */
    record Tables(Columns cells, Columns entries) {
        static Tables read(TableSource source, Layout layout, int direction, int region) {
            return new Tables(
                    source.read(layout.part("cells", direction, region)),
                    source.read(layout.part("entries", direction, region)));
        }
    }

    private final CellRanks ranks;

    /** For each open cell, and one more: its first entry. */
    private final int[] first;

    private final byte[] reach;

    /** For each entry, from the lowest bit: onward octants, portal, index into {@link #offsets}, and distance. */
    private final long[] entries;

    private final int[] offsets;
    private final int portalBits;
    private final int offsetBits;
    private final int distanceShift;
    private final int width;

    EntryBlock(Layout layout, Tables tables) {
        ranks = new CellRanks(layout, LabelTables.cells(tables.cells()));
        int[] counts = tables.cells().ints("entries");
        int[] reaches = tables.cells().ints("reach");
        first = new int[counts.length + 1];
        reach = new byte[counts.length];
        for (int i = 0; i < counts.length; i++) {
            first[i + 1] = first[i] + counts[i];
            reach[i] = (byte) reaches[i];
        }
        int[] portals = tables.entries().ints("portal");
        long[] distances = tables.entries().longs("distance");
        int[] onward = tables.entries().ints("onward");
        int[] dx = tables.entries().ints("dx");
        int[] dy = tables.entries().ints("dy");
        IntIndex distinct = new IntIndex();
        int[] offsetIndexes = new int[portals.length];
        int portalsOred = 0;
        long distancesOred = 0;
        for (int i = 0; i < portals.length; i++) {
            offsetIndexes[i] = distinct.add(Cell.offset(dx[i], dy[i]));
            portalsOred |= portals[i];
            distancesOred |= distances[i];
        }
        offsets = IntStream.range(0, distinct.size()).map(distinct::key).toArray();
        portalBits = Bits.widthOf(portalsOred);
        offsetBits = Layout.bitsFor(offsets.length);
        distanceShift = Octant.COUNT + portalBits + offsetBits;
        width = distanceShift + Bits.widthOf(distancesOred);
        entries = Bits.room((long) width * portals.length);
        for (int i = 0; i < portals.length; i++) {
            long at = (long) i * width;
            Bits.put(entries, at, ((long) offsetIndexes[i] << portalBits | portals[i]) << Octant.COUNT | onward[i]);
            Bits.put(entries, at + distanceShift, distances[i]);
        }
    }

    long bytes() {
        long ints = (long) first.length + offsets.length;
        return 160 + ranks.bytes() + Integer.BYTES * ints + reach.length + (long) Long.BYTES * entries.length;
    }

    /** At least the number of the region's portals. */
    int mostPortals() {
        return 1 << portalBits;
    }

    /** The number of an open cell. */
    int numberOf(int cell) {
        return ranks.of(cell);
    }

    /** Where a cell's entries start; they end where the next one's start. */
    int firstEntry(int number) {
        return first[number];
    }

    /** Reads the two ends of a cell's entries, with no branch, so that the processor can wait for two cells at once. */
    long fetch(int cell) {
        int number = ranks.of(cell);
        return reach[number]
                + Bits.get(entries, (long) first[number] * width)
                + entries[(int) ((long) first[number + 1] * width >>> 6)];
    }

    /** See {@link LocalReach}. It is 0 at a portal. */
    int reachOf(int cell) {
        return Byte.toUnsignedInt(reach[ranks.of(cell)]);
    }

    /** The index of an entry's portal among the region's. */
    int portal(int entry) {
        return (int) (Bits.get(entries, (long) entry * width + Octant.COUNT) & Bits.mask(portalBits));
    }

    /** A bit for each {@link Octant} in which a shortest route from the cell can leave the portal. */
    int onward(int entry) {
        return (int) Bits.get(entries, (long) entry * width) & Octant.ALL;
    }

    long distance(int entry) {
        return Bits.get(entries, (long) entry * width + distanceShift) & Bits.mask(width - distanceShift);
    }

    /** Appends the waypoints that follow a cell on the way to one of its entries' portals, which lies at {@code end}. */
    void walk(int cell, int portal, int end, IntList out) {
        for (int at = cell; at != end; out.add(at)) {
            int entry = first[ranks.of(at)];
            while (portal(entry) != portal) {
                entry++;
            }
            long offset = Bits.get(entries, (long) entry * width + distanceShift - offsetBits);
            at += offsets[(int) (offset & Bits.mask(offsetBits))];
        }
    }
}
