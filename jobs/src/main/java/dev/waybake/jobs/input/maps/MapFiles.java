package dev.waybake.jobs.input.maps;

import dev.waybake.jobs.input.ImportOptions;
import dev.waybake.jobs.input.ImportOptions.Setting;
import dev.waybake.jobs.input.ImportedMap;
import dev.waybake.jobs.input.InputFile;
import dev.waybake.jobs.input.MapImport;
import dev.waybake.jobs.input.MapLayer;
import dev.waybake.jobs.input.grid.CsvGrid;
import dev.waybake.jobs.input.grid.PngGrid;
import dev.waybake.jobs.input.grid.TextGrid;
import dev.waybake.jobs.input.grid.WesnothGrid;
import dev.waybake.jobs.input.ldtk.LdtkProject;
import dev.waybake.jobs.input.lists.FencesFile;
import dev.waybake.jobs.input.tiled.TiledMap;
import dev.waybake.jobs.input.tree.JsonTree;
import dev.waybake.map.GridMap;
import java.util.List;
import java.util.Set;

/** Reads a map in any format, chosen by the file's name. */
public final class MapFiles {
    private MapFiles() {}

    /** The map in a file, with what the user should be told about it. */
    public static ImportedMap read(InputFile file, ImportOptions options) {
        MapImport job = new MapImport(file, options);
        ImportedMap own = options.joined().isEmpty() ? read(job) : JoinedMaps.read(job);
        if (options.fences().isEmpty()) {
            return own;
        }
        GridMap.Builder fenced = own.map().toBuilder();
        FencesFile.named(job, own.map().info()).forEach(fenced::fence);
        return job.finish(fenced.build());
    }

    /** One world from map files and Tiled's world files; the first of them counts as its source. */
    public static ImportedMap join(List<InputFile> files, ImportOptions options) {
        return read(
                files.get(0),
                options.withJoined(files.stream()
                        .map(InputFile::absoluteLocation)
                        .distinct()
                        .toList()));
    }

    /** Whether this is one of Tiled's world files. */
    public static boolean isWorld(InputFile file) {
        return file.extension().equals("world");
    }

    static ImportedMap read(MapImport job) {
        Format format = formatOf(job);
        for (Setting setting : job.options().settings().keySet()) {
            boolean applies = setting == Setting.GRID
                    || format == Format.TILED_WORLD
                    || (setting == Setting.PROJECT ? format == Format.TILED : format.hasLayers());
            if (!applies) {
                job.note("Ignored " + setting.option() + ", which is for Tiled "
                        + (setting == Setting.PROJECT ? "" : "and LDtk ") + "files");
            }
        }
        return switch (format) {
            case MOVING_AI, DRAWN -> TextGrid.read(job);
            case WESNOTH -> WesnothGrid.read(job);
            case CSV -> CsvGrid.read(job);
            case PNG -> PngGrid.read(job);
            case TILED -> TiledMap.read(job);
            case TILED_WORLD -> JoinedMaps.read(job);
            case LDTK -> LdtkProject.read(job);
        };
    }

    /** The layers of a Tiled or LDtk file, even one that {@link #read} finds ambiguous; other formats have none. */
    public static List<MapLayer> layers(InputFile file, ImportOptions options) {
        MapImport job = new MapImport(file, options);
        return switch (formatOf(job)) {
            case TILED -> TiledMap.layers(job);
            case LDTK -> LdtkProject.layers(job);
            default -> List.of();
        };
    }

    /** The maps among the files of one folder. Pictures beside an editor's maps are taken for its tilesets. */
    public static <F extends InputFile> List<F> among(List<F> files) {
        List<F> maps = files.stream().filter(MapFiles::isMap).toList();
        boolean editors = maps.stream().flatMap(map -> Format.of(map).stream()).anyMatch(Format::hasLayers);
        return maps.stream()
                .filter(map -> !editors || !map.extension().equals("png"))
                .toList();
    }

    /** Whether the file's name ends as that of a map does. */
    public static boolean hasMapName(InputFile file) {
        return file.extension().matches("map|json") || Format.of(file).isPresent();
    }

    /** The file's name without its folder or extension. */
    public static String nameOf(InputFile file) {
        int dot = file.name().lastIndexOf('.');
        return dot <= 0 ? file.name() : file.name().substring(0, dot);
    }

    private static boolean isMap(InputFile file) {
        return !file.name().startsWith(".")
                && Format.of(file)
                        .filter(format -> switch (format) {
                            case MOVING_AI, WESNOTH, PNG -> true;
                            case TILED_WORLD -> false;
                            case DRAWN -> TextGrid.looksDrawn(file, ImportOptions.NONE);
                            case CSV -> CsvGrid.looksLikeGrid(new MapImport(file, ImportOptions.NONE));
                            case TILED -> !file.extension().equals("json") || JsonTree.hasKeys(file, Set.of("layers"));
                            case LDTK -> !file.extension().equals("ldtkl");
                        })
                        .isPresent();
    }

    private static Format formatOf(MapImport job) {
        return Format.of(job.file())
                .orElseThrow(
                        () -> job.refuse("the name is not that of a map; give a Tiled (.tmx, .tmj, .json, .world), "
                                + "LDtk (.ldtk), .png, .csv, Moving AI or Wesnoth (.map) or drawn (.txt) file"));
    }
}
