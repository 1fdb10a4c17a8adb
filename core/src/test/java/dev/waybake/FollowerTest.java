package dev.waybake;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.waybake.map.BadInputException;
import dev.waybake.map.Corners;
import dev.waybake.map.Fence;
import dev.waybake.map.GridMap;
import dev.waybake.map.Link;
import dev.waybake.map.Moves;
import dev.waybake.map.Profile;
import dev.waybake.map.Terrain;
import dev.waybake.map.WorldGrid;
import dev.waybake.testing.Allocations;
import dev.waybake.testing.RandomEdit;
import dev.waybake.testing.RandomMaps;
import dev.waybake.testing.Reference;
import dev.waybake.testing.Spot;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** One NPC that walks as time passes. */
class FollowerTest {
    /** A cell's middle is at its own coordinates. */
    private static final WorldGrid CELLS = new WorldGrid(1, 1, -0.5f, -0.5f, false);

    private static World field(int width, int height, Profile... profiles) {
        return World.of(
                GridMap.builder(width, height)
                        .fill(0, 0, width, height, Terrain.GROUND)
                        .build(),
                profiles);
    }

    @Test
    void givesItsPositionAndHeadingInWorldUnits() {
        WorldGrid grid = new WorldGrid(16, 16, 0, 160, true);
        Follower ogre = new Follower(field(10, 10, Profile.DEFAULT.withSize(2)).navigator(), grid, 1, 1);
        assertEquals(Progress.MOVING, ogre.speed(2).goal(1, 6).update(1.25));
        assertEquals(List.of(32f, 88f, 0f, -1f), List.of(ogre.x(), ogre.y(), ogre.headingX(), ogre.headingY()));
        assertEquals(6, ogre.route().cellY(ogre.route().cellCount() - 1));
        assertEquals(Progress.ARRIVED, ogre.update(60));
        assertEquals(List.of(grid.worldX(1, 2), grid.worldY(6, 2)), List.of(ogre.x(), ogre.y()));
    }

    @Test
    void aSmoothFollowerKeepsToTheStraightLine() {
        Follower npc =
                new Follower(field(13, 6).navigator(), CELLS, 0, 0).smooth(true).goal(12, 5);
        npc.update(6.5);
        assertEquals(6, npc.x(), 1e-5);
        assertEquals(2.5, npc.y(), 1e-5);
        assertEquals(5 / 13.0, npc.headingY(), 1e-5);
    }

    @Test
    void reportsEvenAFreeLinkForOneFrameAndWaitsOutAnotherLinksCost() {
        Link gate = new Link(1, 0, 3, 0, 0);
        Link stairs = new Link(3, 0, 5, 0, 2);
        GridMap map =
                GridMap.drawn("..#.#..").toBuilder().link(gate).link(stairs).build();
        Follower npc = new Follower(World.of(map).navigator(), CELLS, 0, 0).goal(6, 0);
        npc.update(50);
        assertEquals(List.of(gate, 1f), List.of(npc.link(), npc.x()));
        npc.update(0.1);
        npc.update(0.5);
        assertEquals(List.of(stairs, 3f, 0.25), List.of(npc.link(), npc.x(), npc.linkShare()));
        npc.update(2);
        assertNull(npc.link());
        assertEquals(5.5, npc.x());
    }

    @Test
    void turnsBackFromADoorThatShutsAndGoesOnWhenItOpens() {
        World world = field(6, 1);
        Follower npc = new Follower(world.navigator(), CELLS, 0, 0).goal(5, 0);
        npc.update(2.25);
        world.block(3, 0);
        assertEquals(Progress.UNREACHABLE, npc.update(1));
        assertEquals(2, npc.x());
        world.open(3, 0);
        assertEquals(Progress.ARRIVED, npc.update(3));
    }

    @Test
    void takesAsLongAsItsRouteCostsWhateverTheFrameRate() {
        for (int seed = -200; seed < 200; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            GridMap map =
                    RandomWorlds.map(seed, random, 24).toBuilder().clearLinks().build();
            Profile profile = RandomWorlds.profile(seed, random, map);
            Reference reference = new Reference(map, profile);
            Spot from = RandomMaps.end(random, reference);
            Spot to = RandomMaps.end(random, reference);
            double cost = reference.distance(from.x(), from.y(), to.x(), to.y());
            if (cost < Reference.NONE && profile.links().isEmpty()) {
                Follower npc = new Follower(World.of(map, profile).navigator(), CELLS, from.x(), from.y());
                double frame = random.nextDouble(0.01, 2);
                int frames = 1;
                for (npc.speed(3).goal(to.x(), to.y()); npc.update(frame) == Progress.MOVING; ) {
                    frames++;
                }
                assertEquals(cost / 3, (frames - 0.5) * frame, frame / 2 + 1e-3, "seed " + seed);
                assertEquals(to, new Spot(npc.cellX(), npc.cellY()), "seed " + seed);
            }
        }
    }

    @Test
    void keepsOffWallsAndArrivesThroughEditsAndMovingGoals() {
        for (int seed = 0; seed < 400; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            GridMap map = RandomMaps.map(random, 24);
            Profile profile = RandomMaps.profile(random, map);
            Reference reference = new Reference(map, profile);
            if (reference.standable().isEmpty()) {
                continue;
            }
            World world = World.of(map, profile);
            Spot goal = RandomMaps.pick(random, reference.standable());
            Follower npc = new Follower(world.navigator(), CELLS, goal.x(), goal.y()).smooth(seed % 2 == 0);
            List<RandomEdit.Kind> mix = RandomEdit.mix(random);
            for (int frame = 0; frame < 60 || npc.progress() == Progress.MOVING; frame++) {
                RandomEdit edit = RandomEdit.of(random, map, mix);
                Reference edited = reference.copy();
                if (frame < 60 && frame % 5 == 0) {
                    edit.applyTo(edited);
                    if (isClear(edited, npc) == isClear(reference, npc)) {
                        edit.applyTo(reference);
                        edit.applyTo(world);
                    }
                    goal = frame % 15 == 0 ? RandomMaps.end(random, reference) : goal;
                }
                npc.goal(goal.x(), goal.y()).update(random.nextDouble(0.6));
                boolean slides = profile.moves() != Moves.CUSTOM && profile.corners() == Profile.DEFAULT.corners();
                assertTrue(frame < 9000 && (!slides || isClear(reference, npc)), "seed " + seed + ", frame " + frame);
            }
            boolean joined = reference.distance(npc.cellX(), npc.cellY(), goal.x(), goal.y()) < Reference.NONE;
            assertEquals(
                    joined,
                    npc.progress() == Progress.ARRIVED && goal.equals(new Spot(npc.cellX(), npc.cellY())),
                    "seed " + seed);
        }
    }

    @Test
    void itsMiddleCrossesNoFenceAndEntersNoWallOnAnyGrid() {
        for (int seed = 0; seed < Integer.getInteger("seeds", 200); seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            GridMap map =
                    RandomMaps.mapWithRules(random, 16).toBuilder().clearLinks().build();
            Profile profile = RandomMaps.profileWithRules(random, map).withCorners(Corners.NEVER);
            Reference reference = new Reference(map, profile);
            if (reference.standable().isEmpty()
                    || profile.moves() == Moves.CUSTOM
                    || !profile.links().isEmpty()) {
                continue;
            }
            World world = World.of(map, profile);
            WorldGrid grid = WorldGrid.yDown(map.info());
            Spot goal = RandomMaps.pick(random, reference.standable());
            Follower npc = new Follower(world.navigator(), grid, goal.x(), goal.y()).smooth(seed % 2 == 0);
            for (int frame = 0; frame < 400 || npc.progress() == Progress.MOVING; frame++) {
                Spot from = new Spot(npc.cellX(), npc.cellY());
                if (frame < 400 && frame % 20 == 0 && profile.size() == 1) {
                    Spot near = map.info().contains(from.x() + 1, from.y()) && random.nextBoolean()
                            ? from.plus(1, 0)
                            : from;
                    Fence fence = new Fence(
                            near.x(),
                            near.y(),
                            RandomMaps.pick(random, map.info().grid().sides()));
                    world.fence(fence);
                    reference.fence(fence);
                }
                goal = frame < 400 && frame % 70 == 0 ? RandomMaps.pick(random, reference.standable()) : goal;
                float x = npc.x();
                float y = npc.y();
                npc.goal(goal.x(), goal.y()).update(0.07);
                Spot to = new Spot(npc.cellX(), npc.cellY());
                String what = "seed " + seed + ", frame " + frame;
                assertTrue(frame < 50_000 && Math.hypot(npc.x() - x, npc.y() - y) < 0.6, what);
                assertTrue(reference.canStand(to.x(), to.y()) && !isParted(reference, from, to), what);
                double[] centre = {grid.centreX(to.x(), to.y()), grid.centreY(to.x(), to.y())};
                assertTrue(profile.size() > 1 || Math.hypot(npc.x() - centre[0], npc.y() - centre[1]) < 0.71, what);
            }
            boolean joined = reference.distance(npc.cellX(), npc.cellY(), goal.x(), goal.y()) < Reference.NONE;
            assertEquals(joined, goal.equals(new Spot(npc.cellX(), npc.cellY())), "seed " + seed);
        }
    }

    private static boolean isParted(Reference map, Spot from, Spot to) {
        if (map.info().grid().isHexagonal() || from.x() == to.x() || from.y() == to.y()) {
            return map.isStopped(from.x(), from.y(), to.x(), to.y());
        }
        return Stream.of(new Spot(from.x(), to.y()), new Spot(to.x(), from.y()))
                .allMatch(via -> isParted(map, from, via) || isParted(map, via, to));
    }

    private static boolean isClear(Reference map, Follower npc) {
        double offset = (map.profile().size() - 1) / 2.0;
        for (double dx : new double[] {-0.499, 0.499}) {
            for (double dy : new double[] {-0.499, 0.499}) {
                if (!map.canStand((int) Math.round(npc.x() - offset + dx), (int) Math.round(npc.y() - offset + dy))) {
                    return false;
                }
            }
        }
        return true;
    }

    @Test
    void refusesBadInput() {
        Navigator nav = World.of(GridMap.drawn(".#")).navigator();
        assertThrows(BadInputException.class, () -> new Follower(nav, CELLS, 1, 0));
        Follower npc = new Follower(nav, CELLS, 0, 0);
        assertThrows(BadInputException.class, () -> npc.put(2, 0));
        assertThrows(BadInputException.class, () -> npc.speed(-1));
        assertThrows(BadInputException.class, () -> npc.update(Double.NaN));
        assertEquals(Progress.ARRIVED, npc.update(1));
    }

    @Test
    void allocatesNothingOnceWarm() {
        Follower npc = new Follower(field(30, 30).navigator(), CELLS, 0, 0).smooth(true);
        assertEquals(0, Allocations.onceWarm(() -> {
            for (int frame = 0; frame < 200; frame++) {
                npc.goal(frame < 100 ? 29 : 0, frame % 30).update(0.3);
            }
        }));
    }
}
