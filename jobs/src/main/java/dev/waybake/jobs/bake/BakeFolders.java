package dev.waybake.jobs.bake;

import dev.waybake.internal.format.FileNames;
import dev.waybake.internal.format.Storage;
import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where one map is baked, and where its finished steps are looked for.
 *
 * @param workspace is in the folder that gets the tables
 * @param old an earlier bake to reuse, which may be that folder
 * @param build names the code that bakes, since results of other code must not be reused
 */
record BakeFolders(StoredWorkspace workspace, @Nullable Storage old, String build) implements Serializable {
    BakeFolders(Storage out, @Nullable Storage old, String build) {
        this(new StoredWorkspace(out), old, build);
    }

    Storage out() {
        return workspace.folder();
    }

    String fingerprint(Object inputs) {
        return Fingerprint.of(List.of(build, inputs));
    }

    String stepFile(Object inputs, boolean reusable) {
        return FileNames.sealed(
                (reusable ? FileNames.CACHE + "steps/" : FileNames.WORK) + fingerprint(inputs), ".step");
    }

    boolean reusesInPlace() {
        return old != null && old.location().equals(out().location());
    }

    /** What an unfinished bake into the output folder made of a step; null if it is lost. */
    @Nullable
    Checkpoint resume(String stepFile, String round) {
        StepFile file = StepFile.read(out(), stepFile);
        return file != null && file.checkpoint().round().equals(round) ? file.checkpoint() : null;
    }

    /** What the old bake made of a step, once it is in the output folder; null if it is lost. */
    @Nullable
    Checkpoint reuse(String stepFile) {
        StepFile file = old == null ? null : StepFile.read(old, stepFile);
        if (file != null && !reusesInPlace()) {
            file.writeTo(out());
        }
        return file == null ? null : file.checkpoint();
    }
}
