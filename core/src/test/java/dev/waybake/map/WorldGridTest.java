package dev.waybake.map;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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

    @Test
    void hexagonsLieWhereTiledDrawsThem() {
        Map<String, String> tiles = Map.of("tile.width", "28", "tile.height", "32", "tile.hex_side", "16");
        assertEquals(List.of(14f, 16f, 56f, 40f), centres(WorldGrid.yDown(map(Grid.ODD_R, tiles)), 1, 1));
        assertEquals(List.of(28f, 16f, 42f, 40f), centres(WorldGrid.yDown(map(Grid.EVEN_R, tiles)), 1, 1));
        assertEquals(List.of(14f, 16f, 36f, 64f), centres(WorldGrid.yDown(map(Grid.ODD_Q, tiles)), 1, 1));
        assertEquals(List.of(14f, 32f, 36f, 48f), centres(WorldGrid.yDown(map(Grid.EVEN_Q, tiles)), 1, 1));
        assertEquals(List.of(14f, 64f, 14f, 16f), centres(WorldGrid.yUp(map(Grid.ODD_R, tiles)), 0, 2));
        assertEquals(List.of(14f, 96f, 36f, 16f), centres(WorldGrid.yUp(map(Grid.ODD_Q, tiles)), 1, 2));
        assertEquals(
                "One coordinate is not enough on a hexagonal map; call centreX(x, y)",
                assertThrows(
                                BadInputException.class,
                                () -> WorldGrid.yUp(map(Grid.ODD_R, tiles)).worldX(1))
                        .getMessage());
    }

    @Test
    void diamondsLieWhereTiledAndLibGdxDrawThem() {
        MapInfo map =
                map(Grid.SQUARE, Map.of("tile.width", "32", "tile.height", "16", "tile.orientation", "isometric"));
        assertEquals(List.of(48f, 8f, 96f, 32f), centres(WorldGrid.yDown(map), 3, 0));
        assertEquals(List.of(48f, 24f, 16f, 8f), centres(WorldGrid.yUp(map), 0, 2));
    }

    @ParameterizedTest
    @CsvSource({"x,odd,4,3", "x,even,5,3", "y,odd,4,3", "y,even,4,3", "y,odd,3,6", "y,even,3,6"})
    void staggeredTilesFillARectangle(String axis, String index, int across, int down) {
        Stagger stagger = Stagger.named(axis, index);
        int[] box = stagger.cellsAround(0, 0, across, down);
        GridMap.Builder builder =
                GridMap.builder(box[2] - box[0] + 1, box[3] - box[1] + 1).origin(box[0], box[1]);
        stagger.diamondProperties().forEach(builder::property);
        WorldGrid.tileProperties(32, 16).forEach(builder::property);
        MapInfo map = builder.build().info();
        float height = stagger.columns() ? 16 * down + 8 : 8 * down + 8;
        for (int i = 0; i < across * down; i++) {
            int column = i % across;
            int row = i / across;
            int shift = (stagger.columns() ? column : row) % 2 == (stagger.even() ? 0 : 1) ? 1 : 0;
            float x = 16 + 16 * (stagger.columns() ? column : 2 * column + shift);
            float y = 8 + 8 * (stagger.columns() ? 2 * row + shift : row);
            int cellX = stagger.cellX(column, row);
            int cellY = stagger.cellY(column, row);
            assertEquals(
                    List.of(x, y), centres(WorldGrid.yDown(map), cellX, cellY).subList(2, 4));
            assertEquals(
                    List.of(x, height - y),
                    centres(WorldGrid.yUp(map), cellX, cellY).subList(2, 4));
        }
    }

    @Test
    void anAreaHasItsOwnPixels() {
        Area cellar = new Area("cellar", 2, 1, 2, 2, 0, 0);
        assertEquals(List.of(-24f, -4f, 8f, 4f), centres(WorldGrid.yDown(map(0, 0), cellar), 2, 1));
        WorldGrid grid = WorldGrid.yUp(map(0, 0), cellar);
        assertEquals(List.of(2, 2), List.of(grid.cellX(1), grid.cellY(1)));
    }

    @Test
    void aPointIsInTheCellWhoseCentreIsNearestWhenCellsAreRegular() {
        SplittableRandom random = new SplittableRandom(0);
        for (Grid shape : Grid.values()) {
            MapInfo map = map(shape, shape.isHexagonal() ? Map.of() : Map.of("tile.orientation", "isometric"));
            for (WorldGrid grid :
                    List.of(WorldGrid.yDown(map), WorldGrid.yUp(map).scaled(3).movedBy(5, -2))) {
                for (int i = 0; i < 2000; i++) {
                    float x = (float) random.nextDouble(-20, 20);
                    float y = (float) random.nextDouble(-20, 20);
                    int cellX = grid.cellX(x, y);
                    int cellY = grid.cellY(x, y);
                    double own = Math.hypot(grid.centreX(cellX, cellY) - x, grid.centreY(cellX, cellY) - y);
                    for (CellSide side : shape.sides()) {
                        List<Float> other = centres(
                                grid, shape.neighbourX(cellX, cellY, side), shape.neighbourY(cellX, cellY, side));
                        assertTrue(
                                own <= Math.hypot(other.get(2) - x, other.get(3) - y) + 1e-4,
                                grid + " at " + x + "," + y);
                    }
                }
            }
        }
    }

    /** The middles of cell 0,0 and of another. */
    private static List<Float> centres(WorldGrid grid, int x, int y) {
        return List.of(grid.centreX(0, 0), grid.centreY(0, 0), grid.centreX(x, y), grid.centreY(x, y));
    }

    private static MapInfo map(Grid grid, Map<String, String> properties) {
        GridMap.Builder map = GridMap.builder(4, 3).grid(grid);
        properties.forEach(map::property);
        return map.build().info();
    }

    private static MapInfo map(int originX, int originY) {
        GridMap.Builder map = GridMap.builder(4, 3).origin(originX, originY);
        WorldGrid.tileProperties(16, 8).forEach(map::property);
        return map.build().info();
    }
}
