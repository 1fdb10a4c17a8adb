package dev.waybake.internal.behaviour;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.waybake.Behaviours;
import dev.waybake.Roaming;
import dev.waybake.Route;
import dev.waybake.Status;
import dev.waybake.World;
import dev.waybake.map.BadInputException;
import dev.waybake.map.Grid;
import dev.waybake.map.GridMap;
import dev.waybake.map.Moves;
import dev.waybake.map.Profile;
import dev.waybake.testing.Field;
import dev.waybake.testing.RouteChecks;
import dev.waybake.testing.Spot;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Closing in along an S. */
final class WeaveTest {
    private static final Spot CENTRE = new Spot(50, 50);

    private final Route route = new Route();

    @ParameterizedTest
    @EnumSource(names = {"EIGHT", "FOUR"})
    void onOpenGroundItCrossesTheStraightLineEveryTenCellsAndSwingsToBothSides(Moves moves) {
        Scene scene = Scene.open(101, 101, Profile.DEFAULT.withMoves(moves));
        for (int dy = -45; dy <= 45; dy++) {
            for (int dx = -45; dx <= 45; dx++) {
                if (Math.hypot(dx, dy) >= 12) {
                    assertSnakes(scene, dx, dy);
                }
            }
        }
    }

    @Test
    void swingsWiderWhenToldToButKeepsWithinTheWidth() {
        Scene scene = Scene.open(70, 21);
        for (int width = 0; width <= 8; width++) {
            scene.behaviours().weave(0, 10, 69, 10, width, route);
            List<Integer> swings = RouteChecks.cells(route).stream()
                    .map(cell -> cell.y() - 10)
                    .sorted()
                    .toList();
            int least = Math.min(-swings.get(0), swings.get(swings.size() - 1));
            int most = Math.max(-swings.get(0), swings.get(swings.size() - 1));
            assertTrue(least >= width - 1 && most <= width, "width " + width + ": " + least + " to " + most);
        }
    }

    @Test
    void takesPlainStepsThroughACorridorAndLeapsAgainBeyondIt() {
        Scene scene = Scene.drawn("""
                ........######........
                ......................
                ........######........
                """);
        assertEquals(Status.FOUND, scene.behaviours().weave(0, 1, 21, 1, route));
        assertEquals(new Spot(21, 1), RouteChecks.assertWalksWithLeaps(scene.map(), route, new Spot(0, 1), "weave"));
        List<Spot> cells = RouteChecks.cells(route);
        assertTrue(cells.stream().anyMatch(cell -> cell.x() < 8 && cell.y() != 1));
        assertTrue(cells.stream().anyMatch(cell -> cell.x() > 13 && cell.y() != 1));
    }

    @Test
    void leapsAreRefusedOnHexagons() {
        Behaviours npc = new Behaviours(
                World.of(GridMap.drawn("...").toBuilder().grid(Grid.ODD_Q).build())
                        .navigator());
        assertEquals(
                "A weave is made of knight leaps, which have no meaning on hexagons; use chase or flank",
                assertThrows(BadInputException.class, () -> npc.weave(0, 0, 2, 0, route))
                        .getMessage());
        assertThrows(BadInputException.class, () -> npc.wander(0, 0, 9, 1, new Roaming().hopping(true), route));
    }

    @Test
    void refusesANegativeWidth() {
        Scene scene = Scene.open(3, 3);
        assertThrows(BadInputException.class, () -> scene.behaviours().weave(0, 0, 2, 2, -1, route));
    }

    @Test
    void arrivesWheneverWalkingWouldAtNoMoreThanTwiceTheCostPlusSix() {
        Scene.forEachRandom(10, (scene, random, seed) -> {
            Spot from = scene.end(random);
            Spot to = scene.end(random);
            double width = random.nextInt(12) / 2.0;
            String what = seed + ", " + from + " to " + to + ", width " + width;
            if (scene.isHexagonal() || (!scene.canStand(to) && scene.targetStatus(to) == Status.FOUND)) {
                return;
            }
            Status status = scene.behaviours().weave(from.x(), from.y(), to.x(), to.y(), width, route);
            assertEquals(scene.map().status(from.x(), from.y(), to.x(), to.y()), status, what);
            if (status != Status.FOUND) {
                return;
            }
            assertEquals(to, RouteChecks.assertWalksWithLeaps(scene.map(), route, from, what), what);
            Field out = scene.map().from(from.x(), from.y());
            Field back = scene.map().to(to.x(), to.y());
            assertTrue(route.cost() <= 2 * out.at(to) + 6, what);
            if (scene.map().profile().moves() == Moves.KNIGHT) {
                RouteChecks.assertCost(out.at(to), route.cost(), what);
                return;
            }
            List<Spot> shortest = scene.map().standable().stream()
                    .filter(cell -> out.at(cell) + back.at(cell) <= out.at(to) + 1e-6)
                    .toList();
            for (Spot cell : RouteChecks.cells(route)) {
                assertTrue(back.at(cell) <= back.at(from), what);
                assertTrue(
                        shortest.stream().anyMatch(on -> Math.hypot(on.x() - cell.x(), on.y() - cell.y()) <= width),
                        what);
            }
        });
    }

    /** Counts the small steps between crossings, which is stricter than measuring along the line. */
    private void assertSnakes(Scene scene, int dx, int dy) {
        String what = "toward " + dx + "," + dy;
        scene.behaviours().weave(CENTRE.x(), CENTRE.y(), CENTRE.x() + dx, CENTRE.y() + dy, route);
        double left = 0;
        double right = 0;
        double side = 0;
        int crossed = 0;
        for (int i = 0; i < route.cellCount(); i++) {
            double off = ((route.cellY(i) - CENTRE.y()) * dx - (route.cellX(i) - CENTRE.x()) * dy) / Math.hypot(dx, dy);
            left = Math.max(left, -off);
            right = Math.max(right, off);
            assertTrue(i < 2 || route.cellX(i) != route.cellX(i - 2) || route.cellY(i) != route.cellY(i - 2), what);
            boolean crosses = off * side < 0 || i == route.cellCount() - 1;
            crossed = crosses ? i - 1 : crossed;
            side = off == 0 ? side : off;
            assertTrue(i - crossed <= 10, what);
        }
        assertTrue(left >= 1 && right >= 1, what + ": swings " + left + " and " + right);
        assertTrue(route.cost() <= 2 * scene.nav().distance(0, 0, Math.abs(dx), Math.abs(dy)) + 6, what);
    }
}
