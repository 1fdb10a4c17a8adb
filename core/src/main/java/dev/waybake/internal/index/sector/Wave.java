package dev.waybake.internal.index.sector;

import dev.waybake.internal.live.LiveSpace;
import dev.waybake.internal.search.CellSearch;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.util.MinHeap;
import dev.waybake.internal.util.SparseInts;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Distances that spread from portal to portal: along the moves or, if it is backward, against them. Its queue holds sectors. Labels are in
 * grains, and one that would reach {@link #FAR} is dropped, so no sum wraps.
 */
final class Wave {
    static final int FAR = (1 << 30) - 1;
    /** The work of crossing a sector by its tables, beside one for each row, in cells tried. */
    private static final int CROSSING_WORK = 20;

    private static final int FRONT_BYTES = 600;

    /** A wave's state in one sector. */
    static final class Front {
        int sector;
        int[] labels = {};
        /** A bit for each portal whose label has yet to spread through the sector. */
        long[] waiting = {};
        /** Its key in the queue, or -1. */
        int key;

        // For a query alone: each portal's estimate, the first goal here, and how the sector has been crossed.
        int[] estimates = {};
        boolean estimated;
        int firstGoal;
        boolean hasGoals;
        boolean crossedByTables;

        void fit(int portals) {
            int known = labels.length;
            if (known < portals) {
                labels = Arrays.copyOf(labels, portals);
                Arrays.fill(labels, known, portals, FAR);
                waiting = Arrays.copyOf(waiting, (portals + Long.SIZE - 1) / Long.SIZE);
            }
        }
    }

    private final SectorGrid grid;
    private final boolean backward;
    /** For each sector: its front's place, if that front says so too. */
    private final SparseInts slots;

    private Front[] fronts = new Front[16];
    private final MinHeap queue = new MinHeap();
    private int queued;
    private int count;

    /** The labels before the last crossing, and the portals that it spread from. */
    private final int[] before;

    private final long[] spread;
    private final int[] column;

    Wave(SectorGrid grid, boolean backward) {
        this.grid = grid;
        this.backward = backward;
        slots = new SparseInts(grid.count);
        before = new int[grid.span * grid.span];
        spread = new long[before.length / Long.SIZE + 1];
        column = new int[before.length];
    }

    long bytes() {
        return (long) FRONT_BYTES * fronts.length;
    }

    void clear() {
        count = 0;
        queue.clear();
        queued = 0;
    }

    @Nullable
    Front find(int sector) {
        int slot = slots.get(sector);
        return slot < count && fronts[slot].sector == sector ? fronts[slot] : null;
    }

    /** A sector's front, which has at least its rim. */
    Front touch(int sector) {
        Front front = find(sector);
        return front != null ? front : add(sector);
    }

    /** Makes some portals, whose keys are no lower than this, wait. */
    void await(Front front, int word, long portals, int key) {
        front.waiting[word] |= portals;
        if (Integer.compareUnsigned(key, front.key) < 0) {
            front.key = key;
            queue.push(key, slots.get(front.sector));
            if (++queued > 2 * count) {
                requeue();
            }
        }
    }

    /** The least key in the queue; above every key if it is empty. */
    long leastKey() {
        while (!queue.isEmpty() && queue.leastKey() != fronts[queue.peek()].key) {
            queue.pop();
            queued--;
        }
        return queue.isEmpty() ? Long.MAX_VALUE : queue.leastKey();
    }

    /** Takes the front of the {@link #leastKey}, which must have been asked for just before. */
    Front pop() {
        Front front = fronts[queue.pop()];
        queued--;
        front.key = -1;
        return front;
    }

    /** Spreads the waiting labels by the tables, but not yet those whose keys pass a limit. Returns the work. */
    int crossByTables(Front front, LiveSector sector, SectorTables tables, int[] estimates, int limit) {
        int[] labels = front.labels;
        System.arraycopy(labels, 0, before, 0, sector.portals);
        int work = CROSSING_WORK;
        for (int word = 0; word < sector.words(); word++) {
            long due = 0;
            for (long left = front.waiting[word]; left != 0; left &= left - 1) {
                int portal = word * Long.SIZE + Long.numberOfTrailingZeros(left);
                due |= left & -left & ~(limit - before[portal] - estimates[portal] >> 31);
            }
            spread[word] = due;
            for (long left = due; left != 0; left &= left - 1) {
                int portal = word * Long.SIZE + Long.numberOfTrailingZeros(left);
                // A portal that another's row has lowered has nothing to add.
                if (labels[portal] == before[portal]) {
                    int[] row = backward || tables.isSymmetric
                            ? tables.into[portal]
                            : tables.outOf(portal, sector.portals, column);
                    Lanes.lower(labels, row, -1, labels[portal], sector.portals);
                    work += sector.words();
                }
            }
        }
        front.crossedByTables = true;
        return work;
    }

    /** Spreads the waiting labels of the open portals, and any sources that the search was given, cell by cell. Returns the work. */
    long crossByCells(Front front, LiveSector sector, long[] open, CellSearch cells, long grain) {
        int[] labels = front.labels;
        System.arraycopy(labels, 0, before, 0, sector.portals);
        for (int word = 0; word < sector.words(); word++) {
            spread[word] = front.waiting[word];
            for (long left = spread[word] & open[word]; left != 0; left &= left - 1) {
                int portal = word * Long.SIZE + Long.numberOfTrailingZeros(left);
                cells.addSource(sector.cellOf(portal), labels[portal] * grain);
            }
        }
        long work = CROSSING_WORK + cells.floodWithin(Cell.x(sector.origin), Cell.y(sector.origin), grid.span);
        for (int word = 0; word < sector.words(); word++) {
            for (long left = open[word]; left != 0; left &= left - 1) {
                int portal = word * Long.SIZE + Long.numberOfTrailingZeros(left);
                long units = cells.at(sector.cellOf(portal));
                if (units < labels[portal] * grain) {
                    labels[portal] = (int) (units / grain);
                }
            }
        }
        return work;
    }

    /** Crosses a sector that no label has reached, by giving it these. */
    void crossTo(Front front, LiveSector sector, int[] labels) {
        Arrays.fill(before, 0, sector.portals, FAR);
        Arrays.fill(spread, 0);
        System.arraycopy(labels, 0, front.labels, 0, sector.portals);
        front.crossedByTables = true;
    }

    /**
     * Ends a crossing. It hands the lowered labels whose keys are within a bound to the sectors that share those
     * portals, and over their links, and queues the sector again for the labels that still wait.
     */
    void handOn(Front front, LiveSector sector, int[] estimates, int bound, LiveSectors store, LiveSpace space) {
        int[] labels = front.labels;
        for (int word = 0; word < sector.words(); word++) {
            long lowered = 0;
            long within = 0;
            for (int portal = Math.min(sector.portals, (word + 1) * Long.SIZE) - 1;
                    portal >= word * Long.SIZE;
                    portal--) {
                lowered = lowered << 1 | labels[portal] - before[portal] >>> 31;
            }
            for (long left = lowered; left != 0; left &= left - 1) {
                int portal = word * Long.SIZE + Long.numberOfTrailingZeros(left);
                within |= left & -left & ~(bound - labels[portal] - estimates[portal] >> 31);
            }
            long waiting = front.waiting[word] & ~(spread[word] | lowered);
            front.waiting[word] = 0;
            if (waiting != 0) {
                await(front, word, waiting, leastKey(labels, estimates, word, waiting));
            }
            for (int side = 0; side < SectorGrid.NEIGHBOURS && word < grid.reach; side++) {
                long shared = within & grid.shared[side][word];
                int neighbour = shared == 0 ? -1 : grid.neighbour(sector, side);
                if (neighbour >= 0) {
                    share(labels, estimates, word, shared, grid.twins[side], touch(neighbour));
                }
            }
            spread[word] |= within;
        }
        for (int word = 0; word < sector.words() && sector.special; word++) {
            for (long left = spread[word] & sector.linked[word]; left != 0; left &= left - 1) {
                int portal = word * Long.SIZE + Long.numberOfTrailingZeros(left);
                followLinks(sector.cellOf(portal), labels[portal], labels[portal] + estimates[portal], store, space);
            }
        }
    }

    private void share(int[] labels, int[] estimates, int word, long portals, int[] twins, Front other) {
        int[] theirs = other.labels;
        int key = Integer.MAX_VALUE;
        for (long left = portals; left != 0; left &= left - 1) {
            int portal = word * Long.SIZE + Long.numberOfTrailingZeros(left);
            int twin = twins[portal];
            if (labels[portal] < theirs[twin]) {
                theirs[twin] = labels[portal];
                other.waiting[twin >> 6] |= 1L << twin;
                key = Math.min(key, labels[portal] + estimates[portal]);
            }
        }
        if (key != Integer.MAX_VALUE) {
            await(other, 0, 0, key);
        }
    }

    private void followLinks(int cell, int label, int key, LiveSectors store, LiveSpace space) {
        for (int edge = space.list(cell, backward) - 1; edge >= 0 && space.isLink(edge); edge--) {
            long through = label + space.cost(edge) / store.grain();
            for (int which = 0; which < 4 && through < FAR; which++) {
                int index = grid.holder(space.cell(edge), which);
                if (index >= 0) {
                    LiveSector sector = store.sector(index);
                    int portal = sector.portalAt(sector.placeOf(space.cell(edge)));
                    Front front = touch(index);
                    front.fit(sector.portals);
                    if (through < front.labels[portal]) {
                        front.labels[portal] = (int) through;
                        await(front, portal >> 6, 1L << portal, Math.max(key, (int) through));
                    }
                }
            }
        }
    }

    /** The least label plus estimate among some portals. */
    static int leastKey(int[] labels, int[] estimates, int word, long portals) {
        int key = Integer.MAX_VALUE;
        for (long left = portals; left != 0; left &= left - 1) {
            int portal = word * Long.SIZE + Long.numberOfTrailingZeros(left);
            key = Math.min(key, labels[portal] + estimates[portal]);
        }
        return key;
    }

    /** Rids the queue of the keys that have since been lowered. */
    private void requeue() {
        queue.clear();
        queued = 0;
        for (int slot = 0; slot < count; slot++) {
            if (fronts[slot].key >= 0) {
                queue.push(fronts[slot].key, slot);
                queued++;
            }
        }
    }

    private Front add(int sector) {
        fronts = count < fronts.length ? fronts : Arrays.copyOf(fronts, 2 * count);
        if (fronts[count] == null) {
            fronts[count] = new Front();
            fronts[count].fit(grid.rim);
        }
        Front front = fronts[count];
        slots.set(sector, count++);
        front.sector = sector;
        front.key = -1;
        front.estimated = false;
        front.firstGoal = -1;
        front.hasGoals = false;
        front.crossedByTables = false;
        Arrays.fill(front.labels, FAR);
        Arrays.fill(front.waiting, 0);
        return front;
    }
}
