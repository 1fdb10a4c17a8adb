package dev.waybake.internal.index.lattice;

import dev.waybake.internal.hub.HubScratch;
import dev.waybake.internal.hub.LabelTables;
import dev.waybake.internal.hub.Layout;
import dev.waybake.internal.hub.RegionCache;
import dev.waybake.internal.hub.RegionLoader;
import dev.waybake.internal.hub.SetFacts;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.util.IntIndex;
import dev.waybake.internal.util.IntList;
import dev.waybake.internal.util.MinHeap;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One end of a route over lattice portals: a cell, and the <em>stops</em> whose rows it reads. They are its entries'
 * portals and, from any of those that has no label, the portals that its edges climb to.
 */
final class LatticeEnd {
    /** A set's tables in one direction. */
    record Tables(RegionCache<EntryBlock> entries, RegionCache<RowBlock> rows) {
        static Tables open(SetFacts set, int direction, RegionLoader loader) {
            Layout layout = set.layout();
            return new Tables(
                    loader.cache(
                            (source, region) ->
                                    new EntryBlock(layout, EntryBlock.Tables.read(source, layout, direction, region)),
                            EntryBlock::bytes),
                    loader.cache(
                            (source, region) -> new RowBlock(
                                    set.hubBits(),
                                    source.read(layout.part("portals", 0, region)),
                                    LabelTables.Direction.read(source, layout, direction, region)),
                            RowBlock::bytes));
        }
    }

    private static final class Stop {
        RowBlock block = RowBlock.EMPTY;
        int portal;
        int onward;
        long distance;

        /** The stop that it was climbed to from, and by which edge; null at an entry. */
        @Nullable
        Stop below;

        int edge;
    }

    final Ascent ascent;

    private final Tables tables;
    private final HubScratch scratch;
    private final int hubBits;
    private final int indexBits;
    private final long longest;
    private Stop[] stops = new Stop[0];
    private int count;
    private int cell = Cell.NONE;

    /** For each stretch of a row that leads on: its stop, its first place and its end. */
    private final IntList stretches = new IntList();

    private final IntIndex climbed = new IntIndex();
    private final MinHeap queue = new MinHeap();

    /** The stop and the hub by which {@link #read} did best. */
    private int bestStop;

    private int bestHub;

    /** Keeps the reads that only fetch memory from being optimised away. */
    @SuppressWarnings("UnusedVariable")
    private long fetched;

    LatticeEnd(SetFacts set, Tables tables, HubScratch scratch) {
        this.tables = tables;
        this.scratch = scratch;
        hubBits = set.hubBits();
        indexBits = set.layout().indexBits();
        longest = 1L << set.distanceBits();
        ascent = new Ascent(tables.rows(), indexBits);
    }

    /** Has the processor fetch what {@link #turnTo} will read first. */
    void fetchEntries(int end) {
        fetched = tables.entries().at(end).fetch(end);
    }

    /** Finds a cell's stops, and returns their number. */
    int turnTo(int end) {
        if (end == cell) {
            return count;
        }
        cell = Cell.NONE;
        EntryBlock entries = tables.entries().at(end);
        RowBlock block = tables.rows().at(end);
        count = 0;
        int number = entries.numberOf(end);
        boolean labelled = true;
        for (int entry = entries.firstEntry(number), last = entries.firstEntry(number + 1); entry < last; entry++) {
            Stop stop = add(block, entries.portal(entry));
            stop.onward = entries.onward(entry);
            stop.distance = entries.distance(entry);
            stop.below = null;
            labelled &= block.hasLabel(stop.portal);
        }
        if (!labelled) {
            climb(tables.rows().regionAt(end));
        }
        listStretches();
        cell = end;
        return count;
    }

    /** Forgets its cell and its stops, so that it holds no block. */
    void release() {
        cell = Cell.NONE;
        for (Stop stop : stops) {
            stop.block = RowBlock.EMPTY;
        }
    }

    /** Has the processor fetch all the stretches at once. */
    void fetchRows() {
        int[] list = stretches.array();
        long sum = 0;
        for (int i = 0, size = stretches.size(); i < size; i += 3) {
            sum += stops[list[i]].block.fetchStretch(list[i + 1], list[i + 2]);
        }
        fetched = sum;
    }

    /** Lowers each hub to its distance plus {@code extra}. The low bits get the stop's index plus {@code firstTag}. */
    void write(long extra, int firstTag) {
        long[] toGoal = scratch.toGoal;
        int lowBits = scratch.lowBits;
        long offset = scratch.base + extra;
        for (int i = 0; i < count; i++) {
            Stop stop = stops[i];
            HubScratch.lower(
                    toGoal, stop.block.id(stop.portal), offset + (stop.distance << lowBits) + tag(firstTag + i));
        }
        int[] list = stretches.array();
        for (int i = 0, size = stretches.size(); i < size; i += 3) {
            Stop stop = stops[list[i]];
            long leg = offset + (stop.distance << lowBits) + tag(firstTag + list[i]);
            long[] rows = stop.block.rows;
            int width = stop.block.width;
            long mask = Bits.mask(width);
            for (long at = (long) list[i + 1] * width, end = (long) list[i + 2] * width; at < end; at += width) {
                long entry = Bits.get(rows, at) & mask;
                HubScratch.lower(toGoal, (int) entry, (entry >>> hubBits << lowBits) + leg);
            }
        }
    }

    /** The best route by way of a hub, with the low bits that the goal gave that hub. */
    long read() {
        long[] toGoal = scratch.toGoal;
        int lowBits = scratch.lowBits;
        long best = scratch.base + scratch.far;
        for (int i = 0; i < count; i++) {
            long cost = (stops[i].distance << lowBits) + toGoal[stops[i].block.id(stops[i].portal)];
            if (cost < best) {
                best = cost;
                bestStop = i;
                bestHub = stops[i].block.id(stops[i].portal);
            }
        }
        int[] list = stretches.array();
        for (int i = 0, size = stretches.size(); i < size; i += 3) {
            Stop stop = stops[list[i]];
            long leg = stop.distance << lowBits;
            long bound = best - leg;
            long[] rows = stop.block.rows;
            int width = stop.block.width;
            long mask = Bits.mask(width);
            for (long at = (long) list[i + 1] * width, end = (long) list[i + 2] * width; at < end; at += width) {
                long entry = Bits.get(rows, at) & mask;
                long cost = (entry >>> hubBits << lowBits) + toGoal[(int) entry & toGoal.length - 1];
                if (cost < bound) {
                    bound = cost;
                    bestStop = list[i];
                    bestHub = (int) entry & toGoal.length - 1;
                }
            }
            best = bound + leg;
        }
        return best - scratch.base;
    }

    int cell() {
        return cell;
    }

    int bestStop() {
        return bestStop;
    }

    int bestHub() {
        return bestHub;
    }

    /** Whether a stop leads to a hub at this distance. */
    boolean leads(int index, int hub, long distance) {
        Stop stop = stops[index];
        if (stop.block.id(stop.portal) == hub) {
            return stop.distance == distance;
        }
        int place = stop.block.hasLabel(stop.portal) ? stop.block.find(stop.portal, stop.onward, hub) : -1;
        return place >= 0 && stop.distance + (stop.block.word(place) >>> hubBits) == distance;
    }

    /** Appends the points that follow the cell on the way to a stop. */
    void appendWayTo(int index, IntList points) {
        appendWayTo(stops[index], points);
    }

    void beginAscent(int index) {
        ascent.begin(stops[index].block, stops[index].portal, stops[index].onward);
    }

    private void appendWayTo(Stop stop, IntList points) {
        Stop below = stop.below;
        if (below == null) {
            tables.entries().at(cell).walk(cell, stop.portal, stop.block.cell(stop.portal), points);
        } else {
            appendWayTo(below, points);
            below.block.follow(stop.edge, points);
        }
    }

    private long tag(int number) {
        return number & ~scratch.distanceMask;
    }

    private Stop add(RowBlock block, int portal) {
        if (count == stops.length) {
            stops = Arrays.copyOf(stops, 2 * count + 64);
            for (int i = count; i < stops.length; i++) {
                stops[i] = new Stop();
            }
        }
        Stop stop = stops[count++];
        stop.block = block;
        stop.portal = portal;
        return stop;
    }

    /** Dijkstra's search, up the edges of the portals that have no label. */
    private void climb(int region) {
        climbed.clear();
        for (int i = 0; i < count; i++) {
            climbed.add(region << indexBits | stops[i].portal);
            await(i);
        }
        while (!queue.isEmpty()) {
            long distance = queue.leastKey();
            Stop stop = stops[queue.pop()];
            for (int left = stop.distance == distance ? stop.onward : 0; left != 0; left &= left - 1) {
                int octant = Integer.numberOfTrailingZeros(left);
                for (int place = stop.block.start(stop.portal, octant);
                        place < stop.block.start(stop.portal, octant + 1);
                        place++) {
                    offer(stop, stop.block.edgeAt(stop.portal, place), distance + stop.block.word(place));
                }
            }
        }
    }

    private void offer(Stop below, int edge, long distance) {
        if (distance >= longest) {
            return;
        }
        int name = below.block.target(edge);
        int index = climbed.add(name);
        if (index == count) {
            add(tables.rows().get(name >> indexBits), name & ~(-1 << indexBits)).distance = Long.MAX_VALUE;
        }
        Stop stop = stops[index];
        if (distance < stop.distance) {
            stop.distance = distance;
            stop.onward = below.block.onward(edge);
            stop.below = below;
            stop.edge = edge;
            await(index);
        }
    }

    private void await(int index) {
        if (!stops[index].block.hasLabel(stops[index].portal)) {
            queue.push(stops[index].distance, index);
        }
    }

    private void listStretches() {
        stretches.clear();
        for (int i = 0; i < count; i++) {
            Stop stop = stops[i];
            for (int left = stop.block.hasLabel(stop.portal) ? stop.onward : 0; left != 0; ) {
                int after = left + (left & -left);
                stretches.add(i);
                stretches.add(stop.block.start(stop.portal, Integer.numberOfTrailingZeros(left)));
                stretches.add(stop.block.start(stop.portal, Integer.numberOfTrailingZeros(after)));
                left &= after;
            }
        }
    }
}
