package dev.waybake.internal.behaviour;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.waybake.Blockers;
import dev.waybake.Cells;
import dev.waybake.MoveRange;
import dev.waybake.Route;
import dev.waybake.Side;
import dev.waybake.Status;
import dev.waybake.Turns;
import dev.waybake.Watcher;
import dev.waybake.map.Moves;
import dev.waybake.map.Profile;
import dev.waybake.testing.Field;
import dev.waybake.testing.Reference;
import dev.waybake.testing.RouteChecks;
import dev.waybake.testing.Spot;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Behaviours among other units, and the ranges and turns of turn-based games. */
final class BlockedTest {
    private final Route route = new Route();
    private final Blockers blockers = new Blockers();
    private final Turns turns = new Turns();

    /** Fills the blockers with the NPC, the target and a few more, and returns the map with those as walls. */
    private Reference crowded(Scene scene, SplittableRandom random, Spot npc, Spot target) {
        Reference map = scene.map().copy();
        List<Spot> cells = new ArrayList<>(List.of(npc, target));
        IntStream.range(0, 12).forEach(i -> cells.add(scene.anywhere(random)));
        blockers.clear();
        for (Spot cell : cells) {
            blockers.add(cell.x(), cell.y());
            if (!scene.body(npc).contains(cell) && map.info().contains(cell.x(), cell.y())) {
                map.occupy(cell.x(), cell.y());
            }
        }
        return map;
    }

    @Test
    void chasesFlanksAndFlightsGoRoundBlockersThatIncludeTheTarget() {
        Scene.forEachRandom(5, (scene, random, what) -> {
            Spot from = scene.end(random);
            Spot target = scene.end(random);
            if (!scene.canStand(from) || !scene.canStand(target)) {
                return;
            }
            Reference map = crowded(scene, random, from, target);
            Cells threat = Scene.cells(List.of(target));
            scene.behaviours().chase(from.x(), from.y(), target.x(), target.y(), 1.5, blockers, route);
            double cost = map.distanceToAny(
                    from.x(),
                    from.y(),
                    at -> scene.body(at).stream().anyMatch(cell -> scene.reaches(cell, target, 1.5)));
            RouteChecks.assertCost(cost, route.cost(), what);
            assertLegal(map, from, what);

            Watcher guard = new Watcher().at(target.x(), target.y()).radius(3);
            scene.behaviours().flank(from.x(), from.y(), guard, Side.EITHER, blockers, route);
            assertLegal(map, from, what);
            Status fled = scene.behaviours().flee(from.x(), from.y(), 9, threat, blockers, route);
            assertTrue(fled == Status.FOUND || fled == Status.CORNERED, what);
            assertLegal(map, from, what);
            scene.behaviours().evade(from.x(), from.y(), threat, blockers, route);
            assertLegal(map, from, what);
        });
    }

    private void assertLegal(Reference map, Spot from, String what) {
        if (route.waypointCount() > 0) {
            RouteChecks.assertWalks(map, route, from, what);
        }
    }

    @Test
    void aFlankEndsOnTheCellBehindThatIsFree() {
        Scene scene = Scene.open(9, 9);
        blockers.add(3, 3, 1, 2).add(4, 4).add(0, 0);
        Watcher guard = new Watcher().at(4, 4).radius(3);
        assertEquals(Status.FOUND, scene.behaviours().flank(0, 0, guard, Side.EITHER, blockers, route));
        assertEquals(new Spot(3, 5), scene.walk(route, new Spot(0, 0), "flank"));
    }

    @Test
    void blockersDoNotHoldBackAThreat() {
        Scene scene = Scene.open(9, 1);
        scene.behaviours()
                .flee(3, 0, 9, new Cells().add(0, 0), blockers.add(0, 0, 2, 1).add(7, 0), route);
        assertEquals(new Spot(6, 0), scene.walk(route, new Spot(3, 0), "flee"));
    }

    @Test
    void aRangeHoldsEveryCellWithinItsBudgetWithItsCostAndRoute() {
        Scene.forEachRandom(3, (scene, random, what) -> {
            Spot from = scene.end(random);
            boolean alone = random.nextBoolean();
            Reference map = alone ? scene.map() : crowded(scene, random, from, from);
            double budget = random.nextInt(24) / 2.0;
            MoveRange range = new MoveRange(scene.nav());
            Status status =
                    alone ? range.fill(from.x(), from.y(), budget) : range.fill(from.x(), from.y(), budget, blockers);
            assertEquals(map.status(from.x(), from.y(), from.x(), from.y()), status, what);
            Field costs = map.from(from.x(), from.y());
            List<Spot> within = map.standable().stream()
                    .filter(cell -> costs.at(cell) <= budget + 1e-9)
                    .toList();
            assertEquals(within.size(), range.size(), what);
            for (int i = 0; i < range.size(); i++) {
                Spot cell = within.get(i);
                assertEquals(cell, new Spot(range.x(i), range.y(i)), what);
                assertEquals(i, range.indexOf(cell.x(), cell.y()), what);
                RouteChecks.assertCost(costs.at(cell), range.cost(i), what);
                range.route(cell.x(), cell.y(), route);
                assertEquals(cell, RouteChecks.assertWalks(map, route, from, what), what);
                assertEquals(range.cost(i), route.cost(), what);
            }
            Spot any = scene.anywhere(random);
            assertEquals(within.contains(any), range.route(any.x(), any.y(), route) == Status.FOUND, what);
        });
    }

    @Test
    void aTurnEndsBeforeTheMoveThatItCannotPayFor() {
        Scene scene = Scene.drawn("....9.....");
        scene.nav().route(0, 0, 9, 0, route);
        assertEquals(List.of(3, 4, 5, 9), ends(scene, 4, 4));
        assertEquals(
                List.of(3.0, 5.0, 5.0, 4.0),
                IntStream.range(0, 4).mapToObj(turns::cost).toList());
        assertEquals(List.of(0, 4, 8, 9), ends(scene, 0.5, 8));
        assertEquals(List.of(9), ends(scene, 17, 1));
        scene.cost(new Spot(7, 0), Reference.NONE);
        assertEquals(Status.UNREACHABLE, scene.queries().turns(route, 4, turns));
        assertEquals(0, turns.count());
    }

    @Test
    void aTurnNeverEndsInsideALeap() {
        Scene scene = Scene.open(20, 20, Profile.DEFAULT.withMoves(Moves.KNIGHT));
        scene.nav().route(0, 0, 10, 5, route);
        assertEquals(List.of(6, 12, 15), ends(scene, 8, 8));
    }

    private List<Integer> ends(Scene scene, double first, double budget) {
        assertEquals(Status.FOUND, scene.queries().turns(route, first, budget, turns));
        return IntStream.range(0, turns.count()).mapToObj(turns::end).toList();
    }
}
