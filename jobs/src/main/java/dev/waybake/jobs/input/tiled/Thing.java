package dev.waybake.jobs.input.tiled;

import dev.waybake.jobs.input.Legend;
import dev.waybake.map.Terrain;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A tile, layer or object: something that has a class and properties, and that a legend can name. */
interface Thing {
    Traits traits();

    /** What a legend can call it besides its class and properties, the most particular first. */
    List<String> names();

    /** What the legend says of it. */
    default Optional<Terrain> given(Legend legend) {
        return legend.isEmpty()
                ? Optional.empty()
                : legend.find(
                        Stream.concat(names().stream(), traits().legendKeys()).toArray(String[]::new));
    }

    default boolean isIgnored(Legend legend) {
        return given(legend).filter(Legend::ignores).isPresent();
    }
}
