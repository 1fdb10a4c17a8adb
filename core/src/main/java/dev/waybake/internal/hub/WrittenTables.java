package dev.waybake.internal.hub;

import dev.waybake.internal.format.Part;
import java.io.Serializable;
import java.util.List;
import java.util.stream.Collectors;

/**
 * What some regions have written.
 *
 * @param bytes the heap that the parts take when loaded
 * @param longest the greatest distance in any of their hub labels
 */
public record WrittenTables(List<Part> parts, long bytes, long longest) implements Serializable {
    /** The regions together, in a set that takes {@code otherBytes} beside them. */
    public static WrittenTables total(List<WrittenTables> regions, long otherBytes) {
        return new WrittenTables(
                regions.stream().flatMap(region -> region.parts.stream()).collect(Collectors.toList()),
                otherBytes + regions.stream().mapToLong(WrittenTables::bytes).sum(),
                regions.stream().mapToLong(WrittenTables::longest).max().orElse(0));
    }
}
