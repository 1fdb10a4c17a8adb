package dev.waybake.internal.behaviour;

import static dev.waybake.testing.Reference.NONE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.waybake.Cells;
import dev.waybake.Route;
import dev.waybake.Side;
import dev.waybake.Status;
import dev.waybake.Watcher;
import dev.waybake.testing.Field;
import dev.waybake.testing.RandomMaps;
import dev.waybake.testing.Reference;
import dev.waybake.testing.RouteChecks;
import dev.waybake.testing.Spot;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

/** Going round behind a target, alone or as a squad. */
final class FlankTest {
    private static final Watcher FACING_EAST =
            new Watcher().at(3, 4).facing(1, 0).radius(3);

    private final Route route = new Route();

    @Test
    void leftIsTheTargetsOwnLeft() {
        Scene scene = Scene.open(9, 9);
        assertEquals(Status.FOUND, scene.behaviours().flank(8, 4, FACING_EAST, Side.LEFT, route));
        assertEquals(new Spot(2, 3), scene.walk(route, new Spot(8, 4), "left"));
        assertTrue(RouteChecks.cells(route).stream().allMatch(cell -> cell.y() <= 4));
        assertEquals(Status.FOUND, scene.behaviours().flank(8, 4, FACING_EAST, Side.RIGHT, route));
        assertEquals(new Spot(2, 5), scene.walk(route, new Spot(8, 4), "right"));
    }

    @Test
    void aTargetThatLooksDownACorridorCannotBeFlankedUntilAWallOpens() {
        Scene scene = Scene.drawn("""
                .......
                .#####.
                #......
                """);
        Watcher target = new Watcher().at(2, 2).facing(1, 0).radius(2);
        assertEquals(Status.CANNOT_FLANK, scene.behaviours().flank(6, 2, target, Side.EITHER, route));
        assertEquals(0, route.cellCount());
        scene.cost(new Spot(1, 1), 1);
        assertEquals(Status.FOUND, scene.behaviours().flank(6, 2, target, Side.EITHER, route));
        assertEquals(".******\n.*####*\n#*....*\n", scene.draw(RouteChecks.cells(route)));
    }

    @Test
    void anNpcInViewFirstStepsOutOfIt() {
        Scene scene = Scene.open(9, 9);
        scene.behaviours().flank(4, 5, FACING_EAST, Side.EITHER, route);
        assertEquals(List.of(new Spot(4, 5), new Spot(3, 5), new Spot(2, 5)), RouteChecks.cells(route));
    }

    @Test
    void aPincerTakesBothSidesAndEveryPlaceBehindTheTarget() {
        Scene scene = Scene.open(9, 9);
        Cells squad = new Cells().add(8, 0).add(8, 1).add(7, 0).add(8, 2);
        Route[] routes = {new Route(), new Route(), new Route(), new Route()};
        assertEquals(Status.FOUND, scene.behaviours().pincer(squad, FACING_EAST, routes));
        List<Spot> ends = new ArrayList<>();
        for (int i = 0; i < squad.size(); i++) {
            if (routes[i].cellCount() > 0) {
                ends.add(scene.walk(routes[i], new Spot(squad.x(i), squad.y(i)), "member " + i));
            }
        }
        assertEquals(3, ends.size());
        assertEquals(Set.of(new Spot(2, 3), new Spot(2, 4), new Spot(2, 5)), Set.copyOf(ends));
        assertTrue(List.of(routes).stream()
                .anyMatch(one -> RouteChecks.cells(one).stream().anyMatch(cell -> cell.x() == 3 && cell.y() > 4)));
    }

    @Test
    void agreesWithTheDefinition() {
        Set<Status> met = EnumSet.noneOf(Status.class);
        Scene.forEachRandom(8, (scene, random, seed) -> {
            Spot from = scene.end(random);
            Gaze gaze = Gaze.random(random, scene.end(random));
            Side side = RandomMaps.pick(random, List.of(Side.values()));
            String what = seed + ", from " + from + ", " + gaze + ", " + side;
            Status status = scene.behaviours().flank(from.x(), from.y(), gaze.watcher(), side, route);
            met.add(status);
            Status ends = scene.endsStatus(from, scene.watcherStatus(gaze.at()));
            double cost = ends == Status.FOUND ? cheapest(scene, from, gaze, side, List.of()) : NONE;
            assertEquals(ends == Status.FOUND && cost == NONE ? Status.CANNOT_FLANK : ends, status, what);
            RouteChecks.assertCost(cost, route.cost(), what);
            if (status == Status.FOUND) {
                assertTrue(endsBehind(scene, gaze, scene.walk(route, from, what)), what);
                Reference unseen = unseen(scene, gaze, side);
                if (unseen.canStand(from.x(), from.y())) {
                    RouteChecks.assertWalks(unseen, route, from, what);
                }
            }
        });
        assertTrue(met.containsAll(List.of(Status.FOUND, Status.CANNOT_FLANK, Status.OUTSIDE)), met::toString);
    }

    @Test
    void pincersAreFlanksToDistinctPlaces() {
        Route[] routes = {new Route(), new Route(), new Route()};
        Scene.forEachRandom(2, (scene, random, seed) -> {
            Gaze gaze = Gaze.random(random, scene.end(random));
            List<Spot> squad = List.of(scene.end(random), scene.end(random), scene.end(random));
            String what = seed + ", " + squad + ", " + gaze;
            Status status = scene.behaviours().pincer(Scene.cells(squad), gaze.watcher(), routes);
            List<Spot> taken = new ArrayList<>();
            for (int i = 0; i < squad.size(); i++) {
                if (routes[i].cellCount() > 0) {
                    Spot end = scene.walk(routes[i], squad.get(i), what);
                    assertTrue(endsBehind(scene, gaze, end) && Collections.disjoint(taken, scene.body(end)), what);
                    taken.addAll(scene.body(end));
                }
            }
            assertEquals(!taken.isEmpty(), status == Status.FOUND, what);
            for (int i = 0; i < squad.size(); i++) {
                if (routes[i].cellCount() == 0
                        && scene.endsStatus(squad.get(i), scene.watcherStatus(gaze.at())) == Status.FOUND) {
                    assertEquals(NONE, cheapest(scene, squad.get(i), gaze, Side.LEFT, taken), what);
                    assertEquals(NONE, cheapest(scene, squad.get(i), gaze, Side.RIGHT, taken), what);
                }
            }
        });
    }

    private static double cheapest(Scene scene, Spot from, Gaze gaze, Side side, List<Spot> taken) {
        Reference unseen = unseen(scene, gaze, side);
        List<Spot> hidden = unseen.standable();
        Predicate<Spot> free = end -> endsBehind(scene, gaze, end) && Collections.disjoint(taken, scene.body(end));
        Field onward = unseen.toAny(hidden.stream().filter(free).toList());
        if (hidden.contains(from)) {
            return onward.at(from);
        }
        Reference barred = walled(scene.map(), barriers(scene, gaze, side));
        Field leaving = (barred.canStand(from.x(), from.y()) ? barred : scene.map()).from(from.x(), from.y());
        double exit = hidden.stream().mapToDouble(leaving::at).min().orElse(NONE);
        return exit
                + hidden.stream()
                        .filter(cell -> leaving.at(cell) <= exit + 1e-9)
                        .mapToDouble(onward::at)
                        .min()
                        .orElse(NONE);
    }

    private static boolean endsBehind(Scene scene, Gaze gaze, Spot end) {
        return scene.body(end).stream().anyMatch(cell -> gaze.isBehind(scene, cell));
    }

    private static Reference unseen(Scene scene, Gaze gaze, Side side) {
        return walled(walled(scene.map(), barriers(scene, gaze, side)), gaze.watched(scene));
    }

    private static List<Spot> barriers(Scene scene, Gaze gaze, Side side) {
        List<Spot> walls = new ArrayList<>(List.of(gaze.at()));
        if (side != Side.EITHER) {
            walls.addAll(gaze.handLine(scene, side == Side.LEFT ? 1 : -1));
        }
        return walls;
    }

    private static Reference walled(Reference map, List<Spot> walls) {
        Reference copy = map.copy();
        walls.forEach(wall -> copy.occupy(wall.x(), wall.y()));
        return copy;
    }
}
