package dev.waybake.jobs.bake;

import dev.waybake.internal.format.FileSource;
import dev.waybake.internal.format.Hashes;
import java.io.IOException;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** Where a step's file holds one blob or encoded part. */
record Stretch(String file, int offset, int size, String checksum) implements Serializable {
    /** Null if it is missing or altered. */
    byte @Nullable [] readFrom(FileSource folder) throws IOException {
        byte[] bytes = folder.read(file, offset, size);
        return bytes != null && Hashes.checksum(bytes).equals(checksum) ? bytes : null;
    }
}
