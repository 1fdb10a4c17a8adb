package dev.waybake.internal.index.lattice;

import dev.waybake.internal.hub.CellRanks;
import dev.waybake.internal.hub.Layout;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.util.IntIndex;
import java.util.Comparator;
import java.util.stream.IntStream;

/** Works out where each cell's entries lie in an {@link EntryBlock}, which is enough to know its size, and lays them. */
final class EntryPacker {
    /** For each open cell, and one more: the byte at which its {@link EntryHead} lies. */
    final int[] starts;

    /** From a cell to its next waypoint. The short ones come first, as most cells have no others. */
    final int[] offsets;

    private final EntryBlock.Tables tables;
    private final int[] counts;
    private final long[] heads;

    /** For each entry: its index into {@link #offsets}. */
    private final int[] waypoints;

    EntryPacker(EntryBlock.Tables tables) {
        this.tables = tables;
        counts = tables.cells().ints("entries");
        int[] dx = tables.entries().ints("dx");
        int[] dy = tables.entries().ints("dy");
        IntIndex distinct = new IntIndex();
        waypoints = new int[dx.length];
        for (int i = 0; i < dx.length; i++) {
            waypoints[i] = distinct.add(Cell.offset(dx[i], dy[i]));
        }
        offsets = IntStream.range(0, distinct.size())
                .mapToObj(distinct::key)
                .sorted(Comparator.comparingInt(EntryPacker::length))
                .mapToInt(Integer::intValue)
                .toArray();
        int[] sorted = new int[offsets.length];
        for (int i = 0; i < offsets.length; i++) {
            sorted[distinct.find(offsets[i])] = i;
        }
        for (int i = 0; i < waypoints.length; i++) {
            waypoints[i] = sorted[waypoints[i]];
        }
        heads = new long[counts.length];
        starts = new int[counts.length + 1];
        measure();
    }

    /** The heap that the block takes. */
    long bytes(Layout layout) {
        return EntryBlock.bytes(CellRanks.bytes(layout, counts.length), starts, offsets);
    }

    long[] pack() {
        int[] portals = tables.entries().ints("portal");
        long[] distances = tables.entries().longs("distance");
        int[] onward = tables.entries().ints("onward");
        long[] bytes = Bits.room((long) Byte.SIZE * starts[counts.length]);
        for (int cell = 0, entry = 0; cell < counts.length; cell++) {
            long head = heads[cell];
            long at = (long) Byte.SIZE * starts[cell];
            Bits.put(bytes, at, head);
            at += EntryHead.BITS;
            for (int end = entry + counts[cell]; entry < end; entry++, at += EntryHead.width(head)) {
                Bits.put(bytes, at, EntryHead.pack(head, onward[entry], portals[entry], waypoints[entry]));
                Bits.put(bytes, at + EntryHead.distanceShift(head), distances[entry]);
            }
        }
        return bytes;
    }

    /** A cell's entries are in the order of their portals. */
    private void measure() {
        int[] reaches = tables.cells().ints("reach");
        int[] portals = tables.entries().ints("portal");
        long[] distances = tables.entries().longs("distance");
        for (int cell = 0, entry = 0; cell < counts.length; cell++) {
            int least = counts[cell] == 0 ? 0 : portals[entry];
            int most = least;
            int waypointsOred = 0;
            long distancesOred = 0;
            for (int end = entry + counts[cell]; entry < end; entry++) {
                most = portals[entry];
                waypointsOred |= waypoints[entry];
                distancesOred |= distances[entry];
            }
            heads[cell] = EntryHead.of(reaches[cell], least, most, waypointsOred, distancesOred);
            int bits = EntryHead.BITS + counts[cell] * EntryHead.width(heads[cell]);
            starts[cell + 1] = Math.addExact(starts[cell], (bits + Byte.SIZE - 1) / Byte.SIZE);
        }
    }

    private static int length(int offset) {
        int dx = (short) offset;
        return Math.max(Math.abs(dx), Math.abs(offset - dx >> 16));
    }
}
