package dev.waybake.internal.format;

import com.grack.nanojson.JsonObject;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Tables that were never in a file. */
public record MemoryTables(JsonObject description, Map<String, String> properties, Map<String, Columns> columns)
        implements TableSource {
    @Override
    public int version() {
        return Manifest.VERSION;
    }

    @Override
    public Manifest copyTo(FileSink sink, Map<String, String> kept) throws IOException {
        Map<EncodedPart, byte[]> encoded = columns.entrySet().parallelStream()
                .map(part -> EncodedPart.encode(part.getKey(), part.getValue()))
                .collect(Collectors.toMap(EncodedPart.WithBytes::part, EncodedPart.WithBytes::bytes));
        List<TableFile> files = new ArrayList<>();
        for (List<EncodedPart> parts : EncodedPart.byFile(encoded.keySet())) {
            TableFile.WithBytes joined = ParquetWriter.join(parts, part -> Objects.requireNonNull(encoded.get(part)));
            sink.accept(joined.file().name(), joined.bytes());
            files.add(joined.file());
        }
        return Manifest.of(description, kept, files);
    }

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
