package dev.waybake.internal.index.corner;

import dev.waybake.internal.format.Columns;
import dev.waybake.internal.hub.LabelCache;
import dev.waybake.internal.hub.LabelTables;
import dev.waybake.internal.hub.Layout;
import dev.waybake.internal.util.IntList;
import dev.waybake.internal.util.LongList;

/** Lays one region's tiles out as the tables that {@link TileBlock} reads. */
final class RegionTiles {
    private final Layout layout;
    private final RegionSight sight;
    private final LabelCache cache;
    private final int direction;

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
    private final int paletteSize;
    private int mostEntries;
    private int mostWords;

    RegionTiles(Layout layout, Slopes slopes, RegionSight sight, LabelCache cache, int direction) {
        this.layout = layout;
        this.sight = sight;
        this.cache = cache;
        this.direction = direction;
        TilePruner pruner = new TilePruner(slopes, sight, cache, direction);
        for (int tile = 0; tile < sight.tileCount(); tile++) {
            int before = slotTiles.size() + labelSlots.size();
            IntList needs = pruner.needsOf(tile);
            int first = 0;
            for (int view = sight.firstView(tile); view >= 0; view = sight.nextView(view)) {
                first += addSlot(tile, view, needs.array(), first);
            }
            mostWords = Math.max(mostWords, slotTiles.size() + labelSlots.size() - before);
        }
        paletteSize = new SlotPalette(slots()).values.size();
    }

    Columns slots() {
        Columns slots = new Columns().with("tile", slotTiles.toArray()).with("portal", slotIds.toArray());
        LabelTables.withCells(slots, slotCells.toArray());
        return slots.with("mask", slotMasks.toArray()).with("patches", slotPatches.toArray());
    }

    Columns labels() {
        Columns labels = new Columns().with("slot", labelSlots.toArray()).with("hub", labelHubs.toArray());
        labels.with("distance", labelDistances.toArray()).with("entry", labelEntries.toArray());
        return labels.with("patches", labelPatches.toArray());
    }

    /** The heap that the tiles take when they are cut to this side. */
    long bytes(int side) {
        int slots = Tiles.copies(side, slotPatches.toArray());
        int labels = Tiles.copies(side, labelPatches.toArray());
        return TileBlock.bytes(layout, side, slots, labels, paletteSize, mostEntries)
                + Shortlists.bytes(slots + labels);
    }

    /** The most longs that one tile takes. */
    int mostWords() {
        return mostWords;
    }

    /** Adds a view's slot and labels if any of its hub label is needed, and returns that label's length. */
    private int addSlot(int tile, int view, int[] needs, int first) {
        int portal = cache.numberAt(sight.portal(view));
        long[] hubLabel = cache.label(portal, direction);
        int patches = 0;
        for (int entry = 0; entry < hubLabel.length; entry++) {
            int needed = needs[first + entry];
            patches |= needed;
            if (needed != 0 && ((int) hubLabel[entry] & cache.hubMask) != portal) {
                labelSlots.add(slotTiles.size());
                labelHubs.add(cache.id((int) hubLabel[entry] & cache.hubMask));
                labelDistances.add(hubLabel[entry] >> cache.hubBits);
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
        return hubLabel.length;
    }
}
