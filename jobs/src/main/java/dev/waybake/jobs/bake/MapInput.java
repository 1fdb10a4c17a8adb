package dev.waybake.jobs.bake;

import dev.waybake.internal.pipeline.MapPieces;
import dev.waybake.internal.pipeline.Pipeline;
import dev.waybake.map.BakeOptions;
import dev.waybake.map.GridMap;

/** A map that can put itself into a bake's workspace. */
public interface MapInput {
    MapPieces putInto(Pipeline pipeline);

    /** A map that this process holds. */
    interface Held extends MapInput {
        GridMap map();

        BakeOptions options(OptionsForMap asked);

        @Override
        default MapPieces putInto(Pipeline pipeline) {
            return MapPieces.of(map(), pipeline.workspace());
        }
    }

    /** A map as it was read or built. */
    record Whole(GridMap map) implements Held {
        @Override
        public BakeOptions options(OptionsForMap asked) {
            return asked.of(map.info());
        }
    }

    /** The map of an earlier bake, with that bake's options. */
    record Baked(GridMap map, BakeOptions earlier) implements Held {
        @Override
        public BakeOptions options(OptionsForMap asked) {
            return asked.over(earlier, map.info());
        }
    }
}
