package dev.waybake.internal.behaviour;

import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.Rules;
import dev.waybake.internal.util.IntList;
import dev.waybake.internal.util.LongList;

/** The walker's single steps that keep closest to the straight line between two cells. */
final class Line {
    private final Walker walker;
    private final IntList cells = new IntList();
    private final LongList costs = new LongList();

    Line(Walker walker) {
        this.walker = walker;
    }

    int steps(int from, int to) {
        int wide = Math.abs(Cell.x(to) - Cell.x(from));
        int tall = Math.abs(Cell.y(to) - Cell.y(from));
        return walker.hasDiagonals() ? Math.max(wide, tall) : wide + tall;
    }

    /** Takes the steps, and returns their cost; {@link Rules#NEVER} if one is illegal or they pass the limit. */
    long walk(int from, int to, long limit) {
        cells.clear();
        costs.clear();
        int dx = Cell.x(to) - Cell.x(from);
        int dy = Cell.y(to) - Cell.y(from);
        int steps = steps(from, to);
        boolean diagonals = walker.hasDiagonals();
        int dueX = steps / 2;
        int dueY = steps / 2;
        int here = from;
        long cost = 0;
        while (cells.size() < steps && cost <= limit) {
            dueX += Math.abs(dx);
            dueY += Math.abs(dy);
            boolean across = dueX >= steps;
            boolean down = diagonals ? dueY >= steps : !across;
            dueX -= across ? steps : 0;
            dueY -= down ? steps : 0;
            int stepX = across ? Integer.signum(dx) : 0;
            int stepY = down ? Integer.signum(dy) : 0;
            cost += walker.moveCost(here, stepX, stepY);
            here += Cell.offset(stepX, stepY);
            cells.add(here);
            costs.add(cost);
        }
        return cost <= limit ? cost : Rules.NEVER;
    }

    /** Where the last walk was after this many steps, from 1. */
    int cell(int step) {
        return cells.get(step - 1);
    }

    /** What it had cost by then. */
    long cost(int step) {
        return costs.get(step - 1);
    }
}
