package dev.waybake.map;

import dev.waybake.internal.util.Digests;
import dev.waybake.internal.util.HiddenPaths;
import dev.waybake.internal.util.Locations;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Scanner;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/**
 * The files that a map was read from, as they were then; it tells a game that its tables are stale.
 *
 * @param file where the map file was: in full for a map just read, from the tables' folder for tables, and only its
 *     name for a pack
 * @param fileAsGiven the same as the user wrote it, which tables and packs do not keep
 * @param name the map file's own name, without its folder
 * @param hashes the hash of the map file and of each tileset, template or level file, by path from the map's folder; a
 *     pack has a checksum in place of a path's folders
 */
public record MapSource(String file, String fileAsGiven, String name, Map<String, String> hashes) {
    private static final String FILE = "source.file";
    private static final String GIVEN = "source.given";
    private static final String NAME = "source.name";
    private static final String HASH = "source.sha256.";

    /** Opens files that lie beside a map, wherever the game keeps them. */
    @FunctionalInterface
    public interface Folder {
        /** The content of the file at this path from the map's folder. */
        InputStream open(String path) throws IOException;
    }

    /** Copies the hashes. */
    public MapSource {
        hashes = Collections.unmodifiableMap(new TreeMap<>(hashes));
    }

    /** The source of a map; empty if it was built in code. */
    public static Optional<MapSource> of(MapInfo map) {
        return of(map.properties());
    }

    private static Optional<MapSource> of(Map<String, String> properties) {
        String file = properties.get(FILE);
        if (file == null) {
            return Optional.empty();
        }
        Map<String, String> hashes = new TreeMap<>();
        properties.forEach((key, value) -> {
            if (key.startsWith(HASH)) {
                hashes.put(key.substring(HASH.length()), value);
            }
        });
        return Optional.of(
                new MapSource(file, properties.getOrDefault(GIVEN, file), properties.getOrDefault(NAME, file), hashes));
    }

    /** A map's properties as tables in this folder, an absolute path or a URL, keep them: with no absolute path. */
    public static Map<String, String> storedIn(String folder, Map<String, String> properties) throws IOException {
        String file = properties.getOrDefault(FILE, "");
        // A path that is relative already starts from some other folder.
        Optional<String> path = Locations.isAbsolute(file) ? Locations.between(folder, file) : Optional.empty();
        UnaryOperator<String> unrooted = other -> Locations.isAbsolute(other) ? HiddenPaths.hide(other) : other;
        Map<String, String> stored = rewritten(properties, path.orElse(Locations.nameOf(file)), unrooted);
        String project = properties.getOrDefault(HiddenPaths.PROJECT_SETTING, "");
        if (Locations.isAbsolute(project) && Locations.isAbsolute(file)) {
            Locations.between(Locations.folderOf(file), project)
                    .ifPresent(way -> stored.put(HiddenPaths.PROJECT_SETTING, way));
        }
        return stored;
    }

    /** A map's properties as a pack keeps them: with no folder's name. */
    public static Map<String, String> packed(Map<String, String> properties) {
        return rewritten(properties, Locations.nameOf(properties.getOrDefault(FILE, "")), HiddenPaths::hide);
    }

    private static Map<String, String> rewritten(
            Map<String, String> properties, String file, UnaryOperator<String> kept) {
        Map<String, String> stored = new TreeMap<>(properties);
        of(properties).ifPresent(source -> {
            stored.keySet().removeAll(source.toProperties().keySet());
            stored.put(FILE, file);
            stored.put(NAME, Locations.nameOf(source.name));
            source.hashes.forEach((path, hash) -> stored.put(HASH + kept.apply(path), hash));
        });
        stored.computeIfPresent(HiddenPaths.PROJECT_SETTING, (key, path) -> kept.apply(path));
        return stored;
    }

    /** This source as the map properties that {@link #of} reads. */
    public Map<String, String> toProperties() {
        Map<String, String> properties = new TreeMap<>(Map.of(FILE, file, GIVEN, fileAsGiven, NAME, name));
        hashes.forEach((path, hash) -> properties.put(HASH + path, hash));
        return properties;
    }

    /** As {@link #changedFiles(Folder, String...)}, given where the map file is today. */
    public List<String> changedFiles(Path mapFile, String... others) throws IOException {
        return changedFiles(
                path -> Files.newInputStream(path.equals(name) ? mapFile : mapFile.resolveSibling(path)), others);
    }

    /**
     * The files that differ now or are gone; empty if all are as they were. If none does but a pack cannot find one, it throws
     * {@link BadInputException}.
     *
     * @param others for a pack, the paths from the map's folder to files in other folders that the map does not name
     */
    public List<String> changedFiles(Folder folder, String... others) throws IOException {
        Map<String, String> paths = pathsIn(folder, others);
        List<String> changed = new ArrayList<>();
        for (Map.Entry<String, String> file : paths.entrySet()) {
            String path = file.getValue();
            try (InputStream content = folder.open(path)) {
                if (!hash(path, content).equals(hashes.get(file.getKey()))) {
                    changed.add(path);
                }
            } catch (FileNotFoundException | NoSuchFileException gone) {
                changed.add(path);
            }
        }
        for (String key : hashes.keySet()) {
            if (changed.isEmpty() && !paths.containsKey(key)) {
                throw new BadInputException("A pack does not say where " + Locations.nameOf(key)
                        + " is; give changedFiles its path from the map's folder");
            }
        }
        return changed;
    }

    /** The path for each key of the hashes, but for hidden ones that neither the caller nor any of the files names. */
    private Map<String, String> pathsIn(Folder folder, String... others) throws IOException {
        Map<String, String> paths = new TreeMap<>();
        hashes.keySet().stream().filter(key -> !HiddenPaths.isHidden(key)).forEach(key -> paths.put(key, key));
        for (String path : others) {
            paths.put(HiddenPaths.hide(path), path);
        }
        paths.keySet().retainAll(hashes.keySet());
        Deque<String> unread = new ArrayDeque<>(paths.values());
        while (paths.size() < hashes.size() && !unread.isEmpty()) {
            String file = unread.remove();
            HiddenPaths.namedIn(file, textOf(folder, file)).forEach((key, path) -> {
                if (hashes.containsKey(key) && paths.putIfAbsent(key, path) == null) {
                    unread.add(path);
                }
            });
        }
        return paths;
    }

    private static String textOf(Folder folder, String path) throws IOException {
        try (Scanner whole = new Scanner(folder.open(path), "UTF-8").useDelimiter("\\A")) {
            return whole.hasNext() ? whole.next() : "";
        } catch (FileNotFoundException | NoSuchFileException gone) {
            return "";
        }
    }

    /** The SHA-256 of a file. Text is hashed without carriage returns, which Git adds and removes on checkout. */
    public static String hash(String path, InputStream content) throws IOException {
        boolean binary = path.toLowerCase(Locale.ROOT).endsWith(".png");
        MessageDigest digest = Digests.sha256();
        byte[] buffer = new byte[1 << 16];
        for (int count = content.read(buffer); count >= 0; count = content.read(buffer)) {
            int from = 0;
            for (int at = 0; at < count && !binary; at++) {
                if (buffer[at] == '\r') {
                    digest.update(buffer, from, at - from);
                    from = at + 1;
                }
            }
            digest.update(buffer, from, count - from);
        }
        return Digests.hex(digest.digest());
    }
}
