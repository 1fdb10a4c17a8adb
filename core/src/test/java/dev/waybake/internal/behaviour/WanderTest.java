package dev.waybake.internal.behaviour;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.waybake.Behaviours;
import dev.waybake.Leg;
import dev.waybake.Roaming;
import dev.waybake.Route;
import dev.waybake.Status;
import dev.waybake.map.BadInputException;
import dev.waybake.map.BakeOptions;
import dev.waybake.map.GridMap;
import dev.waybake.map.Link;
import dev.waybake.testing.Field;
import dev.waybake.testing.RouteChecks;
import dev.waybake.testing.Spot;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Aimless routes. */
final class WanderTest {
    private final Route route = new Route();

    @Test
    void seedsGiveDifferentRoutesAndOneSeedAlwaysTheSame() {
        Scene scene = Scene.open(41, 41);
        Set<List<Spot>> routes = new HashSet<>();
        Set<Integer> quarters = new HashSet<>();
        for (int i = 0; i < 60; i++) {
            scene.behaviours().wander(20, 20, 18, i % 30, route);
            routes.add(RouteChecks.cells(route));
            Spot end = scene.walk(route, new Spot(20, 20), "seed " + i);
            quarters.add((end.x() < 20 ? 0 : 1) + (end.y() < 20 ? 0 : 2));
        }
        assertEquals(30, routes.size());
        assertEquals(4, quarters.size());
    }

    @Test
    void pacesACellThatIsShorterThanItsBudgetAndStandsStillInASmallerOne() {
        Scene scene = Scene.drawn("..#.");
        assertEquals(Status.FOUND, scene.behaviours().wander(0, 0, 10, 1, route));
        assertEquals(10, route.cost());
        assertEquals(Status.FOUND, scene.behaviours().wander(3, 0, 10, 1, route));
        assertEquals(1, route.cellCount());
    }

    @Test
    void headsHomeFirstAndThenKeepsNearIt() {
        Scene scene = Scene.open(30, 9);
        scene.behaviours().wander(0, 4, 60, 7, new Roaming().near(24, 4, 3), route);
        List<Spot> cells = RouteChecks.cells(route);
        assertEquals(new Spot(21, 4), cells.get(21));
        assertTrue(cells.stream().skip(21).allMatch(cell -> Math.hypot(cell.x() - 24, cell.y() - 4) <= 3));
        assertTrue(route.cost() > 58);
    }

    @Test
    void aFreeLinkBesideAStepDoesNotKeepItGoing() {
        Link free = new Link(1, 0, 2, 0, 0);
        GridMap map = GridMap.drawn("#..#...").toBuilder()
                .link(free)
                .link(free.reversed())
                .build();
        Scene scene = Scene.of(map, BakeOptions.DEFAULT);
        scene.behaviours().wander(1, 0, 4, 1, route);
        scene.walk(route, new Spot(1, 0), "wander");
        assertEquals(4, route.cost());
        assertEquals(5, route.cellCount());
    }

    @Test
    void hopsInWholeLeaps() {
        Scene scene = Scene.open(30, 30);
        scene.behaviours().wander(15, 15, 30, 3, new Roaming().hopping(true), route);
        RouteChecks.assertWalksWithLeaps(scene.map(), route, new Spot(15, 15), "hops");
        assertEquals(30, route.cost());
        for (int i = 1; i < route.waypointCount(); i++) {
            assertTrue(route.leg(i) == Leg.LEAP || route.leg(i) == Leg.MID_LEAP);
        }
    }

    @Test
    void refusesBudgetsThatAreNegativeOrEndless() {
        Behaviours npc = Scene.open(3, 3).behaviours();
        assertThrows(BadInputException.class, () -> npc.wander(0, 0, -1, 1, route));
        assertThrows(BadInputException.class, () -> npc.wander(0, 0, Double.POSITIVE_INFINITY, 1, route));
        assertThrows(BadInputException.class, () -> new Roaming().near(0, 0, -1));
    }

    @Test
    void usesHalfToAllOfItsBudgetWhereThereIsRoom() {
        Scene.forEachRandom(8, (scene, random, seed) -> {
            Spot from = scene.end(random);
            double budget = random.nextInt(60) / 2.0;
            boolean homely = random.nextInt(3) == 0;
            Roaming roaming = new Roaming().hopping(random.nextBoolean() && !scene.isHexagonal());
            if (homely) {
                roaming.near(from.x(), from.y(), 4);
            }
            String what = seed + ", from " + from + ", budget " + budget;
            Status status = scene.behaviours().wander(from.x(), from.y(), budget, random.nextLong(), roaming, route);
            assertEquals(scene.map().status(from.x(), from.y(), from.x(), from.y()), status, what);
            if (status != Status.FOUND) {
                return;
            }
            RouteChecks.assertWalksWithLeaps(scene.map(), route, from, what);
            assertTrue(route.cost() <= budget, what);
            if (homely) {
                RouteChecks.cells(route)
                        .forEach(cell -> assertTrue(
                                scene.body(cell).stream().anyMatch(part -> scene.apart(part, from) <= 16), what));
            } else {
                Field reach = scene.map().from(from.x(), from.y());
                boolean room = scene.map().standable().stream()
                        .anyMatch(cell -> reach.at(cell) >= budget / 2 && reach.at(cell) <= budget);
                assertTrue(!room || route.cost() >= budget / 2, what);
            }
        });
    }
}
