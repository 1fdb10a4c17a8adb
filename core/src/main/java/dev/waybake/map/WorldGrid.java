package dev.waybake.map;

import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * Converts between cells and a game's world units, on a map of rectangles, hexagons or isometric diamonds. It is immutable and
 * allocates nothing.
 *
 * @param tileWidth the width of a cell in world units
 * @param tileHeight the height of a cell in world units
 * @param left the world x of the left edge of cell 0,0, were it not shifted
 * @param top the world y of its top edge
 * @param yUp whether world y grows upward, against the rows
 * @param grid the shape of the cells
 * @param hexSide the length of a hexagon's two upright or level sides, as Tiled has it
 * @param isometric whether squares are drawn as diamonds, with x running down to the right and y down to the left
 */
public record WorldGrid(
        float tileWidth,
        float tileHeight,
        float left,
        float top,
        boolean yUp,
        Grid grid,
        float hexSide,
        boolean isometric) {
    private static final String TILE_WIDTH = "tile.width";
    private static final String TILE_HEIGHT = "tile.height";

    private static final String SUBDIVISION = "tile.subdivision";
    private static final double EXACT_PARTS = 256;

    /** The side of a regular hexagon whose neighbours are 1 away. */
    private static final float REGULAR_SIDE = (float) (1 / Math.sqrt(3));

    /** Refuses a tile that has no size, or a shape that no tile has. */
    public WorldGrid {
        if (!(tileWidth > 0 && tileHeight > 0)) {
            throw new BadInputException("A tile is " + tileWidth + " by " + tileHeight + "; give sizes above 0");
        }
        float longest = grid.shiftsRows() ? tileHeight : tileWidth;
        if (grid.isHexagonal() && !(hexSide >= 0 && hexSide <= longest)) {
            throw new BadInputException("A hexagon's side is " + hexSide + "; give 0 to " + longest);
        }
        if (grid.isHexagonal() && isometric) {
            throw new BadInputException(
                    "The grid is " + grid.label() + " and isometric; only squares can be isometric");
        }
    }

    /** A grid of rectangles. */
    public WorldGrid(float tileWidth, float tileHeight, float left, float top, boolean yUp) {
        this(tileWidth, tileHeight, left, top, yUp, Grid.SQUARE, 0, false);
    }

    /** Squares or regular hexagons whose neighbours are 1 away, with y down. */
    public static WorldGrid regular(Grid grid) {
        float side = grid.isHexagonal() ? REGULAR_SIDE : 0;
        float longest = Math.max(1, 2 * side);
        return new WorldGrid(
                grid.shiftsRows() ? 1 : longest, grid.shiftsRows() ? longest : 1, 0, 0, false, grid, side, false);
    }

    /** The editor's pixels, with y down. A map with no tile size has cells whose neighbours are 1 away. */
    public static WorldGrid yDown(MapInfo map) {
        return yDown(map, whole(map));
    }

    /** The same for one area of a joined world: it converts between the world's cells and that area's own pixels. */
    public static WorldGrid yDown(MapInfo map, Area area) {
        return editors(map, area).renumbered(area);
    }

    /**
     * Pixels as in libGDX: y grows upward, and the map's bottom left corner is at 0,0 whatever its origin. On an isometric map
     * that is not staggered, it is the corner of the leftmost tile's picture.
     */
    public static WorldGrid yUp(MapInfo map) {
        return yUp(map, whole(map));
    }

    /** The same for one area of a joined world: it converts between the world's cells and that area's own pixels. */
    public static WorldGrid yUp(MapInfo map, Area area) {
        WorldGrid down = editors(map, area);
        int lastRow = area.originY() + area.height() - 1;
        double lowest = lastRow + (down.grid.isHexagonal() && !down.grid.shiftsRows() ? 0.5 : 0);
        double mapLeft = down.pointX(area.originX(), lowest) - down.tileWidth / 2.0;
        double mapBottom = down.pointY(area.originX(), lowest) + down.tileHeight / 2.0;
        Optional<Stagger> stagger = Stagger.of(map);
        if (stagger.isPresent()) {
            // The tiles fill a rectangle, whose corners touch the sides of the diamond of cells.
            mapLeft = 0;
            mapBottom = stagger.get().columns()
                    ? (lastRow + 1.5) * down.tileHeight
                    : down.pointY(area.originX() + area.width() - 1 + area.originY(), lastRow) + down.tileHeight / 2.0;
        }
        float left = (float) (down.left - mapLeft);
        float top = (float) (mapBottom - down.top);
        return new WorldGrid(down.tileWidth, down.tileHeight, left, top, true, down.grid, down.hexSide, down.isometric)
                .renumbered(area);
    }

    private static Area whole(MapInfo map) {
        return new Area("map", map.originX(), map.originY(), map.width(), map.height(), map.originX(), map.originY());
    }

    /** Where the editor draws an area's own cells. */
    private static WorldGrid editors(MapInfo map, Area area) {
        Grid grid = map.grid();
        if (grid.isHexagonal() && !map.properties().containsKey(TILE_WIDTH)) {
            return regular(grid);
        }
        float width = number(map, TILE_WIDTH, 1);
        float height = number(map, TILE_HEIGHT, 1);
        if (grid.isHexagonal()) {
            return new WorldGrid(
                    width,
                    height,
                    0,
                    0,
                    false,
                    grid,
                    number(map, Stagger.HEX_SIDE, grid.shiftsRows() ? height : width),
                    false);
        }
        Optional<Stagger> stagger = Stagger.of(map);
        if (stagger.isPresent()) {
            float shift = stagger.get().even() ? 0.5f : 0;
            boolean columns = stagger.get().columns();
            return new WorldGrid(
                    width, height, columns ? 0 : shift * width, columns ? shift * height : 0, false, grid, 0, true);
        }
        boolean isometric = "isometric".equals(map.properties().get(Stagger.ORIENTATION));
        return new WorldGrid(
                width, height, isometric ? (area.height() - 1) * width / 2 : 0, 0, false, grid, 0, isometric);
    }

    /** A copy that takes the world's cells where this takes an area's own. */
    private WorldGrid renumbered(Area area) {
        int x = area.ownX(0);
        int y = area.ownY(0);
        return movedBy((float) (pointX(x, y) - pointX(0, 0)), (float) (pointY(x, y) - pointY(0, 0)));
    }

    /** The map properties that record a tile size, for {@link GridMap.Builder#property}. */
    public static Map<String, String> tileProperties(int width, int height) {
        return tileProperties(width, height, 1);
    }

    /** The same for tiles that are cut into this many cells along each side. */
    public static Map<String, String> tileProperties(int width, int height, int subdivision) {
        Map<String, String> properties = new TreeMap<>(
                Map.of(TILE_WIDTH, cellSide(width, subdivision), TILE_HEIGHT, cellSide(height, subdivision)));
        if (subdivision > 1) {
            properties.put(SUBDIVISION, Integer.toString(subdivision));
        }
        return properties;
    }

    /** The cells along each side of a map's tiles. */
    public static int subdivision(MapInfo map) {
        return (int) number(map, SUBDIVISION, 1);
    }

    /** A copy in other units: with 16-pixel tiles, a scale of {@code 1 / 16f} makes a cell one unit wide. */
    public WorldGrid scaled(float unitScale) {
        return new WorldGrid(
                tileWidth * unitScale,
                tileHeight * unitScale,
                left * unitScale,
                top * unitScale,
                yUp,
                grid,
                hexSide * unitScale,
                isometric);
    }

    /** A copy for a map that is drawn this far from the world's origin. */
    public WorldGrid movedBy(float x, float y) {
        return new WorldGrid(tileWidth, tileHeight, left + x, top + y, yUp, grid, hexSide, isometric);
    }

    /** The x of the cell under a point; it may be off the map. */
    public int cellX(float worldX, float worldY) {
        if (isometric) {
            return (int) Math.floor(tilesDown(worldY) + tilesAcross(worldX) - 0.5);
        }
        return grid.isHexagonal() ? hexagonAt(worldX, worldY, !grid.shiftsRows()) : cellX(worldX);
    }

    /** The y of that cell. */
    public int cellY(float worldX, float worldY) {
        if (isometric) {
            return (int) Math.floor(tilesDown(worldY) - tilesAcross(worldX) + 0.5);
        }
        return grid.isHexagonal() ? hexagonAt(worldX, worldY, grid.shiftsRows()) : cellY(worldY);
    }

    /** The world x of the middle of a cell. */
    public float centreX(int x, int y) {
        return (float) pointX(grid.middleColumn(x, y), y);
    }

    /** The world y of the middle of a cell. */
    public float centreY(int x, int y) {
        return (float) pointY(x, grid.middleRow(x, y));
    }

    /**
     * The world x of a point that is so many columns and rows from the middle of cell 0,0, were that not shifted. The middle of a
     * body of size 2 is half a column and half a row from that of its anchor.
     */
    public double pointX(double columns, double rows) {
        double pitch = grid.isHexagonal() && !grid.shiftsRows() ? (tileWidth + hexSide) / 2.0 : tileWidth;
        return left + tileWidth / 2.0 + (isometric ? (columns - rows) / 2 : columns) * pitch;
    }

    /** The world y of that point. */
    public double pointY(double columns, double rows) {
        double pitch = grid.shiftsRows() ? (tileHeight + hexSide) / 2.0 : tileHeight;
        double down = tileHeight / 2.0 + (isometric ? (columns + rows) / 2 : rows) * pitch;
        return yUp ? top - down : top + down;
    }

    /** The column of rectangles under a world x; it may be off the map. */
    public int cellX(float worldX) {
        needRectangles("cellX(worldX, worldY)");
        return cellsFrom(left, worldX, tileWidth);
    }

    /** The row of rectangles under a world y; it may be off the map. A border belongs to the cell on its side of greater y. */
    public int cellY(float worldY) {
        needRectangles("cellY(worldX, worldY)");
        int tiles = cellsFrom(top, worldY, tileHeight);
        return yUp ? -1 - tiles : tiles;
    }

    /** The world x of the middle of a column of rectangles. */
    public float worldX(int cellX) {
        return worldX(cellX, 1);
    }

    /** The world y of the middle of a row of rectangles. */
    public float worldY(int cellY) {
        return worldY(cellY, 1);
    }

    /** The world x of the middle of a body of this size that is anchored in this column of rectangles. */
    public float worldX(int cellX, int size) {
        needRectangles("centreX(x, y)");
        return (float) pointX(cellX + (size - 1) / 2.0, 0);
    }

    /** The world y of the middle of a body of this size that is anchored in this row of rectangles. */
    public float worldY(int cellY, int size) {
        needRectangles("centreY(x, y)");
        return (float) pointY(0, cellY + (size - 1) / 2.0);
    }

    private void needRectangles(String instead) {
        if (isometric || grid.isHexagonal()) {
            throw new BadInputException("One coordinate is not enough on "
                    + (isometric ? "an isometric" : "a hexagonal") + " map; call " + instead);
        }
    }

    private double tilesAcross(float worldX) {
        return ((double) worldX - left) / tileWidth;
    }

    private double tilesDown(float worldY) {
        return (yUp ? (double) top - worldY : (double) worldY - top) / tileHeight;
    }

    /** The row or column that holds the hexagon under a point, or else its place along that line. */
    private int hexagonAt(float worldX, float worldY, boolean wantsLine) {
        boolean rows = grid.shiftsRows();
        double along = rows ? tilesAcross(worldX) : tilesDown(worldY);
        double through = rows ? tilesDown(worldY) : tilesAcross(worldX);
        double tip = (1 - hexSide / (double) (rows ? tileHeight : tileWidth)) / 2;
        int line = (int) Math.floor(through / (1 - tip));
        double place = along - (grid.isShifted(line, line) ? 0.5 : 0);
        // Beside the tips of one line's hexagons lie those of the line before.
        if (through - line * (1 - tip) < tip * Math.abs(2 * (place - Math.floor(place)) - 1)) {
            line--;
            place = along - (grid.isShifted(line, line) ? 0.5 : 0);
        }
        return wantsLine ? line : (int) Math.floor(place);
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

    private static float number(MapInfo map, String key, float otherwise) {
        String value = map.properties().get(key);
        return value == null ? otherwise : Float.parseFloat(value);
    }
}
