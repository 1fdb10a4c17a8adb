package dev.waybake.internal.index.lattice;

import dev.waybake.internal.hub.HubScratch;

/** Rows in an array of hubs and one of distances. They take a third more than packed ones, and are quicker to read. */
final class PlainRows implements Rows {
    private static final int INTS_IN_A_CACHE_LINE = 16;

    /** Each has a spare place, which a fetch may read. */
    private final char[] hubs;

    private final int[] distances;

    PlainRows(int entries) {
        hubs = new char[entries + 1];
        distances = new int[entries + 1];
    }

    static boolean canHold(int hubBits, int distanceBits) {
        return hubBits <= Character.SIZE && distanceBits < Integer.SIZE;
    }

    static long bytes(long entries) {
        return (entries + 1) * (Character.BYTES + Integer.BYTES);
    }

    @Override
    public void put(int place, int hub, long distance) {
        hubs[place] = (char) hub;
        distances[place] = (int) distance;
    }

    @Override
    public long bytes() {
        return bytes(hubs.length - 1L);
    }

    @Override
    public int hub(int place) {
        return hubs[place];
    }

    @Override
    public long distance(int place) {
        return distances[place];
    }

    /** Most stretches lie in a few lines, which take no branch. */
    @Override
    public long fetch(int from, int until) {
        int third = (until - from) / 3;
        long sum = fetchHubs(from, until)
                + distances[from]
                + distances[from + third]
                + distances[until - third]
                + distances[until];
        for (int place = from; place < until && third > INTS_IN_A_CACHE_LINE; place += INTS_IN_A_CACHE_LINE) {
            sum += (long) distances[place] + hubs[place];
        }
        return sum;
    }

    @Override
    public long fetchHubs(int from, int until) {
        return (long) hubs[from] + hubs[from + until >>> 1] + hubs[until];
    }

    @Override
    public void lower(int from, int until, HubScratch scratch, long leg) {
        long[] toGoal = scratch.toGoal;
        int lowBits = scratch.lowBits;
        for (int place = from; place < until; place++) {
            HubScratch.lower(toGoal, hubs[place], ((long) distances[place] << lowBits) + leg);
        }
    }

    @Override
    public int best(int from, int until, HubScratch scratch, long bound) {
        long[] toGoal = scratch.toGoal;
        int lowBits = scratch.lowBits;
        long least = bound;
        int best = -1;
        for (int place = from; place < until; place++) {
            long cost = ((long) distances[place] << lowBits) + toGoal[hubs[place] & toGoal.length - 1];
            if (cost < least) {
                least = cost;
                best = place;
            }
        }
        return best;
    }
}
