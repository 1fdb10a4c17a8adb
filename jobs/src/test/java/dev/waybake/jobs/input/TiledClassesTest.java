package dev.waybake.jobs.input;

import static dev.waybake.jobs.input.Fixtures.assertGrid;
import static dev.waybake.jobs.input.Fixtures.assertNoted;
import static dev.waybake.jobs.input.Fixtures.assertRefused;
import static dev.waybake.jobs.input.Fixtures.legend;
import static dev.waybake.jobs.input.Fixtures.option;
import static dev.waybake.jobs.input.Tmx.box;
import static dev.waybake.jobs.input.Tmx.layer;
import static dev.waybake.jobs.input.Tmx.map;
import static dev.waybake.jobs.input.Tmx.objects;
import static dev.waybake.jobs.input.Tmx.properties;
import static dev.waybake.jobs.input.Tmx.tile;
import static dev.waybake.jobs.input.Tmx.tileset;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.waybake.jobs.input.ImportOptions.Setting;
import dev.waybake.jobs.input.maps.MapFiles;
import dev.waybake.map.Link;
import dev.waybake.map.MapSource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Class-typed properties, and the defaults that a project file gives to classes. */
class TiledClassesTest {
    private static final String TREE = type("Tree", "'tile', 'object', 'layer'", "{'name': 'collides', 'value': true}");

    @TempDir
    Path folder;

    @Test
    void membersCountOnlyWhereTheLegendNamesThem() throws IOException {
        String text = """
                {"width": 2, "height": 1, "tilewidth": 8, "tileheight": 8,
                 "tilesets": [{"firstgid": 1, "tiles": [
                  {"id": 0, "properties": [{"name": "shots", "type": "class", "value": {"solid": true, "name": "a"}}]},
                  {"id": 1, "properties": [{"name": "solid", "value": true},
                                           {"name": "shots", "type": "class", "value": {"air": {"solid": false}}}]}]}],
                 "layers": [{"type": "tilelayer", "name": "Ground", "data": [1, 2]}]}
                """;
        ImportedMap read = read("m.tmj", text, ImportOptions.NONE);
        assertGrid(".#", read);
        assertNoted(read, "'shots.solid'");
        assertGrid("##", read("m.tmj", text, legend("shots.solid", "wall")));
    }

    @Test
    void aMemberKeepsTheDefaultOfItsClass() throws IOException {
        project("game", type("Body", "'property'", "{'name': 'heavy', 'value': true}"));
        String tile =
                "<tile id='0'><properties><property name='body' type='class' propertytype='Body'/></properties></tile>";
        assertGrid("#.", read("m.tmx", map(2, 1, tileset(tile), layer("Ground", "1,2")), legend("body.heavy", "wall")));
    }

    @Test
    void defaultsReachTilesObjectsAndLayersFromAProjectInAFolderAbove() throws IOException {
        project("game", TREE, type("Bush", "'map'", "{'name': 'collides', 'value': true}"));
        String tiles = tileset(
                "<tile id='0' type='Tree'/>",
                "<tile id='1' class='Tree'>" + properties("collides=false") + "</tile>",
                "<tile id='2' type='Bush'/>");
        String things = objects(
                "Things",
                box(3, "type='Tree'"),
                "<object gid='1' x='40' y='10'/>",
                "<object gid='1' type='Painting' x='50' y='10'/>");
        String woods = layer("Woods", "0,0,0,0,0,0,9").replace("<layer ", "<layer class='Tree' ");
        ImportedMap read = read(
                "maps/cave/m.tmx",
                map(7, 1, tiles, layer("Ground", "1,2,3,0,0,0,0"), things, woods),
                ImportOptions.NONE);
        assertGrid("#..##.#", read);
        assertTrue(MapSource.of(read.map().info()).orElseThrow().hashes().containsKey("../../game.tiled-project"));
    }

    @Test
    void membersThatWereLeftAtZeroSayNothing() throws IOException {
        project(
                "game",
                type("Grass", "'tile'", "{'name': 'cost', 'type': 'float', 'value': 0}"),
                type("Mud", "'tile'", "{'name': 'cost', 'type': 'float', 'value': 3}"),
                type(
                        "Warp",
                        "'object'",
                        "{'name': 'target', 'type': 'object', 'value': 0}, {'name': 'to_x', 'value': 0}, {'name': 'to_y', 'value': 0}"));
        String tiles = tileset("<tile id='0' type='Grass'/>", "<tile id='1' type='Mud'/>");
        String warps = objects("Things", box(0, "type='Warp'", "to_x=1"), box(1, "type='Warp'"));
        ImportedMap read = read("m.tmx", map(2, 1, tiles, layer("Ground", "1,2"), warps), ImportOptions.NONE);
        assertGrid(".m", read);
        assertEquals(List.of(new Link(0, 0, 1, 0, 1)), read.map().info().links());
    }

    @Test
    void twoProjectsThatDefineAClassNeedAChoice() throws IOException {
        project("new", TREE);
        project("old", TREE.replace("true", "false"));
        String text = map(1, 1, layer("Collision", "0"), objects("Things", box(0, "type='Tree'")));
        assertRefused(
                () -> read("m.tmx", text, ImportOptions.NONE),
                "'new.tiled-project', 'old.tiled-project'",
                "import.project");
        assertGrid("#", read("m.tmx", text, option(Setting.PROJECT, "new.tiled-project")));
        assertGrid(".", read("m.tmx", text, option(Setting.PROJECT, "old.tiled-project")));
    }

    @Test
    void anOlderProjectKeepsItsClassesInAFileOfObjectTypes() throws IOException {
        Files.writeString(folder.resolve("game.tiled-project"), "{\"objectTypesFile\": \"types.xml\"}");
        String text = map(1, 1, layer("Collision", "0"), objects("Things", box(0, "type='Tree'")));
        assertNoted(read("m.tmx", text, ImportOptions.NONE), "types.xml does not exist");
        Files.writeString(
                folder.resolve("types.xml"),
                "<objecttypes><objecttype name='Tree'><property name='solid' type='bool' default='true'/></objecttype></objecttypes>");
        assertGrid("#", read("m.tmx", text, ImportOptions.NONE));
    }

    private static String type(String name, String uses, String members) {
        return "{'name': '%s', 'type': 'class', 'useAs': [%s], 'members': [%s]}".formatted(name, uses, members);
    }

    private void project(String name, String... types) throws IOException {
        String text = "{'propertyTypes': [" + String.join(", ", types) + "]}";
        Files.writeString(folder.resolve(name + ".tiled-project"), text.replace('\'', '"'));
    }

    private ImportedMap read(String name, String text, ImportOptions options) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return MapFiles.read(InputFile.of(Files.writeString(folder.resolve(name), text)), options);
    }
}
