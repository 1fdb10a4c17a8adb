package dev.waybake.jobs.bake;

import dev.waybake.internal.pipeline.MapPieces;
import dev.waybake.internal.pipeline.Pipeline;
import dev.waybake.internal.pipeline.Step;
import dev.waybake.internal.pipeline.Workspace;
import dev.waybake.internal.space.Box;
import dev.waybake.jobs.input.ImportOptions;
import dev.waybake.jobs.input.InputFile;
import dev.waybake.jobs.input.MapImport;
import dev.waybake.jobs.input.lists.FencesFile;
import dev.waybake.map.Fence;
import dev.waybake.map.GridMap;
import dev.waybake.map.MapInfo;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.LongStream;

/** A map that no process holds whole, with the cells' shape, the sight and the fences that the options give. */
record RuledPieces(MapInput plain, InputFile file, ImportOptions options) implements MapInput {
    /** Adds fences to a band: each of the cells is its index in the band, above the bits to add. */
    private record FenceStep(MapInfo info, MapPieces.Band band, long[] cells) implements Step<MapPieces.Band> {
        @Override
        public MapPieces.Band run(Workspace workspace) {
            GridMap rows =
                    new MapPieces(info, List.of(band)).window(new Box(0, 0, info.width(), band.rows()), workspace);
            GridMap.Builder fenced = rows.toBuilder();
            Map<Integer, Integer> bits = new HashMap<>();
            for (long cell : cells) {
                int index = (int) (cell >>> Integer.SIZE);
                int x = index % info.width();
                int y = index / info.width();
                fenced.setFences(
                        x, y, bits.merge(index, (int) cell | rows.fencesAt(x, y), (one, other) -> one | other));
            }
            return MapPieces.of(fenced.build(), workspace).bands().get(0);
        }
    }

    @Override
    public MapPieces putInto(Pipeline pipeline) {
        MapPieces pieces = plain.putInto(pipeline);
        MapInfo info = options.ruled(pieces.info());
        if (options.fences().isEmpty()) {
            return new MapPieces(info, pieces.bands());
        }
        MapImport job = new MapImport(file, options);
        List<Fence> fences = FencesFile.named(job, info);
        job.notes().forEach(pipeline.listener()::say);
        return new MapPieces(info, pipeline.run("fences", steps(info, pieces.bands(), fences)));
    }

    private static List<FenceStep> steps(MapInfo info, List<MapPieces.Band> bands, List<Fence> fences) {
        TreeMap<Integer, LongStream.Builder> byTop = new TreeMap<>();
        int top = 0;
        for (MapPieces.Band band : bands) {
            byTop.put(top, LongStream.builder());
            top += band.rows();
        }
        for (Fence fence : fences) {
            fence.mark(info, (x, y, bits) -> add(info, x, y, bits, byTop));
        }
        MapInfo bare = new MapInfo(info.width(), info.height(), 0, 0, info.terrain(), List.of(), Map.of());
        Iterator<LongStream.Builder> cells = byTop.values().iterator();
        List<FenceStep> steps = new ArrayList<>();
        bands.forEach(
                band -> steps.add(new FenceStep(bare, band, cells.next().build().toArray())));
        return steps;
    }

    private static void add(MapInfo info, int x, int y, int bits, TreeMap<Integer, LongStream.Builder> byTop) {
        Map.Entry<Integer, LongStream.Builder> band = Objects.requireNonNull(byTop.floorEntry(y - info.originY()));
        long index = (long) (y - info.originY() - band.getKey()) * info.width() + x - info.originX();
        band.getValue().add(index << Integer.SIZE | bits);
    }
}
