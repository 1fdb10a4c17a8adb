package dev.waybake.jobs.picture;

import dev.waybake.jobs.verify.PlainRules;
import dev.waybake.map.Area;
import dev.waybake.map.Fence;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * One rectangle of a map, with its terrain, fences and areas, to draw on in query coordinates. A small one has many
 * pixels for each cell, and a huge one many cells for each pixel.
 */
final class Panel {
    /** With more, a panel should be large and its names small. */
    static final int MANY_AREAS = 16;

    private static final int LARGEST_CELL = 40;
    private static final int LEAST_DETAILED_CELL = 4;
    private static final int DOT = 2;
    private static final int NAME_HEIGHT = (PixelFont.HEIGHT + 2) * DOT;
    /** Room for the name of an area that is narrower. */
    private static final int LEAST_NAMED_WIDTH = 160;

    private final PlainRules rules;
    private final Rectangle view;
    private final Plane plane;
    private final Rectangle2D pixels;
    private final BufferedImage image;
    private final Graphics2D pen;
    private final List<Runnable> lastly = new ArrayList<>();

    /** Its longer side has about the least pixels, if its cells then have a pixel or more, and never above the most. */
    Panel(PlainRules rules, Rectangle view, int leastPixels, int mostPixels) {
        this.rules = rules;
        this.view = view;
        int side = Math.max(view.width, view.height);
        int pixelsPerCell = Math.min(LARGEST_CELL, Math.min((leastPixels - 1) / side + 1, mostPixels / side));
        plane = new Plane(
                rules.map().info().grid(),
                side <= mostPixels ? pixelsPerCell : 1 / Math.ceil(side / (double) mostPixels));
        pixels = plane.bounds(view);
        if (!rules.areas().isEmpty()) {
            pixels.add(pixels.getX() + LEAST_NAMED_WIDTH, pixels.getY() - NAME_HEIGHT);
        }
        image = TerrainImage.of(rules, plane, view, pixels);
        pen = Images.smoothPen(image);
        pen.translate(-pixels.getX(), -pixels.getY());
    }

    /** Lays the names of the areas and then badges and marks over what was drawn, and gives the picture. */
    BufferedImage finish() {
        List<Area> shown = rules.areas().stream()
                .filter(area -> view.intersects(Frames.of(area)))
                .toList();
        shown.forEach(
                area -> name(area.name(), view.intersection(Frames.of(area)), shown.size() > MANY_AREAS ? 1 : DOT));
        lastly.forEach(Runnable::run);
        return image;
    }

    boolean shows(int x, int y) {
        return view.contains(x, y);
    }

    double scale() {
        return plane.scale();
    }

    /** Draws the fences that are in view, and names each kind of them. */
    void fences(BiConsumer<String, Color> explain) {
        rules.map().fences().filter(fence -> shows(fence.x(), fence.y())).forEach(fence -> {
            Color colour = fence.oneWay() ? Palette.ONE_WAY : fence.clear() ? Palette.CLEAR_FENCE : Palette.FENCE;
            explain.accept(fence.oneWay() ? "one-way fence" : fence.clear() ? "clear fence" : "fence", colour);
            fence(fence, colour);
        });
    }

    /** Lays a see-through colour over a cell. */
    void shade(int x, int y, Color colour) {
        int stride = (int) Math.max(1, Math.round(1 / scale()));
        if (shows(x, y) && (x - view.x) % stride == 0 && (y - view.y) % stride == 0) {
            pen.setColor(Palette.faded(colour, 0.55));
            if (plane.grid().isHexagonal() && scale() >= LEAST_DETAILED_CELL) {
                pen.fill(plane.outline(x, y));
            } else {
                Point2D middle = plane.middle(x, y);
                double side = Math.max(1, scale());
                pen.fill(new Rectangle2D.Double(middle.getX() - scale() / 2, middle.getY() - scale() / 2, side, side));
            }
        }
    }

    /** The middle of a body of this size. */
    Point2D middle(int x, int y, int size) {
        Point2D first = plane.middle(x, y);
        double half = (size - 1) * scale() / 2;
        return new Point2D.Double(first.getX() + half, first.getY() + half);
    }

    void draw(Shape line, double width, float @Nullable [] dashes, Color colour) {
        pen.setStroke(new BasicStroke((float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND, 1, dashes, 0));
        pen.setColor(colour);
        pen.draw(line);
    }

    void disc(Point2D middle, double radius, Color colour) {
        pen.setColor(colour);
        pen.fill(new Ellipse2D.Double(middle.getX() - radius, middle.getY() - radius, 2 * radius, 2 * radius));
    }

    /** A disc with a white rim, which nothing else hides. */
    void mark(Point2D middle, double radius, Color colour) {
        lastly.add(() -> {
            disc(middle, radius + 2, Color.WHITE);
            disc(middle, radius, colour);
        });
    }

    /** Writes on a patch of colour, as near to a point as lets all of it show. */
    void badge(String text, Point2D middle, Color colour) {
        double width = PixelFont.width(text, DOT) + 2 * DOT;
        double left = Math.min(middle.getX() - width / 2, pixels.getMaxX() - width);
        double top = Math.min(middle.getY() - NAME_HEIGHT / 2.0, pixels.getMaxY() - NAME_HEIGHT);
        lastly.add(() -> write(
                text,
                Math.max(left, pixels.getX()),
                Math.max(top, plane.bounds(view).getY()),
                DOT,
                colour));
    }

    /** Rules a line across the picture, along the left edge of a column or the top edge of a row. */
    void border(boolean upright, int at, int width, Color colour) {
        Rectangle2D line = plane.bounds(
                upright ? new Rectangle(at, view.y, 0, view.height) : new Rectangle(view.x, at, view.width, 0));
        int half = width / 2;
        pen.setColor(colour);
        pen.fill(
                upright
                        ? new Rectangle2D.Double(line.getCenterX() - half, line.getY(), width, line.getHeight())
                        : new Rectangle2D.Double(line.getX(), line.getCenterY() - half, line.getWidth(), width));
    }

    /** A one-way fence has an arrowhead that points the way in which it can be crossed. */
    private void fence(Fence fence, Color colour) {
        Line2D edge = plane.edge(fence.x(), fence.y(), fence.side());
        draw(edge, Math.max(Math.min(1, scale()), scale() / 8), null, colour);
        if (fence.oneWay() && scale() >= LEAST_DETAILED_CELL) {
            Point2D middle = plane.middle(fence.x(), fence.y());
            Path2D head = new Path2D.Double();
            head.append(
                    new Line2D.Double(
                            between(edge.getP1(), edge.getP2(), 0.2), between(edge.getP1(), edge.getP2(), 0.8)),
                    false);
            Point2D tip = between(between(edge.getP1(), edge.getP2(), 0.5), middle, 0.7);
            head.lineTo(tip.getX(), tip.getY());
            pen.fill(head);
        }
    }

    /** Outlines an area, and names it just above, or in its corner if another area is there. */
    private void name(String name, Rectangle shown, int largest) {
        Rectangle2D box = plane.bounds(shown);
        draw(box, 1, null, Palette.faded(Palette.AREA, 0.8));
        double room = rightEndBeside(shown) - box.getX();
        int dot = PixelFont.width(name, largest) + 2 * largest <= room ? largest : 1;
        int height = (PixelFont.HEIGHT + 2) * dot;
        int rows = (int) Math.ceil(height / scale());
        Rectangle above = view.intersection(new Rectangle(shown.x, shown.y - rows, shown.width, rows));
        boolean free = rules.areas().stream().map(Frames::of).noneMatch(above::intersects);
        String fitting = PixelFont.cut(name, (int) room - 2 * dot, dot);
        if (!fitting.isEmpty()) {
            write(fitting, box.getX(), box.getY() - (free ? height : 0), dot, Palette.AREA);
        }
    }

    /** Where the next area to the right begins, or else the picture ends. */
    private double rightEndBeside(Rectangle shown) {
        int right = shown.x + shown.width;
        Rectangle beside = new Rectangle(right, shown.y, view.x + view.width - right, shown.height);
        return rules.areas().stream()
                .map(Frames::of)
                .filter(beside::intersects)
                .mapToDouble(other -> plane.bounds(other).getX())
                .min()
                .orElse(pixels.getMaxX());
    }

    private void write(String text, double left, double top, int dot, Color patch) {
        Graphics2D plain = image.createGraphics();
        int x = (int) (left - pixels.getX());
        int y = (int) (top - pixels.getY());
        plain.setColor(patch);
        plain.fillRect(x, y, PixelFont.width(text, dot) + 2 * dot, (PixelFont.HEIGHT + 2) * dot);
        PixelFont.draw(plain, text, x + dot, y + dot, dot, Palette.TEXT);
    }

    private static Point2D between(Point2D from, Point2D to, double share) {
        return new Point2D.Double(
                from.getX() + (to.getX() - from.getX()) * share, from.getY() + (to.getY() - from.getY()) * share);
    }
}
