package dev.waybake.internal.hub;

import dev.waybake.internal.space.Cell;
import dev.waybake.internal.util.IntList;

/** A set's hub labels in one direction: from portals to hubs, or from hubs to portals. Any thread may read them. */
public final class HubLabels {
    private final int regionBits;
    private final int regionsAcross;
    private final RegionCache<LabelBlock> blocks;

    HubLabels(SetFacts set, int direction, RegionLoader loader) {
        regionBits = set.layout().indexBits() / 2;
        regionsAcross = loader.regions().across();
        blocks = loader.cache((source, region) -> new LabelBlock(source, set, direction, region), LabelBlock::bytes);
    }

    public int regionAt(int cell) {
        return (Cell.y(cell) >> regionBits) * regionsAcross + (Cell.x(cell) >> regionBits);
    }

    public LabelBlock block(int region) {
        return blocks.get(region);
    }

    /** Appends the waypoints that follow the portal at a cell, on the way to the hub of one of its entries. */
    public void climb(int cell, int entry, IntList out) {
        int indexBits = 2 * regionBits;
        LabelBlock block = blocks.get(regionAt(cell));
        for (long next = block.follow(block.portalAt(cell), entry, out); next >= 0; ) {
            int name = (int) (next >> 32);
            next = blocks.get(name >> indexBits).follow(name & ~(-1 << indexBits), (int) next, out);
        }
    }
}
