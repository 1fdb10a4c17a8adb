package dev.waybake.internal.hub;

/**
 * A dropped portal's rank as one int: the level that dropped it, above its place among those that its sector dropped
 * then. A portal's edges lead to higher ranks. Each level has a few <em>tiers</em> of about equal size.
 */
final class Rank {
    static final int KEPT = Integer.MAX_VALUE;
    static final int TIERS_IN_A_LEVEL = 64;

    private static final int PLACES = 1 << 23;

    private Rank() {}

    static int of(int level, int place, int places) {
        return level * PLACES + (int) ((long) place * PLACES / places);
    }

    static int level(int rank) {
        return rank / PLACES;
    }

    static int tier(int rank) {
        return rank / (PLACES / TIERS_IN_A_LEVEL);
    }
}
