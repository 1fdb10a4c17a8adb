package dev.waybake.internal.format;

import com.grack.nanojson.JsonObject;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** Tables that were never in a file. */
public final class MemoryTables implements TableSource {
    private final JsonObject description;
    private final Map<String, String> properties;
    private final SortedMap<String, Columns> parts;

    public MemoryTables(JsonObject description, Map<String, String> properties, Map<String, Columns> parts) {
        this.description = description;
        this.properties = properties;
        this.parts = new TreeMap<>(parts);
    }

    @Override
    public JsonObject description() {
        return description;
    }

    @Override
    public Map<String, String> properties() {
        return properties;
    }

    /** Hashes all the tables at each call, which a game that never asks does not pay for. */
    @Override
    public String digest() {
        SortedMap<String, String> contents = new TreeMap<>();
        parts.forEach((part, table) -> contents.put(part, Hashes.of(table)));
        return Manifest.digest(description, contents);
    }

    @Override
    public Set<String> parts() {
        return parts.keySet();
    }

    @Override
    public Columns read(String part) {
        return Objects.requireNonNull(parts.get(part), part);
    }
}
