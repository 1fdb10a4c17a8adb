package dev.waybake.jobs.input.tiled;

import dev.waybake.map.CellSide;
import dev.waybake.map.Fence;
import dev.waybake.map.Grid;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Where a grid's cells lie, in units that put their centres 1 apart along both axes, and which cells and edges a shape
 * takes.
 */
record CellGeometry(Grid grid) {
    /** A row of hexagons is nearer to the next than its cells are to each other. */
    private static final double ROW_PITCH = Math.sqrt(3) / 2;

    Point2D centre(int x, int y) {
        return new Point2D.Double(grid.middleColumn(x, y) + 0.5, grid.middleRow(x, y) + 0.5);
    }

    /** The way from a cell's centre to that of the cell across a side. */
    Line2D step(int x, int y, CellSide side) {
        return new Line2D.Double(centre(x, y), centre(grid.neighbourX(x, y, side), grid.neighbourY(x, y, side)));
    }

    Point cellAt(Point2D point) {
        Point square = new Point(
                (int) Math.floor(point.getX() + Coverage.HAIR), (int) Math.floor(point.getY() + Coverage.HAIR));
        return grid.isHexagonal()
                ? around(square)
                        .min(Comparator.comparingDouble(cell -> distance(centre(cell.x, cell.y), point)))
                        .orElseThrow()
                : square;
    }

    /** Gives the cells of an area that a shape takes, as boxes. However thin it is, no step leads through it. */
    void cover(Shape shape, Rectangle area, Consumer<Rectangle> boxes) {
        if (!grid.isHexagonal()) {
            Coverage.of(shape, area, boxes);
            return;
        }
        // The box round a hexagon overlaps four more, so a shape takes those whose centres it holds.
        Set<Point> cells = new LinkedHashSet<>();
        near(shape, area).stream()
                .filter(cell -> shape.contains(centre(cell.x, cell.y)))
                .forEach(cells::add);
        for (Line2D line : Outlines.sides(shape)) {
            for (Fence edge : crossed(line, area)) {
                Point one = new Point(edge.x(), edge.y());
                Point other = across(edge);
                if (!cells.contains(one) && !cells.contains(other)) {
                    cells.add(
                            line.ptSegDist(centre(one.x, one.y)) <= line.ptSegDist(centre(other.x, other.y))
                                    ? one
                                    : other);
                }
            }
        }
        if (cells.isEmpty()) {
            cells.add(cellAt(new Point2D.Double(
                    shape.getBounds2D().getCenterX(), shape.getBounds2D().getCenterY())));
        }
        cells.stream().filter(area::contains).forEach(cell -> boxes.accept(new Rectangle(cell.x, cell.y, 1, 1)));
    }

    /** Each edge in an area whose step a line cuts, once, as a plain fence. */
    List<Fence> crossed(Line2D line, Rectangle area) {
        // Off by a hair, a line through a centre leaves that cell on one side of it.
        double x = Coverage.HAIR;
        double y = Coverage.HAIR / Math.PI;
        Line2D moved = new Line2D.Double(line.getX1() - x, line.getY1() - y, line.getX2() - x, line.getY2() - y);
        List<Fence> edges = new ArrayList<>();
        for (Point cell : line.getP1().equals(line.getP2()) ? Set.<Point>of() : near(line, area)) {
            for (CellSide side : grid.sides()) {
                if (side.compareTo(side.opposite()) < 0 && moved.intersectsLine(step(cell.x, cell.y, side))) {
                    edges.add(new Fence(cell.x, cell.y, side));
                }
            }
        }
        return edges;
    }

    /** The edges that a shape runs along from corner to corner, give or take the slack; none unless it is such a line. */
    List<Fence> along(Shape shape, Rectangle area) {
        if (!(shape instanceof Line2D line)) {
            return List.of();
        }
        if (!grid.isHexagonal()) {
            Point2D from = corner(line.getP1());
            Point2D to = corner(line.getP2());
            boolean straight = from.getX() == to.getX() || from.getY() == to.getY();
            return straight
                            && Math.max(from.distance(line.getP1()), to.distance(line.getP2()))
                                    <= Coverage.SLACK * Math.sqrt(2)
                    ? crossed(line, area)
                    : List.of();
        }
        List<Fence> edges = crossed(line, area);
        boolean follows = edges.stream()
                .map(edge -> step(edge.x(), edge.y(), edge.side()).getBounds2D())
                .allMatch(step -> line.ptSegDist(step.getCenterX(), step.getCenterY()) <= Coverage.SLACK);
        return follows ? edges : List.of();
    }

    /** The cell on the far side of a fence. */
    Point across(Fence fence) {
        return new Point(
                grid.neighbourX(fence.x(), fence.y(), fence.side()),
                grid.neighbourY(fence.x(), fence.y(), fence.side()));
    }

    static Stream<Point> cellsOf(Rectangle box) {
        return IntStream.range(0, box.width * box.height)
                .mapToObj(i -> new Point(box.x + i % box.width, box.y + i / box.width));
    }

    private static Set<Point> near(Shape shape, Rectangle area) {
        Rectangle wider = new Rectangle(area.x - 1, area.y - 1, area.width + 2, area.height + 2);
        Set<Point> cells = new LinkedHashSet<>();
        Coverage.of(
                shape,
                wider,
                box -> cellsOf(new Rectangle(box.x - 1, box.y - 1, box.width + 2, box.height + 2))
                        .forEach(cells::add));
        return cells;
    }

    private static Stream<Point> around(Point cell) {
        return cellsOf(new Rectangle(cell.x - 1, cell.y - 1, 3, 3));
    }

    private double distance(Point2D one, Point2D other) {
        double across = one.getX() - other.getX();
        double down = one.getY() - other.getY();
        return grid.shiftsRows() ? Math.hypot(across, down * ROW_PITCH) : Math.hypot(across * ROW_PITCH, down);
    }

    private static Point2D corner(Point2D near) {
        return new Point2D.Double(Math.rint(near.getX()), Math.rint(near.getY()));
    }
}
