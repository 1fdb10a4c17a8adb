package dev.waybake.jobs.bake;

import dev.waybake.internal.pipeline.HeapBudget;
import dev.waybake.internal.pipeline.Step;
import dev.waybake.internal.pipeline.StepExecutor;
import dev.waybake.internal.pipeline.Workspace;
import dev.waybake.map.BakeListener;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Has another executor run only the steps of one bake that no earlier bake has done, and saves their checkpoints. */
final class ResumingExecutor implements StepExecutor {
    private record Done(String fingerprint, Checkpoint checkpoint, boolean reusable, boolean skipped)
            implements Serializable {}

    private record Resumable(Step<?> step, BakeFolders folders) implements Step<Done> {
        @Override
        public long weight() {
            return step.weight();
        }

        @Override
        public Done run(Workspace workspace) {
            Object reuseKey = step.reuseKey(workspace);
            boolean reusable = reuseKey != null;
            String fingerprint = folders.fingerprint(reuseKey == null ? step : reuseKey);
            Checkpoint earlier = folders.resume(fingerprint);
            if (earlier == null && reusable) {
                earlier = folders.reuse(fingerprint);
            }
            if (earlier != null) {
                return new Done(fingerprint, earlier, reusable, true);
            }
            Checkpoint fresh = StoredWorkspace.run(step, folders.out());
            folders.save(fingerprint, fresh);
            return new Done(fingerprint, fresh, reusable, false);
        }
    }

    private final StepExecutor executor;
    private final BakeFolders folders;
    private final Map<String, Checkpoint> reusable = new HashMap<>();
    private int skipped;

    ResumingExecutor(StepExecutor executor, BakeFolders folders) {
        this.executor = executor;
        this.folders = folders;
    }

    @Override
    @SuppressWarnings("unchecked") // Equal fingerprints mean equal steps, and so results of one type.
    public <R> List<R> run(String stage, List<? extends Step<R>> steps, Workspace workspace, BakeListener listener) {
        List<Resumable> resumables =
                steps.stream().map(step -> new Resumable(step, folders)).toList();
        List<R> results = new ArrayList<>();
        for (Done done : executor.run(stage, resumables, workspace, listener)) {
            results.add((R) done.checkpoint().result());
            skipped += done.skipped() ? 1 : 0;
            if (done.reusable()) {
                reusable.put(done.fingerprint(), done.checkpoint());
            }
        }
        return results;
    }

    @Override
    public HeapBudget budget() {
        return executor.budget();
    }

    /** The checkpoints that a later bake may reuse, by fingerprint. */
    Map<String, Checkpoint> reusable() {
        return reusable;
    }

    /** How many steps an earlier bake had already done. */
    int skipped() {
        return skipped;
    }
}
