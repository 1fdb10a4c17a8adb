package dev.waybake.jobs.bake;

import dev.waybake.internal.pipeline.HeapBudget;
import dev.waybake.internal.pipeline.Step;
import dev.waybake.internal.pipeline.StepExecutor;
import dev.waybake.internal.pipeline.ThreadExecutor;
import dev.waybake.internal.pipeline.Workspace;
import dev.waybake.map.BadInputException;
import dev.waybake.map.BakeListener;
import dev.waybake.map.BakeOptions;
import dev.waybake.map.GridMap;
import java.util.List;
import java.util.concurrent.CancellationException;

/**
 * Bakes one of several maps whole, inside one task. Its failure is its result, so that the other maps go on; but one
 * that another attempt may cure is thrown for as long as the executor will try again.
 *
 * @param said what was said of the map while it was read
 */
record SmallMapStep(
        String name,
        GridMap map,
        BakeOptions options,
        BakeFolders folders,
        List<String> said,
        HeapBudget budget,
        StepExecutor.Attempt attempt)
        implements Step<MapResult> {
    @Override
    public long weight() {
        return (long) map.width() * map.height();
    }

    @Override
    public MapResult run(Workspace ofAllMaps) {
        Notes notes = new Notes(name, BakeListener.SILENT);
        said.forEach(notes::say);
        try {
            return notes.baked(FolderBake.run(
                    new MapInput.Whole(map), info -> options, folders, new ThreadExecutor(1, budget), notes));
        } catch (RuntimeException e) {
            if (e instanceof CancellationException || !(e instanceof BadInputException || attempt.isLast())) {
                throw e;
            }
            return notes.failed(e);
        } catch (OutOfMemoryError e) {
            if (!attempt.isLast()) {
                // With the error as its cause, Spark would end the executor, and the other maps' tasks with it.
                throw new IllegalStateException(name + " ran out of memory");
            }
            return notes.failed(e);
        }
    }
}
