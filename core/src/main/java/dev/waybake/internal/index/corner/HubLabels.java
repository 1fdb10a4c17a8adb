package dev.waybake.internal.index.corner;

import dev.waybake.internal.hub.LabelTables;
import dev.waybake.internal.hub.Layout;
import dev.waybake.internal.hub.RegionCache;
import dev.waybake.internal.hub.RegionLoader;
import dev.waybake.internal.util.IntList;

/** A set's hub labels in one direction: from portals to hubs, or from hubs to portals. Any thread may read them. */
final class HubLabels {
    private final int indexBits;
    private final RegionCache<LabelBlock> blocks;

    HubLabels(Layout layout, int direction, RegionLoader loader) {
        indexBits = layout.indexBits();
        blocks = loader.cache(
                layout,
                (source, region) -> new LabelBlock(
                        layout,
                        source.read(layout.part("portals", 0, region)),
                        LabelTables.Direction.read(source, layout, direction, region)),
                LabelBlock::bytes);
    }

    /** Appends the waypoints that follow the portal at a cell, on the way to the hub of one of its entries. */
    void climb(int cell, int entry, IntList out) {
        LabelBlock block = blocks.at(cell);
        for (long next = block.follow(block.portalAt(cell), entry, out); next >= 0; ) {
            int name = (int) (next >> 32);
            next = blocks.get(name >> indexBits).follow(name & ~(-1 << indexBits), (int) next, out);
        }
    }
}
