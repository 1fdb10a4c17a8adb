package dev.waybake.internal.index.lattice;

import dev.waybake.internal.hub.HubScratch;
import dev.waybake.internal.hub.SetFacts;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.util.IntList;

/**
 * One end of a route over lattice portals: a cell, and the <em>stops</em> whose rows it reads. They are its entries'
 * portals and, from any of those that has no label, the portals that its edges climb to.
 *
 * <p>It turns to a cell in stages, each of which starts the wait for the memory that the next one reads.
 */
final class LatticeEnd {
    final Ascent ascent;
    private final LatticeTables tables;
    private final HubScratch scratch;
    private final StopList stops = new StopList();
    private final Climb climb;
    private int cell = Cell.NONE;

    /** The cell whose entries are the first stops. */
    private int entered = Cell.NONE;

    /** For each stretch of a row that leads on: its stop, its first place and its end. */
    private final IntList stretches = new IntList();

    /** The stop and the hub by which {@link #read} did best. */
    private int bestStop;

    private int bestHub;

    /** Keeps the reads that only fetch memory from being optimised away. */
    @SuppressWarnings("UnusedVariable")
    private long fetched;

    LatticeEnd(SetFacts set, LatticeTables tables, LatticeTables opposite, HubScratch scratch) {
        this.tables = tables;
        this.scratch = scratch;
        climb = new Climb(tables.rows(), opposite.rows(), 1L << set.distanceBits());
        ascent = new Ascent(tables.rows());
    }

    /** The first stage, which may be left out. */
    void fetchEntries(int end) {
        fetched = tables.entries().at(end).fetch(end);
    }

    /** The second stage, which may be left out. */
    void enter(int end) {
        if (end == entered) {
            return;
        }
        cell = Cell.NONE;
        entered = Cell.NONE;
        stops.clear();
        fetched = tables.entries().at(end).addStops(end, tables.rows().at(end), stops);
        entered = end;
    }

    /** Finds a cell's stops, and returns their number. */
    int turnTo(int end) {
        if (end != cell) {
            enter(end);
            // A climb that cannot read a region must not leave half its stops behind.
            entered = Cell.NONE;
            if (!allHaveLabels()) {
                climb.extend(stops);
            }
            listStretches();
            cell = end;
            entered = end;
        }
        return stops.size();
    }

    /** Forgets its cell and its stops, so that it holds no block. */
    void release() {
        cell = Cell.NONE;
        entered = Cell.NONE;
        stops.release();
    }

    /** Has the processor fetch all the stretches at once. */
    void fetchRows() {
        int[] list = stretches.array();
        long sum = 0;
        for (int i = 0, size = stretches.size(); i < size; i += 3) {
            sum += stops.get(list[i]).block().rows.fetch(list[i + 1], list[i + 2]);
        }
        fetched = sum;
    }

    /** Lowers each hub to its distance plus {@code extra}. The low bits get the stop's index plus {@code firstTag}. */
    void write(long extra, int firstTag) {
        int lowBits = scratch.lowBits;
        long offset = scratch.base + extra;
        for (int i = 0; i < stops.size(); i++) {
            Stop stop = stops.get(i);
            HubScratch.lower(scratch.toGoal, stop.id(), offset + (stop.distance << lowBits) + tag(firstTag + i));
        }
        int[] list = stretches.array();
        for (int i = 0, size = stretches.size(); i < size; i += 3) {
            Stop stop = stops.get(list[i]);
            long leg = offset + (stop.distance << lowBits) + tag(firstTag + list[i]);
            stop.block().rows.lower(list[i + 1], list[i + 2], scratch, leg);
        }
    }

    /** The best route by way of a hub, with the low bits that the goal gave that hub. */
    long read() {
        long[] toGoal = scratch.toGoal;
        int lowBits = scratch.lowBits;
        long best = scratch.base + scratch.far;
        for (int i = 0; i < stops.size(); i++) {
            Stop stop = stops.get(i);
            long cost = (stop.distance << lowBits) + toGoal[stop.id()];
            if (cost < best) {
                best = cost;
                bestStop = i;
                bestHub = stop.id();
            }
        }
        int[] list = stretches.array();
        for (int i = 0, size = stretches.size(); i < size; i += 3) {
            Stop stop = stops.get(list[i]);
            long leg = stop.distance << lowBits;
            Rows rows = stop.block().rows;
            int place = rows.best(list[i + 1], list[i + 2], scratch, best - leg);
            if (place >= 0) {
                bestStop = list[i];
                bestHub = rows.hub(place);
                best = leg + (rows.distance(place) << lowBits) + toGoal[bestHub];
            }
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
        Stop stop = stops.get(index);
        if (stop.id() == hub) {
            return stop.distance == distance;
        }
        int place = stop.hasLabel() ? stop.block().find(stop.portal, stop.onward, hub) : -1;
        return place >= 0 && stop.distance + stop.block().rows.distance(place) == distance;
    }

    /** Appends the points that follow the cell on the way to a stop. */
    void appendWayTo(int index, IntList points) {
        appendWayTo(stops.get(index), points);
    }

    void beginAscent(int index) {
        ascent.begin(stops.get(index));
    }

    private void appendWayTo(Stop stop, IntList points) {
        Stop below = stop.below;
        if (below == null) {
            tables.entries().at(cell).walk(cell, stop.portal, stop.block().cell(stop.portal), points);
        } else {
            appendWayTo(below, points);
            EdgeRecords.follow(below.block().edges, stop.edge, points);
        }
    }

    private long tag(int number) {
        return number & ~scratch.distanceMask;
    }

    private boolean allHaveLabels() {
        boolean all = true;
        for (int i = 0; i < stops.size(); i++) {
            all &= stops.get(i).hasLabel();
        }
        return all;
    }

    private void listStretches() {
        stretches.clear();
        for (int i = 0; i < stops.size(); i++) {
            Stop stop = stops.get(i);
            for (int left = stop.hasLabel() ? stop.onward : 0; left != 0; ) {
                int after = left + (left & -left);
                stretches.add(i);
                stretches.add(stop.start(Integer.numberOfTrailingZeros(left)));
                stretches.add(stop.start(Integer.numberOfTrailingZeros(after)));
                left &= after;
            }
        }
    }
}
