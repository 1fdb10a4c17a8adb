package dev.waybake.jobs.bake;

import dev.waybake.internal.format.Blobs;
import dev.waybake.internal.format.Columns;
import dev.waybake.internal.format.EncodedPart;
import dev.waybake.internal.pipeline.Step;
import dev.waybake.internal.pipeline.Workspace;
import java.util.SortedMap;
import java.util.concurrent.ConcurrentSkipListMap;

/** One step's view of a stored workspace. It holds back what the step stores, to be written as one file. */
final class StepWorkspace implements Workspace {
    private final StoredWorkspace earlier;
    private final SortedMap<String, byte[]> stored = new ConcurrentSkipListMap<>();

    private StepWorkspace(StoredWorkspace earlier) {
        this.earlier = earlier;
    }

    /** Runs a step and writes its file. */
    static Checkpoint run(Step<?> step, StoredWorkspace earlier, String name, String round) {
        StepWorkspace own = new StepWorkspace(earlier);
        Object result = step.run(own);
        StepFile file = StepFile.of(name, result, own.stored, round);
        file.writeTo(earlier.folder());
        return file.checkpoint();
    }

    @Override
    public String put(Columns blob) {
        byte[] bytes = Blobs.encode(blob);
        String handle = earlier.admit(blob, bytes);
        stored.put(handle, bytes);
        return handle;
    }

    @Override
    public Columns get(String handle) {
        byte[] own = stored.get(handle);
        return own == null ? earlier.get(handle) : earlier.get(handle, () -> own);
    }

    @Override
    public EncodedPart write(String part, Columns table) {
        EncodedPart.WithBytes encoded = EncodedPart.encode(part, table);
        stored.put(StoredWorkspace.handleOf(encoded.part()), encoded.bytes());
        Tally.wrote(0, encoded.part().rows());
        return encoded.part();
    }
}
