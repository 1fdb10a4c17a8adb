package dev.waybake.internal.index.sector;

import dev.waybake.internal.live.LiveMap;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.util.IntList;
import dev.waybake.internal.util.SparseInts;

/** The sectors that have or have had ground, ranked as they were found. The rest need no tables and no landmarks. */
final class GroundSectors {
    private final LiveMap map;
    private final SectorGrid grid;
    private final IntList indexes = new IntList();
    /** For each sector: one more than its rank, or 0. */
    private final SparseInts ranks;

    GroundSectors(LiveMap map, SectorGrid grid) {
        this.map = map;
        this.grid = grid;
        ranks = new SparseInts(grid.count);
        addAll();
    }

    int count() {
        return indexes.size();
    }

    /** The sector of a rank. */
    int index(int rank) {
        return indexes.get(rank);
    }

    /** Whether a sector is among the first so many. */
    boolean isAmong(int index, int count) {
        return Integer.compareUnsigned(ranks.get(index) - 1, count) < 0;
    }

    /** Looks over the whole map again. */
    void addAll() {
        map.forEachGroundBox((first, last) -> grid.forEachHolder(first, last, this::addIfGround));
    }

    void addIfGround(int index) {
        if (ranks.get(index) == 0 && hasGround(grid.origin(index))) {
            indexes.add(index);
            ranks.set(index, indexes.size());
        }
    }

    private boolean hasGround(int origin) {
        for (int place = 0; place < grid.span * grid.span; place++) {
            if (map.isGround(origin + Cell.at(place % grid.span, place / grid.span))) {
                return true;
            }
        }
        return false;
    }
}
