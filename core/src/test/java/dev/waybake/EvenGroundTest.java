package dev.waybake;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.waybake.map.BakeOptions;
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
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** On ground of nearly one cost, a navigator that has kept jumps through many edits answers as a new one does. */
final class EvenGroundTest {
    private static final int GAMES = Integer.getInteger("waybake.games", 12);

    @Test
    void keptJumpsGiveTheSameCheapestRoutesAsNewOnes() {
        for (int seed = 0; seed < GAMES; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            GridMap map = seed % 2 == 0 ? RandomMaps.walls(random, 130, 70) : fewWalls(random);
            Reference reference = new Reference(map, Profile.DEFAULT);
            World world = seed % 3 == 0 ? new World(RouteTables.bake(map)) : World.of(map);
            Queries old = new Queries(world.navigator());
            for (int turn = 0; turn < 10; turn++) {
                RandomEdit edit = smallEdit(random, map);
                edit.applyTo(world);
                edit.applyTo(reference);
                // Many goals are sought in another way than few.
                Spot centre = RandomMaps.spot(random, map);
                List<Spot> goals = Stream.generate(() -> centre.plus(random.nextInt(9), random.nextInt(9)))
                        .limit(RandomMaps.pick(random, List.of(1, 1, 5, 200)))
                        .toList();
                ask(random, reference, goals, old, world, "seed " + seed + ", turn " + turn);
            }
        }
    }

    @Test
    void groundThatEditsClutterAndClearGivesTheSameCheapestRoutesToOldAndNewNavigators() {
        SplittableRandom random = new SplittableRandom(1);
        GridMap map =
                GridMap.builder(330, 330).fill(0, 0, 330, 330, Terrain.GROUND).build();
        World world = World.of(map);
        Queries old = new Queries(world.navigator());
        for (int walls : new int[] {2000, 24_000, 2000}) {
            Reference reference = new Reference(map, Profile.DEFAULT);
            world.revertAll();
            for (int wall = 0; wall < walls; wall++) {
                Spot spot = RandomMaps.spot(random, map);
                world.block(spot.x(), spot.y());
                reference.block(spot.x(), spot.y());
            }
            assertEquals(walls == 2000, jumpsServe(world));
            ask(random, reference, List.of(RandomMaps.end(random, reference)), old, world, walls + " walls");
        }
    }

    @Test
    void jumpsCrossAFewPatchesOfTheMapsOwnMudByTheCheapestRoutes() {
        for (int seed = 0; seed < GAMES; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            GridMap.Builder muddy = fewWalls(random).toBuilder();
            for (int patch = 0; patch < 3; patch++) {
                muddy.fill(random.nextInt(60), random.nextInt(60), 6, 6, Terrain.ofCost(2 + patch));
            }
            GridMap map = muddy.build();
            Profile profile = RandomMaps.pick(
                    random,
                    List.of(Profile.DEFAULT, Profile.DEFAULT.withPay(Pay.ENTER), Profile.DEFAULT.withDiagonal(1)));
            World world = World.of(map, profile);
            assertTrue(jumpsServe(world), "seed " + seed);
            Reference reference = new Reference(map, profile);
            Queries old = new Queries(world.navigator());
            for (int turn = 0; turn < 4; turn++) {
                ask(random, reference, List.of(RandomMaps.end(random, reference)), old, world, "seed " + seed);
            }
        }
    }

    @Test
    void terrainThatASampleOfASparseWorldMissesIsNotTakenForEven() {
        GridMap.Builder map = GridMap.builder(4096, 4096).fill(0, 0, 4096, 4096, Terrain.WALL);
        for (int row = 100; row < 200; row++) {
            map.fill(100, row, 100, 1, Terrain.ofCost(1 + row % 3));
        }
        assertFalse(jumpsServe(World.of(map.build())));
    }

    @Test
    void manyLinksOnOpenGroundGiveTheCheapestRoutes() {
        for (int seed = 0; seed < GAMES; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            GridMap map = RandomMaps.withLinks(random, fewWalls(random), RandomMaps.pick(random, List.of(5, 50, 200)));
            Profile profile = seed % 4 == 3 ? Profile.DEFAULT.withDiagonal(1) : Profile.DEFAULT;
            Reference reference = new Reference(map, profile);
            World world =
                    seed % 3 == 0 ? new World(RouteTables.bake(map, BakeOptions.of(profile))) : World.of(map, profile);
            Queries old = new Queries(world.navigator());
            for (int turn = 0; turn < 4; turn++) {
                RandomEdit edit = smallEdit(random, map);
                edit.applyTo(world);
                edit.applyTo(reference);
                ask(
                        random,
                        reference,
                        List.of(RandomMaps.end(random, reference)),
                        old,
                        world,
                        "seed " + seed + ", turn " + turn);
            }
        }
    }

    @Test
    void tablesGuideTripsThatOnlyLookShortAmongLinksAndOpenings() {
        for (double diagonal : new double[] {1, 1.5, 2}) {
            SplittableRandom random = new SplittableRandom(1);
            GridMap map = RandomMaps.withLinks(random, stripes(random), 40);
            Profile profile = Profile.DEFAULT.withDiagonal(diagonal);
            Reference reference = new Reference(map, profile);
            World world = new World(RouteTables.bake(map, BakeOptions.of(profile)));
            Navigator old = world.navigator();
            for (int trip = 0; trip < 40; trip++) {
                Spot from = new Spot(random.nextInt(180), 10 * random.nextInt(17) + 8);
                Spot to = from.plus(0, 2);
                if (trip % 10 == 0) {
                    world.open(from.x(), from.y() + 1);
                    reference.open(from.x(), from.y() + 1);
                }
                String what = "diagonal " + diagonal + ", " + from;
                RouteChecks.assertExact(reference, old, from, to, what);
                assertEquals(cells(world.navigator(), from, to), cells(old, from, to), what);
            }
        }
    }

    private static List<Spot> cells(Navigator nav, Spot from, Spot to) {
        Route route = new Route();
        nav.route(from.x(), from.y(), to.x(), to.y(), route);
        return RouteChecks.cells(route);
    }

    /** Halls with pillars, which each lead to the next at one end. */
    private static GridMap stripes(SplittableRandom random) {
        GridMap.Builder map = GridMap.builder(180, 180).fill(0, 0, 180, 180, Terrain.GROUND);
        for (int hall = 0; hall < 18; hall++) {
            map.fill(hall % 2, 10 * hall + 9, 179, 1, Terrain.WALL);
            for (int pillar = 0; pillar < 60; pillar++) {
                map.set(random.nextInt(180), 10 * hall + 2 + random.nextInt(5), Terrain.WALL);
            }
        }
        return map.build();
    }

    private static void ask(
            SplittableRandom random, Reference reference, List<Spot> goals, Queries old, World world, String what) {
        Field field = reference.toAny(goals);
        Cells cells = new Cells();
        goals.forEach(goal -> cells.add(goal.x(), goal.y()));
        Route kept = new Route();
        Route fresh = new Route();
        for (int query = 0; query < 12; query++) {
            Spot from = RandomMaps.end(random, reference);
            if (old.routeToNearest(from.x(), from.y(), cells, kept) == Status.FOUND) {
                assertTrue(goals.contains(RouteChecks.assertWalks(reference, kept, from, what)), what);
            }
            RouteChecks.assertCost(field.at(from), kept.cost(), what);
            new Queries(world.navigator()).routeToNearest(from.x(), from.y(), cells, fresh);
            assertEquals(RouteChecks.cells(fresh), RouteChecks.cells(kept), what);
        }
    }

    private static boolean jumpsServe(World world) {
        return world.navigator().live().strategy().method().contains("true");
    }

    private static GridMap fewWalls(SplittableRandom random) {
        GridMap.Builder map = GridMap.builder(140, 100).fill(0, 0, 140, 100, Terrain.GROUND);
        for (int i = 0; i < 25; i++) {
            map.fill(random.nextInt(110), random.nextInt(70), i % 2 == 0 ? 30 : 2, i % 2 == 0 ? 2 : 30, Terrain.WALL);
        }
        return map.build();
    }

    /** Costs change for single cells only, so that the ground stays even enough for jumps. */
    private static RandomEdit smallEdit(SplittableRandom random, GridMap map) {
        RandomEdit edit = RandomEdit.of(random, map, List.of(RandomEdit.Kind.values()));
        return edit.kind() == RandomEdit.Kind.COST
                ? new RandomEdit(edit.kind(), edit.first(), edit.first(), edit.cost())
                : edit;
    }
}
