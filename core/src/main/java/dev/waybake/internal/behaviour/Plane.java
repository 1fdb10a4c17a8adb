package dev.waybake.internal.behaviour;

import dev.waybake.internal.space.Cell;
import dev.waybake.map.CellSide;
import dev.waybake.map.Grid;
import java.util.Arrays;

/**
 * Where the centres of a grid's cells lie, those of neighbours across a side being 1 apart. It is immutable. <em>Fine</em>
 * coordinates are x and y, but count half cells along the rows or columns of hexagons, so that lines in them are straight.
 */
public final class Plane {
    private static final Plane[] BY_GRID =
            Arrays.stream(Grid.values()).map(Plane::new).toArray(Plane[]::new);

    /** Keeps a point that moves along a side in one cell, whatever the rounding. */
    private static final double TIE = 1e-9;

    private final Grid grid;

    /** 1 for the axis that counts half cells, and else 0. */
    private final int halvesX;

    private final int halvesY;

    /** The parity of the rows or columns that are not shifted. */
    private final int level;

    /** The length of a fine unit. */
    private final double unitX;

    private final double unitY;

    /** Four times its square. */
    private final int weightX;

    private final int weightY;

    /** The fine steps across the sides, clockwise. */
    private final int[] stepsX;

    private final int[] stepsY;

    private final Wedge[] wedges;

    /** In fine coordinates, every eighth of the circle lies in one wedge. */
    private final Wedge[] byOctant = new Wedge[8];

    private Plane(Grid grid) {
        this.grid = grid;
        halvesX = grid.shiftsRows() ? 1 : 0;
        halvesY = grid.isHexagonal() ? 1 - halvesX : 0;
        level = grid.isShifted(0, 0) ? 1 : 0;
        weightX = 4 - 3 * halvesX - halvesY;
        weightY = 4 - 3 * halvesY - halvesX;
        unitX = Math.sqrt(weightX) / 2;
        unitY = Math.sqrt(weightY) / 2;
        stepsX = new int[grid.sides().size()];
        stepsY = new int[stepsX.length];
        for (int side = 0; side < stepsX.length; side++) {
            CellSide named = grid.sides().get(side);
            int next = Cell.at(grid.neighbourX(1, 1, named), grid.neighbourY(1, 1, named));
            stepsX[side] = across(Cell.at(1, 1), next);
            stepsY[side] = down(Cell.at(1, 1), next);
        }
        wedges = Wedge.all(grid.sides(), stepsX, stepsY);
        for (int octant = 0; octant < byOctant.length; octant++) {
            int dx = (octant < 4 ? 1 : 3) * ((octant & 1) == 0 ? 1 : -1);
            int dy = (octant < 4 ? 3 : 1) * ((octant & 2) == 0 ? 1 : -1);
            byOctant[octant] = Arrays.stream(wedges)
                    .filter(wedge -> wedge.holds(dx, dy))
                    .findFirst()
                    .get();
        }
    }

    /** The plane of a grid. */
    public static Plane of(Grid grid) {
        return BY_GRID[grid.ordinal()];
    }

    /** The square of the distance between two cells, which is whole. */
    public long apart(int a, int b) {
        return square(across(a, b), down(a, b));
    }

    /** How many columns a fine x is from the centre of a cell of column 0 that is not shifted. */
    public double columns(double fineX) {
        return fineX / (1 + halvesX);
    }

    /** The same for rows. */
    public double rows(double fineY) {
        return fineY / (1 + halvesY);
    }

    /** The cell of the map that holds a point in fine coordinates. */
    public int nearest(double fineX, double fineY) {
        if (!isHexagonal()) {
            return Cell.at((int) Math.round(fineX), (int) Math.round(fineY));
        }
        int best = Cell.NONE;
        double least = Double.POSITIVE_INFINITY;
        for (int y = Math.max(0, (int) rows(fineY) - halvesY); y <= rows(fineY) + 1; y++) {
            for (int x = Math.max(0, (int) columns(fineX) - halvesX); x <= columns(fineX) + 1; x++) {
                double distance = length(fineX(x, y) - fineX, fineY(x, y) - fineY);
                if (distance < least - TIE) {
                    best = Cell.at(x, y);
                    least = distance;
                }
            }
        }
        return best;
    }

    /** The distance between two cells. */
    public double distance(int a, int b) {
        return Math.sqrt((double) apart(a, b));
    }

    /** The true x of the step across a side. */
    public double eastward(CellSide side) {
        return trueX(stepsX[grid.sides().indexOf(side)]);
    }

    /** Its true y. */
    public double southward(CellSide side) {
        return trueY(stepsY[grid.sides().indexOf(side)]);
    }

    boolean isHexagonal() {
        return halvesX != halvesY;
    }

    int fineX(int x, int y) {
        return x << halvesX | ((y ^ level) & halvesX);
    }

    int fineY(int x, int y) {
        return y << halvesY | ((x ^ level) & halvesY);
    }

    int fineX(int cell) {
        return fineX(Cell.x(cell), Cell.y(cell));
    }

    int fineY(int cell) {
        return fineY(Cell.x(cell), Cell.y(cell));
    }

    /** The x of the cell whose centre has this fine x. */
    int x(int fineX) {
        return fineX >> halvesX;
    }

    int y(int fineY) {
        return fineY >> halvesY;
    }

    /** The fine x from one cell to another. */
    int across(int from, int to) {
        return fineX(to) - fineX(from);
    }

    int down(int from, int to) {
        return fineY(to) - fineY(from);
    }

    double trueX(double fineX) {
        return fineX * unitX;
    }

    double trueY(double fineY) {
        return fineY * unitY;
    }

    /** Four times the dot product of two fine offsets. */
    long dot(long dx, long dy, long otherX, long otherY) {
        return weightX * dx * otherX + weightY * dy * otherY;
    }

    /** The square of the length of the fine offset between two cells. */
    long square(long dx, long dy) {
        return dot(dx, dy, dx, dy) >> 2;
    }

    /** The length of any fine offset. */
    double length(double dx, double dy) {
        return Math.sqrt(weightX * dx * dx + weightY * dy * dy) / 2;
    }

    /** The most {@link #steps}, and so the most columns or rows, between cells whose square distance is at most this. */
    int reach(long square) {
        return (int) Math.sqrt((double) (isHexagonal() ? 4 * square / 3 : square));
    }

    /** The fewest steps between two cells, diagonal ones included, were there no walls. */
    int steps(int from, int to) {
        return isHexagonal() ? grid.steps(Cell.x(from), Cell.y(from), Cell.x(to), Cell.y(to)) : Cell.steps(from, to);
    }

    int sides() {
        return stepsX.length;
    }

    /** The fine x of the step across a side, by its place in {@link Grid#sides}. */
    int stepX(int side) {
        return stepsX[side];
    }

    int stepY(int side) {
        return stepsY[side];
    }

    /** The wedges that together go all round a cell. */
    Wedge[] wedges() {
        return wedges;
    }

    /** A wedge that holds a fine offset. */
    Wedge wedgeOf(int dx, int dy) {
        return byOctant[(dx < 0 ? 1 : 0) | (dy < 0 ? 2 : 0) | (Math.abs(dx) > Math.abs(dy) ? 4 : 0)];
    }
}
