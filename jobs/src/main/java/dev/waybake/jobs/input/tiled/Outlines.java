package dev.waybake.jobs.input.tiled;

import dev.waybake.jobs.input.Words;
import dev.waybake.jobs.input.tree.Node;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.PathIterator;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** The geometry of objects and of tiles' collision shapes. A {@link Line2D} stands for a point or a thin wall. */
final class Outlines {
    private Outlines() {}

    /** The shapes of an object that is no tile, given its attributes and the way from its own pixels to the target. */
    static List<Shape> of(Function<String, Node> attribute, AffineTransform place) {
        double width = attribute.apply("width").number(0);
        double height = attribute.apply("height").number(0);
        List<Point2D> line = points(attribute.apply("polyline"));
        List<Point2D> polygon = points(attribute.apply("polygon"));
        List<Shape> shapes = new ArrayList<>();
        if (!line.isEmpty()) {
            for (int i = Math.min(1, line.size() - 1); i < line.size(); i++) {
                shapes.add(segment(line.get(Math.max(0, i - 1)), line.get(i), place));
            }
        } else if (!polygon.isEmpty()) {
            shapes.add(place.createTransformedShape(polygon(polygon)));
        } else if (width <= 0 || height <= 0) {
            shapes.add(segment(new Point2D.Double(), new Point2D.Double(width, height), place));
        } else if (attribute.apply("ellipse").truth(false)) {
            shapes.add(place.createTransformedShape(new Ellipse2D.Double(0, 0, width, height)));
        } else if (attribute.apply("capsule").truth(false)) {
            double arc = Math.min(width, height);
            shapes.add(place.createTransformedShape(new RoundRectangle2D.Double(0, 0, width, height, arc, arc)));
        } else {
            shapes.add(place.createTransformedShape(new Rectangle2D.Double(0, 0, width, height)));
        }
        return shapes;
    }

    /** The way to the target from the pixels of a picture, which is turned on the screen but never skewed. */
    static AffineTransform upright(
            Function<String, Node> attribute, AffineTransform toScreen, AffineTransform screenToTarget) {
        Point2D at = toScreen.transform(
                new Point2D.Double(
                        attribute.apply("x").number(0), attribute.apply("y").number(0)),
                null);
        AffineTransform place = new AffineTransform(screenToTarget);
        place.translate(at.getX(), at.getY());
        place.rotate(Math.toRadians(attribute.apply("rotation").number(0)));
        return place;
    }

    /** The way to the target from the pixels of a shape, which lies on the map and is then turned on the screen. */
    static AffineTransform lying(
            Function<String, Node> attribute, AffineTransform toScreen, AffineTransform screenToTarget) {
        AffineTransform place = upright(attribute, toScreen, screenToTarget);
        place.translate(-toScreen.getTranslateX(), -toScreen.getTranslateY());
        place.concatenate(toScreen);
        return place;
    }

    /** The straight pieces of a shape's outline. */
    static List<Line2D> sides(Shape shape) {
        List<Line2D> sides = new ArrayList<>();
        double[] at = new double[6];
        Point2D start = new Point2D.Double();
        Point2D last = start;
        for (PathIterator path = shape.getPathIterator(null, Coverage.SLACK); !path.isDone(); path.next()) {
            int kind = path.currentSegment(at);
            Point2D next = kind == PathIterator.SEG_CLOSE ? start : new Point2D.Double(at[0], at[1]);
            if (kind == PathIterator.SEG_MOVETO) {
                start = next;
            } else {
                sides.add(new Line2D.Double(last, next));
            }
            last = next;
        }
        return sides;
    }

    static Shape polygon(List<? extends Point2D> corners) {
        Path2D path = new Path2D.Double(Path2D.WIND_EVEN_ODD);
        path.moveTo(corners.get(0).getX(), corners.get(0).getY());
        corners.forEach(point -> path.lineTo(point.getX(), point.getY()));
        path.closePath();
        return path;
    }

    private static Shape segment(Point2D from, Point2D to, AffineTransform place) {
        return new Line2D.Double(
                place.transform(from, new Point2D.Double()), place.transform(to, new Point2D.Double()));
    }

    private static List<Point2D> points(Node shape) {
        List<Point2D> points = new ArrayList<>();
        if (shape.isList()) {
            shape.children()
                    .forEach(point -> points.add(new Point2D.Double(
                            point.get("x").number(), point.get("y").number())));
        } else if (shape.isPresent()) {
            String what = shape.place() + ": a point of the " + shape.key();
            for (String pair : shape.get("points").text().strip().split("\\s+", -1)) {
                int comma = pair.indexOf(',');
                points.add(new Point2D.Double(
                        Words.number(pair.substring(0, Math.max(0, comma)), '.', what),
                        Words.number(pair.substring(comma + 1), '.', what)));
            }
        }
        return points;
    }
}
