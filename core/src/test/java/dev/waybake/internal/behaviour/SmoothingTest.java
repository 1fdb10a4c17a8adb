package dev.waybake.internal.behaviour;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.waybake.Blockers;
import dev.waybake.Cells;
import dev.waybake.Leg;
import dev.waybake.Navigator;
import dev.waybake.Npc;
import dev.waybake.Queries;
import dev.waybake.Route;
import dev.waybake.Side;
import dev.waybake.SmoothRoute;
import dev.waybake.Status;
import dev.waybake.Watcher;
import dev.waybake.World;
import dev.waybake.map.BakeOptions;
import dev.waybake.map.CellSide;
import dev.waybake.map.Fence;
import dev.waybake.map.Grid;
import dev.waybake.map.GridMap;
import dev.waybake.map.Moves;
import dev.waybake.map.Profile;
import dev.waybake.map.Terrain;
import dev.waybake.testing.RouteChecks;
import dev.waybake.testing.Spot;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Straight lines at any angle in place of a route's steps. */
final class SmoothingTest {
    private static final double TIE = 1e-7;

    private final Route route = new Route();
    private final SmoothRoute smooth = new SmoothRoute();

    @Test
    void openGroundIsCrossedInOneLine() {
        assertEquals(List.of(new Spot(0, 0), new Spot(12, 5)), points(Scene.open(13, 6), 12, 5));
        assertEquals(13, smooth.length());
        assertEquals(
                2,
                points(Scene.open(13, 6, Profile.DEFAULT.withMoves(Moves.FOUR)), 12, 5)
                        .size());
    }

    @Test
    void theBodyClearsACornerThatItsCentreWouldMiss() {
        Scene scene = Scene.drawn("""
                .......
                .#.....
                """);
        assertTrue(Gaze.inSight(scene, new Spot(0, 0), new Spot(6, 1)));
        assertEquals(3, points(scene, 6, 1).size());
    }

    @Test
    void aLineLeapsDownALedgeButGoesRoundAFence() {
        Scene scene = Scene.open(7, 4);
        IntStream.range(0, 7).forEach(x -> scene.fence(new Fence(x, 2, CellSide.NORTH).asOneWay()));
        assertEquals(2, points(scene, 6, 3).size());
        IntStream.range(0, 6).forEach(x -> scene.fence(new Fence(x, 2, CellSide.NORTH)));
        assertEquals(List.of(new Spot(0, 0), new Spot(6, 1), new Spot(6, 3)), points(scene, 6, 3));
    }

    @ParameterizedTest
    @EnumSource(names = "SQUARE", mode = EnumSource.Mode.EXCLUDE)
    void openHexagonsAreCrossedInOneLineOrByTheStepsNearestToIt(Grid grid) {
        Scene scene = Scene.of(
                GridMap.drawn((".".repeat(15) + "\n").repeat(15)).toBuilder()
                        .grid(grid)
                        .build(),
                BakeOptions.DEFAULT);
        Spot from = new Spot(4, 7);
        for (int i = 0; i < 81; i++) {
            Spot goal = new Spot(3 + i % 9, 3 + i / 9);
            double[] line = scene.offset(from, goal);
            scene.nav().route(from.x(), from.y(), goal.x(), goal.y(), route);
            assertEquals(goal.equals(from) ? 1 : 2, smoothed(scene).size());
            assertEquals(Math.hypot(line[0], line[1]), smooth.length(), TIE);
            scene.queries().straighten(route);
            for (Spot cell : RouteChecks.cells(route)) {
                double off = dot(scene.offset(from, cell), new double[] {-line[1], line[0]});
                assertTrue(Math.abs(off) <= smooth.length() / 2 + TIE, goal::toString);
            }
        }
    }

    @Test
    void keepsToARoadThatIsCheapOnlyAtTheNpcsPrices() {
        World world =
                World.of(GridMap.builder(9, 9).fill(0, 0, 9, 9, Terrain.GROUND).build());
        world.cost(0, 0, 9, 1, 1);
        world.cost(8, 0, 1, 9, 1);
        Npc npc = world.npc();
        npc.reprice(Terrain.GROUND.name(), 5);
        Navigator nav = world.navigator().actFor(npc);
        Route route = new Route();
        SmoothRoute line = new SmoothRoute();
        nav.route(0, 0, 8, 8, route);
        new Queries(nav).smooth(route, line);
        assertEquals(14 + Math.sqrt(2), line.length(), TIE);
    }

    @Test
    void keepsToTheRoad() {
        Scene scene = Scene.drawn("""
                .....
                9999.
                9999.
                """, Profile.DEFAULT.withMoves(Moves.FOUR));
        assertEquals(List.of(new Spot(0, 0), new Spot(4, 0), new Spot(4, 2)), points(scene, 4, 2));
    }

    @Test
    void keepsClearOfTheRoutesBlockersEvenAfterOtherQueriesOrOnceTheyChange() {
        Scene scene = Scene.open(9, 5);
        Blockers guards = new Blockers().add(4, 1, 1, 3).add(0, 2);
        scene.nav().route(0, 2, 8, 2, guards, route);
        scene.nav().route(0, 0, 8, 0, new Blockers().add(1, 1), new Route());
        List<Spot> avoided = List.of(new Spot(4, 1), new Spot(4, 2), new Spot(4, 3));
        assertKeepsOff(avoided, scene);
        guards.clear();
        assertKeepsOff(avoided, scene);
        assertEquals(2, points(scene, 8, 2).size());
    }

    @Test
    void aFlankStaysOutOfSight() {
        Scene scene = Scene.open(30, 21);
        Watcher guard = new Watcher().at(12, 10).facing(1, 0).radius(8);
        Cells watched = new Cells();
        scene.behaviours().watched(guard, watched);
        scene.behaviours().flank(28, 14, guard, Side.LEFT, route);
        scene.behaviours().flank(28, 10, new Watcher().at(3, 3).radius(1), Side.LEFT, new Route());
        assertKeepsOff(Scene.spots(watched), scene);
        assertTrue(smooth.length() < route.cost() - 0.1);
        scene.queries().straighten(route);
        assertTrue(Collections.disjoint(RouteChecks.cells(route), Scene.spots(watched)));
    }

    private void assertKeepsOff(List<Spot> cells, Scene scene) {
        List<Spot> points = smoothed(scene);
        assertTrue(points.size() > 2);
        for (int i = 1; i < points.size(); i++) {
            Spot a = points.get(i - 1);
            Spot b = points.get(i);
            for (int slice = 0; slice <= 64; slice++) {
                double x = a.x() + (b.x() - a.x()) * slice / 64.0;
                double y = a.y() + (b.y() - a.y()) * slice / 64.0;
                assertTrue(cells.stream().allMatch(cell -> Math.abs(cell.x() - x) >= 1 || Math.abs(cell.y() - y) >= 1));
            }
        }
    }

    @Test
    void aStraightenedRouteKeepsWithinACellOfTheLineOnOpenGround() {
        for (Moves moves : List.of(Moves.EIGHT, Moves.FOUR)) {
            Scene scene = Scene.open(25, 25, Profile.DEFAULT.withMoves(moves));
            for (Spot goal : scene.map().standable()) {
                scene.nav().route(3, 12, goal.x(), goal.y(), route);
                scene.queries().straighten(route);
                int dx = goal.x() - 3;
                int dy = goal.y() - 12;
                for (Spot cell : RouteChecks.cells(route)) {
                    assertTrue(
                            Math.abs((cell.x() - 3) * dy - (cell.y() - 12) * dx) <= 0.71 * Math.hypot(dx, dy),
                            goal::toString);
                }
            }
        }
    }

    @Test
    void aStraightenedRouteIsStillACheapestOne() {
        Scene.forEachRandom(8, (scene, random, what) -> {
            Spot from = scene.end(random);
            Spot to = scene.end(random);
            scene.nav().route(from.x(), from.y(), to.x(), to.y(), route);
            scene.queries().straighten(route);
            scene.assertEndsAmong(
                    List.of(to), scene.map().distance(from.x(), from.y(), to.x(), to.y()), route, from, what);
        });
    }

    @Test
    void everyLineIsStepsOfTheRouteOrSweepsOnlyGroundThatIsNoDearer() {
        Scene.forEachRandom(8, (scene, random, seed) -> {
            Spot from = scene.end(random);
            Spot to = scene.end(random);
            String what = seed + ", " + from + " to " + to;
            Status status = scene.nav().route(from.x(), from.y(), to.x(), to.y(), route);
            List<Spot> points = smoothed(scene);
            assertEquals(status == Status.FOUND, !points.isEmpty(), what);
            List<Spot> cells = RouteChecks.cells(route);
            int at = 0;
            for (int i = 1; i < points.size(); i++) {
                int next = at + 1 + cells.subList(at + 1, cells.size()).indexOf(points.get(i));
                assertTrue(next > at && cells.get(at).equals(points.get(i - 1)), what);
                List<Spot> replaced = cells.subList(at, next + 1);
                assertTrue(
                        isStraight(scene, replaced) || (smooth.leg(i) == Leg.WALK && isClear(scene, replaced)), what);
                assertEquals(smooth.leg(i) == Leg.LINK, smooth.link(i) != null, what);
                at = next;
            }
            assertEquals(Math.max(0, cells.size() - 1), at, what);
        });
    }

    private List<Spot> points(Scene scene, int goalX, int goalY) {
        scene.nav().route(0, 0, goalX, goalY, route);
        return smoothed(scene);
    }

    private List<Spot> smoothed(Scene scene) {
        scene.queries().smooth(route, smooth);
        List<Spot> points = new ArrayList<>();
        for (int i = 0; i < smooth.pointCount(); i++) {
            points.add(new Spot(smooth.pointX(i), smooth.pointY(i)));
        }
        return points;
    }

    private static boolean isStraight(Scene scene, List<Spot> cells) {
        double[] step = scene.offset(cells.get(0), cells.get(1));
        return IntStream.range(0, cells.size()).allMatch(i -> {
            double[] way = scene.offset(cells.get(0), cells.get(i));
            return Math.hypot(way[0] - i * step[0], way[1] - i * step[1]) < TIE;
        });
    }

    /** Looks at each cell that the sliding body overlaps, and at each fence between two of them. */
    private static boolean isClear(Scene scene, List<Spot> replaced) {
        Spot a = replaced.get(0);
        Spot b = replaced.get(replaced.size() - 1);
        double cheapest = replaced.stream()
                .mapToDouble(cell -> scene.map().bodyCost(cell.x(), cell.y()))
                .min()
                .orElseThrow();
        Set<Spot> swept = new HashSet<>();
        for (int y = Math.min(a.y(), b.y()) - 2; y <= Math.max(a.y(), b.y()) + 2; y++) {
            for (int x = Math.min(a.x(), b.x()) - 2; x <= Math.max(a.x(), b.x()) + 2; x++) {
                if (overlaps(scene, a, b, new Spot(x, y))) {
                    swept.addAll(scene.body(new Spot(x, y)));
                }
            }
        }
        double[] line = scene.offset(a, b);
        return swept.stream()
                .allMatch(cell -> scene.map().cellCost(cell.x(), cell.y()) <= cheapest
                        && scene.neighbours(cell).stream()
                                .noneMatch(next -> swept.contains(next)
                                        && scene.isFenced(cell, next)
                                        && dot(scene.offset(cell, next), line) > -TIE));
    }

    /** Two cells overlap while their centres are less than 1 apart across every side. */
    private static boolean overlaps(Scene scene, Spot a, Spot b, Spot cell) {
        double first = 0;
        double last = 1;
        for (Spot next : scene.neighbours(a)) {
            double[] normal = scene.offset(a, next);
            double room = 1 - TIE + dot(scene.offset(a, cell), normal);
            double speed = dot(scene.offset(a, b), normal);
            first = speed < -TIE ? Math.max(first, room / speed) : first;
            last = speed > TIE ? Math.min(last, room / speed) : speed >= -TIE && room < 0 ? -1 : last;
        }
        return first <= last;
    }

    private static double dot(double[] a, double[] b) {
        return a[0] * b[0] + a[1] * b[1];
    }
}
