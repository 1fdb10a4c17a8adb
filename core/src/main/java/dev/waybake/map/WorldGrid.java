package dev.waybake.map;

import java.util.Map;

/**
 * Converts between cells and a game's world units on an orthogonal map. It is immutable and allocates nothing.
 *
 * @param tileWidth the width of a cell in world units
 * @param tileHeight the height of a cell in world units
 * @param left the world x of the left edge of column 0
 * @param top the world y of the top edge of row 0
 * @param yUp whether world y grows upward, against the rows
 */
public record WorldGrid(float tileWidth, float tileHeight, float left, float top, boolean yUp) {
    private static final String TILE_WIDTH = "tile.width";
    private static final String TILE_HEIGHT = "tile.height";
    private static final double EXACT_PARTS = 256;

    /** Refuses a tile that has no size. */
    public WorldGrid {
        if (!(tileWidth > 0 && tileHeight > 0)) {
            throw new BadInputException("A tile is " + tileWidth + " by " + tileHeight + "; give sizes above 0");
        }
    }

    /** The editor's pixels: y grows downward from cell 0,0. A map with no tile size has tiles of 1 by 1. */
    public static WorldGrid yDown(MapInfo map) {
        return new WorldGrid(tileSide(map, TILE_WIDTH), tileSide(map, TILE_HEIGHT), 0, 0, false);
    }

    /** Pixels as in libGDX: y grows upward, and the map's bottom left corner is at 0,0 whatever its origin. */
    public static WorldGrid yUp(MapInfo map) {
        float width = tileSide(map, TILE_WIDTH);
        float height = tileSide(map, TILE_HEIGHT);
        return new WorldGrid(width, height, -map.originX() * width, (map.originY() + map.height()) * height, true);
    }

    /** The map properties that record a tile size, for {@link GridMap.Builder#property}. */
    public static Map<String, String> tileProperties(int width, int height) {
        return tileProperties(width, height, 1);
    }

    /** The same for tiles that are cut into this many cells along each side. */
    public static Map<String, String> tileProperties(int width, int height, int subdivision) {
        return Map.of(TILE_WIDTH, cellSide(width, subdivision), TILE_HEIGHT, cellSide(height, subdivision));
    }

    /** A copy in other units: with 16-pixel tiles, a scale of {@code 1 / 16f} makes a cell one unit wide. */
    public WorldGrid scaled(float unitScale) {
        return new WorldGrid(tileWidth * unitScale, tileHeight * unitScale, left * unitScale, top * unitScale, yUp);
    }

    /** A copy for a map that is drawn this far from the world's origin. */
    public WorldGrid movedBy(float x, float y) {
        return new WorldGrid(tileWidth, tileHeight, left + x, top + y, yUp);
    }

    /** The column under a world x; it may be off the map. */
    public int cellX(float worldX) {
        return cellsFrom(left, worldX, tileWidth);
    }

    /** The row under a world y; it may be off the map. A border belongs to the cell on its side of greater y. */
    public int cellY(float worldY) {
        int tiles = cellsFrom(top, worldY, tileHeight);
        return yUp ? -1 - tiles : tiles;
    }

    /** The world x of the middle of a column. */
    public float worldX(int cellX) {
        return worldX(cellX, 1);
    }

    /** The world y of the middle of a row. */
    public float worldY(int cellY) {
        return worldY(cellY, 1);
    }

    /** The world x of the middle of a body of this size that is anchored in this column. */
    public float worldX(int cellX, int size) {
        return left + (cellX + size / 2f) * tileWidth;
    }

    /** The world y of the middle of a body of this size that is anchored in this row. */
    public float worldY(int cellY, int size) {
        float down = (cellY + size / 2f) * tileHeight;
        return yUp ? top - down : top + down;
    }

    private static int cellsFrom(float edge, float world, float side) {
        // A side such as 16 / 3 is rounded, which must not push a tile's own corner into the cell before it.
        boolean exact = side * EXACT_PARTS == Math.rint(side * EXACT_PARTS);
        double slack = exact ? 0 : 4.0 * Math.ulp(Math.max(Math.abs(edge), Math.abs(world)));
        return (int) Math.floor(((double) world - edge + slack) / side);
    }

    private static String cellSide(int pixels, int subdivision) {
        return pixels % subdivision == 0
                ? Integer.toString(pixels / subdivision)
                : Double.toString((double) pixels / subdivision);
    }

    private static float tileSide(MapInfo map, String key) {
        return Float.parseFloat(map.properties().getOrDefault(key, "1"));
    }
}
