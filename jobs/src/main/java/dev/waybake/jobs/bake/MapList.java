package dev.waybake.jobs.bake;

import dev.waybake.jobs.input.InputFile;
import dev.waybake.jobs.input.maps.MapFiles;
import dev.waybake.map.BadInputException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Finds the maps that a user means, and the name of each. */
public final class MapList {
    private static final String PARQUET = ".parquet";

    private MapList() {}

    /** Whether this is a Parquet table: so named, or a folder of part files as Spark writes them. */
    static boolean isTable(Place place) throws IOException {
        if (hasParquetName(place)) {
            return true;
        }
        return place.isFolder()
                && place.children().stream()
                        .anyMatch(child -> child.name().startsWith("part-") && hasParquetName(child));
    }

    static boolean isFolderOfMaps(Place place) throws IOException {
        return place.isFolder() && !isTable(place) && !OldTables.areAt(place);
    }

    /** The maps by name. Names must differ in more than letter case, since some disks ignore it. */
    static SortedMap<String, Place> byName(List<Place> given) throws IOException {
        SortedMap<String, Place> maps = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        for (Place place : given) {
            for (Place map : isFolderOfMaps(place) ? mapsIn(place) : List.of(place)) {
                String name = nameOf(map);
                Place other = maps.put(name, map);
                if (other != null && !other.equals(map)) {
                    throw new BadInputException(other.asFile().location() + " and "
                            + map.asFile().location() + " would both be baked into '" + name + "'; rename one");
                }
            }
        }
        return maps;
    }

    /** The files to join: each that is given, and the maps and world files in each folder or else in its "maps". */
    public static List<InputFile> toJoin(List<Place> given) throws IOException {
        List<InputFile> files = new ArrayList<>();
        for (Place place : given) {
            if (isTable(place) || OldTables.areAt(place)) {
                throw new BadInputException(place.asFile().location()
                        + " is no map file, so --join cannot take it; give the maps' own files");
            }
            List<InputFile> found = place.isFolder() ? joinableIn(place) : List.of(place.asFile());
            if (found.isEmpty() && place.child("maps").isFolder()) {
                found = joinableIn(place.child("maps"));
            }
            if (found.isEmpty()) {
                throw noMapIn(place);
            }
            files.addAll(found);
        }
        return files;
    }

    private static List<InputFile> joinableIn(Place folder) throws IOException {
        List<InputFile> files = new ArrayList<>();
        for (Place child : folder.children()) {
            if (!child.name().startsWith(".") && !child.isFolder()) {
                files.add(child.asFile());
            }
        }
        files.sort(Comparator.comparing(InputFile::name));
        return Stream.concat(MapFiles.among(files).stream(), files.stream().filter(MapFiles::isWorld))
                .toList();
    }

    private static BadInputException noMapIn(Place folder) {
        return new BadInputException(
                folder.asFile().location() + " holds no map; give a map, or the folder that holds the map files");
    }

    private static String nameOf(Place map) throws IOException {
        if (isTable(map)) {
            return map.name().replaceFirst("(?i)\\.parquet$", "");
        }
        return map.isFolder() ? map.name() : MapFiles.nameOf(map.asFile());
    }

    /** The maps in a folder, or if it has none, the tables of earlier bakes. */
    private static List<Place> mapsIn(Place folder) throws IOException {
        List<Place> maps = new ArrayList<>();
        Map<InputFile, Place> files = new LinkedHashMap<>();
        for (Place child : folder.children()) {
            if (child.name().startsWith(".")) {
                continue;
            }
            if (hasParquetName(child)) {
                maps.add(child);
            } else if (!child.isFolder()) {
                files.put(child.asFile(), child);
            }
        }
        MapFiles.among(List.copyOf(files.keySet())).forEach(file -> maps.add(files.get(file)));
        for (Place child : maps.isEmpty() ? folder.children() : List.<Place>of()) {
            if (OldTables.areAt(child)) {
                maps.add(child);
            }
        }
        if (maps.isEmpty()) {
            throw noMapIn(folder);
        }
        maps.sort(Comparator.comparing(Place::name));
        return maps;
    }

    private static boolean hasParquetName(Place place) {
        return place.name().toLowerCase(Locale.ROOT).endsWith(PARQUET);
    }
}
