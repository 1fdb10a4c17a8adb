package dev.waybake;

import dev.waybake.map.GridMap;
import dev.waybake.map.Profile;
import dev.waybake.testing.Field;
import dev.waybake.testing.RandomMaps;
import dev.waybake.testing.Reference;
import dev.waybake.testing.RouteChecks;
import dev.waybake.testing.Spot;
import java.util.SplittableRandom;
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

    private static void check(SplittableRandom random, GridMap map, Profile profile, String what) {
        Navigator nav =
                RouteTables.bake(map, RandomMaps.options(random, profile)).navigator();
        Reference reference = new Reference(map, profile);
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
