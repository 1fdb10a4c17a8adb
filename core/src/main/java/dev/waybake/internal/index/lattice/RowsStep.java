package dev.waybake.internal.index.lattice;

import dev.waybake.internal.hub.Hierarchy;
import dev.waybake.internal.hub.LabelTables;
import dev.waybake.internal.hub.WrittenTables;
import dev.waybake.internal.pipeline.Step;
import dev.waybake.internal.pipeline.Workspace;
import java.io.Serializable;
import java.util.concurrent.atomic.AtomicLong;

/** Writes one region's portals, hub labels and edges. */
record RowsStep(Hierarchy hierarchy, int region) implements Step<RowsStep.Result> {
    /** The tables with {@link PackedRows}, and how much more heap they take with {@link PlainRows}. */
    record Result(WrittenTables packed, long morePlain) implements Serializable {}

    @Override
    public Result run(Workspace workspace) {
        LabelTables tables = new LabelTables(hierarchy, region, workspace);
        AtomicLong morePlain = new AtomicLong();
        WrittenTables packed = tables.written(direction -> {
            RowPacker packer = new RowPacker(hierarchy.hubBits(), tables.portals(), direction);
            long bytes = packer.bytes(hierarchy.layout(), false);
            morePlain.addAndGet(packer.bytes(hierarchy.layout(), true) - bytes);
            return bytes;
        });
        return new Result(packed, morePlain.get());
    }
}
