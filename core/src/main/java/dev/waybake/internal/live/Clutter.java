package dev.waybake.internal.live;

import dev.waybake.internal.edit.Chunk;
import dev.waybake.internal.space.Bitboard;
import dev.waybake.map.Costs;

/** About how many cells of ground a map has, how many corners of walls among them, and how rough they are. It depends on the map alone. */
public final class Clutter {
    /** The base is judged by a lattice of at most so many chunks a side. */
    private static final int SAMPLES = 16;

    /** A sample with less ground than this cannot show that a map of several costs is smooth. */
    private static final int TELLING_GROUND = 16 * Chunk.CELLS;

    /** The cells of a chunk that are the top left of four. */
    private static final long FOURS = 0x007f7f7f7f7f7f7fL;

    /** Uneven cells of one chunk mostly lie together, where so many stop as many jumps as a lone one does. */
    private static final int CELLS_PER_LONE = 8;

    private final LiveMap map;
    private final int[] costs = new int[Chunk.CELLS];
    private boolean sampled;
    private long ground;
    private long corners;
    /** That of the base at the profile's prices, or -1 until it has been sampled at those. */
    private long roughness = -1;

    Clutter(LiveMap map) {
        this.map = map;
    }

    public long ground() {
        sample();
        return ground + map.patches.moreGround();
    }

    /** It counts those that lie inside a chunk, which are three in four. */
    public long corners() {
        sample();
        return corners + map.patches.moreCorners();
    }

    /** How many lone cells of another cost would stop as many jumps as its changes of cost and its fences do. */
    public long roughness() {
        long ofBase = 0;
        if (!map.unedited.hasOneCost()) {
            // Sampling again at each change of prices would cost more than it saves.
            if (map.unedited.isRepriced()) {
                return map.area();
            }
            if (roughness < 0) {
                sample(true);
            }
            ofBase = roughness;
        }
        return ofBase + map.patches.roughness() + map.bakedFences;
    }

    static int roughnessOf(int unevenCells) {
        return unevenCells == 0 ? 0 : 1 + unevenCells / CELLS_PER_LONE;
    }

    /** Notes that some terrain of the base has become wall or ground. */
    void forget() {
        sampled = false;
    }

    /** A bit for each cell of a chunk that is ground. */
    static long groundOf(int[] costs) {
        long open = 0;
        for (int bit = 0; bit < Chunk.CELLS; bit++) {
            open |= (long) Bitboard.isOpen(costs[bit]) << bit;
        }
        return open;
    }

    /** How many squares of four cells in a chunk of such ground have just one wall. */
    static int cornersOf(long open) {
        long both = open & open >>> 1;
        long one = open ^ open >>> 1;
        return Long.bitCount((both & one >>> Chunk.SIDE | one & both >>> Chunk.SIDE) & FOURS);
    }

    private void sample() {
        if (!sampled) {
            sample(false);
        }
    }

    private void sample(boolean withRoughness) {
        sampled = true;
        int wide = (map.width() + Chunk.SIDE - 1) / Chunk.SIDE;
        int tall = (map.height() + Chunk.SIDE - 1) / Chunk.SIDE;
        int across = Math.min(SAMPLES, wide);
        int down = Math.min(SAMPLES, tall);
        int samples = across * down;
        ground = 0;
        corners = 0;
        long rough = 0;
        for (int i = 0; i < samples; i++) {
            // Each row and column of the lattice slants, so that it does not keep step with rows of rooms.
            int column = (i % across * down + i / across) * wide / samples;
            int row = i * tall / samples;
            map.unedited.copyCosts(column * Chunk.SIDE, row * Chunk.SIDE, Chunk.SIDE, costs);
            long open = groundOf(costs);
            ground += Long.bitCount(open);
            corners += cornersOf(open);
            rough += withRoughness ? roughnessOf(unevenCells()) : 0;
        }
        if (withRoughness) {
            roughness = ground >= TELLING_GROUND ? rough * wide * tall / samples : map.area();
        }
        ground = ground * wide * tall / samples;
        corners = corners * wide * tall / samples;
    }

    private int unevenCells() {
        int count = 0;
        for (int cost : costs) {
            count += cost == Costs.WALL || cost == map.unedited.usualCost() ? 0 : 1;
        }
        return count;
    }
}
