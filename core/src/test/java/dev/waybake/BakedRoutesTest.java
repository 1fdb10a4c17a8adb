package dev.waybake;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.waybake.map.BakeOptions;
import dev.waybake.map.GridMap;
import dev.waybake.map.Moves;
import dev.waybake.map.Profile;
import dev.waybake.testing.Field;
import dev.waybake.testing.RandomMaps;
import dev.waybake.testing.Reference;
import dev.waybake.testing.RouteChecks;
import dev.waybake.testing.Spot;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

/** Routes on freshly baked random maps cost what a plain Dijkstra says, and can be walked. */
class BakedRoutesTest {
    private static final int SEEDS = Integer.getInteger("waybake.seeds", 100);

    @Test
    void groundOfOneCostWithCornerPortals() {
        for (int seed = 0; seed < SEEDS; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            GridMap map = RandomMaps.walls(random, random.nextInt(1, 90), random.nextInt(1, 90));
            if (seed % 3 == 0) {
                map = RandomMaps.withLinks(random, map, random.nextInt(1, 12));
            }
            check(random, map, Profile.DEFAULT.withSize(seed % 5 == 0 ? 2 : 1), "seed " + seed);
        }
    }

    @Test
    void everyKindOfProfile() {
        for (int seed = 0; seed < SEEDS; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            GridMap map = RandomMaps.map(random, 50);
            check(random, map, RandomMaps.profile(random, map), "seed " + seed);
        }
    }

    @Test
    void tilesOfEverySide() {
        Set<Integer> sides = new TreeSet<>();
        for (int seed = 0; seed < SEEDS / 8; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            GridMap map = RandomMaps.walls(random, 50, 45);
            long least = RandomMaps.leastMemory(map, BakeOptions.DEFAULT);
            for (long memory = Long.MAX_VALUE; memory >= least; ) {
                RouteTables tables = RouteTables.bake(map, BakeOptions.DEFAULT.withMemory(memory));
                sides.add(tileSide(tables));
                check(random, tables, "seed " + seed + ", tiles of " + tileSide(tables));
                memory = tileSide(tables) == 8 ? 0 : Math.max(least, tables.bytes() - 1);
            }
        }
        assertEquals(Set.of(2, 4, 8), sides);
    }

    @Test
    void portalsWithNoRoomForALabelClimb() {
        for (int seed = 0; seed < SEEDS; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            GridMap map = RandomMaps.map(random, 50);
            BakeOptions options = RandomMaps.options(random, RandomMaps.profile(random, map));
            long least = RandomMaps.leastMemory(map, options);
            long memory = least + (long) (least * Math.max(0, random.nextDouble(-0.05, 0.2)));
            RouteTables tables = RouteTables.bake(map, options.withMemory(memory));

            assertTrue(tables.bytes() <= memory, "seed " + seed);
            check(random, tables, "seed " + seed);
        }
    }

    @Test
    void rowsArePackedWhenPlainOnesWouldNotFit() {
        for (int seed = 0; seed < SEEDS / 8; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            GridMap map = RandomMaps.withTerrain(random, RandomMaps.walls(random, 50, 45));
            BakeOptions options = RandomMaps.options(random, Profile.DEFAULT.withMoves(Moves.FOUR));
            RouteTables roomy = RouteTables.bake(map, options);
            long memory = Math.max(RandomMaps.leastMemory(map, options), roomy.bytes() - 1);
            RouteTables tight = RouteTables.bake(map, options.withMemory(memory));

            assertTrue(roomy.facts("default").plainRows(), "seed " + seed);
            assertEquals(memory >= roomy.bytes(), tight.facts("default").plainRows(), "seed " + seed);
            assertTrue(tight.bytes() <= memory, "seed " + seed);
            check(random, tight, "seed " + seed);
        }
    }

    private static int tileSide(RouteTables tables) {
        return tables.facts("default").tileSide();
    }

    private static void check(SplittableRandom random, GridMap map, Profile profile, String what) {
        check(random, RouteTables.bake(map, RandomMaps.options(random, profile)), what);
    }

    static void check(SplittableRandom random, RouteTables tables, String what) {
        Navigator nav = tables.navigator();
        Reference reference =
                new Reference(tables.map(), tables.options().profiles().get(0));
        for (int starts = 0; starts < 6; starts++) {
            Spot from = RandomMaps.end(random, reference);
            Field field = reference.from(from.x(), from.y());
            for (int goals = 0; goals < 40; goals++) {
                Spot to = RandomMaps.end(random, reference);
                RouteChecks.assertExact(reference, nav, from, to, field.at(to.x(), to.y()), what);
            }
        }
    }
}
