package dev.waybake.internal.hub;

import dev.waybake.internal.space.Cell;
import java.util.BitSet;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * One block for each region, loaded when first asked for. Any thread may read it without a lock: blocks are immutable
 * and have only final fields, so a thread sees a whole one or none.
 */
public final class RegionCache<T> {
    private final RegionLoader loader;
    private final int regionBits;
    private final int regionsAcross;
    private final BitSet present;
    private final IntFunction<T> reader;
    private final ToLongFunction<T> bytes;
    /** The loaded blocks that were used since {@link RegionLoader} last came by. */
    private final @Nullable Object[] recent;

    private final @Nullable Object[] loaded;

    RegionCache(RegionLoader loader, BitSet present, IntFunction<T> reader, ToLongFunction<T> bytes) {
        this.loader = loader;
        this.present = present;
        this.reader = reader;
        this.bytes = bytes;
        regionBits = Integer.numberOfTrailingZeros(loader.regions().side());
        regionsAcross = loader.regions().across();
        recent = new Object[loader.regions().count()];
        loaded = new Object[loader.regions().count()];
    }

    /** A region that is all wall may have no block. */
    public boolean has(int region) {
        return present.get(region);
    }

    /** The blocks of all regions that have one, each loaded as it is reached. */
    public Iterable<T> blocks() {
        return () -> present.stream().mapToObj(this::get).iterator();
    }

    /** The block of a cell's region. */
    public T at(int cell) {
        return get(regionAt(cell));
    }

    public int regionAt(int cell) {
        return (Cell.y(cell) >> regionBits) * regionsAcross + (Cell.x(cell) >> regionBits);
    }

    @SuppressWarnings("unchecked")
    public T get(int region) {
        Object block = recent[region];
        return (T) (block != null ? block : fetch(region));
    }

    /** Files are read outside the lock, so that one thread's prefetch holds up no other thread's query. */
    private Object fetch(int region) {
        Object block = loaded[region];
        T fresh = block == null ? reader.apply(region) : null;
        synchronized (loader) {
            if (fresh != null && loaded[region] == null) {
                loader.admit(this, region, bytes.applyAsLong(fresh));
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
