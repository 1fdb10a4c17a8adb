package dev.waybake.internal.index.sector;

import dev.waybake.internal.edit.Terms;
import dev.waybake.internal.live.LiveMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One profile's live sectors in one world, lent to one search at a time without a lock. NPCs share a set whatever their
 * terms, until some terms are so much used that they get their own. There is another for each thread that wants one while the rest are out.
 */
public final class SectorPool {
    private static final int SETS = 32;
    /** With longer moves, nearly every cell would be a portal. */
    private static final int MOST_REACH = 3;

    private static final int MOST_MOVES = 64;
    /** A set that has not been lent for this many loans makes way for a new one. */
    private static final int IDLE_LOANS = 1024;
    /** What a set that cannot hold the whole map keeps, at most. */
    private static final long PART_BYTES = 128L << 20;

    private final Supplier<LiveMap> maps;
    private final AtomicLong freeBytes;
    private final AtomicReferenceArray<@Nullable LiveSectors> sets = new AtomicReferenceArray<>(SETS);
    private final AtomicLong loans = new AtomicLong();

    /** Each set gets a map of its own, and takes its heap from what is free, which pools can share. */
    public SectorPool(Supplier<LiveMap> maps, AtomicLong freeBytes) {
        this.maps = maps;
        this.freeBytes = freeBytes;
    }

    /** Builds the sectors of a map as it stands. */
    public void prepare(LiveMap view) {
        try (LiveSectors set = borrow(view, view.terms())) {
            if (set != null) {
                set.prepare();
            }
        }
    }

    /** The terms of the sectors that suit a map best: its own if those are built, and else the common ones. */
    Terms termsFor(LiveMap view) {
        if (view.terms().equals(Terms.NONE)) {
            return Terms.NONE;
        }
        for (int slot = 0; slot < SETS; slot++) {
            LiveSectors set = sets.get(slot);
            if (set != null && set.warm && set.terms.equals(view.terms())) {
                return set.terms;
            }
        }
        return view.commonTerms();
    }

    /** As {@link LiveSectors#upkeep}, for the sectors on a map's own terms. */
    long buildOwn(LiveMap view, long searched, long limit) {
        try (LiveSectors set = borrow(view, view.terms())) {
            return set == null ? 0 : set.upkeep(searched, limit);
        }
    }

    /** Sectors that show a map's edits on some terms, to be given back by closing them; null if none can serve. */
    @Nullable
    LiveSectors borrow(LiveMap view, Terms terms) {
        if (view.rules().reach() > MOST_REACH || view.rules().count() > MOST_MOVES) {
            return null;
        }
        LiveSectors set = take(view, terms);
        if (set != null) {
            set.lastLent = loans.get();
            set.follow(view);
            if (set.isOutgrown()) {
                drop(set);
                return borrow(view, terms);
            }
            if (!set.isUseful()) {
                set.close();
                return null;
            }
        }
        return set;
    }

    private @Nullable LiveSectors take(LiveMap view, Terms terms) {
        long now = loans.incrementAndGet();
        int vacant = -1;
        for (int slot = 0; slot < SETS; slot++) {
            LiveSectors set = sets.get(slot);
            if (set != null && set.terms.equals(terms) && set.lent.compareAndSet(false, true)) {
                return set;
            }
            vacant = set == null && vacant < 0 ? slot : vacant;
        }
        for (int slot = 0; slot < SETS; slot++) {
            LiveSectors set = sets.get(slot);
            // The profile's own terms are what prepare() built, so those sets stay.
            if (set != null
                    && !set.terms.equals(Terms.NONE)
                    && now - set.lastLent > IDLE_LOANS
                    && set.lent.compareAndSet(false, true)) {
                drop(set);
            }
        }
        return vacant < 0 ? null : create(view, terms, vacant);
    }

    /** Gives up a set that the caller has been lent. */
    private void drop(LiveSectors set) {
        for (int slot = 0; slot < SETS; slot++) {
            if (sets.compareAndSet(slot, set, null)) {
                freeBytes.addAndGet(set.bytes);
            }
        }
    }

    private LiveSectors create(LiveMap view, Terms terms, int slot) {
        SectorGrid grid = new SectorGrid(view.rules(), view.width(), view.height());
        LiveMap map = maps.get();
        map.follow(view, terms);
        GroundSectors ground = new GroundSectors(map, grid);
        long whole = LiveSectors.wholeBytes(grid, ground);
        long free = freeBytes.getAndUpdate(left -> left - share(whole, left));
        LiveSectors set = new LiveSectors(map, grid, ground, share(whole, free));
        if (!sets.compareAndSet(slot, null, set)) {
            // Another thread took the slot, so this set serves one search.
            freeBytes.addAndGet(set.bytes);
        }
        return set;
    }

    private static long share(long whole, long free) {
        return whole <= free ? whole : Math.min(PART_BYTES, free / 4);
    }
}
