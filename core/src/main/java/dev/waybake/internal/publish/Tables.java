package dev.waybake.internal.publish;

import dev.waybake.internal.bake.Bake;
import dev.waybake.internal.bake.MapPieces;
import dev.waybake.internal.format.FolderStorage;
import dev.waybake.internal.format.Manifest;
import dev.waybake.internal.format.Packs;
import dev.waybake.internal.format.Storage;
import dev.waybake.internal.format.StoredTables;
import dev.waybake.internal.format.TableFile;
import dev.waybake.internal.format.TableSource;
import dev.waybake.map.BadInputException;
import dev.waybake.map.BakeOptions;
import dev.waybake.map.GridMap;
import dev.waybake.map.MapSource;
import java.io.BufferedOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import java.util.zip.ZipFile;

/** The ways to get a {@link TableSource}, and to keep one. */
public final class Tables {
    private Tables() {}

    /** Bakes on this process's threads without touching a file. */
    public static TableSource bake(GridMap map, BakeOptions options, BakeListener listener) {
        MemoryWorkspace workspace = new MemoryWorkspace();
        Bake.Result result = Bake.run(MapPieces.of(map, workspace), options, new ThreadEngine(workspace, listener));
        return workspace.tables(result, map.info().properties());
    }

    /**
     * Lends a folder's or a pack's tables to a loader, which reads all that it will ever need. If a bake replaces
     * the tables meanwhile, the loader runs again on the new ones.
     */
    public static <T> T read(Path folderOrPack, Function<TableSource, T> loader) {
        if (!Files.isDirectory(folderOrPack)) {
            try (ZipFile zip = openZip(folderOrPack)) {
                return loader.apply(new StoredTables(Packs.filesOf(zip)).checkSizes());
            } catch (IOException e) {
                throw Packs.unreadable(folderOrPack.toString(), e);
            }
        }
        while (true) {
            try {
                return loader.apply(new StoredTables(new FolderStorage(folderOrPack)).checkSizes());
            } catch (StoredTables.Replaced e) {
                // Each further round takes another whole bake into this folder.
            }
        }
    }

    /** Tables to read on demand. A pack stays open for as long as they are reachable. */
    public static TableSource open(Path folderOrPack) {
        return Files.isDirectory(folderOrPack)
                ? read(folderOrPack, Function.identity())
                : new StoredTables(Packs.filesOf(openZip(folderOrPack))).checkSizes();
    }

    /** Reads a pack into memory, still compressed, and leaves the stream open. */
    public static TableSource open(InputStream pack) {
        return new StoredTables(Packs.filesOf(pack, "<stream>")).checkSizes();
    }

    /** Publishes tables in a folder, as a bake would. */
    public static void save(TableSource tables, Path folder) {
        save(tables, new FolderStorage(folder));
    }

    static void save(TableSource tables, Storage storage) {
        try (Publication publication = Publication.begin(storage, BakeListener.SILENT::say)) {
            List<TableFile> files = new ArrayList<>();
            for (String part : tables.parts()) {
                TableFile.Encoded encoded = tables.encoded(part);
                Publication.writeOnce(storage, encoded.file().name(), encoded.bytes());
                files.add(encoded.file());
            }
            publication.commit(
                    Manifest.of(
                            tables.description(), MapSource.storedIn(storage.location(), tables.properties()), files),
                    Set.of());
        } catch (IOException e) {
            throw Publication.cannotWrite(storage.location(), e);
        }
    }

    /** Writes tables as one file, which appears whole or not at all. */
    public static void pack(TableSource tables, Path file) {
        Path target = file.toAbsolutePath();
        if (Files.isDirectory(target)) {
            throw new BadInputException(file + " is a folder; name the file to write, such as castle.waybake");
        }
        Path temporary = target.resolveSibling("." + UUID.randomUUID() + ".tmp");
        try {
            if (Files.exists(target) && !Packs.mayReplace(target)) {
                throw new BadInputException(file + " is not a pack and would be overwritten; name another file");
            }
            Path folder = target.resolveSibling("");
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            try (FileOutputStream disk = new FileOutputStream(temporary.toFile())) {
                OutputStream out = new BufferedOutputStream(disk);
                Packs.write(tables, out);
                out.flush();
                disk.getFD().sync();
            }
            Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw Publication.cannotWrite(file.toString(), e);
        } finally {
            temporary.toFile().delete();
        }
    }

    private static ZipFile openZip(Path pack) {
        if (!Files.exists(pack)) {
            throw new BadInputException(pack + " does not exist; give the folder that `waybake bake` wrote,"
                    + " or a file from `waybake pack`");
        }
        try {
            return new ZipFile(pack.toFile());
        } catch (IOException e) {
            throw Packs.unreadable(pack.toString(), e);
        }
    }
}
