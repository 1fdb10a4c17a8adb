package dev.waybake.jobs.bake;

import dev.waybake.internal.pipeline.MapPieces;
import dev.waybake.internal.pipeline.Pipeline;
import dev.waybake.internal.pipeline.Step;
import dev.waybake.internal.pipeline.Workspace;
import dev.waybake.internal.util.PackedGrid;
import dev.waybake.jobs.input.grid.TextGrid;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;

/** A large .map or .txt file, of which each task reads one stretch and the driver only the header. */
record TextPieces(Place file, long length, TextGrid grid) implements MapInput {
    static final long STRETCH_BYTES = 4L << 20;

    /** The file's hash, or the bands of one stretch. */
    private record Read(String hash, List<MapPieces.Band> bands) implements Serializable {}

    private record HashStep(Place file) implements Step<Read> {
        @Override
        public long weight() {
            return 2;
        }

        @Override
        public Read run(Workspace workspace) {
            return new Read(TextGrid.hash(file.asFile()), List.of());
        }
    }

    private record BandStep(Place file, TextGrid grid, long start, long end) implements Step<Read> {
        @Override
        public Read run(Workspace workspace) {
            PackedGrid band = grid.readRange(file.asFile(), start, end);
            Tally.read(end - start, band.height());
            return new Read("", MapPieces.putRows(band, workspace));
        }
    }

    @Override
    public MapPieces putInto(Pipeline pipeline) {
        grid.notes().forEach(pipeline.listener()::say);
        List<Step<Read>> steps = new ArrayList<>(List.of(new HashStep(file)));
        for (long start = 0; start < length; start += STRETCH_BYTES) {
            steps.add(new BandStep(file, grid, start, Math.min(length, start + STRETCH_BYTES)));
        }
        List<Read> reads = pipeline.run("read", steps);
        List<MapPieces.Band> bands =
                reads.stream().flatMap(read -> read.bands().stream()).toList();
        long rows = bands.stream().mapToLong(MapPieces.Band::rows).sum();
        return new MapPieces(grid.info(file.asFile(), rows, reads.get(0).hash()), bands);
    }
}
