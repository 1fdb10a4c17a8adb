package dev.waybake.internal.traffic;

import dev.waybake.internal.space.Cell;

/** A bit for each cell of a map, in squares of 8 cells a side, so that a cell's neighbours mostly share its word. */
final class CellBits {
    private final int across;
    private final long[] words;

    CellBits(int width, int height) {
        across = (width + 7) / 8;
        words = new long[across * ((height + 7) / 8)];
    }

    boolean has(int cell) {
        return (words[word(cell)] & bit(cell)) != 0;
    }

    /** Whether it has any cell of a unit's body, were that anchored here. */
    boolean meets(Unit unit, int anchor) {
        for (int i = 0; i < unit.area(); i++) {
            if (has(unit.part(anchor, i))) {
                return true;
            }
        }
        return false;
    }

    void add(int cell) {
        words[word(cell)] |= bit(cell);
    }

    void add(Unit unit, int anchor) {
        for (int i = 0; i < unit.area(); i++) {
            add(unit.part(anchor, i));
        }
    }

    void remove(int cell) {
        words[word(cell)] &= ~bit(cell);
    }

    void remove(Unit unit, int anchor) {
        for (int i = 0; i < unit.area(); i++) {
            remove(unit.part(anchor, i));
        }
    }

    private int word(int cell) {
        return (Cell.y(cell) >> 3) * across + (Cell.x(cell) >> 3);
    }

    private static long bit(int cell) {
        return 1L << (Cell.y(cell) << 3 | (cell & 7));
    }
}
