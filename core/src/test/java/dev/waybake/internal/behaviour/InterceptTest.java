package dev.waybake.internal.behaviour;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.waybake.Behaviours;
import dev.waybake.Route;
import dev.waybake.Status;
import dev.waybake.Watcher;
import dev.waybake.map.BadInputException;
import dev.waybake.testing.Field;
import dev.waybake.testing.RandomMaps;
import dev.waybake.testing.Reference;
import dev.waybake.testing.RouteChecks;
import dev.waybake.testing.Spot;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Getting ahead of a target whose route is known: intercept and ambush. */
final class InterceptTest {
    private static final double TIE = 1e-9;
    private static final List<Double> SPEEDS = List.of(0.5, 1.0, 1.0, 2.0, 8.0);

    private final Route theirs = new Route();
    private final Route route = new Route();

    @Test
    void aFasterNpcMeetsTheTargetSoonerAndATooSlowOneNever() {
        Scene scene = Scene.open(11, 1);
        Behaviours npc = scene.behaviours();
        scene.nav().route(0, 0, 8, 0, theirs);
        npc.intercept(10, 0, 1, theirs, "default", 1, route);
        assertEquals(5, route.cost());
        npc.intercept(10, 0, 4, theirs, "default", 1, route);
        assertEquals(8, route.cost());
        assertEquals(Status.UNREACHABLE, npc.intercept(10, 0, 0.2, theirs, "default", 1, route));
        assertThrows(BadInputException.class, () -> npc.intercept(10, 0, 0, theirs, "default", 1, route));
    }

    @Test
    void theTargetStopsAtADoorThatHasClosedOnItsRoute() {
        Scene scene = Scene.open(11, 1);
        scene.nav().route(0, 0, 8, 0, theirs);
        scene.cost(new Spot(3, 0), Reference.NONE);
        assertEquals(Status.UNREACHABLE, scene.behaviours().intercept(10, 0, 1, theirs, "default", 1, route));
    }

    @Test
    void anAmbushWaitsBesideTheDoorAndThereIsNoneInTheOpen() {
        Scene scene = Scene.drawn("""
                .....#.....
                ...........
                .....#.....
                """);
        Watcher target = new Watcher().at(0, 1).facing(1, 0).radius(9);
        scene.nav().route(0, 1, 10, 1, theirs);
        assertEquals(Status.FOUND, scene.behaviours().ambush(9, 2, 1, target, theirs, "default", 1, route));
        assertEquals(new Spot(6, 2), scene.walk(route, new Spot(9, 2), "ambush"));
        scene.nav().route(7, 1, 10, 1, theirs);
        target.at(7, 1).fieldOfView(360);
        assertEquals(Status.UNREACHABLE, scene.behaviours().ambush(9, 2, 1, target, theirs, "default", 1, route));
    }

    @Test
    void agreesWithTheDefinitions() {
        Scene.forEachRandom(8, (scene, random, seed) -> {
            Scene prey = random.nextBoolean() ? scene : scene.other();
            Spot from = scene.end(random);
            Spot start = prey.end(random);
            Spot goal = prey.end(random);
            if (prey.nav().route(start.x(), start.y(), goal.x(), goal.y(), theirs) != Status.FOUND
                    || !scene.canStand(from)) {
                return;
            }
            double speed = RandomMaps.pick(random, SPEEDS);
            double theirSpeed = RandomMaps.pick(random, SPEEDS);
            String what = seed + ", " + from + " at " + speed + ", " + start + " to " + goal + " at " + theirSpeed;
            List<Spot> cells = RouteChecks.cells(theirs);
            List<Double> budgets = RouteChecks.costsAlong(prey.map(), theirs).stream()
                    .map(cost -> cost / theirSpeed * speed)
                    .toList();
            Field mine = scene.map().from(from.x(), from.y());

            List<Spot> meeting = new ArrayList<>();
            for (int i = 0; i < cells.size() && meeting.isEmpty(); i++) {
                Spot cell = cells.get(i);
                double budget = budgets.get(i);
                List<Spot> places = scene.canStand(cell)
                        ? List.of(cell)
                        : scene.map().standable().stream()
                                .filter(at -> scene.body(at).contains(cell))
                                .toList();
                places.stream().filter(at -> mine.at(at) <= budget + TIE).forEach(meeting::add);
            }
            Status status =
                    scene.behaviours().intercept(from.x(), from.y(), speed, theirs, prey.profile(), theirSpeed, route);
            assertTakesTheNearest(scene, meeting, mine, from, status, what);

            Gaze gaze = Gaze.random(random, start);
            List<Spot> hides = new ArrayList<>();
            for (int i = 0; i < cells.size() && hides.isEmpty(); i++) {
                for (Spot cell : scene.map().standable()) {
                    if (mine.at(cell) < budgets.get(i) - TIE && hides(prey, gaze, cells, i, scene.body(cell))) {
                        hides.add(cell);
                    }
                }
            }
            status = scene.behaviours()
                    .ambush(from.x(), from.y(), speed, gaze.watcher(), theirs, prey.profile(), theirSpeed, route);
            assertTakesTheNearest(scene, hides, mine, from, status, what + ", " + gaze);
        });
    }

    private void assertTakesTheNearest(Scene scene, List<Spot> ends, Field mine, Spot from, Status got, String what) {
        assertEquals(ends.isEmpty() ? Status.UNREACHABLE : Status.FOUND, got, what);
        scene.assertEndsAmong(
                ends, ends.stream().mapToDouble(mine::at).min().orElse(Reference.NONE), route, from, what);
    }

    private static boolean hides(Scene prey, Gaze now, List<Spot> cells, int index, List<Spot> body) {
        if (body.stream().noneMatch(cell -> Gaze.touches(prey, cell, cells.get(index)))
                || !Collections.disjoint(body, cells)) {
            return false;
        }
        List<Gaze> views = new ArrayList<>(List.of(now));
        for (int i = 1; i < index; i++) {
            double[] step = prey.offset(cells.get(i - 1), cells.get(i));
            views.add(new Gaze(cells.get(i), step[0], step[1], now.radius(), now.degrees()));
        }
        return views.stream().noneMatch(view -> body.stream().anyMatch(cell -> view.sees(prey, cell)));
    }
}
