package dev.waybake.map;

import static dev.waybake.map.CellSide.EAST;
import static dev.waybake.map.CellSide.NORTH;
import static dev.waybake.map.CellSide.NORTH_EAST;
import static dev.waybake.map.CellSide.NORTH_WEST;
import static dev.waybake.map.CellSide.SOUTH;
import static dev.waybake.map.CellSide.SOUTH_EAST;
import static dev.waybake.map.CellSide.SOUTH_WEST;
import static dev.waybake.map.CellSide.WEST;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The shape of a map's cells. Hexagons are in offset coordinates, odd and even being those of a query's x and y. */
public enum Grid {
    /** Squares. */
    SQUARE(false, -1),
    /** Hexagons in rows, of which the odd ones sit half a cell to the right. */
    ODD_R(true, 1),
    /** Hexagons in rows, of which the even ones sit half a cell to the right. */
    EVEN_R(true, 0),
    /** Hexagons in columns, of which the odd ones sit half a cell lower. */
    ODD_Q(false, 1),
    /** Hexagons in columns, of which the even ones sit half a cell lower. */
    EVEN_Q(false, 0);

    private static final List<CellSide> OF_SQUARES = List.of(NORTH, EAST, SOUTH, WEST);
    private static final List<CellSide> IN_ROWS = List.of(NORTH_EAST, EAST, SOUTH_EAST, SOUTH_WEST, WEST, NORTH_WEST);
    private static final List<CellSide> IN_COLUMNS =
            List.of(NORTH, NORTH_EAST, SOUTH_EAST, SOUTH, SOUTH_WEST, NORTH_WEST);
    private static final int[] ACROSS = {1, 0, -1, 0, 1, -1, -1, 1};
    private static final int[] DOWN = {0, 1, 0, -1, 1, 1, -1, -1};

    private final boolean shiftsRows;
    /** The lowest bit of the rows or columns that are shifted. */
    private final int parity;

    Grid(boolean shiftsRows, int parity) {
        this.shiftsRows = shiftsRows;
        this.parity = parity;
    }

    /** The grid with this {@link #label}, in any letter case. An unknown one is refused with the valid ones. */
    public static Grid named(String label) {
        return find(Arrays.asList(values()), Grid::label, label, "a grid");
    }

    /** Its name in files and commands, such as {@code odd-r}. */
    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Whether its cells have six sides. */
    public boolean isHexagonal() {
        return parity >= 0;
    }

    /** Whether it has hexagons in rows, which have a point at the top. */
    public boolean shiftsRows() {
        return shiftsRows;
    }

    /** Whether a cell's row or column is one of those that sit half a cell farther on. */
    public boolean isShifted(int x, int y) {
        return ((shiftsRows ? y : x) & 1) == parity;
    }

    /** How many columns the middle of a cell lies from that of cell 0,0, were that not shifted. */
    public double middleColumn(int x, int y) {
        return x + (shiftsRows && isShifted(x, y) ? 0.5 : 0);
    }

    /** The same in rows. */
    public double middleRow(int x, int y) {
        return y + (!shiftsRows && isShifted(x, y) ? 0.5 : 0);
    }

    /** The same cells, were this one to be called 0,0. */
    public Grid countedFrom(int x, int y) {
        if (!isHexagonal()) {
            return this;
        }
        return shiftsRows() ? isShifted(x, y) ? EVEN_R : ODD_R : isShifted(x, y) ? EVEN_Q : ODD_Q;
    }

    /** The sides of a cell, clockwise from the top. */
    public List<CellSide> sides() {
        return !isHexagonal() ? OF_SQUARES : shiftsRows() ? IN_ROWS : IN_COLUMNS;
    }

    /** The side with this {@link CellSide#label}, in any letter case. One that its cells lack is refused. */
    public CellSide side(String label) {
        return find(sides(), CellSide::label, label, "a side of " + label() + " cells");
    }

    /** This side, which is refused if its cells lack it. */
    public CellSide checked(CellSide side) {
        return sides().contains(side) ? side : side(side.label());
    }

    /** The x of the cell across one of a cell's sides. */
    public int neighbourX(int x, int y, CellSide side) {
        int across = ACROSS[side.ordinal()];
        return x + (shiftsRows() && DOWN[side.ordinal()] != 0 ? half(across, x, y) : across);
    }

    /** The y of the cell across one of a cell's sides. */
    public int neighbourY(int x, int y, CellSide side) {
        int down = DOWN[side.ordinal()];
        return y + (isHexagonal() && !shiftsRows() && ACROSS[side.ordinal()] != 0 ? half(down, x, y) : down);
    }

    /** The fewest steps across sides that lead from one cell to another, were there no walls. */
    public int steps(int x, int y, int toX, int toY) {
        if (!isHexagonal()) {
            return Math.abs(toX - x) + Math.abs(toY - y);
        }
        int lines = Math.abs(shiftsRows() ? toY - y : toX - x);
        int shift = (isShifted(toX, toY) ? 1 : 0) - (isShifted(x, y) ? 1 : 0);
        return Math.max(lines, (Math.abs(2 * (shiftsRows() ? toX - x : toY - y) + shift) + lines) / 2);
    }

    /** Half a cell's way, in whole cells. */
    private int half(int sign, int x, int y) {
        return sign + (isShifted(x, y) ? 1 : 0) >> 1;
    }

    private static <T> T find(List<T> choices, Function<T, String> labelOf, String label, String what) {
        return choices.stream()
                .filter(choice ->
                        labelOf.apply(choice).replace("-", "").equalsIgnoreCase(label.replaceAll("[-_ ]", "")))
                .findFirst()
                .orElseThrow(() -> new BadInputException("'" + label + "' is not " + what + "; give one of: "
                        + choices.stream().map(labelOf).collect(Collectors.joining(", "))));
    }
}
