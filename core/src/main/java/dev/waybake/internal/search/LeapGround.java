package dev.waybake.internal.search;

/** What lies between the ends of all eight of a knight's leaps, which share most of those cells. It ignores fences. */
final class LeapGround {
    /** No two costs of ground add up to this. */
    static final int WALLED = 1 << 29;

    private static final int ROW = CellPages.SIDE;

    private LeapGround() {}

    /** Writes, for each leap from an inner node, the least that its two inner cells cost together. */
    static void read(int[] costs, int node, int[] out) {
        int east = weigh(costs[node + 1]);
        int south = weigh(costs[node + ROW]);
        int west = weigh(costs[node - 1]);
        int north = weigh(costs[node - ROW]);
        int farEast = east + weigh(costs[node + 2]);
        int farSouth = south + weigh(costs[node + 2 * ROW]);
        int farWest = west + weigh(costs[node - 2]);
        int farNorth = north + weigh(costs[node - 2 * ROW]);
        int southEast = Math.min(south, east) + weigh(costs[node + ROW + 1]);
        int southWest = Math.min(south, west) + weigh(costs[node + ROW - 1]);
        int northWest = Math.min(north, west) + weigh(costs[node - ROW - 1]);
        int northEast = Math.min(north, east) + weigh(costs[node - ROW + 1]);
        out[0] = Math.min(farEast, southEast);
        out[1] = Math.min(farSouth, southEast);
        out[2] = Math.min(farSouth, southWest);
        out[3] = Math.min(farWest, southWest);
        out[4] = Math.min(farWest, northWest);
        out[5] = Math.min(farNorth, northWest);
        out[6] = Math.min(farNorth, northEast);
        out[7] = Math.min(farEast, northEast);
    }

    private static int weigh(int cost) {
        return cost | cost - 1 >> 31 & WALLED;
    }
}
