package dev.waybake.live;

import dev.waybake.rules.Cell;

/** The smallest rectangle round the cells included since it was cleared. */
final class Bounds {
    private int left;
    private int top;
    private int right;
    private int bottom;

    Bounds() {
        clear();
    }

    void clear() {
        left = Short.MAX_VALUE;
        top = Short.MAX_VALUE;
        right = 0;
        bottom = 0;
    }

    void include(int cell) {
        left = Math.min(left, Cell.x(cell));
        top = Math.min(top, Cell.y(cell));
        right = Math.max(right, Cell.x(cell));
        bottom = Math.max(bottom, Cell.y(cell));
    }

    /** The rectangle's cell that is nearest to another. */
    int nearest(int cell) {
        return Cell.at(Math.max(left, Math.min(right, Cell.x(cell))), Math.max(top, Math.min(bottom, Cell.y(cell))));
    }
}
