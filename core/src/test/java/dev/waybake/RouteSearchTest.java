package dev.waybake;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.waybake.map.BadInputException;
import dev.waybake.map.BakeOptions;
import dev.waybake.map.GridMap;
import dev.waybake.map.Moves;
import dev.waybake.map.Profile;
import dev.waybake.map.Terrain;
import dev.waybake.testing.Allocations;
import dev.waybake.testing.RandomMaps;
import dev.waybake.testing.RouteChecks;
import dev.waybake.testing.Spot;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Searches that take a budget, which also shows how much work a search does. */
final class RouteSearchTest {
    private final Route route = new Route();

    @Test
    void aSealedGoalOrStartCostsTheSameWorkOnAnyMap() {
        for (Profile profile : new Profile[] {Profile.DEFAULT, Profile.DEFAULT.withMoves(Moves.FOUR)}) {
            for (int side : new int[] {80, 240}) {
                World world = pillars(side, profile);
                world.block(60, 60, 7, 7);
                world.open(61, 61, 5, 5);
                RouteSearch search = new RouteSearch(world.navigator());
                search.begin(0, 0, 63, 63);
                assertEquals(Status.UNREACHABLE, search.resume(1500, route), side + " cells a side");
                search.begin(63, 63, 0, 0);
                assertEquals(Status.UNREACHABLE, search.resume(100, route), side + " cells a side");
            }
        }
    }

    @Test
    void aSearchOutlastsOtherQueriesAndRespectsEditsMadeMeanwhile() {
        World world = pillars(60, Profile.DEFAULT);
        world.block(30, 0, 1, 50);
        Navigator nav = world.navigator();
        RouteSearch search = new RouteSearch(nav);
        search.begin(0, 0, 59, 0);
        assertEquals(Status.SEARCHING, search.resume(5, route));
        assertEquals(0, route.waypointCount());
        world.open(30, 0);
        while (search.resume(5, route) == Status.SEARCHING) {
            nav.distance(0, 9, 59, 9);
        }
        assertEquals(59, route.cost());
        assertThrows(IllegalStateException.class, () -> search.resume(5, route));
        assertThrows(BadInputException.class, () -> search.resume(0, route));
    }

    @Test
    void aSearchEndsEvenIfEveryFrameBringsAnEdit() {
        World world = pillars(60, Profile.DEFAULT);
        world.block(30, 0, 1, 50);
        Navigator nav = world.navigator();
        RouteSearch search = new RouteSearch(nav);
        search.begin(0, 0, 59, 0);
        for (int frame = 0; search.resume(20, route) == Status.SEARCHING; frame++) {
            assertTrue(frame < 1000);
            world.cost(0, 59, 2 + frame);
        }
        assertEquals(nav.distance(0, 0, 59, 0), route.cost());
    }

    @Test
    void aBudgetHoldsOnUneditedTablesAndWithNone() {
        SplittableRandom random = new SplittableRandom(1);
        GridMap map =
                RandomMaps.withTerrain(
                                random,
                                GridMap.builder(90, 90)
                                        .fill(0, 0, 90, 90, Terrain.GROUND)
                                        .build())
                        .toBuilder()
                        .fill(0, 0, 90, 1, Terrain.GROUND)
                        .fill(89, 0, 1, 90, Terrain.GROUND)
                        .build();
        World prepared = World.of(map);
        prepared.prepare();
        for (World world : List.of(new World(RouteTables.bake(map)), World.of(map), prepared)) {
            assertTrue(instalments(world.navigator(), 89, 89) > 4);
        }
    }

    @Test
    void tablesThatAreReadOnDemandAreReadOnAnotherThread(@TempDir Path folder) {
        World baked = pillars(100, Profile.DEFAULT);
        RouteTables.bakeInto(folder, baked.map(), BakeOptions.DEFAULT.withRegion(16));
        Navigator nav = RouteTables.open(folder, 1 << 20).navigator();
        RouteSearch search = new RouteSearch(nav);
        search.begin(0, 0, 3, 3);
        search.resume(1, route);
        search.begin(1, 0, 99, 97);
        long most = 0;
        for (Status status = Status.SEARCHING; status == Status.SEARCHING; ) {
            long before = Allocations.soFar();
            status = search.resume(1, route);
            most = Math.max(most, Allocations.soFar() - before);
        }
        // Reading one file takes two buffers of 32 kB.
        assertTrue(most < 30_000, most + " bytes");
        assertEquals(baked.navigator().distance(1, 0, 99, 97), route.cost());
        nav.world().block(50, 0, 1, 95);
        instalments(nav, 99, 0);
    }

    /** Searches from 0,0 with a budget of 20, checks that it gives the same cells as a query, and counts the calls. */
    private int instalments(Navigator nav, int goalX, int goalY) {
        RouteSearch search = new RouteSearch(nav);
        search.begin(0, 0, goalX, goalY);
        int calls = 1;
        while (search.resume(20, route) == Status.SEARCHING) {
            calls++;
        }
        List<Spot> cells = RouteChecks.cells(route);
        assertEquals(Status.FOUND, nav.route(0, 0, goalX, goalY, route));
        assertEquals(RouteChecks.cells(route), cells);
        return calls;
    }

    private static World pillars(int side, Profile profile) {
        GridMap.Builder map = GridMap.builder(side, side).fill(0, 0, side, side, Terrain.GROUND);
        for (int y = 2; y < side; y += 6) {
            for (int x = 2; x < side; x += 6) {
                map.set(x, y, Terrain.WALL);
            }
        }
        return new World(RouteTables.bake(map.build(), profile));
    }
}
