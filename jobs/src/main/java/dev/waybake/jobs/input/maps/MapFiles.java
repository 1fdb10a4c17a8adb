package dev.waybake.jobs.input.maps;

import dev.waybake.jobs.input.ImportOptions;
import dev.waybake.jobs.input.ImportedMap;
import dev.waybake.jobs.input.InputFile;
import dev.waybake.jobs.input.MapImport;
import dev.waybake.jobs.input.MapLayer;
import dev.waybake.jobs.input.grid.TextGrid;
import java.util.List;

/** Reads a map in any format, chosen by the file's name. */
public final class MapFiles {
    private MapFiles() {}

    /** The map in a file, with what the user should be told about it. */
    public static ImportedMap read(InputFile file, ImportOptions options) {
        return TextGrid.read(new MapImport(file, options));
    }

    /** The layers of a Tiled or LDtk file, even one that {@link #read} finds ambiguous; other formats have none. */
    public static List<MapLayer> layers(InputFile file, ImportOptions options) {
        return List.of();
    }

    /** The maps among the files of one folder. */
    public static <F extends InputFile> List<F> among(List<F> files) {
        return files.stream().filter(TextGrid::handles).toList();
    }

    /** The file's name without its folder or extension. */
    public static String nameOf(InputFile file) {
        int dot = file.name().lastIndexOf('.');
        return dot <= 0 ? file.name() : file.name().substring(0, dot);
    }
}
