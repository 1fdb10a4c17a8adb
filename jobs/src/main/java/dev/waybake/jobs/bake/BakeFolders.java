package dev.waybake.jobs.bake;

import dev.waybake.internal.format.FileNames;
import dev.waybake.internal.format.Storage;
import dev.waybake.internal.publish.Publication;
import java.io.Serializable;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Where one map is baked, and where its finished steps are looked for.
 *
 * @param out gets the tables
 * @param old an earlier bake to reuse, which may be {@code out}
 * @param build names the code that bakes, since results of other code must not be reused
 * @param id tells this bake from others in the same process
 */
record BakeFolders(Storage out, @Nullable Storage old, String build, UUID id) implements Serializable {
    /** Holds the checkpoints that the last finished bake left for reuse. */
    static final String INDEX = FileNames.sealed(FileNames.CACHE + "reuse-", ".index");

    private record Index(Map<String, Checkpoint> checkpoints) {}

    BakeFolders(Storage out, @Nullable Storage old, String build) {
        this(out, old, build, UUID.randomUUID());
    }

    StoredWorkspace workspace() {
        return new StoredWorkspace(out);
    }

    String fingerprint(Object inputs) {
        return Fingerprint.of(List.of(build, inputs));
    }

    /** What an unfinished bake into the output folder made of a step; null if any of it is lost. */
    @Nullable
    Checkpoint resume(String fingerprint) {
        return fetch(Checkpoint.read(out, fileOf(fingerprint)).get(fingerprint), out);
    }

    /** What the old bake made of a step, once it is all in the output folder; null if any of it is lost. */
    @Nullable
    Checkpoint reuse(String fingerprint) {
        return old == null ? null : fetch(oldCheckpoints().get(fingerprint), old);
    }

    void save(String fingerprint, Checkpoint checkpoint) {
        Publication.writeOnce(out, fileOf(fingerprint), Checkpoint.encode(Map.of(fingerprint, checkpoint)));
    }

    Map<String, Checkpoint> oldCheckpoints() {
        Storage folder = old;
        return folder == null
                ? Map.of()
                : workspace()
                        .shared(id, Index.class, 1 << 20, () -> new Index(Checkpoint.read(folder, INDEX)))
                        .checkpoints();
    }

    private @Nullable Checkpoint fetch(@Nullable Checkpoint checkpoint, Storage from) {
        return checkpoint != null && workspace().fetch(checkpoint, from) ? checkpoint : null;
    }

    private static String fileOf(String fingerprint) {
        return FileNames.sealed(FileNames.CACHE + "steps/" + fingerprint, ".checkpoint");
    }
}
