package dev.waybake.jobs.bake;

import dev.waybake.internal.format.Blobs;
import dev.waybake.internal.format.Columns;
import dev.waybake.internal.format.EncodedPart;
import dev.waybake.internal.format.FileNames;
import dev.waybake.internal.format.Hashes;
import dev.waybake.internal.format.Part;
import dev.waybake.internal.format.Storage;
import dev.waybake.internal.pipeline.HeapBudget;
import dev.waybake.internal.pipeline.Workspace;
import dev.waybake.internal.publish.Publication;
import dev.waybake.map.BadInputException;
import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.lang.ref.SoftReference;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/**
 * A workspace in the output folder, which any number of processes use at once. The driver notes where each finished
 * step has stored what, and sends that with each stage. Nothing is trusted before it is checked.
 */
final class StoredWorkspace implements Workspace, Serializable {
    private static final long serialVersionUID = 1;
    private static final int HASH_DIGITS = 32;

    /** All bakes in this process share it. Once none runs, the collector may take it. */
    private static SoftReference<BlobCache> processCache = new SoftReference<>(null);

    private final Storage out;
    private final transient BlobCache blobs = cache();
    private final Map<String, Stretch> stretches;

    StoredWorkspace(Storage out) {
        this(out, new ConcurrentHashMap<>());
    }

    private StoredWorkspace(Storage out, Map<String, Stretch> stretches) {
        this.out = out;
        this.stretches = stretches;
    }

    private static synchronized BlobCache cache() {
        BlobCache cache = processCache.get();
        if (cache == null) {
            cache = new BlobCache(Runtime.getRuntime().maxMemory() / HeapBudget.BLOB_SHARE);
            processCache = new SoftReference<>(cache);
        }
        return cache;
    }

    private Object readResolve() {
        return new StoredWorkspace(out, stretches);
    }

    Storage folder() {
        return out;
    }

    /** Lets later stages read what a step has stored. */
    void add(Checkpoint step) {
        stretches.putAll(step.stored());
    }

    /** A piece of the map, which is put outside a step of the bake, gets a file to itself. */
    @Override
    public String put(Columns blob) {
        byte[] bytes = Blobs.encode(blob);
        String handle = admit(blob, bytes);
        Publication.writeOnce(out, fileOf(handle), bytes);
        Tally.wrote(bytes.length, 0);
        return handle;
    }

    /** Caches a blob that is being stored as these bytes, and returns its handle. */
    String admit(Columns blob, byte[] bytes) {
        String handle = hashOf(bytes) + blob.bytes();
        blobs.get(handle, blob.bytes(), () -> blob);
        Tally.wrote(0, rowsOf(blob));
        return handle;
    }

    @Override
    public Columns get(String handle) {
        return get(handle, () -> read(handle));
    }

    Columns get(String handle, Supplier<byte[]> bytes) {
        return blobs.get(handle, Long.parseLong(handle.substring(HASH_DIGITS)), () -> {
            Columns blob = Blobs.decode(bytes.get());
            Tally.read(0, rowsOf(blob));
            return blob;
        });
    }

    @Override
    public Part write(String part, Columns table) {
        throw new IllegalStateException("Only a step of the bake may write " + part);
    }

    static String handleOf(EncodedPart part) {
        return part.part() + "-" + part.content().substring(0, HASH_DIGITS);
    }

    byte[] bytesOf(EncodedPart part) {
        Tally.read(0, part.rows());
        return read(handleOf(part));
    }

    private byte[] read(String handle) {
        Stretch stretch = stretches.get(handle);
        String file = stretch == null ? fileOf(handle) : stretch.file();
        try {
            byte[] bytes = stretch == null ? out.read(file) : stretch.readFrom(out);
            if (bytes == null || (stretch == null && !handle.startsWith(hashOf(bytes)))) {
                throw new BadInputException(out.locate(file) + " was written but is missing or altered;"
                        + " the output folder must be on storage that the driver and every executor share");
            }
            Tally.read(bytes.length, 0);
            return bytes;
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot read " + out.locate(file), e);
        }
    }

    private static String fileOf(String handle) {
        return FileNames.sealed(FileNames.WORK + handle + "-", ".blob");
    }

    private static String hashOf(byte[] blob) {
        return Hashes.of(blob).substring(0, HASH_DIGITS);
    }

    private static int rowsOf(Columns blob) {
        return blob.names().stream().mapToInt(blob::length).max().orElse(0);
    }
}
