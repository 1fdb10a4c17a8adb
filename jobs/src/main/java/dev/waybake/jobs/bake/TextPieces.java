package dev.waybake.jobs.bake;

import dev.waybake.internal.bake.MapPieces;
import dev.waybake.internal.publish.BakeListener;
import dev.waybake.internal.publish.Site;
import dev.waybake.internal.publish.StoredWorkspace;
import dev.waybake.internal.publish.Work;
import dev.waybake.internal.util.PackedGrid;
import dev.waybake.jobs.input.grid.TextGrid;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;

/** A large .map or .txt file, of which each task reads one stretch and the driver only the header. */
record TextPieces(Place file, long length, TextGrid grid, Runner runner) implements MapInput {
    static final long STRETCH_BYTES = 4L << 20;

    /** A band's handle and height, or the file's hash. */
    private record Read(String text, int rows) implements Serializable {}

    @Override
    public MapPieces putInto(StoredWorkspace workspace, BakeListener listener) {
        grid.notes().forEach(listener::say);
        List<Work<Read>> works = new ArrayList<>();
        works.add(hashing(file));
        for (long start = 0; start < length; start += STRETCH_BYTES) {
            works.add(reading(file, grid, start, Math.min(length, start + STRETCH_BYTES), workspace.site()));
        }
        List<Read> reads = runner.run("read", works, listener);
        List<String> bands =
                reads.stream().filter(read -> read.rows() > 0).map(Read::text).toList();
        long rows = reads.stream().mapToLong(Read::rows).sum();
        return new MapPieces(grid.info(file.asFile(), rows, reads.get(0).text()), bands);
    }

    private static Work<Read> hashing(Place file) {
        return new Work<>(2, () -> new Read(TextGrid.hash(file.asFile()), 0));
    }

    private static Work<Read> reading(Place file, TextGrid grid, long start, long end, Site site) {
        return new Work<>(1, () -> {
            PackedGrid band = grid.readRange(file.asFile(), start, end);
            return new Read(MapPieces.putBand(band.words(), new StoredWorkspace(site)), band.height());
        });
    }
}
