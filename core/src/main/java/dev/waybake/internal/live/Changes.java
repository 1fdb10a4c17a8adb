package dev.waybake.internal.live;

import dev.waybake.internal.util.IntList;
import dev.waybake.internal.util.LongList;

/** The latest changes to a {@link LiveMap}, so that whatever was worked out from it can catch up when next used. */
public final class Changes {
    private static final int KEPT = 1024;

    /** In a chunk's key, whose low bits are free. */
    private static final int COSTS_ONLY = 1;

    /** In place of a key. */
    private static final int LINKS = 2;

    /** Something that was worked out from the map. */
    public interface Cache {
        /** Notes that some cells of a chunk have changed, in their cost or their steps. */
        void forget(int key, long cells);

        /** The same, for cells whose cost alone has changed. */
        default void forgetCosts(int key, long cells) {
            forget(key, cells);
        }

        /** Notes that any link may have come or gone, while the same cells stay special. */
        default void forgetLinks() {}

        void forgetAll();
    }

    private final IntList keys = new IntList();
    private final LongList masks = new LongList();
    private long count;
    /** No change before this one can be told. */
    private long oldest;

    Changes() {}

    /** A number that stays the same only while the map does. */
    public long version() {
        return count;
    }

    /** Tells a cache what has changed since a version, and returns the present one. */
    public long replay(long since, Cache cache) {
        if (since < Math.max(oldest, count - KEPT)) {
            cache.forgetAll();
            return count;
        }
        for (long change = since; change < count; change++) {
            int key = keys.get(slot(change));
            if (key == LINKS) {
                cache.forgetLinks();
            } else if ((key & COSTS_ONLY) == 0) {
                cache.forget(key, masks.get(slot(change)));
            } else {
                cache.forgetCosts(key - COSTS_ONLY, masks.get(slot(change)));
            }
        }
        return count;
    }

    void add(int key, long cells) {
        if (cells != 0) {
            append(key, cells);
        }
    }

    void addCosts(int key, long cells) {
        add(key + COSTS_ONLY, cells);
    }

    void addLinks() {
        append(LINKS, 0);
    }

    private void append(int key, long cells) {
        if (keys.size() < KEPT) {
            keys.add(key);
            masks.add(cells);
        } else {
            keys.set(slot(count), key);
            masks.set(slot(count), cells);
        }
        count++;
    }

    /** Notes that any cell may have changed. */
    void addAll() {
        append(0, 0);
        oldest = count;
    }

    private static int slot(long change) {
        return (int) change & KEPT - 1;
    }
}
