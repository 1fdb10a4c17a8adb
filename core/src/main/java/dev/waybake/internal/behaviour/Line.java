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
        return walker.hasDiagonals()
                ? walker.plane().steps(from, to)
                : Math.abs(Cell.x(to) - Cell.x(from)) + Math.abs(Cell.y(to) - Cell.y(from));
    }

    /** Takes the steps, and returns their cost; {@link Rules#NEVER} if one is illegal or they pass the limit. */
    long walk(int from, int to, long limit) {
        cells.clear();
        costs.clear();
        Plane plane = walker.plane();
        int dx = plane.across(from, to);
        int dy = plane.down(from, to);
        int steps = steps(from, to);
        // It makes so many steps of one kind, and the rest of another.
        int turns = Math.abs(dx);
        int turnX = Integer.signum(dx);
        int turnY = 0;
        int restX = 0;
        int restY = Integer.signum(dy);
        if (walker.hasDiagonals()) {
            Wedge wedge = plane.wedgeOf(dx, dy);
            turns = wedge.aside(dx, dy);
            turnX = wedge.across(1, 1);
            turnY = wedge.down(1, 1);
            restX = wedge.across(1, 0);
            restY = wedge.down(1, 0);
        }
        int due = steps / 2;
        int here = from;
        long cost = 0;
        while (cells.size() < steps && cost <= limit) {
            due += turns;
            boolean turning = due >= steps;
            due -= turning ? steps : 0;
            int stepX = plane.x(plane.fineX(here) + (turning ? turnX : restX)) - Cell.x(here);
            int stepY = plane.y(plane.fineY(here) + (turning ? turnY : restY)) - Cell.y(here);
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
