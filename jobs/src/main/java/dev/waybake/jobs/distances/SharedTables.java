package dev.waybake.jobs.distances;

import dev.waybake.RouteTables;
import dev.waybake.internal.format.FileNames;
import dev.waybake.internal.format.Manifest;
import dev.waybake.jobs.bake.LocalPlace;
import dev.waybake.jobs.bake.Place;
import dev.waybake.map.Area;
import dev.waybake.map.BadInputException;
import dev.waybake.map.BakeOptions;
import java.io.File;
import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.lang.ref.SoftReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * One bake's tables, by reference: each process that is sent it loads them once, for all its threads.
 *
 * @param memory how much of them to keep; 0 for all
 */
public record SharedTables(Place place, long memory, String digest, BakeOptions options, List<Area> areas)
        implements Serializable {
    /** Soft, since nothing tells an executor that a job is over. */
    private static final Map<List<Object>, SoftReference<RouteTables>> LOADED = new HashMap<>();

    /** The tables that a folder or a pack holds now. */
    public static SharedTables at(Place place, long memory) {
        RouteTables tables = load(place, memory);
        synchronized (LOADED) {
            LOADED.put(List.of(tables.digest(), memory), new SoftReference<>(tables));
        }
        return new SharedTables(
                place,
                memory,
                tables.digest(),
                tables.options(),
                tables.map().info().areas());
    }

    /** This process's copy. */
    public RouteTables get() {
        synchronized (LOADED) {
            SoftReference<RouteTables> kept = LOADED.get(List.of(digest, memory));
            RouteTables tables = kept == null ? null : kept.get();
            if (tables == null) {
                tables = load(place, memory);
                if (!tables.digest().equals(digest)) {
                    throw new BadInputException(place.asFile().location()
                            + " holds other tables than when the work began; start again, with no bake into it");
                }
                LOADED.put(List.of(digest, memory), new SoftReference<>(tables));
            }
            return tables;
        }
    }

    private static RouteTables load(Place place, long memory) {
        if (place instanceof LocalPlace local) {
            return load(local.path(), memory);
        }
        String location = place.asFile().location();
        Deque<File> copies = new ArrayDeque<>();
        try {
            if (place.length() < 0 && place.child(FileNames.MANIFEST).length() < 0) {
                throw new BadInputException(location + " holds no tables; give the folder that `waybake bake` wrote,"
                        + " or a file from `waybake pack`");
            }
            Path folder = Files.createTempDirectory("waybake");
            copies.push(folder.toFile());
            Path copy = folder.resolve("tables");
            if (place.isFolder()) {
                // Not the bake's cache, nor the user's own files.
                download(place.child(FileNames.MANIFEST), copy.resolve(FileNames.MANIFEST), copies);
                for (String name : Manifest.readFrom(place.asFolder()).files().keySet()) {
                    download(place.child(name), copy.resolve(name), copies);
                }
            } else {
                download(place, copy, copies);
            }
            try {
                return load(copy, memory);
            } catch (BadInputException e) {
                throw new BadInputException(String.valueOf(e.getMessage()).replace(copy.toString(), location), e);
            }
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot copy " + location + " to this machine", e);
        } finally {
            if (memory == 0) {
                copies.forEach(File::delete);
            } else {
                copies.descendingIterator().forEachRemaining(File::deleteOnExit);
            }
        }
    }

    private static RouteTables load(Path path, long memory) {
        return memory == 0 ? RouteTables.load(path) : RouteTables.open(path, memory);
    }

    /** A file that is missing is left for loading to refuse. */
    private static void download(Place from, Path to, Deque<File> copies) throws IOException {
        makeFolder(to.toFile().getParentFile(), copies);
        copies.push(to.toFile());
        if (from.length() >= 0) {
            from.asFile().read(in -> Files.copy(in, to));
        }
    }

    private static void makeFolder(File folder, Deque<File> copies) throws IOException {
        if (!folder.isDirectory()) {
            makeFolder(folder.getParentFile(), copies);
            copies.push(Files.createDirectory(folder.toPath()).toFile());
        }
    }
}
