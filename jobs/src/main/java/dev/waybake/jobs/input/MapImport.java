package dev.waybake.jobs.input;

import dev.waybake.internal.util.Locations;
import dev.waybake.map.BadInputException;
import dev.waybake.map.Costs;
import dev.waybake.map.GridMap;
import dev.waybake.map.MapInfo;
import dev.waybake.map.MapSource;
import dev.waybake.map.Terrain;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One reading of a map file: it gathers the notes for the user and the files that the map depends on. */
public final class MapImport {
    private static final int MOST_NOTES = 20;

    private final InputFile file;
    private final ImportOptions options;
    private final Set<String> notes = new LinkedHashSet<>();
    private final Map<String, String> hashes = new TreeMap<>();
    private final List<String> listed = new ArrayList<>();
    private final PartFindings findings = new PartFindings();
    private final Shared shared;
    private final @Nullable MapImport world;
    private final String pathFromWorld;
    private boolean trial;

    /** What the maps of one world need read only once, by each file's full location. */
    private record Shared(Map<String, String> hashes, Map<String, Object> documents) {}

    public MapImport(InputFile file, ImportOptions options) {
        this(file, options, null, "");
    }

    private MapImport(InputFile file, ImportOptions options, @Nullable MapImport world, String pathFromWorld) {
        this.file = file;
        this.options = options;
        this.world = world;
        this.pathFromWorld = pathFromWorld;
        shared = world == null ? new Shared(new HashMap<>(), new HashMap<>()) : world.shared;
    }

    /** The reading of one file of the world that this one joins. All that it depends on counts for the world too. */
    public MapImport part(String location) {
        return new MapImport(
                named(location), options.withFences(List.of()).withJoined(List.of()), this, pathTo(location));
    }

    /** Whether the map is one of a world's. */
    public boolean isPart() {
        return world != null;
    }

    /** What a part leaves for its world to settle. */
    public PartFindings findings() {
        return findings;
    }

    /** Another reading of the file, only to see what other options would give. */
    MapImport trial(ImportOptions others) {
        MapImport again = new MapImport(file, others);
        again.trial = true;
        return again;
    }

    boolean isTrial() {
        return trial;
    }

    static boolean hasGround(GridMap map) {
        List<Terrain> terrain = map.info().terrain();
        for (int y = 0; y < map.height(); y++) {
            for (int x = 0; x < map.width(); x++) {
                if (!terrain.get(map.kindAt(x, y)).isWall()) {
                    return true;
                }
            }
        }
        return false;
    }

    /** The hash by which tables remember a file. */
    public static String hash(InputFile file) {
        return file.read(in -> MapSource.hash(file.name(), in));
    }

    public InputFile file() {
        return file;
    }

    public ImportOptions options() {
        return options;
    }

    /** Tells the user something, once. */
    public void note(String sentence) {
        notes.add(sentence);
    }

    /** Tells the user of a fault that was passed over. Unlike notes, these are all told. */
    public void list(String sentence) {
        if (world == null) {
            listed.add(sentence);
        } else {
            world.list(sentence);
        }
    }

    /** A refusal of the map file as a whole. */
    public BadInputException refuse(String why) {
        return new BadInputException(file.location() + ": " + why);
    }

    /** Refuses a number of cells that is past the limits. */
    public void checkSize(long width, long height) {
        String cut = options.subdivision() > 1 ? " with --subdivide " + options.subdivision() : "";
        Words.checkAt(file.location() + cut, () -> MapInfo.checkSize(width, height));
    }

    /** Starts a grid, having checked its size. */
    public GridMap.Builder grid(long width, long height) {
        checkSize(width, height);
        return GridMap.builder((int) width, (int) height);
    }

    /** The index of a kind of terrain in the grid. */
    public int kind(GridMap.Builder grid, Terrain kind) {
        return Words.at(file.location(), () -> grid.kind(priced(kind)));
    }

    /** What a kind is once the config has priced it, for a note. */
    public String explain(Terrain kind) {
        Terrain priced = priced(kind);
        String nature = priced.isWall() ? "wall" : priced.cost() == 1 ? "ground" : "ground of cost " + priced.cost();
        boolean unnamed = TerrainWords.isBuiltIn(kind.name())
                || Words.tryNumber(kind.name()).isPresent();
        return unnamed ? nature : "terrain '" + kind.name() + "' (" + nature + ")";
    }

    /** A file that the map needs, by its path from the map's folder; {@code role} says what it is if it is missing. */
    public InputFile dependency(String path, String role) {
        if (path.matches("(?s)(\\w{2,}:|//).*")) {
            throw refuse(
                    "its " + role + " is at " + Words.quote(path) + "; keep it beside the map, by a relative path");
        }
        InputFile needed = file.sibling(path);
        if (!hashes.containsKey(path)) {
            depend(path, Words.at(file.location() + " needs the " + role + " '" + path + "'", () -> hashOnce(needed)));
        }
        return needed;
    }

    /** What a parser makes of a file that other maps of the world may need too. Each file has one parser. */
    public <T> T parsed(InputFile document, Class<T> type, Function<InputFile, T> parser) {
        return type.cast(
                shared.documents.computeIfAbsent(document.absoluteLocation(), unused -> parser.apply(document)));
    }

    /** Makes this file count as a source of the world that it is a part of. */
    public void dependOnItself() {
        depend(file.name(), hashOnce(file));
    }

    private String hashOnce(InputFile needed) {
        return shared.hashes.computeIfAbsent(needed.absoluteLocation(), unused -> hash(needed));
    }

    private void depend(String path, String hash) {
        hashes.put(path, hash);
        if (world != null) {
            String fromWorld = Locations.isAbsolute(path) ? path : Locations.folderOf(pathFromWorld) + path;
            world.depend(
                    Locations.isAbsolute(fromWorld) ? fromWorld : String.join("/", Locations.steps(fromWorld)), hash);
        }
    }

    /** The files of fences that the options name. */
    public List<InputFile> fenceFiles() {
        return options.fences().stream().map(this::named).toList();
    }

    /** A file that the options name, in full or by its path from the map's folder. */
    private InputFile named(String location) {
        return location.startsWith("/") ? InputFile.of(Path.of(location)) : file.sibling(location);
    }

    /** The path from the map's folder to a file that the options name; the location itself if none leads there. */
    private String pathTo(String location) {
        try {
            return Locations.isAbsolute(location)
                    ? Locations.between(Locations.folderOf(file.absoluteLocation()), location)
                            .orElse(location)
                    : location;
        } catch (IOException e) {
            throw new BadInputException(location + " cannot be read: " + e.getMessage(), e);
        }
    }

    /** The finished map, priced by the config and marked with its source. */
    public ImportedMap finish(GridMap.Builder grid) {
        options.grid().ifPresent(grid::grid);
        return described(Words.at(file.location(), grid::build));
    }

    /** The finished map, from one that is built already. */
    public ImportedMap described(GridMap map) {
        if (!hasGround(map)) {
            note("Every cell is a wall");
        }
        return finish(map.describedBy(describe(map.info(), hashOnce(file))));
    }

    /** The finished map, whose info came from {@link #describe}. */
    public ImportedMap finish(GridMap map) {
        return new ImportedMap(map, notes());
    }

    /** What the user should be told so far. */
    public List<String> notes() {
        List<String> told = new ArrayList<>(notes.stream().limit(MOST_NOTES).toList());
        if (notes.size() > MOST_NOTES) {
            told.add("There are " + (notes.size() - MOST_NOTES) + " more notes like these");
        }
        told.addAll(listed);
        return List.copyOf(told);
    }

    /** The info with the config's kinds, prices and rules, and the source in it. */
    public MapInfo describe(MapInfo raw, String hash) {
        depend(file.name(), hash);
        options.fences().forEach(location -> depend(pathTo(location), hash(named(location))));
        Map<String, String> properties = new TreeMap<>(raw.properties());
        properties.putAll(options.toProperties());
        properties.putAll(new MapSource(file.absoluteLocation(), file.location(), file.name(), hashes).toProperties());
        List<Terrain> terrain =
                options.kinds(raw.terrain()).stream().map(this::priced).toList();
        return options.ruled(raw.withTerrain(terrain)).withProperties(properties);
    }

    /** A kind at the config's price, if it has one. */
    public Terrain priced(Terrain kind) {
        for (Map.Entry<String, Double> price : options.terrain().entrySet()) {
            if (price.getKey().equalsIgnoreCase(kind.name()) && !TerrainWords.isBuiltIn(kind.name())) {
                return new Terrain(kind.name(), price.getValue());
            }
        }
        if (!kind.isWall() && Costs.isRounded(kind.cost())) {
            note(TerrainWords.rounded("Terrain '" + kind.name() + "'", kind.cost()));
        }
        return kind;
    }
}
