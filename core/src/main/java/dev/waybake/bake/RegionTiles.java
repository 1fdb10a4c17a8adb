package dev.waybake.bake;

import dev.waybake.rules.Cell;
import dev.waybake.store.Columns;
import dev.waybake.table.Layout;
import dev.waybake.table.TileBlock;
import dev.waybake.util.IntIndex;
import dev.waybake.util.IntList;
import dev.waybake.util.LongList;
import java.util.Arrays;

/** Lays out one region's tiles as the tables that {@link TileBlock} reads: for each, the few row entries that it needs. */
final class RegionTiles {
    private final Layout layout;
    private final RegionSight sight;
    private final RowCache cache;
    private final int direction;
    private final Slopes slopes;
    private final Candidates candidates;
    /** The cells of one view by the heading on which they arrive, and those of one octant by how they can leave. */
    private final long[] arriving = new long[Heading.COUNT];

    private final long[] leaving = new long[Heading.COUNT];
    private final IntIndex slotViews = new IntIndex();
    private final LongList sorted = new LongList();

    private final IntList slotTiles = new IntList();
    private final IntList slotCells = new IntList();
    private final IntList slotNames = new IntList();
    private final LongList slotMasks = new LongList();
    private final IntList labelTiles = new IntList();
    private final IntList labelSlots = new IntList();
    private final IntList labelHubs = new IntList();
    private final LongList labelDistances = new LongList();
    private final IntList labelEntries = new IntList();

    RegionTiles(Layout layout, RegionSight sight, RowCache cache, int direction) {
        this.layout = layout;
        this.sight = sight;
        this.cache = cache;
        this.direction = direction;
        slopes = new Slopes(layout);
        candidates = new Candidates(slopes, cache);
    }

    void write(RegionOutput out) {
        for (int tile = 0; tile < sight.tileCount(); tile++) {
            candidates.clear();
            for (int view = sight.firstView(tile); view >= 0; view = sight.nextView(view)) {
                propose(view, sight.origin(tile));
            }
            candidates.prune(cache.opposite(direction));
            keep(tile, out);
        }
        Columns slots = RegionRows.withCells(new Columns().with("tile", slotTiles.toArray()), slotCells.toArray());
        out.write("slots", direction, slots.with("name", slotNames.toArray()).with("mask", slotMasks.toArray()));
        Columns labels = new Columns().with("tile", labelTiles.toArray()).with("slot", labelSlots.toArray());
        labels.with("hub", labelHubs.toArray()).with("distance", labelDistances.toArray());
        out.write("labels", direction, labels.with("entry", labelEntries.toArray()));
        out.noteBytes(TileBlock.bytes(layout, slotTiles.size(), labelTiles.size()));
    }

    /** Proposes the entries of a portal's row, each for the cells from which it does not bend the wrong way. */
    private void propose(int view, int origin) {
        int dx = Cell.x(sight.portal(view)) - Cell.x(origin);
        int dy = Cell.y(sight.portal(view)) - Cell.y(origin);
        splitByHeading(sight.mask(view), dx, dy);
        RowCache.Row row = cache.row(cache.numberAt(sight.portal(view)), direction);
        for (int octant = 0; octant < Heading.STEPS; octant++) {
            int within = 2 * octant + 1;
            int after = (within + 1) % Heading.NONE;
            // The cells on a line between two octants go with the first that has cells of its own.
            if (arriving[within] != 0 || (arriving[within - 1] != 0 && arriving[(within + 14) % Heading.NONE] == 0)) {
                Arrays.fill(leaving, 0);
                admit(within - 1, view);
                admit(within, view);
                admit(after, view);
                admit(Heading.NONE, view);
                propose(view, row, octant, slopes.base(octant, dx, dy));
            }
        }
        if (arriving[Heading.NONE] != 0) {
            Arrays.fill(leaving, arriving[Heading.NONE]);
            propose(view, row, 0, slopes.base(0, dx, dy));
        }
    }

    private void propose(int view, RowCache.Row row, int octant, long leg) {
        long[] entries = row.entries();
        int[] headings = row.headings();
        candidates.reserve(entries.length);
        for (int entry = 0; entry < entries.length; entry++) {
            long cells = leaving[headings[entry]];
            if (cells != 0) {
                long cost = leg + (entries[entry] >> cache.hubBits);
                candidates.add((int) entries[entry] & cache.hubMask, octant, cost, cells, (long) view << 32 | entry);
            }
        }
    }

    private void splitByHeading(long mask, int dx, int dy) {
        Arrays.fill(arriving, 0);
        int last = Layout.TILE - 1;
        int heading = Heading.of(dx - last, dy);
        if (heading == Heading.of(dx, dy - last)
                && heading == Heading.of(dx, dy)
                && heading == Heading.of(dx - last, dy - last)) {
            arriving[heading] = mask;
            return;
        }
        for (long left = mask; left != 0; left &= left - 1) {
            int bit = Long.numberOfTrailingZeros(left);
            arriving[Heading.of(dx - (bit & last), dy - (bit >> 3))] |= 1L << bit;
        }
    }

    /** Moves the cells that arrive on one heading to the headings on which they can leave. */
    private void admit(int in, int view) {
        if (arriving[in] != 0) {
            for (int outs = Heading.tautAfter(in, sight.corners(view)); outs != 0; outs &= outs - 1) {
                leaving[Integer.numberOfTrailingZeros(outs)] |= arriving[in];
            }
            arriving[in] = 0;
        }
    }

    private void keep(int tile, RegionOutput out) {
        sorted.clear();
        IntList hubs = candidates.hubs();
        for (int i = 0; i < hubs.size(); i++) {
            if (candidates.first(hubs.get(i)) >= 0) {
                sorted.add((long) cache.id(hubs.get(i)) << 32 | hubs.get(i));
            }
        }
        sorted.sort();
        slotViews.clear();
        for (int i = 0; i < sorted.size(); i++) {
            int hub = (int) sorted.get(i);
            int firstLabel = labelSlots.size();
            for (int way = candidates.first(hub); way >= 0; way = candidates.next(way)) {
                addLabel(tile, firstLabel, (int) (candidates.tag(way) >> 32), (int) candidates.tag(way));
            }
        }
        out.noteSlots(slotViews.size());
    }

    /** One entry may have been left in several octants, but one label serves them all. */
    private void addLabel(int tile, int firstOfHub, int view, int entry) {
        int cell = sight.portal(view);
        int known = slotViews.size();
        int slot = slotViews.add(view);
        if (slot == known) {
            slotTiles.add(tile);
            slotCells.add(cell);
            slotNames.add(cache.nameAt(cell));
            slotMasks.add(sight.mask(view));
        }
        for (int label = firstOfHub; label < labelSlots.size(); label++) {
            if (labelSlots.get(label) == slot) {
                return;
            }
        }
        long packed = cache.row(cache.numberAt(cell), direction).entries()[entry];
        labelTiles.add(tile);
        labelSlots.add(slot);
        labelHubs.add(cache.id((int) packed & cache.hubMask));
        labelDistances.add(packed >> cache.hubBits);
        labelEntries.add(entry);
    }
}
