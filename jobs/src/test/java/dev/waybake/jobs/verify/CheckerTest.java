package dev.waybake.jobs.verify;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.waybake.Navigator;
import dev.waybake.RouteTables;
import dev.waybake.map.Corners;
import dev.waybake.map.GridMap;
import dev.waybake.map.Link;
import dev.waybake.map.Moves;
import dev.waybake.map.Profile;
import dev.waybake.testing.RandomMaps;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

/** The checker passes right tables of every kind, and catches wrong ones. */
final class CheckerTest {
    private static final GridMap PILLAR = GridMap.drawn("... .#. ...");

    @Test
    void passesRandomMapsAndProfiles() {
        for (int seed = 0; seed < 150; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            GridMap map = RandomMaps.map(random, 30);
            Profile profile = RandomMaps.profile(random, map);
            Checker checker = new Checker(
                    new PlainRules(map, profile),
                    RouteTables.bake(map, RandomMaps.options(random, profile)).navigator());

            checker.checkRandom(40, seed);

            assertEquals(List.of(), checker.faults(), "seed " + seed);
            assertEquals(40, checker.checked());
        }
    }

    @Test
    void catchesTablesOfAnotherMap() {
        for (String other : List.of("... ... ...", ".#. .#. .#.", ".2. .#. ...")) {
            Checker checker = checker(Profile.DEFAULT, GridMap.drawn(other), Profile.DEFAULT);

            checker.checkRandom(200, 1);

            assertTrue(checker.faults().size() > 5, other);
        }
    }

    @Test
    void catchesAnIllegalMoveEvenAtTheExpectedCost() {
        Profile cutting = Profile.DEFAULT.withCorners(Corners.ALWAYS);
        Profile linked = Profile.DEFAULT.withLinks(List.of(new Link(0, 0, 2, 2, 1)));

        assertCaught(checker(Profile.DEFAULT, PILLAR, cutting), new Trip(0, 1, 1, 0), Math.sqrt(2), "breaks the rules");
        assertCaught(checker(Profile.DEFAULT, PILLAR, linked), new Trip(0, 0, 2, 2), 1, "breaks the rules");
        assertCaught(
                checker(Profile.DEFAULT.withMoves(Moves.KNIGHT), PILLAR, Profile.DEFAULT),
                new Trip(0, 0, 2, 0),
                2,
                "breaks the rules");
        assertCaught(
                checker(Profile.DEFAULT, GridMap.drawn("... ... ..."), Profile.DEFAULT),
                new Trip(0, 1, 2, 1),
                2,
                "breaks the rules");
        assertCaught(
                checker(Profile.DEFAULT.withTerrain("ground", 2), PILLAR, Profile.DEFAULT),
                new Trip(0, 0, 2, 0),
                2,
                "its steps cost 4");
    }

    private static void assertCaught(Checker checker, Trip trip, double cost, String fault) {
        checker.checkRow("", trip, cost, 0);
        assertTrue(checker.faults().toString().contains(fault), checker.faults()::toString);
    }

    /** Holds tables of one map and profile against another profile's rules on {@link #PILLAR}. */
    private static Checker checker(Profile right, GridMap bakedMap, Profile baked) {
        Navigator navigator = RouteTables.bake(bakedMap, baked).navigator();
        return new Checker(new PlainRules(PILLAR, right), navigator);
    }
}
