package dev.waybake;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.waybake.map.BadInputException;
import dev.waybake.map.CellSide;
import dev.waybake.map.Fence;
import dev.waybake.map.GridMap;
import dev.waybake.map.Link;
import dev.waybake.map.MapInfo;
import dev.waybake.map.Profile;
import dev.waybake.map.Terrain;
import dev.waybake.testing.Allocations;
import dev.waybake.testing.Field;
import dev.waybake.testing.RandomEdit;
import dev.waybake.testing.Reference;
import dev.waybake.testing.RouteChecks;
import dev.waybake.testing.Spot;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Memory follows a world's open cells, however far apart they lie. */
final class SparseWorldsTest {
    private static final int SIDE = MapInfo.MAX_SIDE;
    private static final int ISLAND = 90;
    private static final int FAR = SIDE - ISLAND;

    @Test
    void twoIslandsInTheLargestMapRouteInLittleMemory() {
        long before = Allocations.soFar();
        World world = World.of(
                islands(Terrain.WALL), Profile.DEFAULT, Profile.named("ogre").withSize(2));
        world.prepare();
        world.block(FAR + 40, FAR, 1, ISLAND - 2);
        for (String profile : List.of("default", "ogre")) {
            Route route = new Route();
            assertEquals(Status.FOUND, world.navigator(profile).route(0, 0, SIDE - 2, FAR, route));
            assertEquals(Status.UNREACHABLE, world.navigator(profile).reachability(FAR, FAR, 0, 0));
        }
        world.restore(world.save());
        assertTrue(Allocations.soFar() - before < SIDE * (long) SIDE / 4, "a quarter of a byte for each cell");
    }

    @Test
    void groundThatIsDugFromSolidRockGetsSectorsOfItsOwn() {
        GridMap rock = GridMap.builder(400, 300)
                .fill(0, 0, 20, 20, new Terrain("mud", 2))
                .set(0, 0, Terrain.GROUND)
                .build();
        World world = World.of(rock);
        Reference reference = new Reference(rock, Profile.DEFAULT);
        SplittableRandom random = new SplittableRandom(5);
        Navigator nav = world.navigator();
        world.prepare();
        for (int turn = 1; turn <= 12; turn++) {
            int reach = turn < 12 ? 20 + 12 * turn : 299;
            List<RandomEdit> digs = List.of(
                    new RandomEdit(RandomEdit.Kind.COST, new Spot(10, reach - 9), new Spot(reach, reach), 1 + turn % 3),
                    new RandomEdit(
                            RandomEdit.Kind.OPEN,
                            new Spot(turn, 10),
                            new Spot(turn < 12 ? turn + 1 : 399, reach - 9),
                            1));
            digs.forEach(dig -> dig.applyTo(world));
            digs.forEach(dig -> dig.applyTo(reference));
            if (turn % 3 == 0) {
                world.prepare();
            }
            Spot goal = new Spot(reach, reach);
            Field field = reference.to(goal.x(), goal.y());
            for (int trip = 0; trip < 5; trip++) {
                Spot from = new Spot(random.nextInt(20), random.nextInt(20));
                RouteChecks.assertExact(reference, nav, from, goal, field.at(from.x(), from.y()), "turn " + turn);
            }
        }
    }

    @Test
    void aHugeWorldIsExactWhereADenialSpoilsItsBakedEstimate() {
        // Scattered cells make the world count as huge, and are quick to bake.
        GridMap.Builder map = GridMap.builder(3072, 3072).fill(0, 0, 200, 200, new Terrain("mud", 2));
        for (int block = 0; block < 48 * 48; block++) {
            map.set(block % 48 * 64 + 60, block / 48 * 64 + 60, Terrain.GROUND);
        }
        GridMap field = map.link(new Link(100, 100, 199, 199, 1, "ferry")).build();
        World world = new World(RouteTables.bake(field));
        Npc npc = world.npc();
        npc.deny("ferry");
        double expected =
                World.of(field, Profile.DEFAULT.withDenied("ferry")).navigator().distance(0, 0, 199, 198);
        assertEquals(expected, world.navigator().actFor(npc).distance(0, 0, 199, 198));
        assertTrue(world.navigator().distance(0, 0, 199, 198) < expected - 100);
    }

    @Test
    void nothingIsBuiltOrDugBetweenAreas() {
        World world = World.of(islands(Terrain.VOID), Profile.DEFAULT.withTerrain("wall", 5));
        assertTrue(assertThrows(BadInputException.class, () -> world.open(ISLAND, 0))
                .getMessage()
                .contains("between areas"));
        world.open(ISLAND - 1, 0, 5, 1);
        assertEquals(Status.GOAL_BLOCKED, world.navigator().reachability(0, 0, ISLAND, 0));
    }

    private static GridMap islands(Terrain sea) {
        List<Terrain> kinds =
                Stream.of(Terrain.WALL, Terrain.GROUND, sea).distinct().toList();
        return GridMap.builder(new MapInfo(SIDE, SIDE, 0, 0, kinds, List.of(), Map.of()))
                .fill(0, 0, ISLAND, ISLAND, Terrain.GROUND)
                .fill(FAR, FAR, ISLAND, ISLAND, new Terrain("mud", 3))
                .fence(new Fence(5, 5, CellSide.EAST))
                .link(new Link(80, 80, FAR, FAR, 1))
                .build();
    }
}
