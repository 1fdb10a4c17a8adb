package dev.waybake.internal.behaviour;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.waybake.Cells;
import dev.waybake.Leg;
import dev.waybake.NextStep;
import dev.waybake.Route;
import dev.waybake.Status;
import dev.waybake.map.BakeOptions;
import dev.waybake.map.Fence;
import dev.waybake.map.Grid;
import dev.waybake.map.GridMap;
import dev.waybake.map.Moves;
import dev.waybake.map.Profile;
import dev.waybake.testing.Spot;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Staying alive against a threat that is as fast. */
final class EvadeTest {
    private static final String RING = """
            ###############
            #.............#
            #.###########.#
            #.###########.#
            #.............#
            """;
    private static final String SPUR = "######.########\n";

    private final Route route = new Route();

    @ParameterizedTest
    @EnumSource(names = {"EIGHT", "FOUR"})
    void keepsToTheRingHoweverLongTheSpur(Moves moves) {
        for (int length : new int[] {7, 60}) {
            Scene scene = Scene.drawn(RING + SPUR.repeat(length), Profile.DEFAULT.withMoves(moves));
            for (Spot threat : List.of(new Spot(3, 4), new Spot(4, 4), new Spot(13, 1), new Spot(6, 6))) {
                assertTrue(survive(scene, new Spot(5, 4), threat).stream().allMatch(cell -> cell.y() <= 4));
            }
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"EIGHT", "FOUR"})
    void circlesAHouseInAFieldRatherThanRunIntoACorner(Moves moves) {
        String open = ".".repeat(24) + "\n";
        String house = ".".repeat(10) + "####" + ".".repeat(10) + "\n";
        Scene scene = Scene.drawn(open.repeat(8) + house.repeat(3) + open.repeat(8), Profile.DEFAULT.withMoves(moves));
        assertEquals(200, survive(scene, new Spot(16, 13), new Spot(1, 1)).size());
        assertEquals(200, survive(scene, new Spot(7, 9), new Spot(4, 9)).size());
    }

    @ParameterizedTest
    @EnumSource(Grid.class)
    void circlesAFencedPenOnAnyGrid(Grid grid) {
        GridMap.Builder map =
                GridMap.drawn((".".repeat(20) + "\n").repeat(18)).toBuilder().grid(grid);
        for (int i = 0; i < 9; i++) {
            int x = 8 + i % 3;
            int y = 8 + i / 3;
            grid.sides().forEach(side -> map.fence(new Fence(x, y, side)));
        }
        assertEquals(
                200,
                survive(Scene.of(map.build(), BakeOptions.DEFAULT), new Spot(14, 13), new Spot(1, 1))
                        .size());
    }

    @Test
    void leavesADeadEndWhileItCanAndIsCorneredOnceItCannot() {
        Scene scene = Scene.drawn(RING + SPUR.repeat(7));
        assertEquals(200, survive(scene, new Spot(6, 8), new Spot(7, 1)).size());
        assertEquals(Status.CORNERED, scene.behaviours().evade(6, 11, new Cells().add(6, 7), route));
    }

    @Test
    void takesTheThreatToMoveByItsOwnProfile() {
        Profile ogre = Profile.named("ogre").withSize(2);
        Scene scene = Scene.drawn("..###### ........ ..######", Profile.DEFAULT, ogre);
        Cells threat = new Cells().add(0, 1);
        assertEquals(Status.CORNERED, scene.behaviours().evade(7, 1, threat, route));
        assertEquals(Status.FOUND, scene.behaviours().evade(7, 1, threat, "ogre", route));
    }

    @Test
    void makesAtMostOneLegalMove() {
        Scene.forEachRandom(4, (scene, random, what) -> {
            Spot from = scene.end(random);
            Spot threat = scene.end(random);
            Status status = scene.behaviours().evade(from.x(), from.y(), Scene.cells(List.of(threat)), route);
            assertEquals(
                    scene.endsStatus(from, scene.targetStatus(threat)),
                    status == Status.CORNERED ? Status.FOUND : status,
                    what);
            if (status == Status.FOUND) {
                scene.walk(route, from, what);
                long legs = IntStream.range(1, route.waypointCount())
                        .filter(i -> route.leg(i) != Leg.MID_LEAP)
                        .count();
                assertTrue(
                        legs <= 1 && route.cellCount() <= (route.leg(route.waypointCount() - 1) == Leg.LEAP ? 4 : 2),
                        what);
            }
        });
    }

    /** Takes turns with a threat that comes by the shortest way, and returns the NPC's cells. */
    private List<Spot> survive(Scene scene, Spot start, Spot hunter) {
        List<Spot> cells = new ArrayList<>();
        NextStep step = new NextStep();
        Spot npc = start;
        Spot threat = hunter;
        while (cells.size() < 200) {
            assertEquals(
                    Status.FOUND,
                    scene.behaviours().evade(npc.x(), npc.y(), Scene.cells(List.of(threat)), route),
                    cells::toString);
            npc = scene.walk(route, npc, "evade");
            scene.nav().nextStep(threat.x(), threat.y(), npc.x(), npc.y(), step);
            threat = new Spot(step.x(), step.y());
            cells.add(npc);
            assertNotEquals(npc, threat, cells::toString);
        }
        return cells;
    }
}
