package dev.waybake.internal.publish;

import dev.waybake.internal.format.FileNames;
import dev.waybake.internal.format.Manifest;
import dev.waybake.internal.format.Storage;
import dev.waybake.internal.format.TableFile;
import dev.waybake.internal.format.TableSource;
import dev.waybake.map.BadInputException;
import dev.waybake.map.MapSource;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * One writer's turn at a folder. Until {@link #commit} replaces the manifest, readers see the old tables whole.
 * Closing without a commit removes the table files that no manifest names.
 */
public final class Publication implements Closeable {
    /** The lock is confirmed again after this many. */
    private static final int DELETED_AT_ONCE = 1000;

    private final Storage storage;
    private final Storage.Lock lock;
    private final Consumer<String> say;
    private boolean committed;

    private Publication(Storage storage, Storage.Lock lock, Consumer<String> say) {
        this.storage = storage;
        this.lock = lock;
        this.say = say;
    }

    public static Publication begin(Storage storage, Consumer<String> say) throws IOException {
        byte[] existing = storage.read(FileNames.MANIFEST);
        if (existing != null && !Manifest.isOurs(existing, storage)) {
            throw new BadInputException(storage.locate(FileNames.MANIFEST)
                    + " is not Waybake's and would be overwritten; move it, or choose another folder");
        }
        try {
            Runnable onWait = () -> say.accept("Waiting for another bake into " + storage.location() + " to end");
            return new Publication(storage, storage.lock(onWait), say);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("Interrupted while waiting for " + storage.location());
        }
    }

    /** Publishes finished tables in a folder, as a bake into it would. */
    public static void save(TableSource tables, Storage storage) {
        try (Publication publication = begin(storage, message -> {})) {
            Map<String, String> properties = MapSource.storedIn(storage.location(), tables.properties());
            publication.commit(tables.copyTo((name, bytes) -> writeOnce(storage, name, bytes), properties), Set.of());
        } catch (IOException e) {
            throw cannotWrite(storage.location(), e);
        }
    }

    /** Writes a file whose name stands for its bytes, unless it is there and undamaged. */
    public static void writeOnce(Storage storage, String name, byte[] bytes) {
        try {
            if (!Arrays.equals(storage.read(name), bytes)) {
                storage.write(name, bytes);
            }
        } catch (IOException e) {
            throw cannotWrite(storage.locate(name), e);
        }
    }

    public static UncheckedIOException cannotWrite(String place, IOException cause) {
        return new UncheckedIOException("Cannot write " + place, cause);
    }

    /** Publishes the tables, then removes all that bakes wrote here but their files and these cache files. */
    public void commit(Manifest manifest, Set<String> cacheToKeep) throws IOException {
        Map<String, Long> present = storage.list();
        for (TableFile file : manifest.files().values()) {
            if (present.getOrDefault(file.name(), -1L) != file.size()) {
                throw new BadInputException(storage.locate(file.name()) + " was written but is not there; the output"
                        + " folder must be on storage that the driver and every executor share");
            }
        }
        lock.confirm();
        storage.write(FileNames.MANIFEST, manifest.encode());
        committed = true;
        Set<String> tables = manifest.files().keySet();
        try {
            sweep(present.keySet(), name -> tables.contains(name) || cacheToKeep.contains(name));
        } catch (IOException e) {
            say.accept("The tables are published, but some old files are left for the next bake to remove: " + e);
        }
    }

    @Override
    public void close() throws IOException {
        try (lock) {
            if (!committed) {
                withdraw();
            }
        }
    }

    /** The manifest is read anew, since a write of it that reported failure may still have landed. */
    private void withdraw() throws IOException {
        Set<String> tables = storage.size(FileNames.MANIFEST) < 0
                ? Set.of()
                : Manifest.readFrom(storage).files().keySet();
        sweep(storage.list().keySet(), name -> tables.contains(name) || name.startsWith(FileNames.CACHE));
    }

    private void sweep(Set<String> names, Predicate<String> keep) throws IOException {
        Predicate<String> goes = name -> FileNames.isSealed(name) && !keep.test(name);
        Set<String> work =
                names.stream().filter(name -> name.startsWith(FileNames.WORK)).collect(Collectors.toSet());
        List<String> unwanted = names.stream().filter(goes).collect(Collectors.toCollection(ArrayList::new));
        if (!work.isEmpty() && work.stream().allMatch(goes)) {
            lock.confirm();
            storage.deleteFolder(FileNames.WORK, work);
            unwanted.removeAll(work);
        }
        for (int from = 0; from < unwanted.size(); from += DELETED_AT_ONCE) {
            lock.confirm();
            storage.deleteAll(unwanted.subList(from, Math.min(unwanted.size(), from + DELETED_AT_ONCE)));
        }
    }
}
