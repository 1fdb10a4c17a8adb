package dev.waybake.internal.index.sector;

/**
 * Loops over all of a sector's portals, in a form that Java 17 turns into vector instructions, as it does not Math.min.
 */
final class Lanes {
    private Lanes() {}

    /** Lowers each lane to another's, less the bits outside a mask, plus a step. */
    static void lower(int[] lanes, int[] others, int mask, int step, int count) {
        for (int i = 0; i < count; i++) {
            lanes[i] = min(lanes[i], (others[i] & mask) + step);
        }
    }

    /** As {@link #lower(int[], int[], int, int, int)}, for two others at once. */
    static void lower(int[] lanes, int[] one, int oneStep, int[] other, int otherStep, int mask, int count) {
        for (int i = 0; i < count; i++) {
            lanes[i] = min(lanes[i], min((one[i] & mask) + oneStep, (other[i] & mask) + otherStep));
        }
    }

    /**
     * Shifts into each packed lane whether a lane is unreached, above its code, and gathers the lanes' bits in {@code
     * any}.
     */
    static void pack(int[] packed, int[] any, int[] lanes, int codeBits, int count) {
        int field = codeBits + 1;
        int mask = ~(-1 << codeBits);
        for (int i = 0; i < count; i++) {
            packed[i] = packed[i] << field | lanes[i] & mask | lanes[i] >>> SectorBuilder.UNREACHED_BIT << codeBits;
            any[i] |= lanes[i];
        }
    }

    /** Raises each lane to how far a potential lies below {@code above}, or above {@code below}. */
    static void raise(int[] lanes, int[] potentials, int above, int below, int count) {
        for (int i = 0; i < count; i++) {
            lanes[i] = max(lanes[i], max(above - potentials[i], potentials[i] - below));
        }
    }

    /**
     * Sets each lane to the cost of a free leg over its column and row plus these, given that of a step and of a slant.
     */
    static void octile(int[] lanes, int[] columns, int[] rows, int dx, int dy, int straight, int slant) {
        for (int i = 0; i < columns.length; i++) {
            int across = Math.abs(columns[i] + dx);
            int down = Math.abs(rows[i] + dy);
            lanes[i] = straight * (across + down) + (slant - straight) * min(across, down);
        }
    }

    static int min(int a, int b) {
        return a + (b - a & b - a >> 31);
    }

    static int max(int a, int b) {
        return a - (a - b & a - b >> 31);
    }
}
