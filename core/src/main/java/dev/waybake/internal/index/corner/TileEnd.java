package dev.waybake.internal.index.corner;

import dev.waybake.internal.hub.HubScratch;
import dev.waybake.internal.hub.RegionCache;
import dev.waybake.internal.hub.SetFacts;
import dev.waybake.internal.space.Cell;

/**
 * One end of a route over corner portals: a cell, and its tile. The loops here are most of a query's cost. The packed
 * values that they make have the place of a slot or a label in the tile as their low bits.
 */
final class TileEnd {
    /** Larger tables do not stay in the processor's caches. */
    private static final long CACHED_BYTES = 8_000_000;

    private static final int WORDS_OF_A_CACHE_LINE = 8;

    final Ascent ascent;

    private final RegionCache<TileBlock> tiles;
    private final Shortlists shortlists;
    private final HubScratch scratch;
    private final long straight;
    private final long diagonal;
    private final int hubShift;
    private final long costMask;
    private final boolean isLarge;
    /** By a slot's place: the packed cost of the leg to it, too far if the cell does not reach it; less its index. */
    private final long[] legs;

    // The cell and its tile. No block is held, so that those read on demand can be dropped.
    private int cell;
    private int region;
    private int tile;
    private int first;
    private int firstLabel;
    private int end;
    /** That of the route's other end. */
    private int district;

    /** Keeps the reads that only fetch memory from being optimised away. */
    @SuppressWarnings("UnusedVariable")
    private long fetched;

    TileEnd(SetFacts set, StepLengths lengths, CornerTables tables, HubScratch scratch) {
        ascent = new Ascent(tables.labels(), set.layout().indexBits());
        tiles = tables.tiles();
        shortlists = tables.shortlists();
        this.scratch = scratch;
        straight = lengths.straight() << set.lowBits();
        diagonal = lengths.diagonal() << set.lowBits();
        hubShift = Long.SIZE - set.hubBits();
        costMask = ~(-1L << hubShift);
        isLarge = set.bytes() > CACHED_BYTES;
        legs = new long[1 << set.lowBits()];
    }

    /** The packed cost of a free leg. */
    long octile(int from, int to) {
        return Cell.octile(from, to, straight, diagonal);
    }

    /** Turns to a cell, for routes whose other end is in this district, and starts the wait for its tile. */
    void turnTo(int newCell, int otherDistrict) {
        cell = newCell;
        district = otherDistrict;
        region = tiles.regionAt(cell);
        TileBlock block = tiles.get(region);
        tile = block.tileAt(cell);
        first = block.firstSlot(tile);
        firstLabel = block.firstLabel(tile);
        end = block.firstSlot(tile + 1);
        if (isLarge && first < end) {
            fetch(block.words());
        }
    }

    /** Lowers each of the cell's hubs to its distance plus {@code extra}. */
    void write(long extra) {
        TileBlock block = tiles.get(region);
        long[] list = shortlists.of(region, district);
        long offset = scratch.base + extra;
        if (list == null) {
            writeAll(block, offset);
            return;
        }
        for (int from = first; from < firstLabel; from += Long.SIZE) {
            for (long left = Shortlists.bits(list, from, firstLabel); left != 0; left &= left - 1) {
                writeSlot(block, from + Long.numberOfTrailingZeros(left), offset);
            }
        }
        for (int from = firstLabel; from < end; from += Long.SIZE) {
            for (long left = Shortlists.bits(list, from, end); left != 0; left &= left - 1) {
                writeLabel(block, from + Long.numberOfTrailingZeros(left));
            }
        }
    }

    /** The best route from the cell by way of a hub. */
    long read() {
        TileBlock block = tiles.get(region);
        long[] list = shortlists.of(region, district);
        long best = scratch.base + scratch.far;
        if (list == null) {
            return readAll(block, best) - scratch.base;
        }
        for (int from = first; from < firstLabel; from += Long.SIZE) {
            for (long left = Shortlists.bits(list, from, firstLabel); left != 0; left &= left - 1) {
                best = least(best, readSlot(block, from + Long.numberOfTrailingZeros(left)));
            }
        }
        for (int from = firstLabel; from < end; from += Long.SIZE) {
            for (long left = Shortlists.bits(list, from, end); left != 0; left &= left - 1) {
                best = least(best, readLabel(block, from + Long.numberOfTrailingZeros(left)));
            }
        }
        return best - scratch.base;
    }

    int cell() {
        return cell;
    }

    /** The cell of the first portal on the way that gave this value. */
    int portal(long value) {
        TileBlock block = tiles.get(region);
        return (int) block.portal(block.slot(tile, indexOf(value)));
    }

    /** The hub on the way that gave this value. */
    int hub(long value) {
        return tiles.get(region).hub(tile, indexOf(value));
    }

    /** Begins the {@link #ascent} of the way that gave this value, at its first portal. */
    void beginAscent(long value, int portal) {
        int at = indexOf(value);
        if (at < firstLabel) {
            ascent.stay();
        } else {
            ascent.begin(portal, tiles.get(region).entry(tile, at));
        }
    }

    /** Whether {@link #write}, less its extra, gives a hub this value. */
    boolean gives(int hub, long value) {
        int at = indexOf(value);
        if (at >= end || hub(value) != hub) {
            return false;
        }
        TileBlock block = tiles.get(region);
        long rest = at < firstLabel ? 0 : block.words()[at] & costMask & scratch.distanceMask;
        return leg(block, block.slot(tile, at)) + rest + at - first == value;
    }

    private void writeAll(TileBlock block, long offset) {
        for (int at = first; at < firstLabel; at++) {
            writeSlot(block, at, offset);
        }
        for (int at = firstLabel; at < end; at++) {
            writeLabel(block, at);
        }
    }

    private long readAll(TileBlock block, long far) {
        long best = far;
        for (int at = first; at < firstLabel; at++) {
            best = Math.min(best, readSlot(block, at));
        }
        for (int at = firstLabel; at < end; at++) {
            best = Math.min(best, readLabel(block, at));
        }
        return best;
    }

    private void writeSlot(TileBlock block, int at, long offset) {
        HubScratch.lower(scratch.toGoal, (int) (block.portal(at) >> 32), toSlot(block, at, offset));
    }

    private void writeLabel(TileBlock block, int at) {
        long label = block.words()[at];
        HubScratch.lower(scratch.toGoal, (int) (label >>> hubShift), toHub(label, at));
    }

    private long readSlot(TileBlock block, int at) {
        int hub = (int) (block.portal(at) >> 32);
        return toSlot(block, at, 0) + toGoal(hub);
    }

    private long readLabel(TileBlock block, int at) {
        long label = block.words()[at];
        return toHub(label, at) + toGoal((int) (label >>> hubShift));
    }

    /** The packed value of a slot plus an offset, which it keeps for the slot's labels. */
    private long toSlot(TileBlock block, int at, long offset) {
        long cost = leg(block, at) + offset;
        legs[at - first & legs.length - 1] = cost - at;
        return cost + at - first;
    }

    /** The packed value of a label, once its slot has had its turn. */
    private long toHub(long label, int at) {
        return (label & costMask) + legs[(int) label & legs.length - 1] + at;
    }

    private long toGoal(int hub) {
        return scratch.toGoal[hub & scratch.toGoal.length - 1] & scratch.distanceMask;
    }

    private int indexOf(long value) {
        return first + (int) (value & ~scratch.distanceMask);
    }

    private void fetch(long[] words) {
        long[] list = shortlists.of(region, district);
        long sum = list == null ? 0 : Shortlists.bits(list, first, end);
        for (int at = first; at < end; at += WORDS_OF_A_CACHE_LINE) {
            sum += words[at];
        }
        fetched = sum;
    }

    private long leg(TileBlock block, int slot) {
        long hidden = ~block.mask(slot) << ~TileBlock.bit(cell) >> 63;
        return octile(cell, (int) block.portal(slot)) + (hidden & scratch.far);
    }

    /** The JIT would make a branch of Math.min, which on a shortlist is often taken. */
    private static long least(long best, long cost) {
        long gain = cost - best;
        return best + (gain & gain >> 63);
    }
}
