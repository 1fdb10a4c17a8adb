package dev.waybake.jobs.input.tiled;

import dev.waybake.jobs.input.Words;
import dev.waybake.jobs.input.tree.Node;
import java.awt.Point;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;

/**
 * How a map's pixels lie on its cells.
 *
 * @param isometric whether cells are drawn as diamonds
 * @param tileWidth the width of a cell in pixels
 * @param tileHeight the height of a cell in pixels
 */
record Projection(boolean isometric, int tileWidth, int tileHeight) {
    /** Refuses the orientations whose cells are not a square grid. */
    static Projection of(Node map) {
        Node orientation = map.get("orientation");
        String name = Words.key(orientation.text("orthogonal"));
        if (!name.matches("orthogonal|isometric|oblique")) {
            throw orientation.refuse("the map is " + Words.quote(name) + "; hexagonal and staggered maps are not "
                    + "supported, because their cells do not form a square grid. Orthogonal and isometric maps are");
        }
        int width = map.get("tilewidth").whole();
        int height = map.get("tileheight").whole();
        if (width < 1 || height < 1) {
            throw map.refuse("tiles are " + width + " by " + height + " pixels; give sizes of 1 or more");
        }
        return new Projection(name.equals("isometric"), width, height);
    }

    /** The way from the coordinates of a layer's objects to cells. Isometric ones count tile heights both ways. */
    AffineTransform objectsToCells(Layer layer) {
        Point2D.Double shift = shift(layer);
        return new AffineTransform(
                1.0 / (isometric ? tileHeight : tileWidth), 0, 0, 1.0 / tileHeight, shift.x, shift.y);
    }

    /** How many cells a layer's tiles are moved. An isometric offset is height, and part of a cell is for looks. */
    Point tileShift(Layer layer) {
        Point2D.Double shift = shift(layer);
        boolean wholeCells = !isometric && shift.x == (short) shift.x && shift.y == (short) shift.y;
        return wholeCells ? new Point((int) shift.x, (int) shift.y) : new Point();
    }

    private Point2D.Double shift(Layer layer) {
        double across = layer.offset().x / tileWidth;
        double down = layer.offset().y / tileHeight;
        return isometric ? new Point2D.Double(down + across, down - across) : new Point2D.Double(across, down);
    }
}
