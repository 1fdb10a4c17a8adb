package dev.waybake.internal.tables;

import dev.waybake.internal.format.FolderStorage;
import dev.waybake.internal.format.Packs;
import dev.waybake.internal.format.StoredTables;
import dev.waybake.internal.format.TableSource;
import dev.waybake.map.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;
import java.util.zip.ZipFile;

/** Opens the tables in a folder, a pack or a stream. */
public final class Tables {
    private Tables() {}

    /**
     * Lends a folder's or a pack's tables to a loader, which reads all that it will ever need. If a bake replaces
     * the tables meanwhile, the loader runs again on the new ones.
     */
    public static <T> T read(Path folderOrPack, Function<TableSource, T> loader) {
        while (true) {
            try (TableSource source = open(folderOrPack)) {
                return loader.apply(source);
            } catch (StoredTables.Replaced e) {
                // Each further round takes another whole bake into this folder.
            }
        }
    }

    /** Tables to read on demand, until they are closed. */
    public static TableSource open(Path folderOrPack) {
        if (!Files.isDirectory(folderOrPack)) {
            ZipFile zip = openZip(folderOrPack);
            return new StoredTables(Packs.filesOf(zip), zip);
        }
        while (true) {
            try {
                return new StoredTables(new FolderStorage(folderOrPack));
            } catch (StoredTables.Replaced e) {
                // A bake was published between reading the manifest and finding its files.
            }
        }
    }

    /** Reads a pack into memory, still compressed, and leaves the stream open. */
    public static TableSource open(InputStream pack) {
        return new StoredTables(Packs.filesOf(pack, "<stream>"));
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
