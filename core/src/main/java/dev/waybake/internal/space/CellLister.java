package dev.waybake.internal.space;

import dev.waybake.internal.util.IntList;
import java.util.Arrays;

/**
 * Lists the cells of routes. A loop for each leg would spend more on guessing where it ends than on its cells, so it
 * marks the turns, and then sums them in one loop.
 */
final class CellLister {
    /** By the index of a cell: how much the step to it differs from the step before. All 0 between routes. */
    private int[] turns = new int[16];

    /** Fills {@code out} with the cells of a route that has a waypoint, given its own lists of cells and legs. */
    void list(Waypoints route, IntList cells, IntList legs, IntList out) {
        int total = route.isStraight() ? markLines(cells, legs) : markLegs(route);
        int[] marks = turnsUpTo(total);
        out.resize(total);
        int[] listed = out.array();
        for (int at = 0, step = 0, cell = route.cell(0); at < total; at++) {
            step += marks[at];
            cell += step;
            listed[at] = cell;
        }
        Arrays.fill(marks, 0, total + 1, 0);
    }

    /** Marks a route whose every walk is one line, and counts its cells. */
    private int markLines(IntList cells, IntList legs) {
        int[] points = cells.array();
        int[] kinds = legs.array();
        int[] marks = turns;
        int at = 1;
        for (int i = 1, count = cells.size(), known = legs.size(), before = 0; i < count; i++) {
            int line = points[i] - points[i - 1];
            int length = i < known && kinds[i] >= Waypoints.JUMP ? 1 : lengthOf(line);
            int step = length == 0 ? 0 : line / length;
            marks = at < marks.length ? marks : turnsUpTo(at);
            marks[at] += step - before;
            before = step;
            at += length;
        }
        return at;
    }

    /** Turned to point down, a line has its length in its rows, or else in its columns. */
    private static int lengthOf(int line) {
        int down = Math.abs(line);
        return Math.max(Cell.y(down - Short.MIN_VALUE), (short) down);
    }

    /** Marks any route, and counts its cells. */
    private int markLegs(Waypoints route) {
        int at = 1;
        for (int i = 1, step = 0; i < route.count(); i++) {
            int dx = Cell.x(route.cell(i)) - Cell.x(route.cell(i - 1));
            int dy = Cell.y(route.cell(i)) - Cell.y(route.cell(i - 1));
            if (route.leg(i) >= Waypoints.JUMP) {
                turnsUpTo(at)[at++] += Cell.offset(dx, dy) - step;
                step = Cell.offset(dx, dy);
                continue;
            }
            int bend = at + Math.min(Math.abs(dx), Math.abs(dy));
            int[] marks = turnsUpTo(bend);
            int diagonal = Lines.diagonalToward(dx, dy);
            int across = dx >> 31 | 1;
            int isSteep = Math.abs(dx) - Math.abs(dy) >> 31;
            marks[at] += diagonal - step;
            step = (across & ~isSteep) | (diagonal - across & isSteep);
            marks[bend] += step - diagonal;
            at += Math.max(Math.abs(dx), Math.abs(dy));
        }
        return at;
    }

    private int[] turnsUpTo(int last) {
        if (last >= turns.length) {
            turns = Arrays.copyOf(turns, 2 * last);
        }
        return turns;
    }
}
