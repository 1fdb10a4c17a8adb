package dev.waybake.map;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.waybake.RouteTables;
import dev.waybake.internal.bake.Bake;
import dev.waybake.internal.format.Packs;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tables keep no absolute path, and packs no folder's name, yet both know when the map's files change. */
final class StoredSourceTest {
    @TempDir
    Path folder;

    private final Map<String, String> hashes = new TreeMap<>();

    @ParameterizedTest
    @CsvSource({
        "/no-such/game/out, /no-such/game/maps/m.tmx, ../maps/m.tmx",
        "/no-such/game/./out/.., /no-such/game/m.tmx, m.tmx",
        "s3a://bucket/out/a b/, s3a://bucket/maps/m.tmx, ../../maps/m.tmx",
        "hdfs:/out, hdfs:/m.tmx, ../m.tmx",
        "s3a://bucket/out, s3a://other/maps/m.tmx, m.tmx",
        "s3a://bucket/out, /no-such/maps/m.tmx, m.tmx",
        "/no-such/out, s3a://bucket/maps/m.tmx, m.tmx",
        "/no-such/out, ../maps/m.tmx, m.tmx"
    })
    void tablesKeepThePathFromTheirFolder(String tables, String map, String kept) throws IOException {
        Map<String, String> read = new MapSource(map, map, "m.tmx", Map.of()).toProperties();

        assertEquals(Map.of("source.file", kept, "source.name", "m.tmx"), MapSource.storedIn(tables, read));
    }

    @Test
    void aPackFindsFilesInFoldersThatItDoesNotName() throws IOException {
        String fixed = folder.resolve("secret-fixed/c.tsx").toString();
        Path map =
                add("m.tmx", "<map><t source='../secret&amp;co/a.tsx'/><o t=\"secret/t.tj\"/><t s='" + fixed + "'/>");
        Path tileset = add("../secret&co/a.tsx", "<tileset/>");
        add("secret/t.tj", "{\"name\":\"a \\\" b\", \"source\":\"..\\/secret-\\u0032\\/a.tsx\"}");
        Path namesake = add("secret-2/a.tsx", "<tileset name='2'/>");
        add(fixed, "<tileset name='3'/>");
        add("../game.tiled-project", "{}");
        Path types = add("../secret-unnamed/types.xml", "<objecttypes/>");
        GridMap.Builder grid = GridMap.drawn("..").toBuilder();
        Map<String, String> read = new MapSource(map.toString(), "secret-maps/m.tmx", "m.tmx", hashes).toProperties();
        read.forEach(grid::property);
        ByteArrayOutputStream pack = new ByteArrayOutputStream();

        Packs.write(Bake.inMemory(grid.build(), BakeOptions.DEFAULT, BakeListener.SILENT), pack);

        assertFalse(pack.toString(StandardCharsets.ISO_8859_1).contains("secret"));
        assertFalse(MapSource.storedIn(folder.toString(), read).toString().contains(folder.toString()));
        MapInfo packed = RouteTables.load(new ByteArrayInputStream(pack.toByteArray()))
                .map()
                .info();
        assertEquals(packed.properties(), MapSource.packed(packed.properties()));
        MapSource source = MapSource.of(packed).orElseThrow();
        assertEquals(List.of(), source.changedFiles(map, "../secret-unnamed/types.xml"));
        assertTrue(assertThrows(BadInputException.class, () -> source.changedFiles(map))
                .getMessage()
                .contains("where types.xml is"));
        Files.writeString(types, "<objecttypes></objecttypes>");
        assertEquals(List.of("../secret-unnamed/types.xml"), source.changedFiles(map, "../secret-unnamed/types.xml"));
        Files.writeString(namesake, "<tileset/>");
        assertEquals(List.of("secret-2/a.tsx"), source.changedFiles(map));
        Files.writeString(namesake, "<tileset name='2'/>");
        Files.delete(tileset);
        assertEquals(List.of("../secret&co/a.tsx"), source.changedFiles(map));
        Files.delete(map);
        assertEquals(List.of("m.tmx"), source.changedFiles(map));
    }

    @Test
    void theProjectSettingIsAPathToo() throws IOException {
        Map<String, String> read = new MapSource("/no-such/maps/m.tmx", "m.tmx", "m.tmx", Map.of()).toProperties();
        read.put("import.project", "/no-such/secret/game.tiled-project");

        Map<String, String> stored = MapSource.storedIn("/no-such/out", read);

        assertEquals("../secret/game.tiled-project", stored.get("import.project"));
        assertFalse(MapSource.packed(stored).toString().contains("secret"));
    }

    private Path add(String path, String text) throws IOException {
        Path file = folder.resolve("secret-maps").resolve(path).normalize();
        Files.createDirectories(file.getParent());
        try (InputStream content = Files.newInputStream(Files.writeString(file, text))) {
            hashes.put(path, MapSource.hash(path, content));
        }
        return file;
    }
}
