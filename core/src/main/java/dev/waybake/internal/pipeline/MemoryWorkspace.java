package dev.waybake.internal.pipeline;

import dev.waybake.internal.format.Columns;
import dev.waybake.internal.format.Hashes;
import dev.waybake.internal.format.Part;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;

/** A workspace that holds everything in this process, and touches no file. */
public final class MemoryWorkspace implements Workspace {
    private record HeldPart(String part, Columns columns) implements Part {}

    private final Map<String, Columns> blobs = new ConcurrentHashMap<>();

    /** The columns of parts that such a workspace wrote, by name. */
    public static Map<String, Columns> tablesOf(List<Part> parts) {
        return parts.stream().collect(Collectors.toMap(Part::part, part -> ((HeldPart) part).columns()));
    }

    @Override
    public String put(Columns blob) {
        String handle = Hashes.of(blob);
        blobs.putIfAbsent(handle, blob);
        return handle;
    }

    @Override
    public Columns get(String handle) {
        return Objects.requireNonNull(blobs.get(handle), handle);
    }

    @Override
    public Part write(String part, Columns table) {
        return new HeldPart(part, table);
    }
}
