package dev.waybake.internal.index.jump;

import dev.waybake.internal.live.LiveMap;
import dev.waybake.internal.space.Bounds;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.Rules;
import dev.waybake.internal.space.Stops;

/**
 * Scans for the cells that a search should try after one cell. With 8 moves and no corner cutting it leaps over ground
 * of one cost in diagonal-first legs, by the rules of jump point search (Harabor and Grastien, 2012).
 */
final class Successors {
    /** Arrivals are the moves of {@code Rules}. This is added to a diagonal that few other searches will end there. */
    static final int FLEETING = 8;
    /** An arrival that rules out no direction. */
    static final int ANY = FLEETING;

    private static final int FIRST_DIAGONAL = 4;
    private static final int LONGEST_DIAGONAL = 64;
    /** A scan that is not kept soon stops, in case the search never comes back to it. */
    private static final int FLEETING_DIAGONAL = 32;

    private static final int MOST = 4 * (2 * LONGEST_DIAGONAL + 1);

    final int[] cells = new int[MOST];
    final int[] arrivals = new int[MOST];
    final int[] lengths = new int[MOST];
    /** A rectangle that holds every cell that the scan passed. */
    final Bounds area = new Bounds();

    int count;
    /** The units for each of length. */
    long price;

    private final LiveMap map;
    private final Rules rules;
    private final JumpGrid grid;
    private final int straight;
    private final int diagonal;

    Successors(LiveMap map, JumpGrid grid) {
        this.map = map;
        this.grid = grid;
        rules = map.rules();
        straight = (int) rules.straight();
        diagonal = (int) rules.diagonal();
    }

    /** Lists a cell's successors, or says false if no jump can leave it. */
    boolean scan(int cell, int arrival) {
        int x = Cell.x(cell);
        int y = Cell.y(cell);
        if (!grid.isSmooth(x, y)) {
            return false;
        }
        long[] tile = grid.tile(x, y);
        count = 0;
        price = 2L * map.cost(x, y);
        area.set(cell, cell);
        for (int moves = arrival == ANY ? 0xff : movesAfter(x, y, arrival % FLEETING); moves != 0; moves &= moves - 1) {
            int move = Integer.numberOfTrailingZeros(moves);
            if (move >= FIRST_DIAGONAL) {
                slide(x, y, move, arrival & FLEETING);
            } else {
                int dx = rules.dx(move);
                int dy = rules.dy(move);
                int run = dy == 0 ? grid.runAcross(tile, x, y, dx) : grid.runDown(tile, x, y, dy);
                addRun(cell, dx, dy, run, 0);
                area.include(cell + passed(run) * Cell.offset(dx, dy));
            }
        }
        return true;
    }

    /** The moves, as bits, that can follow an arrival. Diagonal 4 + m lies between straight moves m and m + 1. */
    private int movesAfter(int x, int y, int arrival) {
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

    private void slide(int fromX, int fromY, int move, int fleeting) {
        int dx = rules.dx(move);
        int dy = rules.dy(move);
        int x = fromX + dx;
        int y = fromY + dy;
        int longest = fleeting == 0 ? LONGEST_DIAGONAL : FLEETING_DIAGONAL;
        int wide = 0;
        int high = 0;
        boolean sidesOpen = grid.isOpen(x, fromY) && grid.isOpen(fromX, y);
        for (int steps = 1; sidesOpen; steps++) {
            long[] tile = grid.tile(x, y);
            if (!JumpGrid.isOpen(tile, x, y)) {
                break;
            }
            if (steps == longest || JumpGrid.isRough(tile, x, y)) {
                add(Cell.at(x, y), move + fleeting, steps * diagonal);
                area.include(Cell.at(x, y));
                break;
            }
            int across = grid.runAcross(tile, x, y, dx);
            int down = grid.runDown(tile, x, y, dy);
            addRun(Cell.at(x, y), dx, 0, across, steps * diagonal);
            addRun(Cell.at(x, y), 0, dy, down, steps * diagonal);
            wide = Math.max(wide, steps + passed(across));
            high = Math.max(high, steps + passed(down));
            sidesOpen = across != -1 && down != -1;
            x += dx;
            y += dy;
        }
        area.include(Cell.at(fromX + wide * dx, fromY + high * dy));
    }

    /** The cells of ground in a run. */
    static int passed(int run) {
        return run ^ run >> 31;
    }

    private void addRun(int from, int dx, int dy, int run, int lengthSoFar) {
        // Which runs end at a wall is too random to branch on.
        add(from + run * Cell.offset(dx, dy), Stops.straight(dx, dy), lengthSoFar + run * straight);
        count += run >> 31;
    }

    private void add(int cell, int arrival, int length) {
        cells[count] = cell;
        arrivals[count] = arrival;
        lengths[count++] = length;
    }
}
