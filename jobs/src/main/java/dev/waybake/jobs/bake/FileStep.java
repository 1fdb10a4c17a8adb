package dev.waybake.jobs.bake;

import dev.waybake.internal.format.EncodedPart;
import dev.waybake.internal.format.ParquetWriter;
import dev.waybake.internal.format.TableFile;
import dev.waybake.internal.pipeline.Step;
import dev.waybake.internal.pipeline.Workspace;
import dev.waybake.internal.publish.Publication;
import java.util.List;

/** Copies parts from their steps' files into one file of the tables. It is too quick to be worth a checkpoint. */
record FileStep(List<EncodedPart> parts, StoredWorkspace from) implements Step<TableFile> {
    @Override
    public long weight() {
        return parts.stream().mapToLong(EncodedPart::size).sum();
    }

    @Override
    public TableFile run(Workspace workspace) {
        TableFile.WithBytes joined = ParquetWriter.join(parts, from::bytesOf);
        Publication.writeOnce(from.folder(), joined.file().name(), joined.bytes());
        Tally.wrote(
                joined.bytes().length,
                parts.stream().mapToLong(EncodedPart::rows).sum());
        return joined.file();
    }
}
