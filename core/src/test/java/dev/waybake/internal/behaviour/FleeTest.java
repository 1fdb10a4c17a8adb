package dev.waybake.internal.behaviour;

import static dev.waybake.testing.Reference.NONE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.waybake.Behaviours;
import dev.waybake.Cells;
import dev.waybake.Npc;
import dev.waybake.Route;
import dev.waybake.Side;
import dev.waybake.Status;
import dev.waybake.Watcher;
import dev.waybake.map.BadInputException;
import dev.waybake.map.BakeOptions;
import dev.waybake.map.GridMap;
import dev.waybake.map.Link;
import dev.waybake.map.Profile;
import dev.waybake.testing.Field;
import dev.waybake.testing.RouteChecks;
import dev.waybake.testing.Spot;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Running from threats. */
final class FleeTest {
    private static final double TIE = 1e-9;

    private final Route route = new Route();

    @Test
    void measuresSafetyByTravelAndNotAsTheCrowFlies() {
        Scene scene = Scene.drawn("""
                ......
                ####.#
                .....#
                """);
        assertEquals(Status.FOUND, scene.behaviours().flee(4, 0, 20, new Cells().add(0, 0), route));
        assertEquals("....*.\n####*#\n*****#\n", scene.draw(RouteChecks.cells(route)));
    }

    @Test
    void isCorneredInADeadEndAndStaysWhereNoThreatCanCome() {
        Scene scene = Scene.open(6, 1);
        Cells threat = new Cells().add(0, 0);
        assertEquals(Status.CORNERED, scene.behaviours().flee(5, 0, 9, threat, route));
        scene.cost(new Spot(2, 0), NONE);
        assertEquals(Status.FOUND, scene.behaviours().flee(4, 0, 9, threat, route));
        assertEquals(List.of(new Spot(4, 0)), RouteChecks.cells(route));
    }

    @Test
    void aRatStopsJustInsideAHoleThatAnOgreCannotEnter() {
        Scene rat = Scene.drawn("""
                ..........
                ..........
                ####.#####
                ####.#####
                """, Profile.DEFAULT, Profile.named("ogre").withSize(2));
        rat.behaviours().flee(4, 0, 9, new Cells().add(0, 0), "ogre", route);
        assertEquals(List.of(new Spot(4, 0), new Spot(4, 1)), RouteChecks.cells(route));
    }

    @Test
    void movesAwayFromAThreatOnItsOwnCell() {
        assertEquals(Status.FOUND, Scene.open(20, 12).behaviours().flee(10, 6, 5, new Cells().add(10, 6), route));
        assertEquals(5, route.cost(), 0.5);
    }

    @Test
    void runsStraightWhereDiagonalsAreFree() {
        Behaviours npc = Scene.open(41, 41, Profile.DEFAULT.withDiagonal(1)).behaviours();
        npc.flee(20, 20, 6, new Cells().add(18, 20), route);
        assertEquals(List.of(2, 26, 20), List.of(route.waypointCount(), route.waypointX(1), route.waypointY(1)));
        Scene.open(41, 3, Profile.DEFAULT.withDiagonal(1)).behaviours().evade(20, 1, new Cells().add(15, 1), route);
        assertEquals(List.of(new Spot(20, 1), new Spot(21, 1)), RouteChecks.cells(route));
    }

    @Test
    void isCorneredOnlyWhenAThreatIsNear() {
        Behaviours npc = Scene.open(20, 12).behaviours();
        assertEquals(Status.CORNERED, npc.flee(19, 11, 30, new Cells().add(15, 7), route));
        assertEquals(Status.FOUND, npc.flee(19, 11, 30, new Cells().add(8, 4), route));
        assertEquals(1, route.cellCount());
        npc.setDangerRange(20);
        assertEquals(Status.CORNERED, npc.flee(19, 11, 30, new Cells().add(8, 4), route));
    }

    @Test
    void theOtherPartyNeedNotFitWhereALargeBodyWould() {
        Scene scene = Scene.drawn("""
                ############
                #..........#
                #..........#
                #...........
                #..........#
                #..........#
                ############
                """, Profile.DEFAULT.withSize(2));
        Behaviours npc = scene.behaviours();
        for (Spot threat : List.of(new Spot(9, 3), new Spot(10, 3), new Spot(8, 5), new Spot(11, 3))) {
            assertEquals(Status.FOUND, npc.flee(6, 3, 5, Scene.cells(List.of(threat)), route), threat::toString);
            assertTrue(scene.walk(route, new Spot(6, 3), "flee").x() < 4);
            assertEquals(Status.FOUND, npc.evade(6, 3, Scene.cells(List.of(threat)), route));
            assertEquals(5, route.cellX(1));
        }
        assertEquals(
                Status.FOUND,
                npc.flank(1, 1, new Watcher().at(10, 3).facing(0, 1).radius(3), Side.EITHER, route));
        assertEquals(Status.FOUND, npc.weave(1, 1, 10, 3, route));
        Spot end = RouteChecks.assertWalksWithLeaps(scene.map(), route, new Spot(1, 1), "weave");
        assertTrue(scene.body(end).contains(new Spot(10, 3)));
    }

    @Test
    void itsOwnWallsAndPricesDoNotHoldBackAThreat() {
        Scene scene = Scene.drawn(".3.......");
        Npc rat = scene.nav().world().npc();
        scene.nav().actFor(rat);
        rat.block(1, 0);
        scene.behaviours().flee(3, 0, 9, new Cells().add(0, 0), route);
        assertEquals(5, route.cost());
        rat.revertAll();
        rat.reprice(scene.nav().world().terrainAt(1, 0).name(), NONE);
        scene.behaviours().flee(3, 0, 9, new Cells().add(1, 0), "default", route);
        assertEquals(5, route.cost());
    }

    @Test
    void onlyItsOwnKeyOpensADoor() {
        GridMap map = GridMap.drawn("...#..").toBuilder()
                .link(new Link(2, 0, 4, 0, 1, "key"))
                .build();
        Scene scene = Scene.of(map, BakeOptions.of(Profile.DEFAULT.withDenied("key")));
        Npc rat = scene.nav().world().npc();
        scene.nav().actFor(rat);
        Cells threat = new Cells().add(0, 0);
        assertEquals(Status.CORNERED, scene.behaviours().flee(2, 0, 9, threat, route));
        rat.allow("key");
        scene.behaviours().flee(2, 0, 9, threat, route);
        assertEquals(List.of(new Spot(2, 0), new Spot(4, 0)), RouteChecks.cells(route));
        scene.behaviours().evade(2, 0, threat, route);
        assertEquals(List.of(new Spot(2, 0), new Spot(4, 0)), RouteChecks.cells(route));
    }

    @Test
    void refusesANegativeBudget() {
        Scene scene = Scene.open(3, 3);
        assertThrows(BadInputException.class, () -> scene.behaviours().flee(0, 0, -1, new Cells(), route));
    }

    @Test
    void agreesWithTheDefinition() {
        Set<Status> met = EnumSet.noneOf(Status.class);
        Scene.forEachRandom(10, (scene, random, seed) -> {
            Scene hunter = random.nextInt(3) == 0 ? scene.other() : scene;
            Spot from = scene.end(random);
            List<Spot> threats = new ArrayList<>();
            for (int count = random.nextInt(1, 4); count > 0; count--) {
                threats.add(hunter.end(random));
            }
            double budget = random.nextInt(10) == 0 ? NONE : random.nextInt(40) / 2.0;
            String what = seed + ", from " + from + ", budget " + budget + ", threats " + threats;
            Status status =
                    scene.behaviours().flee(from.x(), from.y(), budget, Scene.cells(threats), hunter.profile(), route);
            met.add(status);
            if (!scene.canStand(from) || !threats.stream().allMatch(at -> hunter.targetStatus(at) == Status.FOUND)) {
                assertTrue(
                        Set.of(Status.OUTSIDE, Status.START_BLOCKED, Status.GOAL_BLOCKED)
                                .contains(status),
                        what);
                return;
            }
            if (!threats.stream().allMatch(hunter::canStand)) {
                assertTrue(status == Status.FOUND || status == Status.CORNERED, what);
                return;
            }
            Field mine = scene.map().from(from.x(), from.y());
            Field theirs = hunter.map().fromAny(threats);
            Spot best = safest(scene, from, budget, mine, theirs);
            boolean cornered = best.equals(from) && theirs.at(from) <= Behaviours.DEFAULT_DANGER_RANGE;
            assertEquals(cornered ? Status.CORNERED : Status.FOUND, status, what);
            if (!cornered) {
                RouteChecks.assertCost(theirs.at(best), theirs.at(scene.walk(route, from, what)), what);
                RouteChecks.assertCost(mine.at(best), route.cost(), what);
            }
        });
        assertTrue(met.containsAll(List.of(Status.FOUND, Status.CORNERED)), met::toString);
    }

    private static Spot safest(Scene scene, Spot from, double budget, Field mine, Field theirs) {
        Spot best = from;
        for (Spot cell : scene.map().standable()) {
            boolean allowed = mine.at(cell) <= budget + TIE
                    && mine.at(cell) < theirs.at(cell) + (theirs.at(from) == 0 ? TIE : -TIE);
            boolean safer = theirs.at(cell) > theirs.at(best) + TIE;
            boolean tied = theirs.at(cell) >= theirs.at(best) - TIE;
            if (allowed && (safer || (tied && mine.at(cell) < mine.at(best)))) {
                best = cell;
            }
        }
        return best;
    }
}
