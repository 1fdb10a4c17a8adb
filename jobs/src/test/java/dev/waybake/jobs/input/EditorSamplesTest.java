package dev.waybake.jobs.input;

import static dev.waybake.jobs.input.Fixtures.draw;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.waybake.jobs.input.maps.MapFiles;
import dev.waybake.jobs.input.tree.JsonTree;
import dev.waybake.map.BadInputException;
import dev.waybake.map.GridMap;
import dev.waybake.testing.SharedMaps;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Public maps that the editors themselves saved. */
class EditorSamplesTest {
    private static final List<String> GOOD_REASONS = List.of(
            "nothing says which cells are walls",
            "the walls could be in any of the layers",
            "no layer of tiles or objects",
            "hexagonal and staggered maps are not supported",
            "pick a world or a level");

    @ParameterizedTest
    @CsvSource({
        "mana-world/maps/009-1.tmx, 1398",
        "mana-world/maps/001-1.tmx, 4736",
        "mana-world/maps/099-7.tmx, 5196",
        "mana-world/maps/011-6.tmx, 12097",
        "workadventure/office.tmj, 366",
        "workadventure/conference.tmj, 208"
    })
    void gameMapsNeedNoOptions(String name, int open) {
        assertEquals(open, count('.', outcome(SharedMaps.path("tiled/" + name), null)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "_external", "_gzip", "_zlib", "_zstandard"})
    void oneLayerInEveryEncodingGivesOneGrid(String encoding) {
        String csv = outcome(SharedMaps.path("tiled/rs-tiled/tiled_csv.tmx"), "Tile Layer 1");
        assertEquals(161, count('#', csv));
        assertEquals(csv, outcome(SharedMaps.path("tiled/rs-tiled/tiled_base64" + encoding + ".tmx"), "Tile Layer 1"));
    }

    @Test
    void xmlAndJsonTwinsAgreeOnEveryLayer() throws IOException {
        List<Path> twins = find("tiled/json-twins", "map\\.tmx");
        assertEquals(12, twins.size());
        for (Path xml : twins) {
            Path json = xml.resolveSibling("map.json");
            assertEquals(outcome(xml, null), outcome(json, null), xml.toString());
            assertEquals(layers(xml), layers(json), xml.toString());
            layers(xml).forEach(layer -> assertEquals(outcome(xml, layer.name()), outcome(json, layer.name())));
        }
    }

    @Test
    void everyTiledMapIsReadOrRefusedForAGoodReasonAndEveryLayerCanBePicked() throws IOException {
        List<Path> maps = find("tiled", ".*\\.(tmx|tmj)|(map|title)\\.json");
        assertTrue(maps.size() > 60);
        for (Path map : maps) {
            if (!outcome(map, null).contains("not supported")) {
                layers(map).forEach(layer -> assertFalse(GOOD_REASONS.contains(outcome(map, layer.name()))));
            }
        }
    }

    @Test
    void ldtkWallsAreThePaintedCellsOfEveryLevel() throws IOException {
        List<Path> projects = find("ldtk", "(?!.*(platformer|multiWorlds)).*\\.ldtk");
        assertEquals(9, projects.size());
        for (Path project : projects) {
            outcome(project, null);
            InputFile file = InputFile.of(project);
            for (String level : levelNames(file)) {
                ImportOptions options = ImportOptions.NONE.withLevel(level);
                for (MapLayer layer : MapFiles.layers(file, options)) {
                    if (layer.kind().equals("intgrid")) {
                        String grid = draw(MapFiles.read(file, options.withLayer(layer.name()))
                                .map());
                        assertEquals(layer.cells(), grid.replaceAll("[ .]", "").length(), project + " " + level);
                    }
                }
            }
        }
    }

    @Test
    void laddersOutsideTheGroupOfWallsAreGround() {
        String grid = outcome(SharedMaps.path("ldtk/Typical_2D_platformer_example.ldtk"), null);
        assertTrue(grid.contains("l") && grid.contains("D") && grid.contains("S") && !grid.contains("L"));
    }

    @ParameterizedTest
    @CsvSource({"Horizontal, 92, 16", "Vertical, 16, 54", "Free2D, 80, 64"})
    void eachWorldOfSeveralHasItsLayout(String world, int width, int height) {
        InputFile file = InputFile.of(SharedMaps.path("ldtk/multiWorldsTest.ldtk"));
        GridMap map = MapFiles.read(file, ImportOptions.NONE.withLevel(world)).map();
        assertEquals(List.of(width, height), List.of(map.width(), map.height()));
    }

    /** The grid, or the reason for refusing the map, which must be a good one. */
    private static String outcome(Path map, String layer) {
        try {
            return draw(MapFiles.read(InputFile.of(map), ImportOptions.NONE.withLayer(layer))
                    .map());
        } catch (BadInputException e) {
            return GOOD_REASONS.stream()
                    .filter(e.getMessage()::contains)
                    .findFirst()
                    .orElseThrow(() -> e);
        }
    }

    private static List<MapLayer> layers(Path map) {
        return MapFiles.layers(InputFile.of(map), ImportOptions.NONE);
    }

    private static List<String> levelNames(InputFile project) {
        return JsonTree.read(project).get("levels").children().stream()
                .map(level -> level.get("identifier").text())
                .toList();
    }

    private static long count(char symbol, String grid) {
        return grid.chars().filter(c -> c == symbol).count();
    }

    private static List<Path> find(String folder, String name) throws IOException {
        try (Stream<Path> all = Files.walk(SharedMaps.path(folder))) {
            return all.filter(file -> file.getFileName().toString().matches(name))
                    .toList();
        }
    }
}
