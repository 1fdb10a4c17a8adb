package dev.waybake.gdx;

import com.badlogic.gdx.maps.MapProperties;
import com.badlogic.gdx.maps.tiled.TiledMapTileLayer;
import com.badlogic.gdx.math.GridPoint2;
import dev.waybake.map.GridMap;
import dev.waybake.map.Stagger;
import dev.waybake.map.Terrain;
import dev.waybake.map.WorldGrid;
import java.util.List;

/** Which cell of a grid each tile of a libGDX map is, by the map's orientation. */
final class TileFrame {
    private final String orientation;
    private final Stagger stagger;
    private final int hexSide;
    private final int width;
    private final int height;
    private final TiledMapTileLayer first;
    /** The least x and y of the cells, then the greatest. */
    private final int[] box;

    TileFrame(MapProperties map, List<TiledMapTileLayer> layers) {
        orientation = map.get("orientation", "orthogonal", String.class);
        // The defaults are those of libGDX's renderers.
        stagger = Stagger.named(
                map.get("staggeraxis", isHexagonal() ? "x" : "y", String.class),
                map.get("staggerindex", "odd", String.class));
        hexSide = map.get("hexsidelength", 0, Integer.class);
        width = layers.stream().mapToInt(TiledMapTileLayer::getWidth).max().orElse(0);
        height = layers.stream().mapToInt(TiledMapTileLayer::getHeight).max().orElse(0);
        first = layers.get(0);
        box = isStaggered() ? stagger.cellsAround(0, 0, width, height) : new int[] {0, 0, width - 1, height - 1};
    }

    /** A grid with ground under every tile. */
    GridMap.Builder ground() {
        int columns = box[2] - box[0] + 1;
        int rows = box[3] - box[1] + 1;
        GridMap.Builder grid = GridMap.builder(columns, rows)
                .origin(box[0], box[1])
                .fill(0, 0, columns, rows, isStaggered() ? Terrain.VOID : Terrain.GROUND);
        WorldGrid.tileProperties(first.getTileWidth(), first.getTileHeight()).forEach(grid::property);
        if (isHexagonal()) {
            stagger.hexagonProperties(hexSide).forEach(grid.grid(stagger.hexagons())::property);
        } else if (isStaggered()) {
            stagger.diamondProperties().forEach(grid::property);
            int ground = grid.kind(Terrain.GROUND);
            GridPoint2 cell = new GridPoint2();
            for (int tile = 0; tile < width * height; tile++) {
                set(grid, cellOf(tile % width, tile / width, cell), ground);
            }
        } else if (isIsometric()) {
            grid.property("tile.orientation", orientation);
        }
        return grid;
    }

    /** The cell of a layer's tile, whose y counts from the bottom. */
    GridPoint2 cellOf(int x, int y, GridPoint2 cell) {
        int row = height - 1 - y;
        return isStaggered() ? cell.set(stagger.cellX(x, row), stagger.cellY(x, row)) : cell.set(x, row);
    }

    boolean holds(GridPoint2 cell) {
        int x = isStaggered() ? stagger.tileX(cell.x, cell.y) : cell.x;
        int y = isStaggered() ? stagger.tileY(cell.x, cell.y) : cell.y;
        return x >= 0 && y >= 0 && x < width && y < height;
    }

    void set(GridMap.Builder grid, GridPoint2 cell, int kind) {
        grid.set(cell.x - box[0], cell.y - box[1], kind);
    }

    /** How many cells right and down the renderers move a layer. Offsets are pixels on screen, with y down. */
    GridPoint2 shift(TiledMapTileLayer layer) {
        float across = layer.getRenderOffsetX() / pitch(layer.getTileWidth(), stagger.columns());
        float down = layer.getRenderOffsetY() / pitch(layer.getTileHeight(), !stagger.columns());
        return isIsometric() || isStaggered()
                ? new GridPoint2(nearest(down + across), nearest(down - across))
                : new GridPoint2(nearest(across), nearest(down));
    }

    private float pitch(int pixels, boolean interlocks) {
        return isHexagonal() && interlocks ? (pixels + hexSide) / 2f : pixels;
    }

    /** Half a cell goes towards no shift. */
    private static int nearest(float cells) {
        return (int) Math.copySign(Math.ceil(Math.abs(cells) - 0.5), cells);
    }

    private boolean isIsometric() {
        return orientation.equals("isometric");
    }

    private boolean isStaggered() {
        return orientation.equals("staggered");
    }

    private boolean isHexagonal() {
        return orientation.equals("hexagonal");
    }
}
