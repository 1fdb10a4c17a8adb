package dev.waybake.jobs.input.tiled;

import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.function.Consumer;

/** Finds the cells that a shape overlaps, so that however thin a wall is drawn, nothing walks through it. */
final class Coverage {
    /** Far less than a pixel, and far more than rounding: a shape that only touches a cell does not overlap it. */
    static final double HAIR = 1e-4;

    /** A box drawn by hand may stray this much of a cell over a grid line without closing the next cell. */
    static final double SLACK = 0.1;

    private Coverage() {}

    /** Gives the overlapped cells within an area as boxes; the shape is in cells. */
    static void of(Shape shape, Rectangle area, Consumer<Rectangle> boxes) {
        Rectangle2D bounds = shape.getBounds2D();
        Rectangle2D reach = new Rectangle2D.Double(
                bounds.getX() - 1, bounds.getY() - 1, bounds.getWidth() + 2, bounds.getHeight() + 2);
        if (reach.intersects(area)) {
            Shape drawn = isBox(shape, bounds) ? snapped(bounds) : shape;
            split(drawn, reach.createIntersection(area).getBounds(), boxes);
        }
    }

    /**
     * Whether the shape fills its bounds, give or take the slack, as a diamond drawn by hand on an isometric map does.
     */
    private static boolean isBox(Shape shape, Rectangle2D bounds) {
        if (shape instanceof Line2D) {
            return false;
        }
        Rectangle2D core = new Rectangle2D.Double(
                bounds.getX() + SLACK,
                bounds.getY() + SLACK,
                bounds.getWidth() - 2 * SLACK,
                bounds.getHeight() - 2 * SLACK);
        return core.isEmpty() || shape.contains(core);
    }

    private static void split(Shape shape, Rectangle box, Consumer<Rectangle> boxes) {
        // A line along a grid line has no inside, so it goes to the cells on its right or below it.
        double trim = shape instanceof Line2D ? 0 : 2 * HAIR;
        double shift = shape instanceof Line2D ? -HAIR : HAIR;
        Rectangle2D inside = new Rectangle2D.Double(box.x + shift, box.y + shift, box.width - trim, box.height - trim);
        if (!shape.intersects(inside)) {
            return;
        }
        if ((box.width == 1 && box.height == 1) || shape.contains(inside)) {
            boxes.accept(box);
        } else if (box.width >= box.height) {
            int half = box.width / 2;
            split(shape, new Rectangle(box.x, box.y, half, box.height), boxes);
            split(shape, new Rectangle(box.x + half, box.y, box.width - half, box.height), boxes);
        } else {
            int half = box.height / 2;
            split(shape, new Rectangle(box.x, box.y, box.width, half), boxes);
            split(shape, new Rectangle(box.x, box.y + half, box.width, box.height - half), boxes);
        }
    }

    private static Rectangle2D snapped(Rectangle2D box) {
        double[] columns = span(box.getMinX(), box.getMaxX());
        double[] rows = span(box.getMinY(), box.getMaxY());
        return new Rectangle2D.Double(columns[0], rows[0], columns[1] - columns[0], rows[1] - rows[0]);
    }

    private static double[] span(double from, double to) {
        double first = Math.floor(from + SLACK);
        double end = Math.ceil(to - SLACK);
        double middle = Math.floor((from + to) / 2);
        return first < end ? new double[] {first, end} : new double[] {middle, middle + 1};
    }
}
