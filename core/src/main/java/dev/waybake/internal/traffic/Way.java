package dev.waybake.internal.traffic;

import dev.waybake.internal.util.IntList;

/**
 * The cells on which a unit's coming moves end. Its far part is a cheapest route; the near part may be a detour that
 * leads back to that.
 */
final class Way {
    /** The most moves of a detour, beyond which a new route is worth its search. */
    static final int LONGEST_DETOUR = 8;

    /** The last move comes first, so that the next is cheap to change. */
    final IntList cells = new IntList();

    /** The number of moves in the far part. */
    int planned;

    int size() {
        return cells.size();
    }

    boolean isEmpty() {
        return cells.isEmpty();
    }

    /** Where a move ends, counted from 0 for the next. */
    int at(int move) {
        return cells.get(cells.size() - 1 - move);
    }

    /** Whether it has such a move, and that ends on this cell. */
    boolean passes(int move, int cell) {
        return move < size() && at(move) == cell;
    }

    void set(int move, int cell) {
        cells.set(cells.size() - 1 - move, cell);
    }

    void drop(int moves) {
        cells.resize(size() - moves);
        planned = Math.min(planned, size());
    }

    void clear() {
        drop(size());
    }

    /** Adds a move before the next. */
    void prepend(int cell) {
        cells.add(cell);
    }

    /** Adds a move after the last. */
    void extend(int cell) {
        cells.add(cell);
        System.arraycopy(cells.array(), 0, cells.array(), 1, size() - 1);
        cells.set(0, cell);
        planned++;
    }

    /** Becomes a route, given with its start. */
    void follow(IntList route) {
        planned = route.size() - 1;
        // The spare room keeps detours from allocating.
        cells.resize(planned + LONGEST_DETOUR + 1);
        cells.resize(planned);
        for (int move = 0; move < planned; move++) {
            set(move, route.get(move + 1));
        }
    }

    boolean hasStrayed() {
        return size() - planned > LONGEST_DETOUR;
    }
}
