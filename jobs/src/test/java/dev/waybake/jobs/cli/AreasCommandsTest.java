package dev.waybake.jobs.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.waybake.jobs.picture.Palette;
import java.awt.Color;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Commands take and give the cells of a joined world by area. */
final class AreasCommandsTest {
    private static Path tables;

    @BeforeAll
    static void bake(@TempDir Path folder) {
        tables = Baked.of(folder, Baked.joined());
    }

    @Test
    void requestsTakeAndAnswersGiveCellsByArea() {
        Run.converse("""
                route 001-1:3 0 old TOWN:1 0   -> {"status":"found","cost":2.000000,"cells":[[3,0,"001-1"],[0,0,"Old Town"],[1,0,"Old Town"]]}
                route Old Town:2 2 2 b.1:-1 5  -> {"status":"found","cost":3.000000,"cells":[[2,2,"Old Town"],[3,2,"Old Town"],[-2,5,"2 b.1"],[-1,5,"2 b.1"]],"links":[2],"tags":["stairs"]}
                distance 2 b.1:-2 5 0 5        -> {"status":"found","cost":2.000000}
                next 3 0 Old Town:1 0          -> {"status":"found","cost":2.000000,"cell":[0,0,"Old Town"],"leg":"walk"}
                nearest 001-1:0 0 2 b.1:0 5 001-1:1 0 -> {"status":"found","cost":1.000000,"cells":[[0,0,"001-1"],[1,0,"001-1"]]}
                distances 1 2 b.1:-2 5 2 b.1:0 5 001-1:0 0 -> {"status":"found","costs":[2.000000,null]}
                watched 2 b.1:-2 5 1 0 1 fov=10 -> {"status":"found","cells":[[-1,5,"2 b.1"]]}
                locate 2 b.1:-2 5              -> {"status":"found","cell":[-2,5,"2 b.1"],"world":[20,10]}
                unit 2 b.1:-2 5                -> {"status":"ok","unit":0}
                send 0 2 b.1:0 5               -> {"status":"ok"}
                step                           -> {"status":"ok","units":[[-1,5,"2 b.1"]]}
                follower ann Old Town:0 0      -> {"status":"ok"}
                follow ann Old Town:3 0 1      -> {"status":"ok"}
                update ann 0.25                -> {"status":"ok","progress":"moving","cell":[0,0,"Old Town"],"at":[0.750000,0.500000],"heading":[1.000000,0.000000]}
                batch block Old Town:0 0 height=3; fence 001-1:0 0 east -> {"status":"ok"}
                reachable 001-1:3 0 Old Town:1 0 -> {"status":"unreachable"}
                """, "query", tables);
    }

    @Test
    void aCellOutsideItsAreaIsNeverANeighbours() {
        Run.converse("""
                route 001-1:0 0 001-1:4 0 -> {"status":"outside"}
                cell Old Town:-1 0        -> {"status":"outside"}
                range 001-1:5 1 2         -> {"status":"outside"}
                """, "query", tables);
        Run.waybake("route", tables, "--from", "001-1:0,0", "--to", "001-1:4,0")
                .exits(1, "outside: The goal 001-1:4,0 is outside its area, which runs from 0,0 to 3,2.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            block 001-1:4 0             | Cell 001-1:4,0 is outside its area, which runs from 0,0 to 3,2
            block 001-1:3 0 width=2     | at 001-1:3,0 leaves its area
            paste 001-1:3 0 2 1 wall 2  | at 001-1:3,0 leaves its area
            unit Old Town:1 1           | Old Town:1,1 would be on a wall
            route Old Twon:0 0 1 1      | Unknown area 'Old Twon'; the world has: Old Town,
            route 001-1:0 0 Old Town:1  | There are 3 values
            cell Old Town:              | There are 1 values
            """)
    void refusalsNameCellsByAreaAndChangeNothing(String request, String message) {
        Run run = Run.withInput(request + "\ndistance 001-1:3 0 Old Town:0 0", "query", tables)
                .exits(0, "\"cost\":1.000000");
        assertTrue(run.out().contains(message), run::toString);
    }

    @Test
    void distancesTakesTheAreaColumn(@TempDir Path folder) throws IOException {
        Path from =
                Files.writeString(folder.resolve("from.csv"), "id,area,x,y\na,001-1,3,0\nb,001-1,4,0\nc,2 B.1,-2,5\n");
        Path to = Files.writeString(folder.resolve("to.csv"), "id,x,y,area\ntown,1,0,old town\nend,0,5,2 b.1\n");
        Path out = folder.resolve("out.csv");
        Object[] command = {"distances", tables, "--from", from, "--to", to, "--nearest", "--out", out, "--no-spark"};

        Run run = Run.waybake(command).exits(0);

        assertEquals("from,to,cost\na,town,2.0\nc,end,2.0\n", Files.readString(out));
        assertTrue(run.err().contains("1 start off the map: 'b'"), run::toString);
        Files.writeString(to, "id,x,y,area\ntown,1,0,old town\nend,0,5,cave\n");
        Run.waybake(command).isRefused("to.csv, line 3", "Unknown area 'cave'", "Old Town");
    }

    @Test
    void inspectListsAreasAndTagsButNotTheVoid() {
        Run run = Run.waybake("inspect", tables, "--json")
                .exits(
                        0,
                        "\"tags\":[{\"name\":\"stairs\",\"links\":1}]",
                        "{\"name\":\"2 b.1\",\"width\":3,\"height\":1,\"origin_x\":-2,\"origin_y\":5,\"world_x\":20,\"world_y\":10}");
        assertFalse(run.out().contains("void"));
    }

    @Test
    void aRouteIsDrawnInAPanelForEachPlaceWithItsLinksNumbered(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("route.png");

        Run.waybake("route", tables, "--from", "001-1:0,0", "--to", "2 b.1:0,5", "--png", file)
                .exits(0);

        Png png = Png.read(file);
        assertTrue(png.image().getWidth() < 15 * 40, "the void between the areas is left out");
        for (Color colour : List.of(Palette.RED, Palette.PURPLE, Palette.TEAL, Palette.AREA)) {
            assertTrue(png.shows(colour), colour::toString);
        }
    }

    @Test
    void aFolderOfMapsIsInspectedAndVerifiedAsOneWorld(@TempDir Path folder) {
        Path manor = Path.of("..", "data", "manor");
        Run.waybake("inspect", manor, "--join").exits(0, "attic", "1       145    garden  0  0");
        Run.waybake("bake", manor, "--join", "--out", folder, "--no-spark").exits(0);

        Run.waybake("verify", folder, "--map", manor, "--random", 50)
                .exits(0, "with the maps joined to it, fits the tables", "50 of 50 right");
    }

    @Test
    void routePrintsByArea() {
        Run.waybake("route", tables, "--from", "old town:2,2", "--to", "2 b.1:0,5")
                .exits(0, "waypoints: Old Town:2,2 Old Town:3,2 link(stairs) 2 b.1:-2,5 2 b.1:0,5");
        Run.waybake("route", tables, "--from", "Old Town:0,0", "--to", "1,1")
                .exits(1, "The goal Old Town:1,1 is a wall");
        Run.waybake("route", tables, "--from", "cave:0,0", "--to", "1,1").isRefused("Unknown area 'cave'", "001-1");
    }
}
