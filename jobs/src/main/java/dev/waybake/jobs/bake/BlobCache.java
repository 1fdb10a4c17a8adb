package dev.waybake.jobs.bake;

import dev.waybake.internal.format.Columns;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The blobs used last, up to a number of bytes but always at least one. Threads that want one decode it once. */
final class BlobCache {
    private static final class Slot {
        private final long bytes;
        private @Nullable Columns blob;

        Slot(long bytes) {
            this.bytes = bytes;
        }

        synchronized Columns blob(Supplier<Columns> decode) {
            if (blob == null) {
                blob = decode.get();
            }
            return blob;
        }
    }

    private final Map<String, Slot> slots = new LinkedHashMap<>(16, 0.75f, true);
    private final long capacity;
    private long used;

    BlobCache(long capacity) {
        this.capacity = capacity;
    }

    Columns get(String handle, long bytes, Supplier<Columns> decode) {
        return slot(handle, bytes).blob(decode);
    }

    private synchronized Slot slot(String handle, long bytes) {
        Slot slot = slots.get(handle);
        if (slot == null) {
            used += bytes;
            Iterator<Slot> oldest = slots.values().iterator();
            while (used > capacity && oldest.hasNext()) {
                used -= oldest.next().bytes;
                oldest.remove();
            }
            slot = new Slot(bytes);
            slots.put(handle, slot);
        }
        return slot;
    }
}
