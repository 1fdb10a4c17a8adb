package dev.waybake.jobs.input;

import dev.waybake.map.MapInfo;
import java.io.Serializable;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * How to read a map. Tables keep these settings, so that the map can be read the same way again.
 *
 * @param layer the layer, or layers with commas between, that a Tiled or LDtk map is taken from
 * @param level the LDtk level or world
 * @param legend what a symbol, value, colour or tile stands for: wall, ground, a cost or a name for terrain
 * @param terrain the cost of named terrain, in place of the file's; infinity for a wall
 */
public record ImportOptions(
        @Nullable String layer, @Nullable String level, Map<String, String> legend, Map<String, Double> terrain)
        implements Serializable {
    /** Leaves everything to the file. */
    public static final ImportOptions NONE = new ImportOptions(null, null, Map.of(), Map.of());

    private static final String LAYER = "import.layer";
    private static final String LEVEL = "import.level";
    private static final String LEGEND = "import.legend.";
    private static final String TERRAIN = "import.terrain.";

    /** Sorts the maps, so that the order of a config's lines changes nothing. */
    public ImportOptions {
        legend = Collections.unmodifiableMap(new TreeMap<>(legend));
        terrain = Collections.unmodifiableMap(new TreeMap<>(terrain));
    }

    /** The settings that this map was read with. */
    public static ImportOptions of(MapInfo map) {
        Map<String, String> legend = new TreeMap<>();
        Map<String, Double> terrain = new TreeMap<>();
        map.properties().forEach((key, value) -> {
            if (key.startsWith(LEGEND)) {
                legend.put(key.substring(LEGEND.length()), value);
            } else if (key.startsWith(TERRAIN)) {
                terrain.put(key.substring(TERRAIN.length()), Double.valueOf(value));
            }
        });
        return new ImportOptions(map.properties().get(LAYER), map.properties().get(LEVEL), legend, terrain);
    }

    /** A copy with this layer; null, for an option that was left out, changes nothing. */
    public ImportOptions withLayer(@Nullable String name) {
        return name == null ? this : new ImportOptions(name, level, legend, terrain);
    }

    /** A copy with this level; null, for an option that was left out, changes nothing. */
    public ImportOptions withLevel(@Nullable String name) {
        return name == null ? this : new ImportOptions(layer, name, legend, terrain);
    }

    Map<String, String> toProperties() {
        Map<String, String> properties = new TreeMap<>();
        if (layer != null) {
            properties.put(LAYER, layer);
        }
        if (level != null) {
            properties.put(LEVEL, level);
        }
        legend.forEach((value, meaning) -> properties.put(LEGEND + value, meaning));
        terrain.forEach((name, cost) -> properties.put(TERRAIN + name, cost.toString()));
        return properties;
    }
}
