package dev.waybake.map;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;

/** World units on a map of 4 by 3 tiles, each 16 by 8 pixels. */
class WorldGridTest {
    @Test
    void withYUpTheBottomLeftCornerIsTheOrigin() {
        WorldGrid grid = WorldGrid.yUp(map(0, 0));
        assertEquals(List.of(0, 2), List.of(grid.cellX(0), grid.cellY(0)));
        assertEquals(List.of(-1, 3), List.of(grid.cellX(-0.1f), grid.cellY(-0.1f)));
        assertEquals(List.of(8f, 20f), List.of(grid.worldX(0), grid.worldY(0)));
        assertEquals(List.of(16f, 16f), List.of(grid.worldX(0, 2), grid.worldY(0, 2)));
    }

    @Test
    void withYUpAMapWithAnOriginAlsoStartsAtTheBottomLeftCorner() {
        WorldGrid grid = WorldGrid.yUp(map(-2, -1));
        assertEquals(List.of(-2, 1), List.of(grid.cellX(0), grid.cellY(0)));
        assertEquals(List.of(8f, 4f), List.of(grid.worldX(-2), grid.worldY(1)));
    }

    @Test
    void theCornerOfASubdividedTileIsInItsFirstCell() {
        for (int cuts = 2; cuts <= 7; cuts++) {
            GridMap.Builder map = GridMap.builder(100 * cuts, 100 * cuts);
            WorldGrid.tileProperties(16, 10, cuts).forEach(map::property);
            WorldGrid grid = WorldGrid.yUp(map.build().info());
            for (int tile = 0; tile < 100; tile++) {
                assertEquals(tile * cuts, grid.cellX(16 * tile));
                assertEquals(tile * cuts - 1, grid.cellX(16 * tile - 0.01f));
                assertEquals((100 - tile) * cuts - 1, grid.cellY(10 * tile));
            }
        }
    }

    @Test
    void withYDownNegativeCellsLieAtNegativePixels() {
        WorldGrid grid = WorldGrid.yDown(map(-2, -1));
        assertEquals(List.of(-2, -1), List.of(grid.cellX(-17), grid.cellY(-8)));
        assertEquals(List.of(-24f, -4f), List.of(grid.worldX(-2), grid.worldY(-1)));
    }

    @Test
    void scalingAndMovingKeepCellsAndTheirMiddlesPaired() {
        WorldGrid grid = WorldGrid.yUp(map(-2, -1)).scaled(1 / 16f).movedBy(100, 50);
        assertEquals(50.25f, grid.worldY(1));
        for (int cell = -5; cell <= 5; cell++) {
            assertEquals(List.of(cell, cell), List.of(grid.cellX(grid.worldX(cell)), grid.cellY(grid.worldY(cell))));
        }
    }

    private static MapInfo map(int originX, int originY) {
        GridMap.Builder map = GridMap.builder(4, 3).origin(originX, originY);
        WorldGrid.tileProperties(16, 8).forEach(map::property);
        return map.build().info();
    }
}
