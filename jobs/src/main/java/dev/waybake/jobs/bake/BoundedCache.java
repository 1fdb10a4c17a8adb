package dev.waybake.jobs.bake;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The values used last, up to a number of bytes but always at least one. Threads that want one value make it once. */
final class BoundedCache {
    private static final class Slot {
        private final long bytes;
        private @Nullable Object value;

        Slot(long bytes) {
            this.bytes = bytes;
        }

        synchronized Object value(Supplier<?> make) {
            if (value == null) {
                value = make.get();
            }
            return value;
        }
    }

    private final Map<Object, Slot> slots = new LinkedHashMap<>(16, 0.75f, true);
    private final long capacity;
    private long used;

    BoundedCache(long capacity) {
        this.capacity = capacity;
    }

    /** A value is known by its key and its type together. */
    <T> T get(Object key, Class<T> type, long bytes, Supplier<T> make) {
        return type.cast(slot(List.of(type, key), bytes).value(make));
    }

    private synchronized Slot slot(Object key, long bytes) {
        Slot slot = slots.get(key);
        if (slot == null) {
            used += bytes;
            Iterator<Slot> oldest = slots.values().iterator();
            while (used > capacity && oldest.hasNext()) {
                used -= oldest.next().bytes;
                oldest.remove();
            }
            slot = new Slot(bytes);
            slots.put(key, slot);
        }
        return slot;
    }
}
