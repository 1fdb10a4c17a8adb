package dev.waybake.jobs.picture;

import dev.waybake.map.CellSide;
import dev.waybake.map.Grid;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;

/** Where cells lie, in a plane in which the middles of neighbours across a side are this many pixels apart. */
record Plane(Grid grid, double scale) {
    private static final double LINES_APART = Math.sqrt(0.75);
    private static final double HEXAGON_SIDE = 1 / Math.sqrt(3);

    Point2D middle(int x, int y) {
        double shift = grid.isShifted(x, y) ? 0.5 : 0;
        return new Point2D.Double(
                (x + 0.5 + (grid.shiftsRows() ? shift : 0)) * columnWidth(),
                (y + 0.5 + (grid.shiftsRows() ? 0 : shift)) * rowHeight());
    }

    /** The least rectangle that holds these cells, whichever of their lines are shifted. */
    Rectangle2D bounds(Rectangle cells) {
        double shift = grid.isHexagonal() ? scale / 2 : 0;
        double tip = grid.isHexagonal() ? (HEXAGON_SIDE - LINES_APART / 2) * scale : 0;
        boolean rows = grid.shiftsRows();
        return new Rectangle2D.Double(
                cells.x * columnWidth() - (rows ? 0 : tip),
                cells.y * rowHeight() - (rows ? tip : 0),
                cells.width * columnWidth() + (rows ? shift : 2 * tip),
                cells.height * rowHeight() + (rows ? 2 * tip : shift));
    }

    /** Moves {@code out} to the cell that holds a point. */
    void find(double pointX, double pointY, Point out) {
        double x = pointX / columnWidth();
        double y = pointY / rowHeight();
        if (!grid.isHexagonal()) {
            out.move((int) Math.floor(x), (int) Math.floor(y));
            return;
        }
        boolean rows = grid.shiftsRows();
        double along = rows ? x : y;
        double over = (rows ? y : x) - 0.5;
        double least = Double.POSITIVE_INFINITY;
        for (int line = (int) Math.floor(over); line <= over + 1; line++) {
            double inLine = along - (grid.isShifted(line, line) ? 0.5 : 0);
            int cell = (int) Math.floor(inLine);
            double distance = Point2D.distanceSq(inLine, over * LINES_APART, cell + 0.5, line * LINES_APART);
            if (distance < least) {
                least = distance;
                out.move(rows ? cell : line, rows ? line : cell);
            }
        }
    }

    /** A side of a cell, running clockwise. */
    Line2D edge(int x, int y, CellSide side) {
        Point2D here = middle(x, y);
        Point2D there = middle(grid.neighbourX(x, y, side), grid.neighbourY(x, y, side));
        double half = grid.isHexagonal() ? HEXAGON_SIDE / 2 : 0.5;
        double alongX = (here.getY() - there.getY()) * half;
        double alongY = (there.getX() - here.getX()) * half;
        double midX = (here.getX() + there.getX()) / 2;
        double midY = (here.getY() + there.getY()) / 2;
        return new Line2D.Double(midX - alongX, midY - alongY, midX + alongX, midY + alongY);
    }

    Path2D outline(int x, int y) {
        Path2D outline = new Path2D.Double();
        grid.sides().forEach(side -> outline.append(edge(x, y, side), true));
        return outline;
    }

    private double columnWidth() {
        return grid.isHexagonal() && !grid.shiftsRows() ? scale * LINES_APART : scale;
    }

    private double rowHeight() {
        return grid.shiftsRows() ? scale * LINES_APART : scale;
    }
}
