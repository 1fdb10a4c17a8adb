package dev.waybake.internal.util;

/** Whole numbers that divide others. */
public final class Divisors {
    private Divisors() {}

    /** The greatest that divides both; 0 if both are 0. */
    public static long greatest(long one, long other) {
        return other == 0 ? Math.abs(one) : greatest(other, one % other);
    }
}
