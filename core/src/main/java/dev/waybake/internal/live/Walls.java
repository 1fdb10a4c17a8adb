package dev.waybake.internal.live;

import dev.waybake.internal.edit.CellSet;
import dev.waybake.internal.edit.Chunk;
import dev.waybake.internal.space.Bounds;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.util.IntList;

/**
 * A map's temporary walls, which stop bodies but not sight. It holds the cells where the body may not be anchored, as
 * bits, so that a new set of walls costs little more than listing it.
 */
public final class Walls {
    /** A rectangle that holds them all. */
    final Bounds bounds = new Bounds();

    private final int size;
    private final Changes changes;
    private final IntList lifted = new IntList();
    private CellSet anchors = new CellSet();
    private CellSet draft = new CellSet();
    private boolean empty = true;
    private long version;

    Walls(int size, Changes changes) {
        this.size = size;
        this.changes = changes;
    }

    /** Makes these cells, and no others, walls. */
    public void set(CellSet cells) {
        for (int chunk = 0; chunk < cells.chunks(); chunk++) {
            if (size == 1) {
                draft.addAll(cells.key(chunk), cells.mask(chunk));
                continue;
            }
            for (long left = cells.mask(chunk); left != 0; left &= left - 1) {
                int cell = Chunk.cellAt(cells.key(chunk), Long.numberOfTrailingZeros(left));
                add(Cell.x(cell), Cell.y(cell), Cell.x(cell) + 1, Cell.y(cell) + 1);
            }
        }
        raise();
    }

    /** Adds a rectangle on the map, right and bottom excluded, to the walls that {@link #raise} will make. */
    public void add(int left, int top, int right, int bottom) {
        if (size == 1 && right - left == 1 && bottom - top == 1) {
            draft.add(Cell.at(left, top));
        } else if (left < right && top < bottom) {
            draft.addRectangle(Math.max(0, left - size + 1), Math.max(0, top - size + 1), right, bottom);
        }
    }

    /** Makes what was added since the last call, and nothing else, walls. */
    public void raise() {
        bounds.clear();
        for (int chunk = 0; chunk < draft.chunks(); chunk++) {
            bounds.include(draft.key(chunk));
            bounds.include(Chunk.cellAt(draft.key(chunk), Chunk.CELLS - 1));
            changes.addCosts(draft.key(chunk), draft.mask(chunk) & ~anchors.maskOf(draft.key(chunk)));
        }
        for (int chunk = 0; chunk < anchors.chunks(); chunk++) {
            changes.addCosts(anchors.key(chunk), anchors.mask(chunk) & ~draft.maskOf(anchors.key(chunk)));
        }
        empty = draft.chunks() == 0;
        CellSet old = anchors;
        anchors = draft;
        draft = old;
        draft.clear();
        lifted.clear();
        version++;
    }

    /** Puts back the walls that were lifted. */
    public void restore() {
        while (!lifted.isEmpty()) {
            toggle(lifted.pop());
        }
    }

    /**
     * Lifts the walls for every anchor from which the body would overlap one at this cell, but for those that what was
     * added since the last call stops.
     */
    public void liftAround(int cell) {
        for (int y = Math.max(0, Cell.y(cell) - size + 1); y < Cell.y(cell) + size; y++) {
            for (int x = Math.max(0, Cell.x(cell) - size + 1); x < Cell.x(cell) + size; x++) {
                if (stops(Cell.at(x, y)) && !draft.contains(Cell.at(x, y))) {
                    lifted.add(Cell.at(x, y));
                    toggle(Cell.at(x, y));
                }
            }
        }
        draft.clear();
    }

    /** A number that stays the same only until walls are raised again. */
    public long version() {
        return version;
    }

    /** Whether the body may not be anchored here. */
    public boolean stops(int cell) {
        return !isEmpty() && anchors.contains(cell);
    }

    /** Whether any may change the body's cost somewhere in this square. */
    public boolean isNear(int left, int top, int side) {
        return anchors.isNear(left, top, side);
    }

    public boolean isEmpty() {
        return empty;
    }

    long maskOf(int key) {
        return isEmpty() ? 0 : anchors.maskOf(key);
    }

    private void toggle(int cell) {
        anchors.toggle(cell);
        changes.addCosts(Chunk.keyOf(cell), 1L << Chunk.bitOf(cell));
    }
}
