package dev.waybake.internal.index.corner;

import dev.waybake.internal.hub.HubScratch;
import dev.waybake.internal.hub.RegionCache;
import dev.waybake.internal.hub.RegionLoader;
import dev.waybake.internal.hub.SetFacts;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.util.IntList;

/**
 * One end of a route over corner portals: a cell, and its tile. The loops here are most of a query's cost. The packed
 * values that they make have the place of a slot or a label in the tile as their low bits.
 */
final class TileEnd {
    /** A set's tables in one direction. */
    record Tables(HubLabels labels, RegionCache<TileBlock> tiles) {
        static Tables open(SetFacts set, int direction, RegionLoader loader) {
            return new Tables(
                    new HubLabels(set.layout(), direction, loader),
                    loader.cache(
                            set.layout(),
                            (source, region) -> new TileBlock(source, set, direction, region),
                            TileBlock::bytes));
        }
    }

    private final HubLabels hubLabels;
    private final RegionCache<TileBlock> tiles;
    private final HubScratch scratch;
    private final long straight;
    private final long diagonal;
    private final int hubShift;
    /** By a slot's place: the packed cost of the leg to it, too far if the cell does not reach it; less that place. */
    private final long[] legs;

    TileEnd(SetFacts set, StepLengths lengths, Tables tables, HubScratch scratch) {
        hubLabels = tables.labels();
        tiles = tables.tiles();
        this.scratch = scratch;
        straight = lengths.straight() << set.lowBits();
        diagonal = lengths.diagonal() << set.lowBits();
        hubShift = Long.SIZE - set.hubBits();
        legs = new long[1 << set.lowBits()];
    }

    /** The packed cost of a free leg. */
    long octile(int from, int to) {
        return Cell.octile(from, to, straight, diagonal);
    }

    /** Lowers each of a cell's hubs to its distance plus {@code extra}. */
    void write(int cell, long extra) {
        TileBlock block = tiles.at(cell);
        int tile = block.tileAt(cell);
        int first = block.firstSlot(tile);
        int firstLabel = block.firstLabel(tile);
        long[] words = block.words();
        long[] toGoal = scratch.toGoal;
        long[] leg = legs;
        long offset = scratch.base + extra - first;
        for (int i = first; i < firstLabel; i += 2) {
            long cost = leg(words, i, cell) + offset;
            leg[i - first & leg.length - 1] = cost - (i - first);
            HubScratch.lower(toGoal, (int) (words[i + 1] >> 32), cost + i);
        }
        long costMask = ~(-1L << hubShift);
        for (int i = firstLabel, end = block.firstSlot(tile + 1); i < end; i++) {
            long label = words[i];
            HubScratch.lower(
                    toGoal, (int) (label >>> hubShift), (label & costMask) + leg[(int) label & leg.length - 1] + i);
        }
    }

    /** The best route from a cell by way of a hub. */
    long read(int cell) {
        TileBlock block = tiles.at(cell);
        int tile = block.tileAt(cell);
        int first = block.firstSlot(tile);
        int firstLabel = block.firstLabel(tile);
        long[] words = block.words();
        long[] toGoal = scratch.toGoal;
        long[] leg = legs;
        long distanceMask = scratch.distanceMask;
        long best = scratch.base + scratch.far + first;
        for (int i = first; i < firstLabel; i += 2) {
            long cost = leg(words, i, cell);
            leg[i - first & leg.length - 1] = cost - (i - first);
            cost += (toGoal[(int) (words[i + 1] >> 32) & toGoal.length - 1] & distanceMask) + i;
            best = Math.min(best, cost);
        }
        long costMask = ~(-1L << hubShift);
        for (int i = firstLabel, end = block.firstSlot(tile + 1); i < end; i++) {
            long label = words[i];
            long cost = (label & costMask)
                    + leg[(int) label & leg.length - 1]
                    + (toGoal[(int) (label >>> hubShift) & toGoal.length - 1] & distanceMask)
                    + i;
            best = Math.min(best, cost);
        }
        return best - scratch.base - first;
    }

    /** The first portal on the way from a cell that gave this value. */
    int portal(int cell, long value) {
        TileBlock block = tiles.at(cell);
        int tile = block.tileAt(cell);
        return portalOf(block, tile, block.firstSlot(tile) + (int) (value & ~scratch.distanceMask));
    }

    /** The hub on the way from a cell that gave this value. */
    int hub(int cell, long value) {
        TileBlock block = tiles.at(cell);
        int tile = block.tileAt(cell);
        return hubOf(block, tile, block.firstSlot(tile) + (int) (value & ~scratch.distanceMask));
    }

    /** Appends the first portal on that way, unless it is the cell, and returns the hop from there; -1 if it is the hub. */
    long enter(int cell, long value, IntList points) {
        TileBlock block = tiles.at(cell);
        int tile = block.tileAt(cell);
        int at = block.firstSlot(tile) + (int) (value & ~scratch.distanceMask);
        int portal = portalOf(block, tile, at);
        if (portal != cell) {
            points.add(portal);
        }
        return at < block.firstLabel(tile) ? -1 : hubLabels.hopAt(portal, block.entry(tile, at));
    }

    /** As {@link HubLabels#follow}, and does nothing after the last hop. */
    long follow(long hop, IntList points) {
        return hop < 0 ? hop : hubLabels.follow(hop, points);
    }

    /** Whether {@link #write} for this cell, less its extra, gives a hub this value. */
    boolean gives(int cell, int hub, long value) {
        TileBlock block = tiles.at(cell);
        int tile = block.tileAt(cell);
        int place = (int) (value & ~scratch.distanceMask);
        int at = block.firstSlot(tile) + place;
        boolean label = at >= block.firstLabel(tile);
        if (at >= block.firstSlot(tile + 1) || (!label && place % 2 == 1) || hubOf(block, tile, at) != hub) {
            return false;
        }
        long rest = label ? block.words()[at] & ~(-1L << hubShift) & scratch.distanceMask : 0;
        return leg(block.words(), slotOf(block, tile, at), cell) + rest + place == value;
    }

    private int portalOf(TileBlock block, int tile, int at) {
        return (int) block.words()[slotOf(block, tile, at) + 1];
    }

    private int slotOf(TileBlock block, int tile, int at) {
        return at < block.firstLabel(tile) ? at : block.firstSlot(tile) + ((int) block.words()[at] & legs.length - 1);
    }

    private int hubOf(TileBlock block, int tile, int at) {
        return (int) (at < block.firstLabel(tile) ? block.words()[at + 1] >> 32 : block.words()[at] >>> hubShift);
    }

    private long leg(long[] words, int slot, int cell) {
        long hidden = ~words[slot] << ~TileBlock.bit(cell) >> 63;
        return octile(cell, (int) words[slot + 1]) + (hidden & scratch.far);
    }
}
