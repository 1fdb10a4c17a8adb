package dev.waybake.jobs.input;

import dev.waybake.internal.util.HiddenPaths;
import dev.waybake.internal.util.Locations;
import dev.waybake.map.BadInputException;
import dev.waybake.map.Grid;
import dev.waybake.map.MapInfo;
import dev.waybake.map.MapSource;
import dev.waybake.map.Terrain;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How to read a map. Tables keep these settings, so that the map can be read the same way again.
 *
 * @param settings those that were given
 * @param legend what a symbol, value, colour or tile stands for: wall, ground, a cost or a name for terrain
 * @param terrain the cost of named terrain, in place of the file's; infinity for a wall
 * @param newTerrain the cost of each kind that the map gets, on no cell, unless it has that kind
 * @param blocksSight whether named terrain blocks sight, in place of what its cost and name imply
 * @param fences the files of fences, each in full or by its path from the map's folder
 * @param joined the files of a joined world, likewise, the map's own among them; none for one map
 */
public record ImportOptions(
        Map<Setting, String> settings,
        Map<String, String> legend,
        Map<String, Double> terrain,
        Map<String, Double> newTerrain,
        Map<String, Boolean> blocksSight,
        List<String> fences,
        List<String> joined)
        implements Serializable {
    /** Leaves everything to the file. */
    public static final ImportOptions NONE = new ImportOptions(Map.of(), Map.of(), Map.of(), Map.of());

    private static final int MOST_CUTS = 64;
    private static final String PREFIX = "import.";
    private static final String LEGEND = PREFIX + "legend.";
    private static final String TERRAIN = PREFIX + "terrain.";
    private static final String NEW_TERRAIN = PREFIX + "new_terrain.";
    private static final String SIGHT = PREFIX + "blocks_sight.";
    private static final String FENCES = PREFIX + "fences";
    private static final String JOINED = PREFIX + "joined";

    /** A choice about how to read a file. Several layers have commas between. */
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
        PROJECT,
        /** The shape of the cells, in place of the file's. */
        GRID;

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
        blocksSight = Collections.unmodifiableMap(new TreeMap<>(blocksSight));
        fences = List.copyOf(fences);
        joined = List.copyOf(joined);
        int cuts = subdivision(settings);
        if (cuts < 1 || cuts > MOST_CUTS) {
            throw new BadInputException("subdivide is " + cuts + "; give a whole number from 1 to " + MOST_CUTS);
        }
    }

    /** Options for one map, which say nothing of sight or fences. */
    public ImportOptions(
            Map<Setting, String> settings,
            Map<String, String> legend,
            Map<String, Double> terrain,
            Map<String, Double> newTerrain) {
        this(settings, legend, terrain, newTerrain, Map.of(), List.of(), List.of());
    }

    /** The settings that this map was read with. */
    public static ImportOptions of(MapInfo map) {
        Map<String, String> legend = new TreeMap<>();
        Map<String, Double> terrain = new TreeMap<>();
        Map<String, Double> newTerrain = new TreeMap<>();
        Map<String, Boolean> sight = new TreeMap<>();
        map.properties().forEach((key, value) -> {
            if (key.startsWith(LEGEND)) {
                legend.put(key.substring(LEGEND.length()), value);
            } else if (key.startsWith(TERRAIN)) {
                terrain.put(key.substring(TERRAIN.length()), Double.valueOf(value));
            } else if (key.startsWith(NEW_TERRAIN)) {
                newTerrain.put(key.substring(NEW_TERRAIN.length()), Double.valueOf(value));
            } else if (key.startsWith(SIGHT)) {
                sight.put(key.substring(SIGHT.length()), Boolean.valueOf(value));
            }
        });
        ImportOptions options =
                new ImportOptions(Map.of(), legend, terrain, newTerrain, sight, paths(map, FENCES), paths(map, JOINED));
        for (Setting setting : Setting.values()) {
            options = options.with(setting, map.properties().get(PREFIX + setting.key()));
        }
        return options;
    }

    /** A setting holds only files' names. Their paths are with the source's hashes, where a pack knows to hide them. */
    private static List<String> paths(MapInfo map, String key) {
        Set<String> hashed =
                MapSource.of(map).map(source -> source.hashes().keySet()).orElse(Set.of());
        return Arrays.stream(map.properties().getOrDefault(key, "").split("/", -1))
                .distinct()
                .flatMap(name ->
                        hashed.stream().filter(path -> Locations.nameOf(path).equals(name)))
                .toList();
    }

    /** Whether these are from a pack that does not say where one of the files is, so that the map cannot be read again. */
    public boolean hasHiddenPaths() {
        return Stream.of(settings.values(), fences, joined)
                .flatMap(Collection::stream)
                .anyMatch(HiddenPaths::isHidden);
    }

    /** The value of a setting; null if it was left out. */
    public @Nullable String get(Setting setting) {
        return settings.get(setting);
    }

    /** The shape of the cells, if it was given. */
    public Optional<Grid> grid() {
        return Optional.ofNullable(get(Setting.GRID)).map(Grid::named);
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
            changed.put(setting, setting == Setting.GRID ? Grid.named(value).label() : value);
        }
        return new ImportOptions(changed, legend, terrain, newTerrain, blocksSight, fences, joined);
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
        return new ImportOptions(settings, longer, terrain, newTerrain, blocksSight, fences, joined);
    }

    /** A copy with these files of fences in place of its own. */
    public ImportOptions withFences(List<String> files) {
        return new ImportOptions(settings, legend, terrain, newTerrain, blocksSight, files, joined);
    }

    /** A copy that joins these files. */
    public ImportOptions withJoined(List<String> files) {
        return new ImportOptions(settings, legend, terrain, newTerrain, blocksSight, fences, files);
    }

    /** The same map with the shape of cells and the sight that these options give. */
    public MapInfo ruled(MapInfo map) {
        Map<String, Boolean> sight = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        sight.putAll(of(map).blocksSight);
        sight.putAll(blocksSight);
        return map.withGrid(grid().orElse(map.grid()))
                .withTerrain(map.terrain().stream()
                        .map(kind -> kind.withSight(sight.getOrDefault(kind.name(), kind.blocksSight())))
                        .toList());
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
        blocksSight.forEach((name, blocks) -> properties.put(SIGHT + name, blocks.toString()));
        Map.of(FENCES, fences, JOINED, joined).forEach((key, paths) -> {
            if (!paths.isEmpty()) {
                properties.put(key, paths.stream().map(Locations::nameOf).collect(Collectors.joining("/")));
            }
        });
        return properties;
    }
}
