package dev.waybake.internal.traffic;

import dev.waybake.internal.space.Cell;
import java.util.Arrays;

/** A bit for each cell of a map, in squares of 8 cells a side, so that a cell's neighbours mostly share its word. */
final class CellBits {
    /** Words are kept in pages of 64 cells a side. */
    private static final int PAGE = 64;

    private final int across;

    /** For each page of the map: where its words start. Pages that never had a bit share the first, which stays empty. */
    private final int[] pages;

    private long[] words = new long[2 * PAGE];
    private int used = PAGE;

    CellBits(int width, int height) {
        across = (width + PAGE - 1) / PAGE;
        pages = new int[across * ((height + PAGE - 1) / PAGE)];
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
        if (pages[page(cell)] == 0) {
            words = used < words.length ? words : Arrays.copyOf(words, Math.min(2 * used, (pages.length + 1) * PAGE));
            pages[page(cell)] = used;
            used += PAGE;
        }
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
        return pages[page(cell)] + (Cell.y(cell) & 56 | Cell.x(cell) >> 3 & 7);
    }

    private int page(int cell) {
        return Cell.y(cell) / PAGE * across + Cell.x(cell) / PAGE;
    }

    private static long bit(int cell) {
        return 1L << (Cell.y(cell) << 3 | (cell & 7));
    }
}
