package dev.waybake.internal.bake;

import dev.waybake.internal.format.Columns;
import dev.waybake.internal.table.Layout;
import dev.waybake.internal.table.TileBlock;
import dev.waybake.internal.table.Tiles;
import dev.waybake.internal.util.IntList;
import dev.waybake.internal.util.LongList;

/** Lays one region's tiles out as the tables that {@link TileBlock} reads. */
final class RegionTiles {
    private final Layout layout;
    private final RegionSight sight;
    private final RowCache cache;
    private final int direction;
    private final TilePruner pruner;

    private final IntList slotTiles = new IntList();
    private final IntList slotIds = new IntList();
    private final IntList slotCells = new IntList();
    private final LongList slotMasks = new LongList();
    private final IntList slotPatches = new IntList();
    private final IntList labelSlots = new IntList();
    private final IntList labelHubs = new IntList();
    private final LongList labelDistances = new LongList();
    private final IntList labelEntries = new IntList();
    private final IntList labelPatches = new IntList();
    private int mostEntries;

    RegionTiles(Layout layout, RegionSight sight, RowCache cache, int direction) {
        this.layout = layout;
        this.sight = sight;
        this.cache = cache;
        this.direction = direction;
        pruner = new TilePruner(layout, sight, cache, direction);
    }

    void write(RegionStep.Sink sink, RegionOutput out) {
        for (int tile = 0; tile < sight.tileCount(); tile++) {
            int before = 2 * slotTiles.size() + labelSlots.size();
            IntList needs = pruner.needsOf(tile);
            int first = 0;
            for (int view = sight.firstView(tile); view >= 0; view = sight.nextView(view)) {
                first += addSlot(tile, view, needs.array(), first);
            }
            out.noteTile(2 * slotTiles.size() + labelSlots.size() - before);
        }
        Columns slots = new Columns().with("tile", slotTiles.toArray()).with("portal", slotIds.toArray());
        RegionRows.withCells(slots, slotCells.toArray()).with("mask", slotMasks.toArray());
        sink.write("slots", direction, slots.with("patches", slotPatches.toArray()));
        Columns labels = new Columns().with("slot", labelSlots.toArray()).with("hub", labelHubs.toArray());
        labels.with("distance", labelDistances.toArray()).with("entry", labelEntries.toArray());
        sink.write("labels", direction, labels.with("patches", labelPatches.toArray()));
        for (int side = Tiles.PATCH; side <= Tiles.STORED; side *= 2) {
            int slotCopies = Tiles.copies(side, slots.ints("patches"));
            int labelCopies = Tiles.copies(side, labels.ints("patches"));
            out.noteTileBytes(side, TileBlock.bytes(layout, side, slotCopies, labelCopies, mostEntries));
        }
    }

    /** Adds a view's slot and labels if any of its row is needed, and returns the row's length. */
    private int addSlot(int tile, int view, int[] needs, int first) {
        int portal = cache.numberAt(sight.portal(view));
        long[] row = cache.row(portal, direction).entries();
        int patches = 0;
        for (int entry = 0; entry < row.length; entry++) {
            int needed = needs[first + entry];
            patches |= needed;
            if (needed != 0 && ((int) row[entry] & cache.hubMask) != portal) {
                labelSlots.add(slotTiles.size());
                labelHubs.add(cache.id((int) row[entry] & cache.hubMask));
                labelDistances.add(row[entry] >> cache.hubBits);
                labelEntries.add(entry);
                labelPatches.add(needed);
                mostEntries = Math.max(mostEntries, entry + 1);
            }
        }
        if (patches != 0) {
            slotTiles.add(tile);
            slotIds.add(cache.id(portal));
            slotCells.add(sight.portal(view));
            slotMasks.add(sight.mask(view));
            slotPatches.add(patches);
        }
        return row.length;
    }
}
