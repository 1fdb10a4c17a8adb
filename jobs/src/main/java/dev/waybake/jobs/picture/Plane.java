package dev.waybake.jobs.picture;

import dev.waybake.map.CellSide;
import dev.waybake.map.Grid;
import dev.waybake.map.WorldGrid;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;

/** Where cells lie, in a plane in which the middles of neighbours across a side are this many pixels apart. */
record Plane(WorldGrid unit, double scale) {
    Plane(Grid grid, double scale) {
        this(WorldGrid.regular(grid), scale);
    }

    Grid grid() {
        return unit.grid();
    }

    Point2D middle(int x, int y) {
        return new Point2D.Double(unit.centreX(x, y) * scale, unit.centreY(x, y) * scale);
    }

    /** The least rectangle that holds these cells, whichever of their lines are shifted. */
    Rectangle2D bounds(Rectangle cells) {
        double shift = grid().isHexagonal() ? 0.5 : 0;
        double columns = cells.width - 1 + (grid().shiftsRows() ? shift : 0);
        double rows = cells.height - 1 + (grid().shiftsRows() ? 0 : shift);
        return new Rectangle2D.Double(
                (unit.pointX(cells.x, 0) - unit.tileWidth() / 2.0) * scale,
                (unit.pointY(0, cells.y) - unit.tileHeight() / 2.0) * scale,
                (unit.pointX(columns, 0) + unit.tileWidth() / 2.0) * scale,
                (unit.pointY(0, rows) + unit.tileHeight() / 2.0) * scale);
    }

    /** Moves {@code out} to the cell that holds a point. */
    void find(double pointX, double pointY, Point out) {
        float x = (float) (pointX / scale);
        float y = (float) (pointY / scale);
        out.move(unit.cellX(x, y), unit.cellY(x, y));
    }

    /** A side of a cell, running clockwise. */
    Line2D edge(int x, int y, CellSide side) {
        Point2D here = middle(x, y);
        Point2D there = middle(grid().neighbourX(x, y, side), grid().neighbourY(x, y, side));
        double half = grid().isHexagonal() ? unit.hexSide() / 2 : 0.5;
        double alongX = (here.getY() - there.getY()) * half;
        double alongY = (there.getX() - here.getX()) * half;
        double midX = (here.getX() + there.getX()) / 2;
        double midY = (here.getY() + there.getY()) / 2;
        return new Line2D.Double(midX - alongX, midY - alongY, midX + alongX, midY + alongY);
    }

    Path2D outline(int x, int y) {
        Path2D outline = new Path2D.Double();
        grid().sides().forEach(side -> outline.append(edge(x, y, side), true));
        return outline;
    }
}
