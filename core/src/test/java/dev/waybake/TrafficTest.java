package dev.waybake;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.waybake.map.BadInputException;
import dev.waybake.map.GridMap;
import dev.waybake.map.Link;
import dev.waybake.map.Moves;
import dev.waybake.map.Profile;
import dev.waybake.map.Terrain;
import dev.waybake.testing.Allocations;
import dev.waybake.testing.Field;
import dev.waybake.testing.Spot;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Traffic in drawn scenes: gates, corridors, groups, speeds and orders. */
class TrafficTest {
    private static final Profile OGRE = Profile.named("ogre").withSize(2);

    private static GridMap.Builder field(int width, int height) {
        return GridMap.builder(width, height).fill(0, 0, width, height, Terrain.GROUND);
    }

    private static TrafficRun open(int width, int height) {
        return new TrafficRun(World.of(field(width, height).build(), Profile.DEFAULT, OGRE), "a field");
    }

    @ParameterizedTest
    @CsvSource({
        "EIGHT, 200, 3, 1, 400", "FOUR, 200, 3, 1, 400", "EIGHT, 200, 3, 5, 400", "FOUR, 200, 3, 5, 400",
        "EIGHT, 40, 1, 1, 500", "FOUR, 40, 1, 1, 500", "EIGHT, 40, 1, 3, 500", "FOUR, 40, 1, 3, 500"
    })
    void opposingCrowdsPassAGap(Moves moves, int units, int gap, int thickness, int most) {
        GridMap map = field(60, 30)
                .fill(30 - thickness / 2, 0, thickness, 30, Terrain.WALL)
                .fill(30 - thickness / 2, 14, thickness, gap, Terrain.GROUND)
                .build();
        for (int seed = 0; seed < 4; seed++) {
            TrafficRun run = new TrafficRun(World.of(map, Profile.DEFAULT.withMoves(moves)), "seed " + seed);
            List<Spot> goals = new ArrayList<>();
            for (int side = 0; side < 2; side++) {
                List<Spot> block = new ArrayList<>();
                for (int i = 0; i < units / 2; i++) {
                    run.add(side == 0 ? 5 + i / 10 : 54 - i / 10, 10 + i % 10);
                    block.add(new Spot(side == 0 ? 54 - i / 10 : 5 + i / 10, 10 + i % 10));
                }
                if (seed > 0) {
                    Collections.shuffle(block, new Random(seed));
                }
                goals.addAll(block);
            }
            run.units()
                    .forEach(unit -> run.traffic.send(
                            unit, goals.get(unit).x(), goals.get(unit).y()));
            run.finish(most);
            assertEquals(goals, run.spots());
        }
    }

    @Test
    void aWholeArmySeesANewWallLongBeforeItGetsThere() {
        int rows = 2000;
        World world = World.of(
                GridMap.builder(60, rows).fill(0, 0, 60, rows, Terrain.GROUND).build());
        Traffic traffic = new Traffic(world);
        for (int y = 0; y < rows; y++) {
            traffic.send(traffic.add(0, y), 59, y);
        }
        world.block(45, 0, 1, rows);
        for (int step = 0; step < 16; step++) {
            traffic.step();
        }
        for (int unit = 0; unit < rows; unit++) {
            assertEquals(Progress.UNREACHABLE, traffic.progress(unit), "unit " + unit);
        }
    }

    @Test
    void twoUnitsChangePlacesInADeadEnd() {
        TrafficRun run = TrafficRun.on("""
                .########
                .........
                .########
                """);
        run.trip(7, 1, 8, 1);
        run.trip(8, 1, 7, 1);
        run.finish(30);
        assertEquals(List.of(new Spot(8, 1), new Spot(7, 1)), run.spots());
    }

    @Test
    void aQueueInACorridorIsTurnedRound() {
        TrafficRun run = TrafficRun.on("""
                ...######
                .........
                ...######
                """);
        for (int i = 0; i < 4; i++) {
            run.trip(5 + i, 1, 8 - i, 1);
        }
        run.finish(200);
        assertEquals(List.of(new Spot(8, 1), new Spot(7, 1), new Spot(6, 1), new Spot(5, 1)), run.spots());
    }

    @Test
    void aUnitThatHasArrivedStepsAsideAndGoesBack() {
        TrafficRun run = TrafficRun.on("""
                ...#...
                .......
                ...#...
                """);
        run.add(3, 1);
        run.trip(0, 1, 6, 1);
        run.finish(12);
        assertEquals(List.of(new Spot(3, 1), new Spot(6, 1)), run.spots());
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 35, 300})
    void unitsSentToOneCellGatherOnTheNearest(int count) {
        TrafficRun run = new TrafficRun(
                World.of(field(60, 40).fill(42, 5, 1, 30, Terrain.WALL).build()), "gather");
        for (int i = 0; i < count; i++) {
            run.trip(i / 20, i % 20, 40, 20);
        }
        run.finish(150);
        assertGathered(run, new Spot(40, 20));

        run.traffic.remove(run.traffic.unitAt(40, 20));
        for (int step = 0; step < 60; step++) {
            run.step();
        }
        assertGathered(run, new Spot(40, 20));
    }

    private static void assertGathered(TrafficRun run, Spot goal) {
        Field distances = run.reference("default").from(goal.x(), goal.y());
        double[] taken =
                run.spots().stream().mapToDouble(distances::at).sorted().toArray();
        double[] nearest = run.reference("default").standable().stream()
                .mapToDouble(distances::at)
                .sorted()
                .limit(taken.length)
                .toArray();
        assertArrayEquals(nearest, taken, 1e-4);
    }

    @Test
    void bodiesOfTwoSizesGatherTogether() {
        TrafficRun run = open(50, 40);
        for (int i = 0; i < 40; i++) {
            run.traffic.send(run.add(new Spot(i / 10 * 3, i % 10 * 3), i % 2 == 0 ? "ogre" : "default"), 35, 20);
        }
        run.finish(300);
        run.spots().forEach(spot -> assertTrue(Math.hypot(spot.x() - 35, spot.y() - 20) < 9, spot::toString));
    }

    @Test
    void anOgrePassesACrowdThatComesTheOtherWay() {
        GridMap map = field(30, 12)
                .fill(14, 0, 2, 12, Terrain.WALL)
                .fill(14, 5, 2, 2, Terrain.GROUND)
                .build();
        TrafficRun run = new TrafficRun(World.of(map, Profile.DEFAULT, OGRE), "gate");
        for (int i = 0; i < 20; i++) {
            run.trip(20 + i / 10, 1 + i % 10, 2 + i / 10, 1 + i % 10);
        }
        run.traffic.send(run.add(new Spot(8, 5), "ogre"), 26, 5);
        run.traffic.send(run.add(new Spot(24, 5), "ogre"), 6, 5);
        run.finish(200);
        assertEquals(List.of(new Spot(26, 5), new Spot(6, 5)), run.spots().subList(20, 22));
    }

    @Test
    void aUnitMovesInItsShareOfTheSteps() {
        TrafficRun run = open(80, 6);
        double[] speeds = {1, 0.5, 0.3, 0.75};
        for (double speed : speeds) {
            int row = run.traffic.added();
            run.traffic.setSpeed(run.trip(0, row, 79, row), speed);
        }
        for (int step = 0; step < 60; step++) {
            run.step();
        }
        run.units().forEach(unit -> assertEquals(60 * speeds[unit], run.traffic.x(unit), 1));
    }

    @Test
    void aNewSpeedCountsFromTheLastMove() {
        TrafficRun run = open(9, 2);
        int unit = run.trip(0, 0, 8, 0);
        run.traffic.setSpeed(unit, Traffic.SLOWEST);
        run.step();
        run.traffic.setSpeed(unit, 1);
        assertEquals(7, run.finish(7));
    }

    @Test
    void aFastUnitOvertakesASlowOne() {
        TrafficRun run = open(40, 3);
        run.traffic.setSpeed(run.trip(3, 1, 38, 1), 0.2);
        int fast = run.trip(0, 1, 39, 1);
        for (int step = 0; step < 42; step++) {
            run.step();
        }
        assertEquals(Progress.ARRIVED, run.traffic.progress(fast));
    }

    @Test
    void othersGoRoundAUnitThatHoldsItsGroundOrSayThatTheyAreStuck() {
        TrafficRun run = TrafficRun.on("""
                ...#...
                .......
                ...#...
                ...#...
                .......
                """);
        int guard = run.add(3, 1);
        int other = run.add(3, 4);
        int walker = run.trip(0, 1, 6, 1);
        run.traffic.hold(guard);
        run.finish(10);
        assertEquals(
                List.of(new Spot(3, 1), new Spot(3, 4), new Spot(6, 1)),
                run.spots().subList(0, 3));

        run.traffic.hold(other);
        assertEquals(Progress.STUCK, run.traffic.send(walker, 0, 1));
        for (int step = 0; step < 50; step++) {
            run.step();
            assertEquals(List.of(new Spot(3, 1), new Spot(3, 4)), run.spots().subList(0, 2));
        }
        assertEquals(Progress.HOLDING, run.traffic.progress(guard));
        run.traffic.send(guard, 3, 1);
        run.finish(15);
        assertEquals(new Spot(0, 1), run.at(walker));
    }

    @Test
    void attackersSurroundATargetThatMovesAndThenHolds() {
        TrafficRun run = open(70, 20);
        int target = run.trip(30, 10, 60, 10);
        for (int i = 0; i < 8; i++) {
            run.add(0, 2 * i);
        }
        for (int step = 0; step < 90; step++) {
            if (step == 30) {
                run.traffic.hold(target);
            }
            for (int unit = 1; unit <= 8; unit++) {
                run.traffic.send(unit, run.traffic.x(target), run.traffic.y(target));
            }
            run.step();
        }
        assertGathered(run, new Spot(60, 10));
    }

    @Test
    void aUnitSaysThatItCannotArriveAndSetsOffWhenItCan() {
        TrafficRun run = TrafficRun.on("..#..");
        int unit = run.add(0, 0);
        assertEquals(Progress.UNREACHABLE, run.traffic.send(unit, 2, 0));
        assertEquals(Progress.UNREACHABLE, run.traffic.send(unit, 4, 0));
        run.step();
        assertEquals(new Spot(0, 0), run.at(unit));
        run.world.open(2, 0);
        run.reference("default").open(2, 0);
        run.step();
        assertEquals(Progress.MOVING, run.traffic.progress(unit));
        assertEquals(3, run.finish(3));
    }

    @Test
    void unitsThatCanNeverPassSayThatTheyAreStuck() {
        TrafficRun run = TrafficRun.on("......");
        run.trip(0, 0, 5, 0);
        run.trip(5, 0, 0, 0);
        for (int step = 0; step < 50; step++) {
            run.step();
        }
        for (int step = 0; step < 200; step++) {
            run.step();
            assertTrue(run.units().stream().anyMatch(unit -> run.traffic.progress(unit) == Progress.STUCK));
        }
    }

    @Test
    void aLinkIsReportedInTheStepThatTakesIt() {
        Link stairs = new Link(1, 0, 3, 0, 1);
        TrafficRun run = new TrafficRun(
                World.of(GridMap.drawn("..#..").toBuilder().link(stairs).build()), "stairs");
        int unit = run.trip(0, 0, 4, 0);
        List<Link> links = new ArrayList<>();
        for (int step = 0; step < 4; step++) {
            run.step();
            links.add(run.traffic.link(unit));
        }
        assertEquals(Arrays.asList(null, stairs, null, null), links);
    }

    @Test
    void aLongQueueNeedsNoDeepStack() {
        Traffic traffic = new Traffic(World.of(field(20_000, 1).build()));
        for (int x = 0; x < 19_000; x++) {
            traffic.send(traffic.add(x, 0), x + 2, 0);
        }
        for (int step = 0; step < 100; step++) {
            traffic.step();
        }
        assertEquals(2, traffic.x(0));
    }

    @Test
    void badInputIsRefusedByNameAndChangesNothing() {
        Traffic traffic = TrafficRun.on("...#\n....\n", Profile.DEFAULT, OGRE).traffic;
        traffic.add(1, 1);
        traffic.remove(traffic.add(0, 0));
        traffic.add(3, 1);
        byte[] before = traffic.save();
        assertRefused("3,0 would be on a wall", () -> traffic.add(3, 0));
        assertRefused("4,0 would be off the map", () -> traffic.add(4, 0));
        assertRefused("0,0 would be on unit 0", () -> traffic.add(0, 0, "ogre"));
        assertRefused("Unit 2 at 1,1 would be on unit 0", () -> traffic.put(2, 1, 1));
        assertRefused("troll", () -> traffic.add(0, 0, "troll"));
        assertRefused("no unit 7", () -> traffic.send(7, 0, 0));
        assertRefused("no unit 1, since it was removed", () -> traffic.x(1));
        assertRefused("-1,0, which is off the map", () -> traffic.send(0, -1, 0));
        assertRefused("speed of unit 0 is 2.0", () -> traffic.setSpeed(0, 2));
        assertRefused("damaged", () -> traffic.restore(Arrays.copyOf(before, before.length - 1)));
        assertRefused(
                "saved on the map", () -> traffic.restore(open(3, 3).traffic.save()));
        assertArrayEquals(before, traffic.save());
    }

    private static void assertRefused(String words, Executable call) {
        String message = assertThrows(BadInputException.class, call).getMessage();
        assertTrue(message.contains(words), message);
    }

    @Test
    void stepsAndOrdersAllocateNothingOnceWarm() {
        Traffic traffic = open(40, 20).traffic;
        for (int i = 0; i < 60; i++) {
            traffic.add(i / 10 * 2, i % 10 * 2, i % 7 == 0 ? "ogre" : "default");
        }
        Runnable thereAndBack = () -> {
            for (int step = 0; step < 120; step++) {
                for (int unit = 0; unit < 60 && step % 60 == 0; unit++) {
                    traffic.send(unit, (step == 0) == (unit % 2 == 0) ? 35 : 4, unit < 30 ? 10 : unit % 18);
                }
                traffic.step();
            }
        };
        assertEquals(0, Allocations.onceWarm(thereAndBack));
    }
}
