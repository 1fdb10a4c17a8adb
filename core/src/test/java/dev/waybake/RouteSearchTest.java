package dev.waybake;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.waybake.map.BadInputException;
import dev.waybake.map.GridMap;
import dev.waybake.map.Moves;
import dev.waybake.map.Profile;
import dev.waybake.map.Terrain;
import org.junit.jupiter.api.Test;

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
