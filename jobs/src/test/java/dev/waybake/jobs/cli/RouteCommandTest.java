package dev.waybake.jobs.cli;

import static dev.waybake.jobs.cli.Run.waybake;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.grack.nanojson.JsonObject;
import com.grack.nanojson.JsonParserException;
import dev.waybake.jobs.picture.Palette;
import dev.waybake.map.GridMap;
import dev.waybake.map.Link;
import dev.waybake.map.Profile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code waybake route}. */
final class RouteCommandTest {
    @TempDir
    Path folder;

    @Test
    void printsTheCostAndTheWaypoints() {
        Path tables = Baked.of(folder, Baked.ROOMS);

        route(tables, "--from 0,0 --to 3,1").exits(0, "found: cost 3.41421", "waypoints: 0,0", "3,1");
        assertEquals(
                "{\"status\":\"found\",\"cost\":2.000000,\"cells\":[[3,2],[4,2],[5,2]],\"waypoints\":[[3,2],[5,2]]}\n",
                route(tables, "--from 3,2 --to 5,2 --json").exits(0).out());
    }

    @Test
    void readsAPackAndLoadsOnDemand() {
        Path pack = folder.resolve("rooms.waybake");
        waybake("pack", Baked.of(folder, Baked.ROOMS), "--out", pack).exits(0);

        route(pack, "--from 0,2 --to 8,2").exits(0, "cost 8.000000");
        route(pack, "--from 0,2 --to 8,2 --memory 8m").exits(0, "cost 8.000000");
    }

    @Test
    void saysWhyThereIsNoRoute() throws JsonParserException {
        Path tables = Baked.of(
                folder, Baked.ROOMS, Profile.DEFAULT, Profile.named("ogre").withSize(2));

        route(tables, "--from 11,0 --to 0,0")
                .exits(1, "unreachable: The start is on island 2 (4 cells) and the goal on island 1 (36 cells)");
        route(tables, "--from 0,0 --to 6,0 --profile ogre").exits(1, "Only a smaller body fits: size 1 gets through");
        route(tables, "--from 3,0 --to 0,0 --profile ogre").exits(1, "start-blocked", "size 2 has no room");
        route(tables, "--from 0,0 --to 4,0").exits(1, "goal-blocked: The goal 4,0 is a wall.");
        route(tables, "--from -1,0 --to 0,0").exits(1, "outside: The start -1,0", "0,0 to 11,3");
        JsonObject answer =
                route(tables, "--from 0,0 --to 11,0 --json").exits(1).json();
        assertEquals("unreachable", answer.getString("status"));
        assertFalse(answer.has("cells"));
    }

    @Test
    void takesNegativeCoordinatesAndKnowsOneWayLinks() {
        GridMap map = GridMap.drawn("..#..").toBuilder()
                .origin(-5, -1)
                .link(new Link(-4, -1, -2, -1, 0.5))
                .build();
        Path tables = Baked.of(folder, map);

        route(tables, "--from -5,-1 --to -1,-1").exits(0, "cost 2.500000", "-4,-1 link -2,-1");
        route(tables, "--from -1,-1 --to -5,-1").exits(1, "Both ends are on island 1", "one-way");
    }

    @Test
    void theOnlyProfileNeedsNoNameAndAWrongNameListsTheRightOnes() {
        route(Baked.of(folder, Baked.ROOMS, Profile.named("rat")), "--from 0,0 --to 1,0")
                .exits(0);
        Path tables = Baked.of(folder, Baked.ROOMS, Profile.named("rat"), Profile.named("ogre"));

        route(tables, "--from 0,0 --to 1,0").isRefused("--profile", "rat, ogre");
        route(tables, "--from 0,0 --to 1,0 --profile troll").isRefused("'troll'", "rat, ogre");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --from 0;0 --to 1,1                  | is not two whole numbers
            --from 0,0                           | Missing --to
            --from 0,0 --to 1,1 --to 2,2         | Only --flee
            --from 0,0 --to 1,1 --weave --flee 3 | only one of
            --from 0,0 --to 1,1 --flank          | need --facing
            --from 0,0 --to 1,1 --wander 3       | leave out --to
            --from 0,0 --to 1,1 --side left      | needs --flank
            --from 0,0 --to 1,1 --facing 0,0     | facing
            --from 0,0 --to 1,1 --flee -2        | budget
            """)
    void refusesOptionsThatDoNotFit(String options, String message) {
        route(Baked.of(folder, Baked.ROOMS), options).isRefused(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --to 3,7                                              | route 17 7 3 7
            --to 3,7 --weave                                      | weave 17 7 3 7
            --to 8,7 --flank --facing 1,0 --radius 4 --side right | flank 17 7 8 7 1 0 4 right
            --to 18,7 --to 17,9 --flee 9                          | flee 17 7 9 18 7 17 9
            --wander 20 --seed 5                                  | wander 17 7 20 5
            """)
    void drawsEachBehaviourThatQueryAnswers(String options, String request) throws IOException, JsonParserException {
        Path tables = Baked.of(folder, Baked.openGround(20, 15));
        Path file = folder.resolve("new/route.png");

        Run run = route(tables, "--from 17,7 --json " + options, "--png", file).exits(0);

        assertEquals(
                Run.withInput(request, "query", tables).json().getArray("cells"),
                run.json().getArray("cells"));
        assertTrue(Png.read(file).shows(Palette.RED));
    }

    @Test
    void aStraightRouteSpreadsItsDiagonals() {
        Path tables = Baked.of(folder, Baked.openGround(7, 3));

        route(tables, "--from 0,0 --to 6,2 --straight --json").exits(0, "[[0,0],[1,0],[2,1],[3,1],[4,1],[5,2],[6,2]]");
    }

    @Test
    void shadesTheWatchedCells() throws IOException {
        Path file = folder.resolve("watched.png");
        Path tables = Baked.of(folder, Baked.openGround(20, 5));

        route(tables, "--from 10,0 --to 10,2 --facing 1,0 --radius 4", "--png", file)
                .exits(0);

        Png png = Png.read(file);
        int cell = png.image().getWidth() / 20;
        int middle = 2 * cell + cell / 2;
        assertEquals(png.at(7 * cell + 5, middle), png.at(17 * cell + 5, middle), "behind, and out of range");
        assertNotEquals(png.at(7 * cell + 5, middle), png.at(13 * cell + 5, middle));
    }

    @Test
    void drawsTheEndsWhenThereIsNoRoute() throws IOException {
        Path file = folder.resolve("none.png");

        route(Baked.of(folder, Baked.ROOMS), "--from 0,0 --to 11,0", "--png", file)
                .exits(1);

        Png png = Png.read(file);
        assertTrue(png.shows(Palette.GREEN) && png.shows(Palette.BLUE));
        assertFalse(png.shows(Palette.RED));
    }

    private static Run route(Path tables, String options, Object... more) {
        return waybake(Stream.of(new Object[] {"route", tables}, options.split(" "), more)
                .flatMap(Arrays::stream)
                .toArray());
    }
}
