package dev.waybake.internal.table;

import java.util.Objects;
import java.util.function.IntFunction;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * One block for each region, loaded when first asked for. Any thread may read it without a lock: blocks are immutable
 * and have only final fields, so a thread sees a whole one or none.
 */
final class Shelf<T> {
    private final Residency residency;
    private final IntFunction<T> loader;
    private final ToLongFunction<T> bytes;
    /** The loaded blocks that were used since {@link Residency} last came by. */
    private final @Nullable Object[] recent;

    private final @Nullable Object[] loaded;

    Shelf(int regions, Residency residency, IntFunction<T> loader, ToLongFunction<T> bytes) {
        this.residency = residency;
        this.loader = loader;
        this.bytes = bytes;
        recent = new Object[regions];
        loaded = new Object[regions];
    }

    @SuppressWarnings("unchecked")
    T get(int region) {
        Object block = recent[region];
        return (T) (block != null ? block : fetch(region));
    }

    /** Files are read outside the lock, so that one thread's prefetch holds up no other thread's query. */
    private Object fetch(int region) {
        Object block = loaded[region];
        T fresh = block == null ? loader.apply(region) : null;
        synchronized (residency) {
            if (fresh != null && loaded[region] == null) {
                residency.admit(this, region, bytes.applyAsLong(fresh));
                loaded[region] = fresh;
            }
            recent[region] = loaded[region];
        }
        return block != null ? block : Objects.requireNonNull(fresh);
    }

    /** Drops a block unless it was used since the last call, and says whether it did. */
    boolean dropIfIdle(int region) {
        boolean idle = recent[region] == null;
        recent[region] = null;
        if (idle) {
            loaded[region] = null;
        }
        return idle;
    }
}
