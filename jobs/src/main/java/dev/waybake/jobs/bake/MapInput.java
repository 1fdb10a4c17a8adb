package dev.waybake.jobs.bake;

import dev.waybake.internal.pipeline.MapPieces;
import dev.waybake.internal.pipeline.Pipeline;
import dev.waybake.map.GridMap;

/** A map that can put itself into a bake's workspace. */
public interface MapInput {
    MapPieces putInto(Pipeline pipeline);

    /** A map that this process holds. */
    record Whole(GridMap map) implements MapInput {
        @Override
        public MapPieces putInto(Pipeline pipeline) {
            return MapPieces.of(map, pipeline.workspace());
        }
    }
}
