package dev.waybake;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.waybake.map.BakeOptions;
import dev.waybake.map.CellSide;
import dev.waybake.map.Fence;
import dev.waybake.map.GridMap;
import dev.waybake.map.Pay;
import dev.waybake.map.Profile;
import dev.waybake.map.Terrain;
import dev.waybake.testing.Field;
import dev.waybake.testing.RandomEdit;
import dev.waybake.testing.RandomMaps;
import dev.waybake.testing.Reference;
import dev.waybake.testing.RouteChecks;
import dev.waybake.testing.Spot;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

/** Ground of one cost keeps its corner portals among fences and with any diagonal, and they stay exact. */
class CornerRulesTest {
    private static final int SEEDS = Integer.getInteger("waybake.seeds", 60);
    private static final List<Double> DIAGONALS = List.of(Profile.ROOT_2, 1.0, 1.0, 2.0, 2.0, 1.5, 1.001, 1.999);

    @Test
    void fencesDiagonalsBodiesAndLinksWithEditsOnTop() {
        for (int seed = 0; seed < SEEDS; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            GridMap map = map(random);
            Profile profile = Profile.DEFAULT
                    .withDiagonal(RandomMaps.pick(random, DIAGONALS))
                    .withPay(random.nextBoolean() ? Pay.MEAN : Pay.ENTER)
                    .withTerrain(Terrain.GROUND.name(), RandomMaps.pick(random, List.of(1.0, 1.0, 0.37)))
                    .withSize(RandomMaps.pick(random, List.of(1, 1, 1, 2, 3)));
            World world = new World(bakeCorners(map, RandomMaps.options(random, profile)));
            Reference reference = new Reference(map, profile);
            check(random, reference, world.navigator(), 6, "seed " + seed);

            List<RandomEdit.Kind> mix = RandomEdit.mixWithRules(random);
            for (int edits = 1; edits <= 3; edits++) {
                RandomEdit edit = RandomEdit.of(random, map, mix);
                edit.applyTo(world);
                edit.applyTo(reference);
                check(random, reference, world.navigator(), 1, "seed " + seed + ", edit " + edits);
            }
        }
    }

    /** With the fewest diagonals, a route among the cheapest is also the shortest if diagonals are a hair longer. */
    @Test
    void aKingTakesNoDiagonalThatStraightStepsCouldSpare() {
        double hair = 0.001;
        for (int seed = 0; seed < SEEDS / 4; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            GridMap map = RandomMaps.withFences(random, RandomMaps.walls(random, 40, 40), seed % 2 == 0);
            Navigator nav = bakeCorners(map, RandomMaps.options(random, Profile.DEFAULT.withDiagonal(1)))
                    .navigator();
            Reference longer = new Reference(map, Profile.DEFAULT.withDiagonal(1 + hair));
            Spot from = RandomMaps.end(random, longer);
            Field field = longer.from(from.x(), from.y());
            Route route = new Route();
            for (Spot to : longer.standable()) {
                if (nav.route(from.x(), from.y(), to.x(), to.y(), route) == Status.FOUND) {
                    assertEquals(
                            field.at(to.x(), to.y()), route.cost() + hair * diagonals(route), 1e-6, "seed " + seed);
                }
            }
        }
    }

    @Test
    void aCliffIsCrossedOneWayByPlainStepsAtAnyAngle() {
        GridMap.Builder map = GridMap.builder(9, 6).fill(0, 0, 9, 6, Terrain.GROUND);
        for (int x = 0; x < 9; x++) {
            map.fence(new Fence(x, 3, CellSide.NORTH).asOneWay());
        }
        Navigator nav = bakeCorners(map.build(), BakeOptions.DEFAULT).navigator();
        Route route = new Route();

        assertEquals(Status.FOUND, nav.route(1, 0, 6, 5, route));
        assertEquals(5, diagonals(route));
        assertEquals(6, route.cellCount());
        assertEquals(Status.UNREACHABLE, nav.route(6, 5, 1, 0, route));
    }

    /** The one route winds through every strip of the map. */
    @Test
    void aKingIsExactOnARouteOfManyDiagonals() {
        int side = 300;
        GridMap.Builder builder = GridMap.builder(side, side).fill(0, 0, side, side, Terrain.GROUND);
        for (int y = 0; y < side; y++) {
            for (int x = 0; x < side; x++) {
                if (y % 3 == 2 && x != (y % 2 == 0 ? side - 1 : 0)) {
                    builder.fence(new Fence(x, y, CellSide.SOUTH));
                }
                if (x % 4 == 2 && y % 3 != (x % 8 == 2 ? 0 : 2)) {
                    builder.fence(new Fence(x, y, CellSide.EAST));
                }
            }
        }
        GridMap map = builder.build();
        Profile king = Profile.DEFAULT.withDiagonal(1);
        Navigator nav = bakeCorners(map, BakeOptions.of(king)).navigator();
        Route route = new Route();

        assertEquals(Status.FOUND, nav.route(0, 0, 0, side - 1, route));
        assertTrue(diagonals(route) > 10_000);
        assertEquals(new Reference(map, king).distance(0, 0, 0, side - 1), route.cost());
    }

    private static GridMap map(SplittableRandom random) {
        int width = random.nextInt(1, random.nextInt(8) == 0 ? 200 : 70);
        int height = random.nextInt(1, Math.min(200, 6000 / width));
        GridMap map = random.nextInt(4) == 0
                ? GridMap.builder(width, height)
                        .fill(0, 0, width, height, Terrain.GROUND)
                        .build()
                : RandomMaps.walls(random, width, height);
        map = random.nextInt(3) == 0 ? RandomMaps.withLinks(random, map, random.nextInt(1, 12)) : map;
        return random.nextInt(6) == 0 ? map : RandomMaps.withFences(random, map, random.nextBoolean());
    }

    private static RouteTables bakeCorners(GridMap map, BakeOptions options) {
        RouteTables tables = RouteTables.bake(map, options.withMemory(1L << 30));
        assertEquals("corner", tables.facts("default").layout().kind().name());
        return tables;
    }

    private static void check(SplittableRandom random, Reference reference, Navigator nav, int starts, String what) {
        for (int start = 0; start < starts; start++) {
            Spot from = RandomMaps.end(random, reference);
            Field field = reference.from(from.x(), from.y());
            for (int goals = 0; goals < 10 * starts; goals++) {
                Spot to = RandomMaps.end(random, reference);
                RouteChecks.assertExact(reference, nav, from, to, field.at(to.x(), to.y()), what);
            }
        }
    }

    private static long diagonals(Route route) {
        List<Spot> cells = RouteChecks.cells(route);
        long count = 0;
        for (int i = 1; i < cells.size(); i++) {
            Spot before = cells.get(i - 1);
            count +=
                    before.x() != cells.get(i).x() && before.y() != cells.get(i).y() ? 1 : 0;
        }
        return count;
    }
}
