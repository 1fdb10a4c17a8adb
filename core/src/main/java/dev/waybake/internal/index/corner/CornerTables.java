package dev.waybake.internal.index.corner;

import dev.waybake.internal.hub.LabelTables;
import dev.waybake.internal.hub.Layout;
import dev.waybake.internal.hub.RegionCache;
import dev.waybake.internal.hub.RegionLoader;
import dev.waybake.internal.hub.SetFacts;
import java.util.ArrayList;
import java.util.List;

/** A set's tables in one direction: from cells to hubs, or from hubs to cells. Any thread may read them. */
record CornerTables(RegionCache<TileBlock> tiles, Shortlists shortlists, RegionCache<LabelBlock> labels) {
    /** Those of each direction. */
    static List<CornerTables> open(SetFacts set, Districts districts, RegionLoader loader) {
        int directions = set.layout().directions();
        List<RegionCache<TileBlock>> tiles = new ArrayList<>();
        for (int direction = 0; direction < directions; direction++) {
            tiles.add(tiles(set, direction, loader));
        }
        List<CornerTables> tables = new ArrayList<>();
        for (int direction = 0; direction < directions; direction++) {
            Shortlists shortlists = loader.isOnDemand()
                    ? new Shortlists(loader.regions())
                    : new Shortlists(
                            set,
                            loader.regions(),
                            districts,
                            tiles.get(direction),
                            tiles.get(directions - 1 - direction));
            tables.add(new CornerTables(tiles.get(direction), shortlists, labels(set.layout(), direction, loader)));
        }
        return tables;
    }

    private static RegionCache<TileBlock> tiles(SetFacts set, int direction, RegionLoader loader) {
        return loader.cache(
                set.layout(), (source, region) -> new TileBlock(source, set, direction, region), TileBlock::bytes);
    }

    private static RegionCache<LabelBlock> labels(Layout layout, int direction, RegionLoader loader) {
        return loader.cache(
                layout,
                (source, region) -> new LabelBlock(
                        layout,
                        direction,
                        region,
                        source.read(layout.part("portals", 0, region)),
                        LabelTables.Direction.read(source, layout, direction, region)),
                LabelBlock::bytes);
    }
}
