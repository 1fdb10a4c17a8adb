package dev.waybake.internal.hub;

import dev.waybake.internal.format.TableSource;
import dev.waybake.internal.space.Tiling;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads one bake's blocks by region and keeps them under a cap, dropping first those that have been idle. */
public final class RegionLoader {
    /** Makes one region's block. */
    public interface Reader<T> {
        T read(TableSource source, int region);
    }

    private record Resident(RegionCache<?> cache, int region, long bytes) {}

    private final Tiling regions;
    private final List<RegionCache<?>> caches = new ArrayList<>();
    private final Queue<Resident> residents = new ArrayDeque<>();
    private final boolean onDemand;
    private long free;
    /** Let go once everything is loaded, since it may hold a second copy. */
    private @Nullable TableSource source;

    public RegionLoader(TableSource source, Tiling regions, long cap) {
        this.source = source;
        this.regions = regions;
        onDemand = cap < Long.MAX_VALUE;
        free = cap;
    }

    /** Whether a query may have to read files. */
    public boolean isOnDemand() {
        return onDemand;
    }

    public Tiling regions() {
        return regions;
    }

    /** Whether a set has a table in some region. It must be asked before {@link #loadAll}. */
    public boolean hasTable(Layout layout, String table, int direction) {
        return regionsWith(layout, table, direction).findAny().isPresent();
    }

    /** Adds a kind of block of a set, which has one for each region that its body can stand in. */
    public <T> RegionCache<T> cache(Layout layout, Reader<T> reader, ToLongFunction<T> bytes) {
        BitSet present = new BitSet();
        regionsWith(layout, "portals", 0).forEach(present::set);
        RegionCache<T> cache =
                new RegionCache<>(this, present, region -> reader.read(Objects.requireNonNull(source), region), bytes);
        caches.add(cache);
        return cache;
    }

    private IntStream regionsWith(Layout layout, String table, int direction) {
        Set<String> parts = Objects.requireNonNull(source).parts();
        return IntStream.range(0, regions.count())
                .filter(region -> parts.contains(layout.part(table, direction, region)));
    }

    /** Loads all of one region's blocks. */
    public void load(int region) {
        caches.stream().filter(cache -> cache.has(region)).forEach(cache -> cache.get(region));
    }

    /** Reads every region now, on the common pool, and never touches the source again. There must be no cap. */
    public void loadAll() {
        IntStream.range(0, regions.count()).parallel().forEach(this::load);
        source = null;
    }

    /** Closes the source, if it is still needed. */
    public void close() {
        if (source != null) {
            source.close();
        }
    }

    /** Makes room for a block; one that is larger than the cap stays alone. The caller holds this loader's lock. */
    void admit(RegionCache<?> cache, int region, long bytes) {
        while (free < bytes && !residents.isEmpty()) {
            Resident oldest = residents.remove();
            if (oldest.cache().dropIfIdle(oldest.region())) {
                free += oldest.bytes();
            } else {
                residents.add(oldest);
            }
        }
        free -= bytes;
        residents.add(new Resident(cache, region, bytes));
    }
}
