package dev.waybake;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.waybake.map.Area;
import dev.waybake.map.GridMap;
import dev.waybake.map.MapJoiner;
import dev.waybake.map.Warp;
import java.util.Objects;
import org.junit.jupiter.api.Test;

/** However long a range is, it covers no unrelated area that happens to be packed near its target. */
final class RangeAmongAreasTest {
    private static final GridMap ROOM = GridMap.drawn("..... ..... ..... ..... .....");
    private static final double RANGE = 100;

    private final Route route = new Route();

    @Test
    void anAreaWithNoWayToTheTargetIsOutOfRange() {
        GridMap map = new MapJoiner().add("inn", ROOM).add("cave", ROOM).build();
        Area inn = area(map, "inn");
        Area cave = area(map, "cave");
        Navigator nav = World.of(map).navigator();
        assertEquals(
                Status.UNREACHABLE,
                new Queries(nav).routeWithin(inn.left(), inn.top(), cave.left(), cave.top(), RANGE, route));
        assertEquals(
                Status.UNREACHABLE,
                new Behaviours(nav).chase(cave.left(), cave.top(), inn.left(), inn.top(), RANGE, route));
        assertEquals(
                Status.UNREACHABLE,
                new Crowd(nav).target(cave.left(), cave.top(), RANGE).nextStep(inn.left(), inn.top(), new NextStep()));
    }

    @Test
    void aChaserTakesTheWarpIntoTheTargetsArea() {
        GridMap map = new MapJoiner()
                .add("inn", ROOM)
                .add("cave", ROOM)
                .warp(new Warp("inn", 4, 0, "cave", 4, 4))
                .build();
        Area inn = area(map, "inn");
        Area cave = area(map, "cave");
        for (World world : new World[] {World.of(map), new World(RouteTables.bake(map))}) {
            assertEquals(
                    Status.FOUND,
                    new Behaviours(world.navigator())
                            .chase(inn.left(), inn.top(), cave.left(), cave.top(), RANGE, route));
            int last = route.cellCount() - 1;
            assertTrue(cave.contains(route.cellX(last), route.cellY(last)));
        }
    }

    private static Area area(GridMap map, String name) {
        return Objects.requireNonNull(map.info().area(name));
    }
}
