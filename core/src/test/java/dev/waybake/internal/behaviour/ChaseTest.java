package dev.waybake.internal.behaviour;

import static dev.waybake.testing.Reference.NONE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.waybake.Cells;
import dev.waybake.Crowd;
import dev.waybake.NextStep;
import dev.waybake.Route;
import dev.waybake.Status;
import dev.waybake.map.BadInputException;
import dev.waybake.map.BakeOptions;
import dev.waybake.map.CellSide;
import dev.waybake.map.Fence;
import dev.waybake.map.GridMap;
import dev.waybake.testing.Field;
import dev.waybake.testing.RandomMaps;
import dev.waybake.testing.Reference;
import dev.waybake.testing.RouteChecks;
import dev.waybake.testing.Spot;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

/** Routes that stop within a range of a goal, for one NPC and for a crowd. */
final class ChaseTest {
    private static final String WALL = """
            ...#...
            ...#...
            .......
            """;

    private final Route route = new Route();
    private final NextStep step = new NextStep();

    @Test
    void stopsAtRangeOrGoesOnUntilItHasAClearLine() {
        Scene scene = Scene.drawn(WALL);
        scene.behaviours().chase(0, 0, 4, 0, 2, route);
        assertEquals(new Spot(2, 0), scene.walk(route, new Spot(0, 0), "chase"));
        scene.behaviours().chaseIntoSight(0, 0, 4, 0, 2, route);
        assertEquals(new Spot(4, 2), scene.walk(route, new Spot(0, 0), "into sight"));
    }

    @Test
    void aBlowDoesNotReachAcrossAFenceButAnArrowFliesOverAClearOne() {
        Scene scene = Scene.open(4, 4);
        Crowd one = new Crowd(scene.nav()).target(2, 0, 1.5);
        Crowd many = new Crowd(scene.nav()).targets(new Cells().add(2, 0).add(3, 0), 1.5);
        assertEquals(List.of(1.0, 1.0), List.of(one.distance(0, 0), many.distance(0, 0)));
        for (int y = 0; y < 3; y++) {
            scene.fence(new Fence(1, y, CellSide.EAST).asClear());
        }
        scene.behaviours().chase(0, 0, 2, 0, 1.5, route);
        assertEquals(new Spot(2, 1), scene.walk(route, new Spot(0, 0), "round the fence"));
        assertEquals(List.of(route.cost(), route.cost()), List.of(one.distance(0, 0), many.distance(0, 0)));
        scene.behaviours().chaseIntoSight(0, 0, 2, 0, 2, route);
        assertEquals(1, route.cellCount());
    }

    @Test
    void aBlowReachesDownALedgeButNotUp() {
        Scene scene = Scene.open(1, 2);
        scene.fence(new Fence(0, 1, CellSide.NORTH).asOneWay());
        assertEquals(Status.FOUND, scene.behaviours().chase(0, 0, 0, 1, 1, route));
        assertEquals(1, route.cellCount());
        assertEquals(Status.UNREACHABLE, scene.behaviours().chase(0, 1, 0, 0, 1, route));
    }

    @Test
    void walksUpToATree() {
        Scene scene = Scene.drawn(WALL);
        assertEquals(Status.FOUND, scene.queries().routeWithin(6, 0, 3, 0, 1, route));
        assertEquals(2, route.cost());
        assertEquals(Status.GOAL_BLOCKED, scene.queries().routeWithin(6, 0, 3, 0, 0.5, route));
        assertThrows(BadInputException.class, () -> scene.queries().routeWithin(6, 0, 3, 0, -1, route));
    }

    @Test
    void aCrowdNoticesEditsWithoutBeingToldOfItsTargetAgain() {
        Scene scene = Scene.drawn(WALL);
        Crowd crowd = new Crowd(scene.nav(), 100);
        assertThrows(IllegalStateException.class, () -> crowd.nextStep(0, 0, step));
        crowd.target(6, 2, 0);
        assertEquals(Status.FOUND, crowd.nextStep(2, 2, step));
        assertEquals(new Spot(3, 2), new Spot(step.x(), step.y()));
        scene.cost(new Spot(3, 2), NONE);
        assertEquals(Status.UNREACHABLE, crowd.nextStep(2, 2, step));
        assertEquals(new Spot(2, 2), new Spot(step.x(), step.y()));
    }

    @Test
    void aMembersRouteDoesNotDependOnWhoAskedBefore() {
        Scene scene = Scene.open(150, 40);
        scene.cost(new Spot(9, 9), NONE);
        Crowd crowd = new Crowd(scene.nav(), 20).target(2, 3, 0);
        for (int x = 149; x > 0; x -= 7) {
            crowd.route(x, 31, route);
            List<Spot> shared = RouteChecks.cells(route);
            new Crowd(scene.nav(), 20).target(2, 3, 0).route(x, 31, route);
            assertEquals(RouteChecks.cells(route), shared);
            RouteChecks.assertCost(scene.map().distance(x, 31, 2, 3), route.cost(), "from column " + x);
        }
    }

    @Test
    void aLargeCrowdsFloodIsExactAtEveryCell() {
        for (int seed = 0; seed < 12; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            GridMap map = RandomMaps.walls(random, 150, 70);
            map = seed % 3 == 1 ? RandomMaps.withTerrain(random, map) : map;
            Scene scene = Scene.of(RandomMaps.withLinks(random, map, seed % 2 * 4), BakeOptions.DEFAULT);
            Spot target = RandomMaps.pick(random, scene.map().standable());
            Crowd crowd = new Crowd(scene.nav(), 10_000).target(target.x(), target.y(), 0);
            Field field = scene.map().to(target.x(), target.y());
            for (Spot cell : scene.map().standable()) {
                RouteChecks.assertCost(field.at(cell), crowd.distance(cell.x(), cell.y()), "seed " + seed);
            }
        }
    }

    @Test
    void agreesWithTheDefinition() {
        Scene.forEachRandom(4, (scene, random, seed) -> {
            Spot target = scene.anywhere(random);
            double range = random.nextInt(random.nextBoolean() ? 5 : 20) / 2.0;
            boolean inSight = random.nextInt(3) == 0;
            List<Spot> ends = scene.map().standable().stream()
                    .filter(end -> scene.body(end).stream()
                            .anyMatch(cell -> scene.reaches(cell, target, range)
                                    && (!inSight || Gaze.inSight(scene, cell, target))))
                    .toList();
            Field field = scene.map().toAny(ends);
            Crowd crowd = new Crowd(scene.nav(), RandomMaps.pick(random, List.of(1, 3, 10_000)));
            if (inSight) {
                crowd.targetInSight(target.x(), target.y(), range);
            } else {
                crowd.target(target.x(), target.y(), range);
            }
            for (int member = 0; member < 4; member++) {
                Spot from = scene.end(random);
                String what = seed + ", " + from + " to " + target + ", range " + range + ", in sight " + inSight;
                Status expected = scene.status(from, ends, field.at(from));
                Status status = inSight
                        ? scene.behaviours().chaseIntoSight(from.x(), from.y(), target.x(), target.y(), range, route)
                        : scene.behaviours().chase(from.x(), from.y(), target.x(), target.y(), range, route);
                assertEquals(expected, status, what);
                scene.assertEndsAmong(ends, field.at(from), route, from, what);
                assertEquals(expected, crowd.route(from.x(), from.y(), route), what);
                scene.assertEndsAmong(ends, field.at(from), route, from, what);
                RouteChecks.assertCost(field.at(from), crowd.distance(from.x(), from.y()), what);
                assertEquals(expected, crowd.nextStep(from.x(), from.y(), step), what);
                if (expected == Status.FOUND) {
                    RouteChecks.assertCost(field.at(from), follow(scene.map(), crowd, from, ends, what), what);
                }
            }
        });
    }

    /** Asks for one step after another until the NPC stays put, and returns the cost of them all. */
    private double follow(Reference map, Crowd crowd, Spot from, List<Spot> ends, String what) {
        double cost = 0;
        Spot here = from;
        for (int steps = 0; ; steps++) {
            assertTrue(steps < 2000, what + ": goes in circles");
            assertEquals(Status.FOUND, crowd.nextStep(here.x(), here.y(), step), what);
            Spot next = new Spot(step.x(), step.y());
            assertEquals(ends.contains(here), next.equals(here), what + ": at " + here);
            if (next.equals(here)) {
                return cost;
            }
            cost += step.link() != null
                    ? map.linkCost(here.x(), here.y(), next.x(), next.y())
                    : map.moveCost(here.x(), here.y(), next.x(), next.y());
            here = next;
        }
    }
}
