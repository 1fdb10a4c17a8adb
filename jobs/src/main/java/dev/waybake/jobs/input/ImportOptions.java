package dev.waybake.jobs.input;

import dev.waybake.map.BadInputException;
import dev.waybake.map.MapInfo;
import dev.waybake.map.Terrain;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * How to read a map. Tables keep these settings, so that the map can be read the same way again.
 *
 * @param settings those that were given
 * @param legend what a symbol, value, colour or tile stands for: wall, ground, a cost or a name for terrain
 * @param terrain the cost of named terrain, in place of the file's; infinity for a wall
 * @param newTerrain the cost of each kind that the map gets, on no cell, unless it has that kind
 */
public record ImportOptions(
        Map<Setting, String> settings,
        Map<String, String> legend,
        Map<String, Double> terrain,
        Map<String, Double> newTerrain)
        implements Serializable {
    /** Leaves everything to the file. */
    public static final ImportOptions NONE = new ImportOptions(Map.of(), Map.of(), Map.of(), Map.of());

    private static final int MOST_CUTS = 64;
    private static final String PREFIX = "import.";
    private static final String LEGEND = PREFIX + "legend.";
    private static final String TERRAIN = PREFIX + "terrain.";
    private static final String NEW_TERRAIN = PREFIX + "new_terrain.";

    /** A choice about a Tiled or LDtk file. Several layers have commas between. */
    public enum Setting {
        /** The layers to take walls from, in place of those that their names point to. */
        LAYER,
        /** Layers in which all that is drawn is wall. */
        WALLS,
        /** Layers outside whose drawing all is wall. */
        FLOOR,
        /** An LDtk level or world, or a character layer of grid-engine. */
        LEVEL,
        /** How many cells go along each side of a tile. */
        SUBDIVIDE,
        /** Tiled's project file, by its path from the map's folder. */
        PROJECT;

        /** Its name in a config. */
        public String key() {
            return name().toLowerCase(Locale.ROOT);
        }

        /** Its name in a message. */
        public String option() {
            return (this == PROJECT ? PREFIX : "--") + key();
        }
    }

    /** Sorts the maps, so that the order of a config's lines changes nothing. */
    public ImportOptions {
        settings = Collections.unmodifiableMap(new TreeMap<>(settings));
        legend = Collections.unmodifiableMap(new TreeMap<>(legend));
        terrain = Collections.unmodifiableMap(new TreeMap<>(terrain));
        newTerrain = Collections.unmodifiableMap(new TreeMap<>(newTerrain));
        int cuts = subdivision(settings);
        if (cuts < 1 || cuts > MOST_CUTS) {
            throw new BadInputException("subdivide is " + cuts + "; give a whole number from 1 to " + MOST_CUTS);
        }
    }

    /** The settings that this map was read with. */
    public static ImportOptions of(MapInfo map) {
        Map<String, String> legend = new TreeMap<>();
        Map<String, Double> terrain = new TreeMap<>();
        Map<String, Double> newTerrain = new TreeMap<>();
        map.properties().forEach((key, value) -> {
            if (key.startsWith(LEGEND)) {
                legend.put(key.substring(LEGEND.length()), value);
            } else if (key.startsWith(TERRAIN)) {
                terrain.put(key.substring(TERRAIN.length()), Double.valueOf(value));
            } else if (key.startsWith(NEW_TERRAIN)) {
                newTerrain.put(key.substring(NEW_TERRAIN.length()), Double.valueOf(value));
            }
        });
        ImportOptions options = new ImportOptions(Map.of(), legend, terrain, newTerrain);
        for (Setting setting : Setting.values()) {
            options = options.with(setting, map.properties().get(PREFIX + setting.key()));
        }
        return options;
    }

    /** The value of a setting; null if it was left out. */
    public @Nullable String get(Setting setting) {
        return settings.get(setting);
    }

    /** How many cells go along each side of a tile. */
    public int subdivision() {
        return subdivision(settings);
    }

    private static int subdivision(Map<Setting, String> settings) {
        return Words.whole(settings.getOrDefault(Setting.SUBDIVIDE, "1"), '.', "subdivide");
    }

    /** A copy with this setting; null, for an option that was left out, changes nothing. */
    public ImportOptions with(Setting setting, @Nullable String value) {
        Map<Setting, String> changed = new TreeMap<>(settings);
        if (value != null) {
            changed.put(setting, value);
        }
        return new ImportOptions(changed, legend, terrain, newTerrain);
    }

    /** A copy with this layer; null changes nothing. */
    public ImportOptions withLayer(@Nullable String name) {
        return with(Setting.LAYER, name);
    }

    /** A copy with this level; null changes nothing. */
    public ImportOptions withLevel(@Nullable String name) {
        return with(Setting.LEVEL, name);
    }

    /** A copy with one more line in its legend. */
    public ImportOptions withLegend(String key, String meaning) {
        Map<String, String> longer = new TreeMap<>(legend);
        longer.put(key, meaning);
        return new ImportOptions(settings, longer, terrain, newTerrain);
    }

    /** A map's own kinds, followed by the new ones that it lacks. */
    public List<Terrain> kinds(List<Terrain> own) {
        List<Terrain> all = new ArrayList<>(own);
        newTerrain.forEach((name, cost) -> {
            if (own.stream().noneMatch(kind -> kind.name().equalsIgnoreCase(name))) {
                all.add(new Terrain(name, cost));
            }
        });
        return all;
    }

    Map<String, String> toProperties() {
        Map<String, String> properties = new TreeMap<>();
        settings.forEach((setting, value) -> properties.put(PREFIX + setting.key(), value));
        legend.forEach((value, meaning) -> properties.put(LEGEND + value, meaning));
        terrain.forEach((name, cost) -> properties.put(TERRAIN + name, cost.toString()));
        newTerrain.forEach((name, cost) -> properties.put(NEW_TERRAIN + name, cost.toString()));
        return properties;
    }
}
