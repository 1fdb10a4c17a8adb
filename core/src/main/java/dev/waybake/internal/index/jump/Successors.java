package dev.waybake.internal.index.jump;

import dev.waybake.internal.live.LiveMap;
import dev.waybake.internal.live.LiveSpace;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.Rules;
import java.util.Arrays;

/**
 * Lists the cells that a search should try after one cell. With 8 moves and no corner cutting it leaps over ground of
 * one cost, by the rules of jump point search (Harabor and Grastien, 2012); elsewhere it takes single edges.
 */
final class Successors {
    /** An arrival that rules out no direction. The other arrivals are the moves of {@code Rules}. */
    static final int ANY = 8;

    private static final int FIRST_DIAGONAL = 4;
    private static final int LONGEST_DIAGONAL = 64;

    int[] cells = new int[32];
    int[] arrivals = new int[32];
    long[] costs = new long[32];

    /** Whether each listed cell ends one edge, rather than a diagonal-first leg. */
    boolean byEdges;

    private final LiveMap map;
    private final Rules rules;
    private final JumpGrid grid;
    private final LiveSpace edges;
    private final boolean canJump;
    private int count;
    private long straight;
    private long diagonal;

    Successors(LiveMap map, LiveSpace edges, JumpGrid grid) {
        this.map = map;
        this.edges = edges;
        rules = map.rules();
        this.grid = grid;
        canJump = rules.bendsAtCorners();
    }

    /** Lists a cell's successors, against the edges if {@code backward}, and returns their number. */
    int list(int cell, int arrival, boolean backward) {
        int x = Cell.x(cell);
        int y = Cell.y(cell);
        count = 0;
        byEdges = !canJump || JumpGrid.isRough(grid.tile(x, y), x, y);
        if (byEdges) {
            for (int edge = 0, total = edges.list(cell, backward); edge < total; edge++) {
                add(
                        edges.cell(edge),
                        canJump && edges.move(edge) != LiveSpace.LINK ? edges.move(edge) : ANY,
                        edges.cost(edge));
            }
            return count;
        }
        long[] tile = grid.tile(x, y);
        long ends = 2L * map.cost(x, y);
        straight = ends * Rules.STRAIGHT;
        diagonal = ends * Rules.DIAGONAL;
        for (int moves = movesAfter(x, y, arrival); moves != 0; moves &= moves - 1) {
            int move = Integer.numberOfTrailingZeros(moves);
            if (move >= FIRST_DIAGONAL) {
                slide(x, y, move);
            } else {
                int dx = rules.dx(move);
                int dy = rules.dy(move);
                addRun(cell, dx, dy, dy == 0 ? grid.runAcross(tile, x, y, dx) : grid.runDown(tile, x, y, dy), 0);
            }
        }
        return count;
    }

    /** The moves, as bits, that can follow an arrival. Diagonal 4 + m lies between straight moves m and m + 1. */
    private int movesAfter(int x, int y, int arrival) {
        if (arrival == ANY) {
            return 0xff;
        }
        int right = (arrival + 1) & 3;
        if (arrival >= FIRST_DIAGONAL) {
            return 1 << arrival | 1 << (arrival & 3) | 1 << right;
        }
        int left = (arrival + 3) & 3;
        int dx = rules.dx(arrival);
        int dy = rules.dy(arrival);
        int moves = 1 << arrival;
        if (grid.turnsAt(x - dy, y + dx, dx, dy)) {
            moves |= 1 << right | 1 << (FIRST_DIAGONAL + arrival);
        }
        if (grid.turnsAt(x + dy, y - dx, dx, dy)) {
            moves |= 1 << left | 1 << (FIRST_DIAGONAL + left);
        }
        return moves;
    }

    private void slide(int fromX, int fromY, int move) {
        int dx = rules.dx(move);
        int dy = rules.dy(move);
        int x = fromX + dx;
        int y = fromY + dy;
        boolean sidesOpen = grid.isOpen(x, fromY) && grid.isOpen(fromX, y);
        for (int steps = 1; sidesOpen; steps++) {
            long[] tile = grid.tile(x, y);
            if (!JumpGrid.isOpen(tile, x, y)) {
                return;
            }
            if (steps == LONGEST_DIAGONAL || JumpGrid.isRough(tile, x, y)) {
                add(Cell.at(x, y), move, steps * diagonal);
                return;
            }
            int across = grid.runAcross(tile, x, y, dx);
            int down = grid.runDown(tile, x, y, dy);
            addRun(Cell.at(x, y), dx, 0, across, steps * diagonal);
            addRun(Cell.at(x, y), 0, dy, down, steps * diagonal);
            sidesOpen = across != -1 && down != -1;
            x += dx;
            y += dy;
        }
    }

    private void addRun(int from, int dx, int dy, int run, long costSoFar) {
        if (run > 0) {
            add(from + run * Cell.offset(dx, dy), dy == 0 ? 1 - dx : 2 - dy, costSoFar + run * straight);
        }
    }

    private void add(int cell, int arrival, long cost) {
        if (count == cells.length) {
            cells = Arrays.copyOf(cells, 2 * count);
            arrivals = Arrays.copyOf(arrivals, 2 * count);
            costs = Arrays.copyOf(costs, 2 * count);
        }
        cells[count] = cell;
        arrivals[count] = arrival;
        costs[count++] = cost;
    }
}
