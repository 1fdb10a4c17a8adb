package dev.waybake.jobs.verify;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.waybake.Navigator;
import dev.waybake.RouteTables;
import dev.waybake.World;
import dev.waybake.map.CellSide;
import dev.waybake.map.Corners;
import dev.waybake.map.Fence;
import dev.waybake.map.Grid;
import dev.waybake.map.GridMap;
import dev.waybake.map.Link;
import dev.waybake.map.MapInfo;
import dev.waybake.map.Moves;
import dev.waybake.map.Pay;
import dev.waybake.map.Profile;
import dev.waybake.map.Terrain;
import dev.waybake.testing.RandomMaps;
import dev.waybake.testing.Reference;
import dev.waybake.testing.Spot;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

/** The checker passes right tables of every kind, and catches wrong ones. */
final class CheckerTest {
    private static final GridMap PILLAR = GridMap.drawn("... .#. ...");

    @Test
    void passesRandomMapsAndProfiles() {
        for (int seed = 0; seed < 150; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            GridMap map = RandomMaps.mapWithRules(random, 30);
            Profile profile = RandomMaps.profileWithRules(random, map);
            Checker checker = new Checker(
                    new PlainRules(map, profile),
                    RouteTables.bake(map, RandomMaps.options(random, profile)).navigator());

            checker.checkRandom(40, seed);

            assertEquals(List.of(), checker.faults(), "seed " + seed);
            assertEquals(40, checker.checked());
        }
    }

    @Test
    void readsEveryRuleAsTheTestsOwnReferenceDoes() {
        for (int seed = 0; seed < 1000; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            GridMap map = RandomMaps.mapWithRules(random, seed % 20 == 0 ? 90 : 16);
            Profile profile = RandomMaps.profileWithRules(random, map);
            PlainRules rules = new PlainRules(map, profile);
            Reference reference = new Reference(map, profile);
            List<Spot> open = new ArrayList<>();
            rules.forEachOpenCell(cell -> open.add(new Spot(rules.queryX(cell), rules.queryY(cell))));
            assertEquals(reference.standable(), open, "seed " + seed);
            for (Spot spot : open) {
                Map<Integer, Long> expected = new TreeMap<>();
                Map<Integer, Long> actual = new TreeMap<>();
                reference.forEachStep(
                        spot.x(),
                        spot.y(),
                        false,
                        (x, y, cost) -> expected.merge(rules.cell(x, y), Math.round(cost * 1e6), Math::min));
                rules.forEachStep(
                        rules.cell(spot.x(), spot.y()),
                        (x, y, cost) -> actual.merge(y * map.width() + x, Math.round(cost * 1e6), Math::min));
                assertEquals(expected, actual, "seed " + seed + " at " + spot);
            }
        }
    }

    @Test
    void catchesTablesThatIgnoreARule() {
        Link ferry = new Link(0, 0, 2, 2, 1, "ferry");
        GridMap dear = GridMap.drawn(".5. .#. ...");
        Map<GridMap, Profile> baked = Map.of(
                PILLAR.toBuilder()
                        .fence(new Fence(0, 0, CellSide.EAST).asOneWay())
                        .build(),
                Profile.DEFAULT,
                PILLAR.toBuilder().grid(Grid.ODD_R).build(),
                Profile.DEFAULT,
                PILLAR.toBuilder().link(ferry).build(),
                Profile.DEFAULT.withDenied("ferry"),
                dear,
                Profile.DEFAULT.withPay(Pay.ENTER),
                GridMap.drawn("... ... ..."),
                Profile.DEFAULT.withDiagonal(1.5));
        baked.forEach((map, profile) -> {
            GridMap plain = GridMap.of(map.info().withGrid(Grid.SQUARE), map::kindAt);
            Checker checker =
                    new Checker(new PlainRules(map, profile), World.of(plain).navigator());

            checker.checkRandom(200, 1);

            assertFalse(checker.faults().isEmpty(), profile::toString);
        });
    }

    @Test
    void picksAndSearchesTheOpenCellsOfAHugeEmptyBox() {
        GridMap map = GridMap.builder(MapInfo.MAX_SIDE, MapInfo.MAX_SIDE)
                .fill(10, 10, 3, 1, Terrain.GROUND)
                .fill(32_000, 32_700, 2, 1, Terrain.GROUND)
                .link(new Link(12, 10, 32_000, 32_700, 5))
                .build();
        PlainRules rules = new PlainRules(map, Profile.DEFAULT);

        assertEquals(25, Set.copyOf(new RandomCells(rules, 1).trips(500)).size());
        assertEquals(8, new Trip(10, 10, 32_001, 32_700).plainCost(rules));
        assertEquals(1, new Islands(map, Profile.DEFAULT).count());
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
