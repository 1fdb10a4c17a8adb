package dev.waybake.jobs.bake;

import dev.waybake.internal.format.FileNames;
import dev.waybake.internal.format.Manifest;
import dev.waybake.internal.format.Storage;
import dev.waybake.internal.format.StoredTables;
import dev.waybake.internal.format.TableSource;
import dev.waybake.internal.tables.Description;
import dev.waybake.internal.tables.Tables;
import dev.waybake.internal.util.Locations;
import dev.waybake.jobs.input.ImportOptions;
import dev.waybake.jobs.input.ImportOptions.Setting;
import dev.waybake.jobs.input.MapImport;
import dev.waybake.jobs.input.lists.FencesFile;
import dev.waybake.map.BadInputException;
import dev.waybake.map.Fence;
import dev.waybake.map.GridMap;
import dev.waybake.map.MapInfo;
import dev.waybake.map.MapSource;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Takes a bake's input from the tables of an earlier one, in a folder or a pack, of any version. */
final class OldTables {
    private static final byte[] ZIP_START = {'P', 'K', 3, 4};

    private OldTables() {}

    static boolean areAt(Place place) throws IOException {
        if (place.isFolder()) {
            byte[] manifest = place.asFolder().read(FileNames.MANIFEST);
            return manifest != null && Manifest.isOurs(manifest, place.asFolder());
        }
        return place.length() > ZIP_START.length
                && place.asFile().read(in -> Arrays.equals(in.readNBytes(ZIP_START.length), ZIP_START));
    }

    /** Their map, with the prices and the new terrain that the import options give. */
    static MapInput.Baked read(Place place, ImportOptions imports) throws IOException {
        try (TableSource tables = open(place)) {
            Description description = Description.fromJson(tables.description(), tables.properties());
            GridMap map = description.readMap(tables);
            MapInfo info = repriced(map, place, imports);
            Map<String, String> properties = new TreeMap<>(tables.properties());
            info.properties().forEach((key, value) -> {
                if (key.startsWith("import.")) {
                    properties.put(key, value);
                }
            });
            String folder = place.isFolder()
                    ? place.asFolder().location() + "/"
                    : Locations.folderOf(place.asFile().absoluteLocation());
            MapSource.of(map.info())
                    .filter(source -> !Locations.isAbsolute(source.file()))
                    .map(old -> new MapSource(folder + old.file(), old.fileAsGiven(), old.name(), old.hashes()))
                    .ifPresent(source -> properties.putAll(source.toProperties()));
            firstDigest(tables.version(), tables.digest(), tables.properties())
                    .ifPresent(digest -> properties.put(Manifest.FIRST_DIGEST, digest));
            return new MapInput.Baked(map.describedBy(info.withProperties(properties)), description.options());
        }
    }

    /** What the saved games of version 1 tables in this folder know them by, if they are of the same files as a map. */
    static Optional<String> firstDigestIn(Storage folder, MapInfo map) {
        try {
            Manifest old = Manifest.readFrom(folder);
            MapInfo then = map.withProperties(old.properties());
            Optional<Map<String, String>> hashes = MapSource.of(map).map(MapSource::hashes);
            boolean same = hashes.isPresent()
                    && hashes.equals(MapSource.of(then).map(MapSource::hashes))
                    && ImportOptions.of(map).equals(ImportOptions.of(then));
            return same ? firstDigest(old.version(), old.digest(), old.properties()) : Optional.empty();
        } catch (BadInputException noTables) {
            return Optional.empty();
        }
    }

    private static Optional<String> firstDigest(int version, String digest, Map<String, String> properties) {
        return Optional.ofNullable(version == Manifest.FIRST_VERSION ? digest : properties.get(Manifest.FIRST_DIGEST));
    }

    private static TableSource open(Place place) throws IOException {
        if (place instanceof LocalPlace local) {
            return Tables.open(local.path());
        }
        return place.isFolder()
                ? new StoredTables(place.asFolder())
                : place.asFile().read(Tables::open);
    }

    private static MapInfo repriced(GridMap map, Place place, ImportOptions imports) {
        ImportOptions earlier = ImportOptions.of(map.info())
                .with(Setting.GRID, map.info().grid().label());
        if (!earlier.settings().entrySet().containsAll(imports.settings().entrySet())
                || !earlier.legend().entrySet().containsAll(imports.legend().entrySet())
                || !FencesFile.named(new MapImport(place.asFile(), imports), map.info()).stream()
                        .allMatch(fence -> has(map, fence))) {
            throw new BadInputException(
                    place.asFile().location() + " holds a map that has been read already, so its"
                            + " layers, level, subdivision, legend, grid and fences cannot change; leave those out, or bake the map's file");
        }
        return new MapImport(place.asFile(), imports.withFences(List.of())).describe(map.info(), "");
    }

    private static boolean has(GridMap map, Fence fence) {
        int bits = map.fencesAt(
                fence.x() - map.info().originX(), fence.y() - map.info().originY());
        return (bits & fence.bits()) == fence.bits();
    }
}
