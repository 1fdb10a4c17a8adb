package dev.waybake.jobs.bake;

import dev.waybake.internal.format.Columns;
import dev.waybake.internal.format.FileNames;
import dev.waybake.internal.format.Gzip;
import dev.waybake.internal.format.Hashes;
import dev.waybake.internal.format.RawColumns;
import dev.waybake.internal.format.Storage;
import dev.waybake.internal.format.TableFile;
import dev.waybake.internal.pipeline.HeapBudget;
import dev.waybake.internal.pipeline.Step;
import dev.waybake.internal.pipeline.Workspace;
import dev.waybake.internal.publish.Publication;
import dev.waybake.map.BadInputException;
import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.lang.ref.SoftReference;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A workspace in the output folder, which any number of processes use at once. Every file's name stands for its
 * content, so a step that runs twice does no harm, and nothing is trusted before it is checked.
 */
final class StoredWorkspace implements Workspace, Serializable {
    private static final long serialVersionUID = 1;
    private static final int HASH_DIGITS = 32;

    private record Caches(BoundedCache blobs, BoundedCache shared) {}

    /** All bakes in this process share them. Once none runs, the collector may take them. */
    private static SoftReference<Caches> processCaches = new SoftReference<>(null);

    private final Storage out;
    private final transient Caches caches = caches();
    private final transient Queue<String> blobsPut = new ConcurrentLinkedQueue<>();
    private final transient Queue<TableFile> filesWritten = new ConcurrentLinkedQueue<>();

    StoredWorkspace(Storage out) {
        this.out = out;
    }

    private static synchronized Caches caches() {
        Caches caches = processCaches.get();
        if (caches == null) {
            long heap = Runtime.getRuntime().maxMemory();
            caches = new Caches(
                    new BoundedCache(heap / HeapBudget.BLOB_SHARE), new BoundedCache(heap / HeapBudget.SHARED_SHARE));
            processCaches = new SoftReference<>(caches);
        }
        return caches;
    }

    private Object readResolve() {
        return new StoredWorkspace(out);
    }

    /** Runs a step, and notes all that it stores. */
    static Checkpoint run(Step<?> step, Storage out) {
        StoredWorkspace own = new StoredWorkspace(out);
        Object result = step.run(own);
        return new Checkpoint(result, List.copyOf(own.blobsPut), List.copyOf(own.filesWritten));
    }

    static String blobName(String handle) {
        return FileNames.sealed(FileNames.CACHE + "blobs/" + handle + "-", ".blob");
    }

    @Override
    public String put(Columns blob) {
        byte[] bytes = RawColumns.encode(blob);
        String handle = handleOf(bytes);
        Publication.writeOnce(out, blobName(handle), Gzip.compress(bytes));
        caches.blobs().get(handle, Columns.class, bytes.length, () -> blob);
        blobsPut.add(handle);
        return handle;
    }

    @Override
    public Columns get(String handle) {
        return caches.blobs().get(handle, Columns.class, lengthOf(handle), () -> {
            byte[] bytes = unpack(readBlob(out, handle), handle);
            if (bytes == null) {
                throw new BadInputException(out.locate(blobName(handle)) + " was written but is missing or"
                        + " altered; the output folder must be on storage that the driver and every executor share");
            }
            return RawColumns.decode(bytes);
        });
    }

    @Override
    public TableFile write(String part, Columns table) {
        TableFile.Encoded encoded = TableFile.encode(part, table);
        Publication.writeOnce(out, encoded.file().name(), encoded.bytes());
        filesWritten.add(encoded.file());
        return encoded.file();
    }

    @Override
    public <T> T shared(Object key, Class<T> type, long bytes, Supplier<T> make) {
        return caches.shared().get(key, type, bytes, make);
    }

    /** Checks all that a checkpoint names in a folder, and brings it here; false if any of it is lost. */
    boolean fetch(Checkpoint checkpoint, Storage from) {
        for (String handle : checkpoint.blobs()) {
            byte[] file = readBlob(from, handle);
            if (unpack(file, handle) == null || !copy(blobName(handle), file, from)) {
                return false;
            }
        }
        return checkpoint.files().stream().allMatch(file -> copy(file.name(), readPart(from, file), from));
    }

    private boolean copy(String name, byte @Nullable [] bytes, Storage from) {
        if (bytes != null && !from.location().equals(out.location())) {
            Publication.writeOnce(out, name, bytes);
        }
        return bytes != null;
    }

    private static String handleOf(byte[] blob) {
        return Hashes.of(blob).substring(0, HASH_DIGITS) + "-" + blob.length;
    }

    private static int lengthOf(String handle) {
        return Integer.parseInt(handle.substring(HASH_DIGITS + 1));
    }

    private static byte @Nullable [] readBlob(Storage from, String handle) {
        try {
            return from.read(blobName(handle));
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot read " + from.locate(blobName(handle)), e);
        }
    }

    /** A blob's plain bytes, or null if its file is missing or damaged. */
    private static byte @Nullable [] unpack(byte @Nullable [] file, String handle) {
        try {
            byte[] bytes = file == null ? null : Gzip.expand(file, 0, file.length, lengthOf(handle));
            return bytes != null && handleOf(bytes).equals(handle) ? bytes : null;
        } catch (IOException damaged) {
            return null;
        }
    }

    private static byte @Nullable [] readPart(Storage from, TableFile file) {
        try {
            return file.readFrom(from);
        } catch (BadInputException damaged) {
            return null;
        }
    }
}
