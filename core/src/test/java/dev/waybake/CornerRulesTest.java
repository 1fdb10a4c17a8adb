package dev.waybake;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.waybake.internal.bake.Bake;
import dev.waybake.internal.hub.SetFacts;
import dev.waybake.map.BakeListener;
import dev.waybake.map.BakeOptions;
import dev.waybake.map.CellSide;
import dev.waybake.map.Fence;
import dev.waybake.map.GridMap;
import dev.waybake.map.Link;
import dev.waybake.map.MapInfo;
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
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.LongAdder;
import org.junit.jupiter.api.Test;

/** Ground of one cost keeps its corner portals among fences and with any diagonal, and they stay exact. */
class CornerRulesTest {
    private static final int SEEDS = Integer.getInteger("waybake.seeds", 60);
    private static final Profile KING = Profile.DEFAULT.withDiagonal(1);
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
            Navigator nav = bakeCorners(map, RandomMaps.options(random, KING)).navigator();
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

    /** Each of their cells is a portal that much of the map sees, which would take long to bake. */
    @Test
    void cliffsRightAcrossOpenGroundAreForecastAsTooDear() {
        int side = 600;
        GridMap.Builder map = GridMap.builder(side, side).fill(0, 0, side, side, Terrain.GROUND);
        for (int cell = 0; cell < 5 * side; cell++) {
            map.fence(new Fence(cell % side, 100 + cell / side * 100, CellSide.NORTH).asOneWay());
        }
        BakeListener stopAtTheChoice = new BakeListener() {
            @Override
            public void say(String message) {
                throw new CancellationException(message);
            }
        };

        String choice = assertThrows(
                        CancellationException.class,
                        () -> Bake.inMemory(map.build(), BakeOptions.DEFAULT, stopAtTheChoice))
                .getMessage();

        assertTrue(choice.contains("lattice portals"), choice);
    }

    /** Distances in hundredths leave fewer bits for slivers than this map has cells, but its routes are short. */
    @Test
    void aLargeMapMakesRoomOnlyForTheDiagonalsOfItsRoutes() {
        SplittableRandom random = new SplittableRandom(1);
        GridMap.Builder builder = GridMap.builder(700, 700).fill(0, 0, 700, 700, Terrain.GROUND);
        for (int i = 0; i < 40; i++) {
            builder.fill(random.nextInt(10, 600), random.nextInt(10, 600), 80, 80, Terrain.WALL);
        }
        GridMap map = builder.link(new Link(0, 0, 300, 0, 0.01)).build();
        RouteTables tables = bakeCorners(map, BakeOptions.of(KING));

        SetFacts facts = tables.facts("default");
        assertTrue(facts.layout().tieScale() < facts.openCells());
        check(random, new Reference(map, KING), tables.navigator(), 2, "blocks");
    }

    @Test
    void aRouteTooLongForItsSliversIsLeftToLatticePortals() {
        GridMap fine = winding().link(new Link(0, 0, 2, 0, 0.01)).build();
        Route route = new Route();
        for (GridMap map : List.of(winding().build(), fine)) {
            RouteTables tables = RouteTables.bake(map, BakeOptions.of(KING).withMemory(1L << 30));

            assertEquals(
                    map.info().links().isEmpty() ? "corner" : "lattice",
                    tables.summaries().get(0).portalKind());
            assertEquals(Status.FOUND, tables.navigator().route(0, 0, 0, map.height() - 1, route));
            assertTrue(diagonals(route) > 10_000);
            assertEquals(new Reference(map, KING).distance(0, 0, 0, map.height() - 1), route.cost(), 1e-9);
        }
    }

    @Test
    void aFewIslandsInTheLargestMapTakeLittleWorkAndMemory() {
        int far = MapInfo.MAX_SIDE - 100;
        GridMap map = GridMap.builder(MapInfo.MAX_SIDE, MapInfo.MAX_SIDE)
                .fill(0, 0, 100, 100, Terrain.GROUND)
                .fill(16_300, 9_000, 100, 100, Terrain.GROUND)
                .fill(far, far, 100, 100, Terrain.GROUND)
                .fence(new Fence(far + 98, far + 99, CellSide.EAST))
                .link(new Link(99, 9, 16_300, 9_000, 5))
                .link(new Link(16_399, 9_099, far, far + 99, 7))
                .build();
        LongAdder steps = new LongAdder();
        Bake.inMemory(map, BakeOptions.of(KING), new BakeListener() {
            @Override
            public void stageStarted(String stage, int count) {
                steps.add(Set.of("terrain", "survey").contains(stage) ? 0 : count);
            }
        });
        RouteTables tables = RouteTables.bake(map, KING);

        assertEquals("corner", tables.summaries().get(0).portalKind());
        assertEquals(99 + 5 + 99 + 7 + 100, tables.navigator().distance(0, 0, far + 99, far + 99));
        assertTrue(tables.bytes() < 10_000_000, tables.bytes() + " bytes");
        assertTrue(steps.sum() < 100, steps + " steps");
    }

    /** Its one route winds through every strip of three rows. */
    private static GridMap.Builder winding() {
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
        return builder;
    }

    private static GridMap map(SplittableRandom random) {
        int length = random.nextInt(1, random.nextInt(6) == 0 ? 700 : 70);
        int breadth = random.nextInt(1, Math.min(70, 6000 / length));
        boolean wide = random.nextBoolean();
        int width = wide ? length : breadth;
        int height = wide ? breadth : length;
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
                assertFirstStepIsTheRoutes(nav, from, to, what);
            }
        }
    }

    private static void assertFirstStepIsTheRoutes(Navigator nav, Spot from, Spot to, String what) {
        Route route = new Route();
        NextStep step = new NextStep();
        Status status = nav.route(from.x(), from.y(), to.x(), to.y(), route);
        assertEquals(status, nav.nextStep(from.x(), from.y(), to.x(), to.y(), step), what);
        if (route.cellCount() > 1) {
            assertEquals(RouteChecks.cells(route).get(1), new Spot(step.x(), step.y()), what);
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
