package dev.waybake.internal.hub;

import java.util.Arrays;

/**
 * For each hub, its distance to the nearest goal. Values are <em>packed</em>: a table distance above {@code lowBits} of
 * whatever finds the way again. They are stored above a base that sinks each time the goals change, so what earlier
 * goals wrote counts as too far, and need not be erased.
 */
public final class HubScratch {
    private static final long TOP = 1L << 61;

    /** Its length is a power of two, so that a mask spares the bounds checks. */
    public final long[] toGoal;
    /** A packed value above that of every route: two distances to a hub, and an extra of as much again. */
    public final long far;

    public final int lowBits;
    public final long distanceMask;
    public long base;

    HubScratch(SetFacts set) {
        toGoal = new long[1 << set.hubBits()];
        lowBits = set.lowBits();
        distanceMask = -1L << lowBits;
        far = 4L << set.distanceBits() + lowBits;
        refill();
    }

    void clear() {
        base -= far;
        if (base < -TOP) {
            refill();
        }
    }

    /** Lowers a hub to a value that includes the base. The JIT would make an unpredictable branch of Math.min. */
    public static void lower(long[] toGoal, int hub, long value) {
        int at = hub & toGoal.length - 1;
        long gain = value - toGoal[at];
        toGoal[at] += gain & gain >> 63;
    }

    /** A hub's packed value, less the base. */
    public long at(int hub) {
        return toGoal[hub] - base;
    }

    private void refill() {
        Arrays.fill(toGoal, TOP);
        base = TOP - far;
    }
}
