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

    /** A <em>hop</em> is a portal's name above one of its entries. This is that of the portal at a cell. */
    long hopAt(int cell, int entry) {
        return (long) (blocks.regionAt(cell) << indexBits | blocks.at(cell).portalAt(cell)) << 32 | entry;
    }

    /** Appends the waypoints of a hop's first edge, and returns the next hop; or -1 if it is at its hub. */
    long follow(long hop, IntList out) {
        int name = (int) (hop >> 32);
        return blocks.get(name >> indexBits).follow(name & ~(-1 << indexBits), (int) hop, out);
    }
}
