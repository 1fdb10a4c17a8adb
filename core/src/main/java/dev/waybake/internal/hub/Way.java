package dev.waybake.internal.hub;

import dev.waybake.internal.space.Cell;
import dev.waybake.internal.util.IntList;
import dev.waybake.map.Moves;

/** The points of an edge being put together. A point is left out where the same step or leap goes on through it. */
final class Way {
    private final Moves moves;
    private final IntList points = new IntList();

    Way(Moves moves) {
        this.moves = moves;
    }

    void begin(int cell) {
        points.clear();
        points.add(cell);
    }

    /** Appends a cell, or {@link Layout#LINK}. */
    private void add(int point) {
        int size = points.size();
        if (size > 1 && repeats(points.get(size - 2), points.last(), point)) {
            points.set(size - 1, point);
        } else {
            points.add(point);
        }
    }

    /** Appends an edge that starts at the last point. */
    void add(Edges edges, int edge) {
        int from = edges.firstPoint[edge];
        int until = edges.firstPoint[edge + 1];
        if (from == until) {
            add(edges.to[edge]);
        } else {
            add(edges.points[from]);
            points.addAll(edges.points, from + 1, until - from - 1);
            points.add(edges.to[edge]);
        }
    }

    IntList points() {
        return points;
    }

    private boolean repeats(int from, int via, int to) {
        if (moves == Moves.CUSTOM || from == Layout.LINK || via == Layout.LINK || to == Layout.LINK) {
            return false;
        }
        int dx = Cell.x(via) - Cell.x(from);
        int dy = Cell.y(via) - Cell.y(from);
        boolean oneMove = moves == Moves.KNIGHT || dx == 0 || dy == 0 || Math.abs(dx) == Math.abs(dy);
        // A shortest way never doubles back, so parallel legs point the same way.
        return oneMove && dx * (Cell.y(to) - Cell.y(via)) == dy * (Cell.x(to) - Cell.x(via));
    }
}
