package dev.waybake;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.waybake.map.BakeOptions;
import dev.waybake.map.GridMap;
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
            RouteTables tables = RouteTables.bake(map);
            for (int side = tileSide(tables); side > 0; side = tileSide(tables)) {
                sides.add(side);
                check(random, tables, "seed " + seed + ", tiles of " + side);
                tables = RouteTables.bake(map, BakeOptions.DEFAULT.withMemory(tables.bytes() - 1));
            }
        }
        assertEquals(Set.of(2, 4, 8), sides);
    }

    private static int tileSide(RouteTables tables) {
        return tables.facts("default").tileSide();
    }

    private static void check(SplittableRandom random, GridMap map, Profile profile, String what) {
        check(random, RouteTables.bake(map, RandomMaps.options(random, profile)), what);
    }

    private static void check(SplittableRandom random, RouteTables tables, String what) {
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
