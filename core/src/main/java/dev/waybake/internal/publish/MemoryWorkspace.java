package dev.waybake.internal.publish;

import dev.waybake.internal.bake.Bake;
import dev.waybake.internal.bake.Receipt;
import dev.waybake.internal.format.Columns;
import dev.waybake.internal.format.Hashes;
import dev.waybake.internal.format.MemoryTables;
import dev.waybake.internal.format.TableSource;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;

/** A workspace that touches no file, and so has nothing to resume from. */
public final class MemoryWorkspace extends SharingWorkspace {
    private record Part(String name, Columns table) {}

    private final Map<String, Columns> parcels = new ConcurrentHashMap<>();
    private final Map<String, Part> parts = new ConcurrentHashMap<>();
    private final AtomicInteger written = new AtomicInteger();

    public MemoryWorkspace() {
        super(new StepMemory(Runtime.getRuntime().maxMemory()), "");
    }

    @Override
    public String put(Columns parcel) {
        String handle = Hashes.of(parcel);
        parcels.putIfAbsent(handle, parcel);
        return handle;
    }

    @Override
    public Columns get(String handle) {
        return Objects.requireNonNull(parcels.get(handle), handle);
    }

    @Override
    public String write(String part, Columns table) {
        String handle = part + "\t" + written.incrementAndGet();
        parts.put(handle, new Part(part, table));
        return handle;
    }

    @Override
    public Receipt remember(String key, Supplier<Receipt> work) {
        return work.get();
    }

    /** The tables of a bake that ran here. */
    public TableSource tables(Bake.Result result, Map<String, String> properties) {
        Map<String, Columns> tables = new HashMap<>();
        for (String handle : result.parts()) {
            Part part = Objects.requireNonNull(parts.get(handle), handle);
            tables.put(part.name(), part.table());
        }
        return new MemoryTables(result.description(), properties, tables);
    }
}
