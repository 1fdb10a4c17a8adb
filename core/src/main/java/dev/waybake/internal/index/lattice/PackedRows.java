package dev.waybake.internal.index.lattice;

import dev.waybake.internal.hub.HubScratch;
import dev.waybake.internal.hub.Layout;

/** Rows in as few bits as they need: for each entry, the distance above the hub. */
final class PackedRows implements Rows {
    private final long[] words;
    private final int hubBits;
    private final int width;

    PackedRows(int entries, int hubBits, int distanceBits) {
        this.hubBits = hubBits;
        width = hubBits + distanceBits;
        if (width >= Long.SIZE) {
            throw Layout.tooDear();
        }
        words = Bits.room((long) width * entries);
    }

    static long bytes(long entries, int width) {
        return Bits.bytesFor(entries * width);
    }

    @Override
    public void put(int place, int hub, long distance) {
        Bits.put(words, (long) place * width, distance << hubBits | hub);
    }

    @Override
    public long bytes() {
        return (long) Long.BYTES * words.length;
    }

    @Override
    public int hub(int place) {
        return (int) (Bits.get(words, (long) place * width) & Bits.mask(hubBits));
    }

    @Override
    public long distance(int place) {
        return (Bits.get(words, (long) place * width) & Bits.mask(width)) >>> hubBits;
    }

    @Override
    public long fetch(int from, int until) {
        return Bits.fetch(words, (long) from * width, (long) until * width);
    }

    @Override
    public long fetchHubs(int from, int until) {
        return fetch(from, until);
    }

    @Override
    public void lower(int from, int until, HubScratch scratch, long leg) {
        long[] toGoal = scratch.toGoal;
        int lowBits = scratch.lowBits;
        long mask = Bits.mask(width);
        for (long at = (long) from * width, end = (long) until * width; at < end; at += width) {
            long entry = Bits.get(words, at) & mask;
            HubScratch.lower(toGoal, (int) entry, (entry >>> hubBits << lowBits) + leg);
        }
    }

    @Override
    public int best(int from, int until, HubScratch scratch, long bound) {
        long[] toGoal = scratch.toGoal;
        int lowBits = scratch.lowBits;
        long mask = Bits.mask(width);
        long least = bound;
        long best = -1;
        for (long at = (long) from * width, end = (long) until * width; at < end; at += width) {
            long entry = Bits.get(words, at) & mask;
            long cost = (entry >>> hubBits << lowBits) + toGoal[(int) entry & toGoal.length - 1];
            if (cost < least) {
                least = cost;
                best = at;
            }
        }
        return best < 0 ? -1 : (int) (best / width);
    }
}
