package dev.waybake.testing;

import com.grack.nanojson.JsonObject;
import dev.waybake.internal.format.Columns;
import dev.waybake.internal.format.FolderStorage;
import dev.waybake.internal.format.Manifest;
import dev.waybake.internal.format.MemoryTables;
import dev.waybake.internal.format.Packs;
import dev.waybake.internal.format.TableSource;
import dev.waybake.internal.tables.Tables;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeSet;

/** Made-up tables, and ways to look at a folder. */
public final class SampleTables {
    private SampleTables() {}

    /** Tables of four parts in three files, of which one is the same for every seed. */
    public static TableSource tables(int seed) {
        SplittableRandom random = new SplittableRandom(seed);
        return new MemoryTables(
                JsonObject.builder().value("seed", seed).value("cost", "1.37").done(),
                Map.of("source", "caf\u00e9 \"" + seed + "\".map"),
                Map.of(
                        "map/all", new Columns().with("words", new long[] {1, 2, 3}),
                        "set-0/rows/r0-0",
                                new Columns().with("hub", random.ints(500).toArray()),
                        "set-0/edges/r0-0", new Columns().with("target", new int[] {seed}),
                        "set-0/rows/r1-0",
                                new Columns().with("hub", random.ints(20).toArray())));
    }

    /** The digest of what the files really hold, rather than of what their manifest says. */
    public static String digestOf(TableSource source) {
        Map<String, Columns> parts = new HashMap<>();
        source.parts().forEach(part -> parts.put(part, source.read(part)));
        return new MemoryTables(source.description(), Map.of(), parts).digest();
    }

    public static String digestOf(Path folderOrPack) {
        return Tables.read(folderOrPack, SampleTables::digestOf);
    }

    /** The file that holds a part of the tables in a folder. */
    public static String fileOf(Path folder, String part) {
        return Manifest.readFrom(new FolderStorage(folder)).files().values().stream()
                .filter(file ->
                        file.parts().stream().anyMatch(held -> held.part().equals(part)))
                .findFirst()
                .orElseThrow()
                .name();
    }

    public static void pack(TableSource tables, Path file) throws IOException {
        try (OutputStream out = Files.newOutputStream(file)) {
            Packs.write(tables, out);
        }
    }

    public static Set<String> filesIn(Path folder) throws IOException {
        return new TreeSet<>(new FolderStorage(folder).list().keySet());
    }
}
