package dev.waybake;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.waybake.map.BadInputException;
import dev.waybake.map.BakeOptions;
import dev.waybake.map.GridMap;
import dev.waybake.map.Moves;
import dev.waybake.map.Pay;
import dev.waybake.map.Profile;
import dev.waybake.map.Terrain;
import dev.waybake.testing.RandomMaps;
import dev.waybake.testing.Reference;
import dev.waybake.testing.RouteChecks;
import dev.waybake.testing.Spot;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A profile chooses the length of its diagonals and whose cost it pays, and takes no needless diagonal. */
final class DiagonalsTest {
    private static final Profile KING = Profile.DEFAULT.withDiagonal(1);

    @Test
    void aDiagonalCostsItsLength() {
        GridMap map = GridMap.drawn("..... ..... .....");
        for (double length : new double[] {1, 1.4, 1.5, 1.23456, 2}) {
            for (World world : worlds(map, Profile.DEFAULT.withDiagonal(length))) {
                RouteChecks.assertCost(2 + 2 * length, world.navigator().distance(0, 0, 4, 2), "length " + length);
            }
        }
    }

    @Test
    void aStepCanPayForTheCellThatItEnters() {
        for (World world : worlds(GridMap.drawn(".35"), Profile.DEFAULT.withPay(Pay.ENTER))) {
            assertEquals(8, world.navigator().distance(0, 0, 2, 0));
            assertEquals(4, world.navigator().distance(2, 0, 0, 0));
        }
    }

    @Test
    void aKingOnOpenGroundTakesOnlyTheDiagonalsThatItMust() {
        SplittableRandom random = new SplittableRandom(1);
        // The mud in the corner keeps corner portals from serving.
        GridMap even =
                GridMap.builder(90, 70).fill(0, 0, 90, 70, Terrain.GROUND).build();
        GridMap muddy = even.toBuilder().set(0, 0, new Terrain("mud", 3)).build();
        for (GridMap map : List.of(even, muddy)) {
            List<World> worlds = worlds(map, KING);
            worlds.add(new World(worlds.get(0).tables()));
            worlds.get(worlds.size() - 1).cost(1, 0, 0.5);
            for (World world : worlds) {
                Navigator nav = world.navigator();
                for (int trip = 0; trip < 60; trip++) {
                    int span = trip % 2 == 0 ? 6 : 40;
                    Spot from = new Spot(45 + random.nextInt(span), 25 + random.nextInt(span));
                    Spot to = new Spot(45 + random.nextInt(span), trip % 3 == 0 ? from.y() : 25 + random.nextInt(span));
                    int needed = Math.min(Math.abs(to.x() - from.x()), Math.abs(to.y() - from.y()));
                    Route route = new Route();
                    nav.route(from.x(), from.y(), to.x(), to.y(), route);
                    assertEquals(needed, diagonals(RouteChecks.cells(route)), from + " to " + to);
                    assertEquals(needed, diagonals(stepByStep(nav, from, to)), from + " to " + to + ", by steps");
                }
            }
        }
    }

    @Test
    void aKingNeverTakesTwoDiagonalsWhereTwoStraightStepsWouldDo() {
        for (int seed = 0; seed < 18; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            GridMap map = RandomMaps.walls(random, 60, 50);
            map = seed % 2 == 0 ? map : RandomMaps.withFences(random, map, seed % 4 == 1);
            Reference reference = new Reference(map, KING);
            List<World> worlds = worlds(map, KING);
            for (int wall = 0; wall < seed % 3 * 4; wall++) {
                Spot spot = RandomMaps.spot(random, map);
                worlds.forEach(world -> world.block(spot.x(), spot.y()));
                reference.block(spot.x(), spot.y());
            }
            for (World world : worlds) {
                Navigator nav = world.navigator();
                for (int trip = 0; trip < 40; trip++) {
                    Spot from = RandomMaps.end(random, reference);
                    Spot to = RandomMaps.end(random, reference);
                    Route route = new Route();
                    nav.route(from.x(), from.y(), to.x(), to.y(), route);
                    assertNoZigzag(reference, RouteChecks.cells(route), "seed " + seed + ", " + from + " to " + to);
                }
            }
        }
    }

    @Test
    void tablesLeadAKingRoundAWallWithoutTryingEveryTie() {
        SplittableRandom random = new SplittableRandom(1);
        GridMap.Builder map = GridMap.builder(200, 200).fill(0, 0, 200, 200, Terrain.GROUND);
        for (int pillar = 0; pillar < 1500; pillar++) {
            map.set(1 + random.nextInt(198), 1 + random.nextInt(190), Terrain.WALL);
        }
        World world = new World(
                RouteTables.bake(map.fill(100, 0, 1, 195, Terrain.WALL).build(), BakeOptions.of(KING)));
        Navigator nav = world.navigator();
        Route route = new Route();
        nav.route(0, 0, 199, 0, route);
        double cost = route.cost();
        Spot wall = RouteChecks.cells(route).get(20);
        world.block(wall.x(), wall.y());
        nav.route(0, 0, 199, 0, route);
        assertEquals(cost, route.cost());
        assertTrue(nav.live().work() < 2000, "work " + nav.live().work());
    }

    @Test
    void aLengthOrARuleWithNoMeaningIsRefused() {
        assertTrue(assertThrows(BadInputException.class, () -> KING.withDiagonal(0.9))
                .getMessage()
                .contains("1 to 2"));
        Profile rook = KING.withMoves(Moves.FOUR);
        assertTrue(assertThrows(BadInputException.class, () -> World.of(GridMap.drawn(".."), rook))
                .getMessage()
                .contains("'diagonal'"));
    }

    /** With tables, with none, and with live sectors. */
    static List<World> worlds(GridMap map, Profile profile) {
        World prepared = World.of(map, profile);
        prepared.prepare();
        return new ArrayList<>(List.of(
                new World(RouteTables.bake(map, BakeOptions.of(profile).withSector(16))),
                World.of(map, profile),
                prepared));
    }

    private static void assertNoZigzag(Reference map, List<Spot> cells, String what) {
        for (int i = 2; i < cells.size(); i++) {
            Spot first = cells.get(i - 2);
            Spot last = cells.get(i);
            Spot middle = new Spot((first.x() + last.x()) / 2, (first.y() + last.y()) / 2);
            if (diagonals(cells.subList(i - 2, i + 1)) == 2 && (first.x() == last.x() || first.y() == last.y())) {
                double straight = map.moveCost(first.x(), first.y(), middle.x(), middle.y())
                        + map.moveCost(middle.x(), middle.y(), last.x(), last.y());
                assertEquals(Reference.NONE, straight, what + ": zigzag at " + cells.get(i - 1));
            }
        }
    }

    private static List<Spot> stepByStep(Navigator nav, Spot from, Spot to) {
        List<Spot> cells = new ArrayList<>(List.of(from));
        NextStep step = new NextStep();
        for (Spot at = from; !at.equals(to); cells.add(at)) {
            nav.nextStep(at.x(), at.y(), to.x(), to.y(), step);
            at = new Spot(step.x(), step.y());
        }
        return cells;
    }

    private static long diagonals(List<Spot> cells) {
        return IntStream.range(1, cells.size())
                .filter(i -> cells.get(i).x() != cells.get(i - 1).x()
                        && cells.get(i).y() != cells.get(i - 1).y())
                .count();
    }
}
