package dev.waybake.jobs.bake;

import dev.waybake.map.BakeOptions;
import dev.waybake.map.MapInfo;

/** Says what to bake from a map, once its size and terrain are known. */
@FunctionalInterface
public interface OptionsForMap {
    BakeOptions of(MapInfo map);

    /** For a map that was taken from tables with these options. */
    default BakeOptions over(BakeOptions earlier, MapInfo map) {
        return earlier;
    }
}
