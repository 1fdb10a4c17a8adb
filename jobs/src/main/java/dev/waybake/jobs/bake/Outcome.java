package dev.waybake.jobs.bake;

import java.io.Serializable;
import java.util.SortedMap;

/**
 * A published bake.
 *
 * @param location the folder that holds it
 * @param digest the hash of its content
 * @param unchanged whether the tables of the old bake were right as they stood
 * @param reusedSteps the steps that an old or unfinished bake had already done
 * @param loadedBytes the heap that the loaded tables take
 * @param tableBytes the size on disk of each table, such as {@code set-0/rows}
 */
public record Outcome(
        String location,
        String digest,
        boolean unchanged,
        int reusedSteps,
        long loadedBytes,
        SortedMap<String, Long> tableBytes)
        implements Serializable {
    /** The size on disk of all the tables. */
    public long diskBytes() {
        return tableBytes.values().stream().mapToLong(Long::longValue).sum();
    }
}
