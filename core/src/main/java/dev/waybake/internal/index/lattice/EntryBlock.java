package dev.waybake.internal.index.lattice;

import dev.waybake.internal.format.Columns;
import dev.waybake.internal.format.TableSource;
import dev.waybake.internal.hub.CellRanks;
import dev.waybake.internal.hub.LabelTables;
import dev.waybake.internal.hub.Layout;
import dev.waybake.internal.hub.Octant;
import dev.waybake.internal.space.Rules;
import dev.waybake.internal.util.IntList;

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

    /** These two are an {@link EntryPacker}'s. */
    private final int[] starts;

    private final int[] offsets;

    /** For each open cell: its {@link EntryHead}, and then its entries. */
    private final long[] entries;

    EntryBlock(Layout layout, Tables tables) {
        ranks = new CellRanks(layout, LabelTables.cells(tables.cells()));
        EntryPacker packer = new EntryPacker(tables);
        starts = packer.starts;
        offsets = packer.offsets;
        entries = packer.pack();
    }

    static long bytes(long rankBytes, int[] starts, int[] offsets) {
        long ints = (long) starts.length + offsets.length;
        return 200 + rankBytes + Integer.BYTES * ints + starts[starts.length - 1];
    }

    long bytes() {
        return bytes(ranks.bytes(), starts, offsets);
    }

    /** At least the number of the region's portals. */
    int mostPortals() {
        return starts.length;
    }

    /** Reads the two ends of a cell's entries, with no branch, so that the processor can wait for two cells at once. */
    long fetch(int cell) {
        int number = ranks.of(cell);
        return entries[starts[number] / Long.BYTES] + entries[starts[number + 1] / Long.BYTES];
    }

    /** See {@link LocalReach}. It is 0 at a portal. */
    int reachOf(int cell) {
        return EntryHead.reach(head(ranks.of(cell)));
    }

    /** Adds a stop for each of a cell's entries. It returns a sum that only makes the processor fetch their heads. */
    long addStops(int cell, RowBlock rows, StopList stops) {
        int number = ranks.of(cell);
        long head = head(number);
        long fetched = 0;
        for (long at = first(number), last = last(number, head); at <= last; at += EntryHead.width(head)) {
            long entry = Bits.get(entries, at);
            int portal = EntryHead.portal(head, entry);
            fetched += rows.fetchHead(portal);
            stops.add(rows, portal, (int) entry & Octant.ALL, distance(head, at));
        }
        return fetched;
    }

    /** Sets the distance to each of a cell's portals, by their indexes, or else sets {@link Rules#NEVER} for them. */
    void mark(int cell, long[] toPortal, boolean marked) {
        int number = ranks.of(cell);
        long head = head(number);
        for (long at = first(number), last = last(number, head); at <= last; at += EntryHead.width(head)) {
            toPortal[EntryHead.portal(head, Bits.get(entries, at))] = marked ? distance(head, at) : Rules.NEVER;
        }
    }

    /** Whether one of a cell's entries, after the distance to its portal, comes to no more than this. */
    boolean isCovered(int cell, long[] toPortal, long distance) {
        int number = ranks.of(cell);
        long head = head(number);
        for (long at = first(number), last = last(number, head); at <= last; at += EntryHead.width(head)) {
            if (toPortal[EntryHead.portal(head, Bits.get(entries, at))] + distance(head, at) <= distance) {
                return true;
            }
        }
        return false;
    }

    /** Appends the waypoints that follow a cell on the way to one of its entries' portals, which lies at {@code end}. */
    void walk(int cell, int portal, int end, IntList out) {
        for (int here = cell; here != end; out.add(here)) {
            int number = ranks.of(here);
            long head = head(number);
            long at = first(number);
            while (EntryHead.portal(head, Bits.get(entries, at)) != portal) {
                at += EntryHead.width(head);
            }
            here += offsets[EntryHead.waypoint(head, Bits.get(entries, at))];
        }
    }

    private long head(int number) {
        return Bits.get(entries, (long) Byte.SIZE * starts[number]);
    }

    private long first(int number) {
        return (long) Byte.SIZE * starts[number] + EntryHead.BITS;
    }

    /** No entry is narrower than a byte, so none is read in the bits that fill a cell's last. */
    private long last(int number, long head) {
        return (long) Byte.SIZE * starts[number + 1] - EntryHead.width(head);
    }

    private long distance(long head, long at) {
        return EntryHead.distance(head, Bits.get(entries, at + EntryHead.distanceShift(head)));
    }
}
