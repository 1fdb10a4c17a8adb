package dev.waybake.jobs.input;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.waybake.RouteTables;
import dev.waybake.jobs.input.maps.MapFiles;
import dev.waybake.map.BakeOptions;
import dev.waybake.map.GridMap;
import dev.waybake.map.MapInfo;
import dev.waybake.map.MapSource;
import dev.waybake.map.WorldGrid;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tables remember what they were read from, and how. */
class MapSourceTest {
    private static final String TEXT =
            Tmx.map(2, 1, "<tileset firstgid='1' source='set.tsx'/>", Tmx.layer("Art", "1,1"), Tmx.layer("B", "0,1"));

    @TempDir
    Path folder;

    @Test
    void storedTablesTellWhichFilesHaveChanged() throws IOException {
        Path file = Files.writeString(folder.resolve("m.tmx"), TEXT);
        Path tileset = Files.writeString(folder.resolve("set.tsx"), Tmx.tileset());
        ImportOptions options =
                new ImportOptions(Map.of(), Map.of("1", "water"), Map.of("water", 2.5), Map.of()).withLayer("B");
        GridMap map = MapFiles.read(InputFile.of(file), options).map();
        RouteTables.bakeInto(folder.resolve("tables"), map, BakeOptions.DEFAULT);

        MapInfo stored = RouteTables.load(folder.resolve("tables")).map().info();
        assertEquals(options, ImportOptions.of(stored));
        assertEquals(10, WorldGrid.yDown(stored).tileWidth());
        MapSource source = MapSource.of(stored).orElseThrow();
        assertEquals("../m.tmx", source.file());
        Files.writeString(file, TEXT.replace("\n", "\r\n"));
        assertEquals(List.of(), source.changedFiles(file));
        Files.writeString(tileset, Tmx.tileset(Tmx.tile(1, "cost=2")));
        assertEquals(List.of("set.tsx"), source.changedFiles(file));
        Files.delete(file);
        assertEquals(List.of("m.tmx", "set.tsx"), source.changedFiles(file));
    }

    @Test
    void aMapBuiltInCodeHasNoSource() {
        assertEquals(Optional.empty(), MapSource.of(GridMap.drawn(".").info()));
    }
}
