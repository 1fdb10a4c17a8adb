package dev.waybake.internal.behaviour;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.waybake.Behaviours;
import dev.waybake.Cells;
import dev.waybake.Crowd;
import dev.waybake.Leg;
import dev.waybake.Roaming;
import dev.waybake.Route;
import dev.waybake.Side;
import dev.waybake.Status;
import dev.waybake.Watcher;
import dev.waybake.map.Moves;
import dev.waybake.testing.Spot;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** Every behaviour that has a goal arrives when it is asked again after each step. */
final class ArrivalTest {
    private final Route route = new Route();

    @Test
    void aWeaveFromBesideTheEdgeArrives() {
        Scene scene = Scene.open(24, 16);
        for (Spot from : scene.map().standable()) {
            assertArrives(scene, from, "weave", at -> scene.behaviours().weave(at.x(), at.y(), 18, 7, route));
        }
    }

    @Test
    void everyBehaviourArrivesOnRandomMaps() {
        Scene.forEachRandom(4, (scene, random, seed) -> {
            Behaviours npc = scene.behaviours();
            Spot from = scene.end(random);
            Spot goal = scene.end(random);
            int x = goal.x();
            int y = goal.y();
            double range = random.nextInt(8) / 2.0;
            Side side = Side.values()[random.nextInt(3)];
            Gaze gaze = new Gaze(goal, random.nextInt(-3, 4), 0.5, 2 * range, 120);
            Watcher guard = gaze.watcher();
            Cells both = Scene.cells(List.of(goal, scene.end(random)));
            Crowd crowd = new Crowd(scene.nav()).target(x, y, range);
            Route patrol = new Route();
            scene.nav().route(x, y, both.x(1), both.y(1), patrol);
            String what = seed + ", " + from + " to " + goal + ", range " + range + ": ";

            if (!scene.isHexagonal()) {
                assertArrives(scene, from, what + "weave", at -> npc.weave(at.x(), at.y(), x, y, range, route));
            }
            assertArrives(scene, from, what + "chase", at -> npc.chase(at.x(), at.y(), x, y, range, route));
            assertArrives(scene, from, what + "sight", at -> npc.chaseIntoSight(at.x(), at.y(), x, y, range, route));
            assertArrives(scene, from, what + "crowd", at -> crowd.route(at.x(), at.y(), route));
            // One that starts on the closed line may cross it only until it has stepped off.
            if (side == Side.EITHER
                    || Collections.disjoint(scene.body(from), gaze.handLine(scene, side == Side.LEFT ? 1 : -1))) {
                assertArrives(scene, from, what + "flank", at -> npc.flank(at.x(), at.y(), guard, side, route));
            }
            assertArrives(
                    scene,
                    from,
                    what + "intercept",
                    at -> npc.intercept(at.x(), at.y(), 2, patrol, "default", 1, route));
            assertArrives(
                    scene,
                    from,
                    what + "ambush",
                    at -> npc.ambush(at.x(), at.y(), 2, guard, patrol, "default", 1, route));
            assertArrives(
                    scene, from, what + "closest", at -> scene.queries().routeToClosest(at.x(), at.y(), x, y, route));
            assertArrives(
                    scene, from, what + "nearest", at -> scene.queries().routeToNearest(at.x(), at.y(), both, route));
            assertArrives(scene, from, what + "straight", at -> {
                Status status = scene.nav().route(at.x(), at.y(), x, y, route);
                scene.queries().straighten(route);
                return status;
            });
            Roaming home = new Roaming().near(x, y, range);
            assertArrives(scene, from, what + "home", at -> {
                Status status = npc.chase(at.x(), at.y(), x, y, range, route);
                return route.cellCount() > 1 ? npc.wander(at.x(), at.y(), 2000, at.hashCode(), home, route) : status;
            });
        });
    }

    /** Takes the first step of each answer, or a knight's first leap, until one says to stay. */
    private void assertArrives(Scene scene, Spot from, String what, Function<Spot, Status> ask) {
        if (ask.apply(from) != Status.FOUND) {
            return;
        }
        Set<Spot> seen = new HashSet<>();
        while (route.cellCount() > 1) {
            boolean leaps = scene.map().profile().moves() == Moves.KNIGHT && route.leg(1) != Leg.LINK;
            Spot at = new Spot(route.cellX(leaps ? 3 : 1), route.cellY(leaps ? 3 : 1));
            assertTrue(seen.add(at), () -> what + " comes back to " + at);
            assertEquals(Status.FOUND, ask.apply(at), () -> what + " at " + at);
        }
    }
}
