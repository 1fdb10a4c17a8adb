package dev.waybake.jobs.input.tiled;

import dev.waybake.jobs.input.Words;
import dev.waybake.jobs.input.tree.Node;
import dev.waybake.map.MapInfo;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.geom.NoninvertibleTransformException;
import java.awt.geom.Point2D;

/**
 * How a map's cells lie on the editor's screen. Tiled turns objects, shifts layers and draws pictures on the screen,
 * so each shape is placed there first and then taken back to cells.
 */
final class Projection {
    private final boolean isometric;
    private final int tileWidth;
    private final int tileHeight;
    private final int subdivision;
    private final AffineTransform pixelsToScreen;
    private final AffineTransform screenToCells;

    /** Refuses the orientations whose cells are not a square grid. */
    Projection(Node map, int subdivision) {
        Node orientation = map.get("orientation");
        String name = Words.key(orientation.text("orthogonal"));
        if (!name.matches("orthogonal|isometric|oblique")) {
            throw orientation.refuse("the map is " + Words.quote(name) + "; hexagonal and staggered maps are not "
                    + "supported, because their cells do not form a square grid. Orthogonal and isometric maps are");
        }
        this.subdivision = subdivision;
        isometric = name.equals("isometric");
        tileWidth = map.get("tilewidth").whole();
        tileHeight = map.get("tileheight").whole();
        if (tileWidth < 1 || tileHeight < 1) {
            throw map.refuse("tiles are " + tileWidth + " by " + tileHeight + " pixels; give sizes of 1 or more");
        }
        pixelsToScreen = isometric ? isometricPixels(tileWidth, tileHeight) : new AffineTransform();
        if (name.equals("oblique")) {
            pixelsToScreen.shear(
                    map.get("skewx").number(0) / tileHeight, map.get("skewy").number(0) / tileWidth);
        }
        screenToCells = AffineTransform.getScaleInstance(
                (double) subdivision / (isometric ? tileHeight : tileWidth), (double) subdivision / tileHeight);
        try {
            screenToCells.concatenate(pixelsToScreen.createInverse());
        } catch (NoninvertibleTransformException e) {
            throw map.refuse("the skew flattens the map into a line; change it in Tiled");
        }
    }

    /** The way from isometric coordinates, which count tile heights along both axes, to the screen. */
    static AffineTransform isometricPixels(double tileWidth, double tileHeight) {
        double across = tileWidth / tileHeight / 2;
        return new AffineTransform(across, 0.5, -across, 0.5, 0, 0);
    }

    boolean isometric() {
        return isometric;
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

    /** The way to cells from the picture of a tile at 0,0 of this layer. */
    AffineTransform pictureToCells(Tile tile, int cell, Layer layer) {
        boolean fitted =
                Words.key(tile.tileset().get("tilerendersize").text("")).equals("grid");
        double height = fitted ? tileHeight : tile.height();
        Point2D bottomLeft = isometric
                ? new Point2D.Double(-tileWidth / 2.0, tileHeight)
                : pixelsToScreen.transform(new Point2D.Double(0, tileHeight), null);
        AffineTransform toCells = screenToCells(layer);
        toCells.translate(bottomLeft.getX(), bottomLeft.getY() - height);
        toCells.concatenate(tile.drawnIn(fitted ? tileWidth : tile.width(), height, cell));
        return toCells;
    }

    /** The cells of a box of whole tiles in this layer, which its offset moves to the nearest cell. */
    Rectangle cells(Rectangle tiles, Layer layer) {
        AffineTransform toCells = screenToCells(layer);
        double left = (double) tiles.x * subdivision + nearest(toCells.getTranslateX());
        double top = (double) tiles.y * subdivision + nearest(toCells.getTranslateY());
        if (Math.max(Math.abs(left), Math.abs(top)) > MapInfo.MAX_ORIGIN) {
            throw layer.refuse("its tiles are too far out; move them within " + MapInfo.MAX_ORIGIN + " cells of 0,0");
        }
        return new Rectangle((int) left, (int) top, tiles.width * subdivision, tiles.height * subdivision);
    }

    /** Whether the layer's offset is a whole number of cells. */
    boolean isOnGrid(Layer layer) {
        AffineTransform toCells = screenToCells(layer);
        double x = toCells.getTranslateX();
        double y = toCells.getTranslateY();
        return Point2D.distance(x, y, nearest(x), nearest(y)) < Coverage.HAIR;
    }

    /** Half a cell moves nothing: layers are often shifted by that much only for their looks. */
    private static double nearest(double cells) {
        return Math.signum(cells) * Math.ceil(Math.abs(cells) - 0.5 - Coverage.HAIR);
    }
}
