package dev.waybake;

import dev.waybake.internal.behaviour.Plane;
import dev.waybake.internal.behaviour.View;
import dev.waybake.map.BadInputException;
import dev.waybake.map.CellSide;
import dev.waybake.map.Grid;

/**
 * A target that looks about: where it stands, which way it faces, and how far and wide it sees. Each setter returns
 * this object, so keep one and move it. A new one stands at 0,0, faces east and sees 12 cells across 120 degrees.
 */
public final class Watcher {
    private static final double DEFAULT_RADIUS = 12;
    private static final double DEFAULT_FIELD = 120;
    private static final int FULL_CIRCLE = 360;

    final View view = new View();

    private int x;
    private int y;

    /** A watcher with the default view. */
    public Watcher() {
        view.setRadius(DEFAULT_RADIUS);
        view.setField(DEFAULT_FIELD);
    }

    /** Sets the cell that it stands on. */
    public Watcher at(int x, int y) {
        this.x = x;
        this.y = y;
        return this;
    }

    /** Sets its facing, a direction of any length but zero; 0,1 is down the map. On hexagons it is a true direction, and no difference of cells. */
    public Watcher facing(double dx, double dy) {
        if (!Double.isFinite(dx) || !Double.isFinite(dy) || (dx == 0 && dy == 0)) {
            throw new BadInputException(
                    "The facing is " + dx + "," + dy + "; give a direction that is not zero, such as 1,0 for east");
        }
        view.face(dx, dy);
        return this;
    }

    /** Makes it face one side of its cell. A side that the grid's cells lack is refused. */
    public Watcher facing(Grid grid, CellSide side) {
        CellSide known = grid.checked(side);
        return facing(Plane.of(grid).eastward(known), Plane.of(grid).southward(known));
    }

    /** Sets how far it sees, from centre to centre; a cell at exactly this distance is seen. */
    public Watcher radius(double cells) {
        view.setRadius(Arguments.notNegative(cells, "radius"));
        return this;
    }

    /** Sets the whole angle that it sees, from 0 to 360 degrees; a cell exactly on the edge is seen. */
    public Watcher fieldOfView(double degrees) {
        view.setField(Arguments.upTo(FULL_CIRCLE, degrees, "field of view"));
        return this;
    }

    /** Its column. */
    public int x() {
        return x;
    }

    /** Its row. */
    public int y() {
        return y;
    }
}
