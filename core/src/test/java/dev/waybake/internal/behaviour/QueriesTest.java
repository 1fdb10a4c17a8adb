package dev.waybake.internal.behaviour;

import static dev.waybake.testing.Reference.NONE;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.waybake.Cells;
import dev.waybake.Queries;
import dev.waybake.Route;
import dev.waybake.Status;
import dev.waybake.World;
import dev.waybake.map.Area;
import dev.waybake.map.BadInputException;
import dev.waybake.map.BakeOptions;
import dev.waybake.map.Grid;
import dev.waybake.map.GridMap;
import dev.waybake.map.Link;
import dev.waybake.map.Profile;
import dev.waybake.map.Terrain;
import dev.waybake.testing.Field;
import dev.waybake.testing.RouteChecks;
import dev.waybake.testing.Spot;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The nearest place to stand, the closest reachable cell, and queries with many ends. */
final class QueriesTest {
    private static final String VAULT = """
            ...###.
            ...#.#.
            ...###.
            .......
            """;

    private final Route route = new Route();
    private final Cells cells = new Cells();

    @Test
    void aLargeBodyStandsFartherOff() {
        Scene.drawn(VAULT).queries().nearestStandable(5, 0, cells);
        assertEquals(List.of(new Spot(6, 0)), Scene.spots(cells));
        Scene.drawn(VAULT, Profile.DEFAULT.withSize(2)).queries().nearestStandable(5, 0, cells);
        assertEquals(List.of(new Spot(1, 0)), Scene.spots(cells));
    }

    @Test
    void stopsAtTheNearSideOfASealedRoom() {
        Scene scene = Scene.drawn(VAULT);
        assertEquals(Status.FOUND, scene.queries().routeToClosest(0, 0, 4, 1, route));
        assertEquals(new Spot(2, 1), scene.walk(route, new Spot(0, 0), "from the west"));
        assertEquals(Status.FOUND, scene.queries().routeToClosest(6, 0, 4, 1, route));
        assertEquals(new Spot(6, 1), scene.walk(route, new Spot(6, 0), "from the east"));
    }

    @Test
    void keepsToTheAreaOfTheCellThoughAnotherLiesNearer() {
        GridMap map = GridMap.drawn("..###.#.").toBuilder()
                .area(new Area("hall", 0, 0, 5, 1, 0, 0))
                .area(new Area("attic", 5, 0, 3, 1, 0, 0))
                .link(new Link(5, 0, 0, 0, 1))
                .build();
        Queries queries = new Queries(World.of(map).navigator());
        queries.nearestStandable(4, 0, cells);
        assertEquals(List.of(new Spot(1, 0)), Scene.spots(cells));
        queries.routeToClosest(5, 0, 4, 0, route);
        assertEquals(List.of(new Spot(5, 0), new Spot(0, 0), new Spot(1, 0)), RouteChecks.cells(route));
        queries.routeToClosest(0, 0, 7, 0, route);
        assertEquals(1, route.cellCount());
    }

    @Test
    void findsTheNearestPlaceFarAcrossAWallOnAnyGridAndAfterEdits() {
        SplittableRandom random = new SplittableRandom(0);
        for (Grid grid : Grid.values()) {
            Scene scene = Scene.of(
                    GridMap.builder(200, 140)
                            .fill(0, 0, 200, 140, Terrain.WALL)
                            .set(70, 70, Terrain.GROUND)
                            .grid(grid)
                            .build(),
                    BakeOptions.DEFAULT);
            for (int i = 0; i < 100; i++) {
                Spot spot = scene.anywhere(random);
                scene.queries().nearestStandable(spot.x(), spot.y(), cells);
                Spot nearest = Collections.min(
                        scene.map().standable(), Comparator.comparingInt(cell -> scene.apart(cell, spot)));
                assertEquals(List.of(nearest), Scene.spots(cells), grid + ", " + spot);
                if (i % 10 == 9) {
                    scene.cost(i % 30 == 29 ? nearest : spot, i % 30 == 29 ? NONE : 1);
                }
            }
        }
    }

    @Test
    void passesOverGoalsThatAreSealedOrWalls() {
        Scene scene = Scene.drawn(VAULT);
        scene.queries()
                .routeToNearest(2, 1, new Cells().add(3, 1).add(4, 1).add(9, 9).add(6, 3), route);
        assertEquals(new Spot(6, 3), scene.walk(route, new Spot(2, 1), "nearest"));
    }

    @Test
    void givesARowOfDistancesForEachStart() {
        Scene scene = Scene.drawn(VAULT);
        Cells starts = new Cells().add(0, 0).add(2, 0);
        Cells goals = new Cells().add(1, 0).add(4, 1).add(0, 0);
        double[] table = new double[6];
        scene.queries().distances(starts, goals, table);
        assertArrayEquals(new double[] {1, NONE, 0, 1, NONE, 2}, table);
        assertThrows(BadInputException.class, () -> scene.queries().distances(starts, goals, new double[5]));
    }

    @Test
    void nearestStandableAgreesWithTheDefinition() {
        Scene.forEachRandom(6, (scene, random, what) -> {
            Spot spot = scene.anywhere(random);
            List<Spot> expected = scene.map().standable().stream()
                    .sorted(Comparator.comparingInt(cell -> scene.apart(cell, spot)))
                    .limit(1)
                    .toList();
            Status status = scene.queries().nearestStandable(spot.x(), spot.y(), cells);
            assertEquals(expected.isEmpty() ? Status.UNREACHABLE : Status.FOUND, status, what);
            assertEquals(expected, Scene.spots(cells), what + ", " + spot);
        });
    }

    @Test
    void closestReachableAgreesWithTheDefinition() {
        Scene.forEachRandom(8, (scene, random, seed) -> {
            Spot from = scene.end(random);
            Spot goal = scene.anywhere(random);
            String what = seed + ", " + from + " to " + goal;
            Status status = scene.queries().routeToClosest(from.x(), from.y(), goal.x(), goal.y(), route);
            assertEquals(scene.map().status(from.x(), from.y(), from.x(), from.y()), status, what);
            Field field = scene.map().from(from.x(), from.y());
            scene.map().standable().stream()
                    .filter(cell -> field.at(cell) < NONE)
                    .min(Comparator.<Spot>comparingInt(cell -> scene.apart(cell, goal))
                            .thenComparingDouble(field::at))
                    .ifPresent(best -> {
                        assertEquals(scene.apart(best, goal), scene.apart(scene.walk(route, from, what), goal), what);
                        RouteChecks.assertCost(field.at(best), route.cost(), what);
                    });
        });
    }

    @Test
    void manyEndsAgreeWithTheDefinition() {
        Scene.forEachRandom(3, (scene, random, seed) -> {
            List<Spot> starts = some(scene, random);
            List<Spot> goals = some(scene, random);
            String what = seed + ", " + starts + " to " + goals;
            double[] table = new double[starts.size() * goals.size()];
            scene.queries().distances(Scene.cells(starts), Scene.cells(goals), table);
            int at = 0;
            for (Spot from : starts) {
                Field field = scene.map().from(from.x(), from.y());
                for (Spot goal : goals) {
                    RouteChecks.assertCost(field.at(goal), table[at++], what);
                }
                double nearest = goals.stream().mapToDouble(field::at).min().orElseThrow();
                Status status = scene.queries().routeToNearest(from.x(), from.y(), Scene.cells(goals), route);
                boolean onMap =
                        goals.stream().anyMatch(goal -> scene.map().info().contains(goal.x(), goal.y()));
                assertEquals(onMap ? scene.status(from, goals, nearest) : Status.OUTSIDE, status, what);
                scene.assertEndsAmong(goals, nearest, route, from, what);
            }
        });
    }

    private static List<Spot> some(Scene scene, SplittableRandom random) {
        return Stream.generate(() -> scene.end(random))
                .limit(random.nextInt(1, 6))
                .toList();
    }
}
