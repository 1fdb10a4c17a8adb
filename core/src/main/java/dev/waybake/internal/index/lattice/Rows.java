package dev.waybake.internal.index.lattice;

import dev.waybake.internal.hub.HubScratch;

/** The hubs and distances of a {@link RowBlock}'s entries, by their places. A stretch of them ends before {@code until}. */
interface Rows {
    /** Sets a place once, before any is read. */
    void put(int place, int hub, long distance);

    long bytes();

    int hub(int place);

    long distance(int place);

    /** Reads a word in each cache line of a stretch, so that the processor fetches them all at once. */
    long fetch(int from, int until);

    /** The same, as far as {@link #find} needs. */
    long fetchHubs(int from, int until);

    /** The place of a hub, or -1. */
    default int find(int from, int until, int hub) {
        for (int place = from; place < until; place++) {
            if (hub(place) == hub) {
                return place;
            }
        }
        return -1;
    }

    /** Lowers each hub to its packed distance plus a leg that includes the scratch's base. */
    void lower(int from, int until, HubScratch scratch, long leg);

    /** The first place whose packed distance plus its hub's value is the least, if that is below the bound; else -1. */
    int best(int from, int until, HubScratch scratch, long bound);
}
