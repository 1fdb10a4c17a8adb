package dev.waybake.jobs.input.tiled;

import dev.waybake.jobs.input.Words;
import dev.waybake.jobs.input.tree.Node;
import dev.waybake.map.CellSide;
import dev.waybake.map.Grid;
import dev.waybake.map.GridMap;
import dev.waybake.map.MapInfo;
import dev.waybake.map.Stagger;
import dev.waybake.map.StaggeredTiles;
import dev.waybake.map.Terrain;
import dev.waybake.map.WorldGrid;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.geom.Line2D;
import java.awt.geom.NoninvertibleTransformException;
import java.awt.geom.Point2D;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * How a map's cells lie on the editor's screen. Tiled turns objects, shifts layers and draws pictures on the screen,
 * so each shape is placed there first and then taken back to cells.
 */
final class Projection {
    /** The map property that says how its tiles lie, unless they are orthogonal. */
    static final String ORIENTATION = "tile.orientation";

    private final boolean isometric;
    private final @Nullable Stagger diamonds;
    private final CellGeometry geometry;
    private final int tileWidth;
    private final int tileHeight;
    private final int subdivision;
    private final AffineTransform pixelsToScreen;
    private final AffineTransform cellsToScreen;
    private final AffineTransform screenToCells;
    private final Map<String, String> properties = new TreeMap<>();

    Projection(Node map, int subdivision) {
        Node orientation = map.get("orientation");
        String name = Words.key(orientation.text("orthogonal"));
        if (!name.matches("orthogonal|isometric|oblique|staggered|hexagonal")) {
            throw orientation.refuse("the map is " + Words.quote(name)
                    + "; give an orthogonal, isometric, oblique, staggered or hexagonal one");
        }
        this.subdivision = subdivision;
        isometric = name.equals("isometric");
        tileWidth = map.get("tilewidth").whole();
        tileHeight = map.get("tileheight").whole();
        if (tileWidth < 1 || tileHeight < 1) {
            throw map.refuse("tiles are " + tileWidth + " by " + tileHeight + " pixels; give sizes of 1 or more");
        }
        properties.putAll(WorldGrid.tileProperties(tileWidth, tileHeight, subdivision));
        diamonds = name.equals("staggered") ? staggerOf(map) : null;
        geometry = new CellGeometry(name.equals("hexagonal") ? staggerOf(map).hexagons() : Grid.SQUARE);
        pixelsToScreen = isometric ? isometricPixels(tileWidth, tileHeight) : new AffineTransform();
        if (name.equals("oblique")) {
            pixelsToScreen.shear(
                    map.get("skewx").number(0) / tileHeight, map.get("skewy").number(0) / tileWidth);
        }
        cellsToScreen = diamonds != null ? layDiamonds(diamonds) : isHexagonal() ? layHexagons(map) : laySquares();
        cellsToScreen.scale(1.0 / subdivision, 1.0 / subdivision);
        try {
            screenToCells = cellsToScreen.createInverse();
        } catch (NoninvertibleTransformException e) {
            throw map.refuse("the skew flattens the map into a line; change it in Tiled");
        }
    }

    private static Stagger staggerOf(Node map) {
        return Words.at(
                map.place(),
                () -> Stagger.named(
                        map.get("staggeraxis").text("y"),
                        map.get("staggerindex").text("odd")));
    }

    private AffineTransform laySquares() {
        if (isometric) {
            properties.put(ORIENTATION, "isometric");
        }
        AffineTransform toScreen = new AffineTransform(pixelsToScreen);
        toScreen.scale(isometric ? tileHeight : tileWidth, tileHeight);
        return toScreen;
    }

    private AffineTransform layDiamonds(Stagger stagger) {
        properties.putAll(stagger.diamondProperties());
        double across = tileWidth / 2.0;
        double down = tileHeight / 2.0;
        double left = stagger.even() && !stagger.columns() ? across : 0;
        double top = stagger.even() && stagger.columns() ? down : 0;
        return new AffineTransform(across, down, -across, down, left + across, top);
    }

    private AffineTransform layHexagons(Node map) {
        int side = map.get("hexsidelength").whole(0);
        if (side < 0) {
            throw map.refuse("the hexagons' side is " + side + " pixels; give 0 or more");
        }
        if (subdivision > 1) {
            throw map.refuse("the map is hexagonal, and --subdivide cuts only squares; leave it out");
        }
        properties.putAll(staggerOf(map).hexagonProperties(side));
        // Tiled rounds a hexagon's width and height down to even numbers, and the way between rows to whole pixels.
        int width = Math.max(2, tileWidth & ~1);
        int height = Math.max(2, tileHeight & ~1);
        boolean rows = geometry.grid().shiftsRows();
        int across = rows ? width : (width - side) / 2 + side;
        int down = rows ? (height - side) / 2 + side : height;
        return new AffineTransform(across, 0, 0, down, (width - across) / 2.0, (height - down) / 2.0);
    }

    /** The way from isometric coordinates, which count tile heights along both axes, to the screen. */
    static AffineTransform isometricPixels(double tileWidth, double tileHeight) {
        double across = tileWidth / tileHeight / 2;
        return new AffineTransform(across, 0.5, -across, 0.5, 0, 0);
    }

    boolean isometric() {
        return isometric;
    }

    /** Whether its tiles are diamonds on the screen. */
    boolean hasDiamonds() {
        return isometric || diamonds != null;
    }

    boolean isHexagonal() {
        return geometry.grid().isHexagonal();
    }

    CellGeometry geometry() {
        return geometry;
    }

    /** What a game needs to convert between cells and the editor's tiles and pixels. */
    Map<String, String> properties() {
        return properties;
    }

    /** The x of a tile's first cell. */
    long cellX(int tileX, int tileY) {
        return (long) (diamonds == null ? tileX : diamonds.cellX(tileX, tileY)) * subdivision;
    }

    /** The y of a tile's first cell. */
    long cellY(int tileX, int tileY) {
        return (long) (diamonds == null ? tileY : diamonds.cellY(tileX, tileY)) * subdivision;
    }

    /** The middle of a tile, in cells. */
    Point2D middleOf(int tileX, int tileY) {
        return isHexagonal()
                ? geometry.centre(tileX, tileY)
                : new Point2D.Double(cellX(tileX, tileY) + subdivision / 2.0, cellY(tileX, tileY) + subdivision / 2.0);
    }

    /** Makes void the corners that a staggered map's rectangle of tiles leaves in its box of cells. */
    void clearCorners(Rectangle tiles, Rectangle area, GridMap.Builder grid) {
        if (diamonds == null) {
            return;
        }
        int outside = grid.kind(Terrain.VOID);
        StaggeredTiles drawn = new StaggeredTiles(diamonds, subdivision, tiles.x, tiles.y, tiles.width, tiles.height);
        for (int row = 0; row < area.height; row++) {
            for (int column = 0; column < area.width; column++) {
                if (!drawn.has(area.x + column, area.y + row)) {
                    grid.set(column, row, outside);
                }
            }
        }
    }

    /** Where a side of a tile lies once the tile is flipped and turned as a cell says. */
    CellSide flipped(CellSide side, int cell) {
        AffineTransform turn = new AffineTransform(screenToCells);
        turn.concatenate(Tile.flips(cell, isHexagonal()));
        turn.concatenate(cellsToScreen);
        Point2D way = turn.deltaTransform(wayOut(side), null);
        return geometry.grid().sides().stream()
                .min(Comparator.comparingDouble(other -> wayOut(other).distance(way)))
                .orElseThrow();
    }

    private Point2D wayOut(CellSide side) {
        Line2D step = geometry.step(0, 0, side);
        return new Point2D.Double(step.getX2() - step.getX1(), step.getY2() - step.getY1());
    }

    int tileWidth() {
        return tileWidth;
    }

    int tileHeight() {
        return tileHeight;
    }

    /** How many cells go along each side of a tile. */
    int subdivision() {
        return subdivision;
    }

    /** The way from the coordinates of objects to the screen. */
    AffineTransform pixelsToScreen() {
        return new AffineTransform(pixelsToScreen);
    }

    /** The way to cells from the screen, for what is drawn in this layer. */
    AffineTransform screenToCells(Layer layer) {
        AffineTransform toCells = new AffineTransform(screenToCells);
        toCells.translate(layer.offset().x, layer.offset().y);
        return toCells;
    }

    /** The way to cells from the picture of the tile at a spot of this layer. */
    AffineTransform pictureToCells(Tile tile, int cell, Point spot, Layer layer) {
        boolean fitted =
                Words.key(tile.tileset().get("tilerendersize").text("")).equals("grid");
        double height = fitted ? tileHeight : tile.height();
        Point2D middle = cellsToScreen.transform(middleOf(spot.x, spot.y), null);
        Point2D bottomLeft = hasDiamonds() || isHexagonal()
                ? new Point2D.Double(middle.getX() - tileWidth / 2.0, middle.getY() + tileHeight / 2.0)
                : pixelsToScreen.transform(new Point2D.Double(0, tileHeight), null);
        AffineTransform toCells = screenToCells(layer);
        toCells.translate(bottomLeft.getX(), bottomLeft.getY() - height);
        toCells.concatenate(tile.drawnIn(fitted ? tileWidth : tile.width(), height, cell, isHexagonal()));
        return toCells;
    }

    /** The box round the cells of whole tiles, before any offset. */
    Rectangle cells(Rectangle tiles) {
        return cells(tiles, 0, 0).orElseThrow();
    }

    /** The same in a layer, whose offset moves it to the nearest cell. */
    Rectangle cells(Rectangle tiles, Layer layer) {
        Point2D shift = shift(tiles.getLocation(), layer);
        return cells(tiles, shift.getX(), shift.getY())
                .orElseThrow(() -> layer.refuse(
                        "its tiles are too far out; move them within " + MapInfo.MAX_ORIGIN + " cells of 0,0"));
    }

    private Optional<Rectangle> cells(Rectangle tiles, double shiftX, double shiftY) {
        Rectangle whole = tiles;
        if (diamonds != null && !tiles.isEmpty()) {
            int[] box = diamonds.cellsAround(tiles.x, tiles.y, tiles.width, tiles.height);
            whole = new Rectangle(box[0], box[1], box[2] - box[0] + 1, box[3] - box[1] + 1);
        }
        double left = (double) whole.x * subdivision + shiftX;
        double top = (double) whole.y * subdivision + shiftY;
        return Math.max(Math.abs(left), Math.abs(top)) > MapInfo.MAX_ORIGIN
                ? Optional.empty()
                : Optional.of(
                        new Rectangle((int) left, (int) top, whole.width * subdivision, whole.height * subdivision));
    }

    /** Whether the layer's offset is a whole number of cells. */
    boolean isOnGrid(Layer layer) {
        Point2D offset = screenToCells.deltaTransform(layer.offset(), null);
        Point2D shift = shift(new Point(), layer);
        Point2D from = geometry.centre(0, 0);
        return geometry.centre((int) shift.getX(), (int) shift.getY())
                        .distance(from.getX() + offset.getX(), from.getY() + offset.getY())
                < Coverage.HAIR;
    }

    /** The whole cells by which a layer's offset moves a tile. */
    private Point2D shift(Point tile, Layer layer) {
        Point2D offset = screenToCells.deltaTransform(layer.offset(), null);
        if (!isHexagonal()) {
            return new Point2D.Double(nearest(offset.getX()), nearest(offset.getY()));
        }
        Point2D from = geometry.centre(tile.x, tile.y);
        Point to = geometry.cellAt(new Point2D.Double(from.getX() + offset.getX(), from.getY() + offset.getY()));
        return new Point2D.Double((double) to.x - tile.x, (double) to.y - tile.y);
    }

    /** Half a cell moves nothing: layers are often shifted by that much only for their looks. */
    private static double nearest(double cells) {
        return Math.signum(cells) * Math.ceil(Math.abs(cells) - 0.5 - Coverage.HAIR);
    }
}
