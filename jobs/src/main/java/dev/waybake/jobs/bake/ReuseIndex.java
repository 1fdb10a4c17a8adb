package dev.waybake.jobs.bake;

import dev.waybake.internal.format.FileNames;
import dev.waybake.internal.format.Storage;
import java.io.Serializable;
import java.util.List;
import java.util.TreeMap;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What the last finished bake into a folder left for the next.
 *
 * @param whole the fingerprint of its input and its digest
 * @param loadedBytes the heap that its tables take
 * @param stepFiles those that a later bake may reuse
 */
record ReuseIndex(String whole, long loadedBytes, List<String> stepFiles) implements Serializable {
    static final String NAME = FileNames.sealed(FileNames.CACHE + "reuse-", ".index");

    static @Nullable ReuseIndex readFrom(Storage folder) {
        StepFile file = StepFile.read(folder, NAME);
        return file != null && file.checkpoint().result() instanceof ReuseIndex index ? index : null;
    }

    /** Changes whenever a bake finishes, and so tells the steps of an unfinished bake from those kept for reuse. */
    static String round(Storage folder) {
        StepFile file = StepFile.read(folder, NAME);
        return file == null ? "" : file.checkpoint().round();
    }

    void writeTo(Storage folder) {
        StepFile.of(NAME, this, new TreeMap<>(), UUID.randomUUID().toString()).writeTo(folder);
    }
}
