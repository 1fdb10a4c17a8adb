package dev.waybake.gdx;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.maps.MapGroupLayer;
import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.maps.tiled.TiledMapTileLayer;
import com.badlogic.gdx.maps.tiled.tiles.StaticTiledMapTile;
import dev.waybake.map.BadInputException;
import dev.waybake.map.CellSide;
import dev.waybake.map.Fence;
import dev.waybake.map.Grid;
import dev.waybake.map.GridMap;
import dev.waybake.map.MapChanges;
import dev.waybake.map.Terrain;
import dev.waybake.map.WorldGrid;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** Grids from libGDX's maps, whose row 0 is at the bottom. */
class TiledGridsTest {
    private final TiledMap map = new TiledMap();

    TiledGridsTest() {
        map.getLayers().add(layer("Mud", 0, 0, 2, 1));
        MapGroupLayer group = new MapGroupLayer();
        group.getLayers().add(layer("Collision", 0, 0, 1, 0));
        map.getLayers().add(group);
    }

    @Test
    void wallsComeFromALayerInAGroupWithTheTopRowFirst() {
        GridMap grid = TiledGrids.wallsFrom(map, "collision");
        assertEquals(Optional.empty(), MapChanges.between(GridMap.drawn("... ##."), grid));
        assertEquals(1, WorldGrid.yUp(grid.info()).cellY(7));
        assertEquals(0, WorldGrid.yUp(grid.info()).cellY(8));
    }

    @Test
    void higherLayersPaintOverLowerOnes() {
        GridMap grid =
                TiledGrids.from(map, (layer, tile) -> layer.getName().equals("Mud") ? Terrain.ofCost(3) : Terrain.WALL);
        assertEquals(Optional.empty(), MapChanges.between(GridMap.drawn("..3 ##."), grid));
    }

    @Test
    void tilesCountWhereTheirLayerAndGroupsDrawThem() {
        assertWalls("orthogonal", 10, -8, 6, 0, ".## ...");
        assertWalls("orthogonal", 32, 0, 0, 0, "... ..#");
        assertWalls("orthogonal", 0, 0, -13, -7, "#.. ...");
        assertWalls("orthogonal", 8, -4, 0, 0, "... ##.");
        assertWalls("orthogonal", 0, 8, 0, 0, "... ...");
    }

    @Test
    void anIsometricOffsetIsOnScreen() {
        assertWalls("isometric", 8, 0, 0, 4, "... .##");
        assertWalls("isometric", 8, -4, 0, 0, "##. ...");
    }

    private static void assertWalls(String orientation, int groupX, int groupY, int x, int y, String drawing) {
        TiledMap map = new TiledMap();
        map.getProperties().put("orientation", orientation);
        MapGroupLayer group = new MapGroupLayer();
        group.setOffsetX(groupX);
        group.setOffsetY(groupY);
        TiledMapTileLayer walls = layer("Walls", 0, 0, 1, 0);
        walls.setOffsetX(x);
        walls.setOffsetY(y);
        walls.setParent(group);
        group.getLayers().add(walls);
        map.getLayers().add(group);
        assertEquals(Optional.empty(), MapChanges.between(GridMap.drawn(drawing), TiledGrids.wallsFrom(map, "Walls")));
    }

    @Test
    void anUnknownLayerListsTheKnownOnes() {
        String message = assertThrows(BadInputException.class, () -> TiledGrids.wallsFrom(map, "Walls"))
                .getMessage();
        assertTrue(message.contains("Mud, Collision"), message);
    }

    @Test
    void hexagonsKeepTheirColumnsAndRowsAndTilesCanHaveFences() {
        map.getProperties().put("orientation", "hexagonal");
        map.getProperties().put("staggeraxis", "y");
        map.getProperties().put("staggerindex", "even");
        GridMap grid = TiledGrids.from(
                map,
                (layer, tile) -> null,
                (layer, cell, x, y) -> y == 0 ? List.of(new Fence(x, y, CellSide.SOUTH_WEST)) : List.of());
        assertEquals(Grid.EVEN_R, grid.info().grid());
        assertEquals(
                List.of(new Fence(2, 0, CellSide.SOUTH_WEST)), grid.fences().toList());
    }

    @Test
    void aStaggeredMapsTilesAreDiamonds() {
        map.getProperties().put("orientation", "staggered");
        GridMap grid = TiledGrids.wallsFrom(map, "Collision");
        assertEquals("0,-2 to 3,0", grid.info().extent());
        assertEquals(
                List.of(Terrain.GROUND, Terrain.WALL, Terrain.GROUND, Terrain.WALL, Terrain.GROUND, Terrain.VOID),
                List.of(
                        grid.terrainAt(0, 0),
                        grid.terrainAt(1, 0),
                        grid.terrainAt(1, -1),
                        grid.terrainAt(2, -1),
                        grid.terrainAt(3, -2),
                        grid.terrainAt(2, 0)));
    }

    private static TiledMapTileLayer layer(String name, int... cells) {
        TiledMapTileLayer layer = new TiledMapTileLayer(3, 2, 16, 8);
        layer.setName(name);
        StaticTiledMapTile tile = new StaticTiledMapTile(new TextureRegion());
        for (int i = 0; i < cells.length; i += 2) {
            layer.setCell(cells[i], cells[i + 1], new TiledMapTileLayer.Cell().setTile(tile));
        }
        return layer;
    }
}
