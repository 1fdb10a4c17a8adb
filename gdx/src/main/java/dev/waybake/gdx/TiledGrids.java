package dev.waybake.gdx;

import com.badlogic.gdx.maps.MapGroupLayer;
import com.badlogic.gdx.maps.MapLayer;
import com.badlogic.gdx.maps.MapLayers;
import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.maps.tiled.TiledMapTile;
import com.badlogic.gdx.maps.tiled.TiledMapTileLayer;
import com.badlogic.gdx.math.GridPoint2;
import dev.waybake.map.BadInputException;
import dev.waybake.map.GridMap;
import dev.waybake.map.Terrain;
import dev.waybake.map.WorldGrid;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Makes grids from a map that libGDX has loaded or a game has generated. Row 0 of a grid is the map's top row. A tile
 * counts in the cell nearest to where the offsets of its layer and groups draw it, and not at all off the map.
 */
public final class TiledGrids {
    private static final int NOTHING = -1;

    /** Says what a tile is. */
    @FunctionalInterface
    public interface TileRule {
        /** The terrain of this tile wherever it lies in this layer, or null to leave what is beneath. */
        @Nullable
        Terrain terrainOf(TiledMapTileLayer layer, TiledMapTile tile);
    }

    private TiledGrids() {}

    /** A grid whose walls are the tiles of the named layer, which may be hidden or in a group. */
    public static GridMap wallsFrom(TiledMap map, String layerName) {
        List<String> names = new ArrayList<>();
        tileLayers(map.getLayers()).forEach(layer -> names.add(layer.getName()));
        if (names.stream().noneMatch(layerName::equalsIgnoreCase)) {
            throw new BadInputException(
                    "The map has no tile layer '" + layerName + "'; it has: " + String.join(", ", names));
        }
        return from(map, (layer, tile) -> layerName.equalsIgnoreCase(layer.getName()) ? Terrain.WALL : null);
    }

    /** A grid that starts as ground and is painted by the rule, from the bottom layer up. */
    public static GridMap from(TiledMap map, TileRule rule) {
        Object orientation = map.getProperties().get("orientation");
        if ("hexagonal".equals(orientation) || "staggered".equals(orientation)) {
            throw new BadInputException("The map is " + orientation + "; only orthogonal and isometric are supported");
        }
        List<TiledMapTileLayer> layers = tileLayers(map.getLayers());
        if (layers.isEmpty()) {
            throw new BadInputException("The map has no tile layer; add one, or use GridMap.builder");
        }
        int width = layers.stream().mapToInt(TiledMapTileLayer::getWidth).max().orElse(0);
        int height =
                layers.stream().mapToInt(TiledMapTileLayer::getHeight).max().orElse(0);
        GridMap.Builder grid = GridMap.builder(width, height).fill(0, 0, width, height, Terrain.GROUND);
        layers.forEach(layer -> paint(layer, shift(layer, "isometric".equals(orientation)), rule, grid, width, height));
        WorldGrid.tileProperties(layers.get(0).getTileWidth(), layers.get(0).getTileHeight())
                .forEach(grid::property);
        return grid.build();
    }

    /** How many cells right and down the renderers move a layer. Offsets are pixels on screen, with y down. */
    private static GridPoint2 shift(TiledMapTileLayer layer, boolean isometric) {
        float across = layer.getRenderOffsetX() / layer.getTileWidth();
        float down = layer.getRenderOffsetY() / layer.getTileHeight();
        return isometric
                ? new GridPoint2(nearest(down + across), nearest(down - across))
                : new GridPoint2(nearest(across), nearest(down));
    }

    /** Half a cell goes towards no shift. */
    private static int nearest(float cells) {
        return (int) Math.copySign(Math.ceil(Math.abs(cells) - 0.5), cells);
    }

    private static void paint(
            TiledMapTileLayer layer, GridPoint2 shift, TileRule rule, GridMap.Builder grid, int width, int height) {
        IdentityHashMap<TiledMapTile, Integer> kinds = new IdentityHashMap<>();
        for (int y = 0; y < layer.getHeight(); y++) {
            for (int x = 0; x < layer.getWidth(); x++) {
                TiledMapTileLayer.Cell cell = layer.getCell(x, y);
                if (cell == null || cell.getTile() == null) {
                    continue;
                }
                Integer kind = kinds.get(cell.getTile());
                if (kind == null) {
                    Terrain terrain = rule.terrainOf(layer, cell.getTile());
                    kind = terrain == null ? NOTHING : grid.kind(terrain);
                    kinds.put(cell.getTile(), kind);
                }
                int column = x + shift.x;
                int row = height - 1 - y + shift.y;
                if (kind != NOTHING && column >= 0 && column < width && row >= 0 && row < height) {
                    grid.set(column, row, kind);
                }
            }
        }
    }

    private static List<TiledMapTileLayer> tileLayers(MapLayers layers) {
        List<TiledMapTileLayer> found = new ArrayList<>();
        for (int i = 0; i < layers.size(); i++) {
            MapLayer layer = layers.get(i);
            if (layer instanceof TiledMapTileLayer tiles) {
                found.add(tiles);
            } else if (layer instanceof MapGroupLayer group) {
                found.addAll(tileLayers(group.getLayers()));
            }
        }
        return found;
    }
}
