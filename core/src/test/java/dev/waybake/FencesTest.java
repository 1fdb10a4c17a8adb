package dev.waybake;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.waybake.map.BadInputException;
import dev.waybake.map.CellSide;
import dev.waybake.map.Corners;
import dev.waybake.map.Fence;
import dev.waybake.map.GridMap;
import dev.waybake.map.Link;
import dev.waybake.map.MapChanges;
import dev.waybake.map.Move;
import dev.waybake.map.Profile;
import dev.waybake.testing.RouteChecks;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A fence is a wall on the side of a cell, baked or put up while the game runs. */
final class FencesTest {
    private static final double NONE = Double.POSITIVE_INFINITY;
    private static final GridMap YARD = GridMap.drawn("... ... ...");

    @Test
    void noDiagonalLeaksThroughALineOfFences() {
        for (Corners corners : Corners.values()) {
            for (World world :
                    DiagonalsTest.worlds(fenced(YARD, false, 0, 1, 2), Profile.DEFAULT.withCorners(corners))) {
                assertEquals(NONE, world.navigator().distance(0, 0, 2, 2), corners.name());
                assertEquals(NONE, world.navigator().distance(2, 2, 0, 0), corners.name());
            }
        }
    }

    @Test
    void theEndOfAFenceIsACorner() {
        GridMap map = fenced(YARD, false, 0, 1);
        assertEquals(3, World.of(map).navigator().distance(0, 1, 1, 1));
        RouteChecks.assertCost(
                1 + Math.sqrt(2),
                World.of(map, Profile.DEFAULT.withCorners(Corners.ONE))
                        .navigator()
                        .distance(0, 1, 1, 1),
                "one");
    }

    @Test
    void aOneWayFenceStopsOnlyTheStepThatLeavesItsCell() {
        for (World world : DiagonalsTest.worlds(fenced(YARD, true, 0, 1, 2), Profile.DEFAULT)) {
            assertEquals(NONE, world.navigator().distance(0, 1, 1, 1));
            assertEquals(1, world.navigator().distance(1, 1, 0, 1));
            assertTrue(world.isFenced(0, 1, CellSide.EAST));
            assertFalse(world.isFenced(1, 1, CellSide.WEST));
        }
    }

    @Test
    void aLargerBodyCannotStandAcrossOneButJumpsAndLinksPassOver() {
        GridMap map = fenced(YARD, false, 0, 1, 2).toBuilder()
                .link(new Link(0, 0, 2, 0, 7))
                .build();
        assertEquals(
                Status.START_BLOCKED,
                World.of(map, Profile.DEFAULT.withSize(2)).navigator().reachability(0, 0, 1, 1));
        assertEquals(7, World.of(map).navigator().distance(0, 0, 2, 0));
        assertEquals(
                1,
                World.of(map, Profile.DEFAULT.withMoves(List.of(new Move(1, 0, 1))))
                        .navigator()
                        .distance(0, 1, 1, 1));
    }

    @Test
    void editsOfFencesAreUndoneSavedAndBakedAgain(@TempDir Path folder) {
        World world = new World(RouteTables.bake(fenced(YARD, false, 0, 1, 2)));
        world.unfence(1, 2, CellSide.WEST);
        world.fence(new Fence(1, 2, CellSide.WEST).asOneWay());
        byte[] saved = world.save();
        world.rebake(Runnable::run).saveTo(folder);

        World loaded = new World(RouteTables.load(folder));
        assertEquals(List.of(1.0, NONE), bothWays(loaded));
        loaded.revertFence(0, 2, CellSide.EAST);
        assertEquals(List.of(NONE, NONE), bothWays(loaded));
        loaded.restore(saved);
        assertEquals(List.of(1.0, NONE), bothWays(loaded));
        assertTrue(world.undo());
        assertEquals(List.of(1.0, 1.0), bothWays(world));
    }

    @Test
    void aMapListsEachOfItsFencesOnce() {
        List<Fence> fences = List.of(
                new Fence(0, 0, CellSide.NORTH),
                new Fence(0, 0, CellSide.EAST).asClear(),
                new Fence(1, 1, CellSide.WEST).asOneWay(),
                new Fence(2, 1, CellSide.SOUTH));
        GridMap.Builder map = YARD.toBuilder().fence(new Fence(2, 2, CellSide.NORTH));
        fences.forEach(map::fence);
        assertEquals(fences, map.build().fences().toList());
    }

    @Test
    void aFenceOffTheMapOrOnNoSideIsRefused() {
        World world = World.of(YARD);
        assertTrue(assertThrows(BadInputException.class, () -> world.fence(3, 0, CellSide.WEST))
                .getMessage()
                .contains("0,0 to 2,2"));
        assertTrue(assertThrows(BadInputException.class, () -> world.fence(1, 1, CellSide.NORTH_EAST))
                .getMessage()
                .contains("north, east, south, west"));
        assertFalse(world.undo());
    }

    @Test
    void otherFencesMakeTablesStale() {
        assertEquals(
                Optional.of("the fences of cell 0,1 differ"),
                MapChanges.between(fenced(YARD, false, 0), fenced(YARD, false, 0, 1)));
        assertEquals(Optional.empty(), MapChanges.between(fenced(YARD, false, 0), fenced(YARD, false, 0)));
    }

    private static List<Double> bothWays(World world) {
        return List.of(world.navigator().distance(0, 2, 1, 2), world.navigator().distance(1, 2, 0, 2));
    }

    /** With fences east of the first column, in these rows. */
    private static GridMap fenced(GridMap map, boolean oneWay, int... rows) {
        GridMap.Builder copy = map.toBuilder();
        for (int y : rows) {
            copy.fence(new Fence(0, y, CellSide.EAST, oneWay, false));
        }
        return copy.build();
    }
}
