package dev.waybake.internal.format;

import com.grack.nanojson.JsonObject;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;

/** Tables that were never in a file. */
public record MemoryTables(JsonObject description, Map<String, String> properties, Map<String, Columns> columns)
        implements TableSource {
    /** Hashes all the tables at each call. */
    @Override
    public String digest() {
        SortedMap<String, String> contents = new TreeMap<>();
        columns.forEach((part, table) -> contents.put(part, Hashes.of(table)));
        return Manifest.digest(description, contents);
    }

    @Override
    public Set<String> parts() {
        return new TreeSet<>(columns.keySet());
    }

    @Override
    public Columns read(String part) {
        return Objects.requireNonNull(columns.get(part), part);
    }
}
