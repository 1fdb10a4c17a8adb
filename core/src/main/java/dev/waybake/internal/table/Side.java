package dev.waybake.internal.table;

import dev.waybake.internal.format.TableSource;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.Tiling;
import dev.waybake.internal.util.IntList;
import java.util.function.Supplier;

/** A set's rows and tiles in one direction: from cells to hubs, or from hubs to cells. Any thread may read it. */
public final class Side {
    private final boolean corner;
    private final int regionBits;
    private final int regionsAcross;
    private final Shelf<RowBlock> rows;
    private final Shelf<TileBlock> tiles;

    Side(Supplier<TableSource> source, SetFacts set, int direction, Tiling regions, Residency residency) {
        Layout layout = set.layout();
        corner = layout.corner();
        regionBits = layout.indexBits() / 2;
        regionsAcross = regions.across();
        rows = new Shelf<>(
                regions.count(),
                residency,
                region -> new RowBlock(source.get(), set, direction, region),
                RowBlock::bytes);
        tiles = new Shelf<>(
                regions.count(),
                residency,
                region -> new TileBlock(source.get(), set, direction, region),
                TileBlock::bytes);
    }

    public int regionAt(int cell) {
        return (Cell.y(cell) >> regionBits) * regionsAcross + (Cell.x(cell) >> regionBits);
    }

    public RowBlock rows(int region) {
        return rows.get(region);
    }

    public TileBlock tiles(int region) {
        return tiles.get(region);
    }

    /** Appends the waypoints that follow the portal at a cell, on the way to the hub of one of its entries. */
    public void climb(int cell, int entry, IntList out) {
        int indexBits = 2 * regionBits;
        RowBlock block = rows.get(regionAt(cell));
        for (long next = block.follow(block.portalAt(cell), entry, out); next >= 0; ) {
            int name = (int) (next >> 32);
            next = rows.get(name >> indexBits).follow(name & ~(-1 << indexBits), (int) next, out);
        }
    }

    void load(int region) {
        rows.get(region);
        if (corner) {
            tiles.get(region);
        }
    }
}
