package dev.waybake.gdx;

import com.badlogic.gdx.maps.MapGroupLayer;
import com.badlogic.gdx.maps.MapLayer;
import com.badlogic.gdx.maps.MapLayers;
import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.maps.tiled.TiledMapTile;
import com.badlogic.gdx.maps.tiled.TiledMapTileLayer;
import com.badlogic.gdx.math.GridPoint2;
import dev.waybake.map.BadInputException;
import dev.waybake.map.Fence;
import dev.waybake.map.GridMap;
import dev.waybake.map.Terrain;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Makes grids from a map that libGDX has loaded or a game has generated. Row 0 of a grid is the map's top row. A tile
 * counts in the cell nearest to where the offsets of its layer and groups draw it, and not at all off the map. Hexagons keep their columns and
 * rows, and a staggered map's cells are numbered as {@link Stagger} says.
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

    /** Says which fences a tile has. */
    @FunctionalInterface
    public interface FenceRule {
        /** The fences for a tile, with its flips, that lies in the grid's cell x,y. */
        List<Fence> fencesOf(TiledMapTileLayer layer, TiledMapTileLayer.Cell cell, int x, int y);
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
        return from(map, rule, (layer, cell, x, y) -> List.of());
    }

    /** The same, with the fences that a second rule gives its tiles. */
    public static GridMap from(TiledMap map, TileRule rule, FenceRule fences) {
        List<TiledMapTileLayer> layers = tileLayers(map.getLayers());
        if (layers.isEmpty()) {
            throw new BadInputException("The map has no tile layer; add one, or use GridMap.builder");
        }
        TileFrame frame = new TileFrame(map.getProperties(), layers);
        GridMap.Builder grid = frame.ground();
        layers.forEach(layer -> paint(layer, frame, rule, fences, grid));
        return grid.build();
    }

    private static void paint(
            TiledMapTileLayer layer, TileFrame frame, TileRule rule, FenceRule fences, GridMap.Builder grid) {
        IdentityHashMap<TiledMapTile, Integer> kinds = new IdentityHashMap<>();
        GridPoint2 shift = frame.shift(layer);
        GridPoint2 at = new GridPoint2();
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
                if (frame.holds(frame.cellOf(x, y, at).add(shift))) {
                    if (kind != NOTHING) {
                        frame.set(grid, at, kind);
                    }
                    fences.fencesOf(layer, cell, at.x, at.y).forEach(grid::fence);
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
