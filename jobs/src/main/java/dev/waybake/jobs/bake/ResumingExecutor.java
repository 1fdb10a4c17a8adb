package dev.waybake.jobs.bake;

import dev.waybake.internal.pipeline.HeapBudget;
import dev.waybake.internal.pipeline.Step;
import dev.waybake.internal.pipeline.StepExecutor;
import dev.waybake.internal.pipeline.Workspace;
import dev.waybake.map.BakeListener;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;

/** Has another executor run only the steps of one bake that no earlier bake has done, and saves their checkpoints. */
final class ResumingExecutor implements StepExecutor {
    private record Done(String file, Checkpoint checkpoint, boolean reusable, boolean skipped)
            implements Serializable {}

    private record Resumable(Step<?> step, BakeFolders folders, String round) implements Step<Done> {
        @Override
        public long weight() {
            return step.weight();
        }

        @Override
        public Done run(Workspace workspace) {
            Object reuseKey = step.reuseKey(workspace);
            boolean reusable = reuseKey != null;
            String file = folders.stepFile(reuseKey == null ? step : reuseKey, reusable);
            // In place, the file to reuse is the one to resume from.
            Checkpoint earlier = reusable && folders.reusesInPlace() ? null : folders.resume(file, round);
            if (earlier == null && reusable) {
                earlier = folders.reuse(file);
            }
            return earlier == null
                    ? new Done(file, StepWorkspace.run(step, folders.workspace(), file, round), reusable, false)
                    : new Done(file, earlier, reusable, true);
        }
    }

    private final StepExecutor executor;
    private final BakeFolders folders;
    private final String round;
    private final Set<String> reusable = ConcurrentHashMap.newKeySet();
    private final AtomicInteger skipped = new AtomicInteger();

    /** The caller holds the output folder's lock. */
    ResumingExecutor(StepExecutor executor, BakeFolders folders) {
        this.executor = executor;
        this.folders = folders;
        round = ReuseIndex.round(folders.out());
    }

    @Override
    @SuppressWarnings("unchecked") // Equal fingerprints mean equal steps, and so results of one type.
    public <R> List<R> run(String stage, List<? extends Step<R>> steps, Workspace workspace, BakeListener listener) {
        List<Resumable> resumables =
                steps.stream().map(step -> new Resumable(step, folders, round)).toList();
        List<R> results = new ArrayList<>();
        for (Done done : executor.run(stage, resumables, workspace, listener)) {
            results.add((R) done.checkpoint().result());
            folders.workspace().add(done.checkpoint());
            skipped.addAndGet(done.skipped() ? 1 : 0);
            if (done.reusable()) {
                reusable.add(done.file());
            }
        }
        return results;
    }

    @Override
    public HeapBudget budget() {
        return executor.budget();
    }

    /** The files of the steps that a later bake may reuse. */
    List<String> reusable() {
        return List.copyOf(reusable);
    }

    /** How many steps an earlier bake had already done. */
    int skipped() {
        return skipped.get();
    }
}
