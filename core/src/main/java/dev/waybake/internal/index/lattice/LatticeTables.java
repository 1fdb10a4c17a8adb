package dev.waybake.internal.index.lattice;

import dev.waybake.internal.hub.LabelTables;
import dev.waybake.internal.hub.Layout;
import dev.waybake.internal.hub.RegionCache;
import dev.waybake.internal.hub.RegionLoader;
import dev.waybake.internal.hub.SetFacts;

/** A set's tables in one direction. */
record LatticeTables(RegionCache<EntryBlock> entries, RegionCache<RowBlock> rows) {
    static LatticeTables forward(SetFacts set, RegionLoader loader) {
        return new LatticeTables(entries(set.layout(), 0, loader), rows(set, 0, loader));
    }

    /** Where only links are one-way, the entries serve both ways. */
    static LatticeTables backward(SetFacts set, LatticeTables forward, RegionLoader loader) {
        Layout layout = set.layout();
        if (layout.directions() == 1) {
            return forward;
        }
        boolean own = loader.hasTable(layout, "cells", 1);
        return new LatticeTables(own ? entries(layout, 1, loader) : forward.entries, rows(set, 1, loader));
    }

    private static RegionCache<EntryBlock> entries(Layout layout, int direction, RegionLoader loader) {
        return loader.cache(
                layout,
                (source, region) -> new EntryBlock(layout, EntryBlock.Tables.read(source, layout, direction, region)),
                EntryBlock::bytes);
    }

    private static RegionCache<RowBlock> rows(SetFacts set, int direction, RegionLoader loader) {
        Layout layout = set.layout();
        return loader.cache(
                layout,
                (source, region) -> new RowBlock(
                        layout,
                        new RowPacker(
                                set.hubBits(),
                                source.read(layout.part("portals", 0, region)),
                                LabelTables.Direction.read(source, layout, direction, region)),
                        set.plainRows()),
                RowBlock::bytes);
    }
}
