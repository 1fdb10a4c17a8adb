package dev.waybake.internal.traffic;

import dev.waybake.internal.space.Cell;
import dev.waybake.internal.util.IntList;
import java.util.Arrays;

/**
 * The cells on which a unit's coming moves end. Its far part is a cheapest route; the near part may be a detour that
 * leads back to that.
 */
final class Way {
    /** The most moves of a detour, beyond which a new route is worth its search. */
    static final int LONGEST_DETOUR = 8;

    /** The number of moves in the far part. */
    int planned;

    /** The last move comes first, so that the next is cheap to change. */
    private int[] cells = {};

    private int size;
    /** Copies of the next two, which spare most steps a read of far-off memory; {@link Cell#NONE} if there are fewer. */
    private int next = Cell.NONE;

    private int afterNext = Cell.NONE;

    int size() {
        return size;
    }

    boolean isEmpty() {
        return size == 0;
    }

    int next() {
        return next;
    }

    int afterNext() {
        return afterNext;
    }

    /** Where a move ends, counted from 0 for the next; {@link Cell#NONE} past the last. */
    int at(int move) {
        return move < size ? cells[size - 1 - move] : Cell.NONE;
    }

    /** Where it ends, for a unit on this cell. */
    int end(int cell) {
        return size == 0 ? cell : cells[0];
    }

    void drop(int moves) {
        resize(size - moves);
        planned = Math.min(planned, size);
    }

    void clear() {
        drop(size);
    }

    /** Drops the first move that goes by this offset, and makes those before it at that offset. */
    void shift(int move, int offset) {
        for (int i = size - 1 - move; i < size - 1; i++) {
            cells[i] = cells[i + 1] + offset;
        }
        drop(1);
    }

    /** Adds a move before the next. */
    void prepend(int cell) {
        makeRoom(size + 1);
        cells[size] = cell;
        resize(size + 1);
    }

    /** Adds a move after the last. */
    void extend(int cell) {
        makeRoom(size + 1);
        System.arraycopy(cells, 0, cells, 1, size);
        cells[0] = cell;
        planned++;
        resize(size + 1);
    }

    /** Becomes a route, given with its start. */
    void follow(IntList route) {
        planned = route.size() - 1;
        makeRoom(planned + LONGEST_DETOUR + 1);
        for (int i = 0; i < planned; i++) {
            cells[i] = route.get(planned - i);
        }
        resize(planned);
    }

    boolean hasStrayed() {
        return size - planned > LONGEST_DETOUR;
    }

    private void makeRoom(int moves) {
        if (moves > cells.length) {
            cells = Arrays.copyOf(cells, moves + moves / 4 + 2 * LONGEST_DETOUR);
        }
    }

    private void resize(int moves) {
        size = moves;
        next = at(0);
        afterNext = at(1);
    }
}
