package dev.waybake;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.waybake.map.BadInputException;
import dev.waybake.map.GridMap;
import dev.waybake.map.Profile;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A profile can pay more beside walls, and so keeps to the middle of a hall. */
class BesideWallsTest {
    private static final GridMap HALL = GridMap.drawn("""
            ############
            ............
            ............
            ............
            ############
            """);
    private static final Profile WARY = Profile.DEFAULT.withBesideWalls(2);

    @Test
    void aRouteLeavesTheWallWithTablesOrWithout() {
        for (World world : List.of(new World(RouteTables.bake(HALL, WARY)), World.of(HALL, WARY))) {
            Route route = new Route();
            world.navigator().route(1, 1, 10, 1, route);

            assertEquals(2 * 2 * Math.sqrt(2) + 7, route.cost(), 1e-4);
            assertEquals(2, route.cellY(route.cellCount() / 2));
        }
    }

    @Test
    void anEditChangesWhatItsNeighboursCostAcrossChunks() {
        World world = World.of(HALL, WARY);
        Navigator nav = world.navigator();
        assertEquals(1, nav.distance(7, 2, 8, 2));

        world.block(6, 1);
        assertEquals(2, nav.distance(7, 2, 8, 2));
        world.block(7, 3);
        assertEquals(3, nav.distance(7, 2, 8, 2));
    }

    @Test
    void aNegativeCostIsRefused() {
        String message = assertThrows(BadInputException.class, () -> WARY.withBesideWalls(-1))
                .getMessage();
        assertTrue(message.contains("beside walls has cost -1.0"), message);
    }
}
