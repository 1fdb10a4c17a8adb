package dev.waybake.internal.index.sector;

import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.Rules;
import java.util.Arrays;
import java.util.function.IntConsumer;

/**
 * A map cut into square sectors that overlap by one move, so that every move lies inside one. The cells that sectors
 * share are their <em>rim</em>. A <em>place</em> is a cell's index in its sector, in reading order.
 */
final class SectorGrid {
    static final int SIDE = 16;
    static final int NEIGHBOURS = 8;

    private static final int[] DX = {1, 0, -1, 0, 1, -1, -1, 1};
    private static final int[] DY = {0, 1, 0, -1, 1, 1, -1, -1};

    final Rules rules;
    final int reach;
    /** The cells along a sector's side, the overlap included. */
    final int span;
    /** The cells of a rim, which are whole words of bits. */
    final int rim;

    final int across;
    final int count;
    /** The column and the row of each cell of the rim. */
    final int[] rimX;

    final int[] rimY;
    /** For each place: its number on the rim, or -1. */
    final int[] rimAt;
    /** For each neighbour: a bit for each cell of the rim that it shares, and that cell's number there. */
    final long[][] shared;

    final int[][] twins;
    /** What each move adds to a place. */
    final int[] offsets;

    SectorGrid(Rules rules, int width, int height) {
        this.rules = rules;
        reach = rules.reach();
        span = SIDE + reach;
        rim = 4 * SIDE * reach;
        across = (width + SIDE - 1) / SIDE;
        count = across * ((height + SIDE - 1) / SIDE);
        rimX = new int[rim];
        rimY = new int[rim];
        rimAt = new int[span * span];
        for (int place = 0, number = 0; place < rimAt.length; place++) {
            int x = place % span;
            int y = place / span;
            rimAt[place] = Math.min(x, y) < reach || Math.max(x, y) >= SIDE ? number++ : -1;
            if (rimAt[place] >= 0) {
                rimX[rimAt[place]] = x;
                rimY[rimAt[place]] = y;
            }
        }
        shared = new long[NEIGHBOURS][rim / Long.SIZE];
        twins = new int[NEIGHBOURS][rim];
        for (int side = 0; side < NEIGHBOURS; side++) {
            for (int number = 0; number < rim; number++) {
                int x = rimX[number] - SIDE * DX[side];
                int y = rimY[number] - SIDE * DY[side];
                if (holds(x, y)) {
                    shared[side][number >> 6] |= 1L << number;
                    twins[side][number] = rimAt[y * span + x];
                }
            }
        }
        offsets = new int[rules.count()];
        Arrays.setAll(offsets, move -> rules.dy(move) * span + rules.dx(move));
    }

    /** Whether a column and a row, counted from a sector's top left, are inside it. */
    boolean holds(int x, int y) {
        return (x | y) >= 0 && x < span && y < span;
    }

    /** The last of the sectors that hold a cell. */
    int home(int cell) {
        return Cell.y(cell) / SIDE * across + Cell.x(cell) / SIDE;
    }

    /** One of the four sectors that may hold a cell, from 0 for its home, or -1 if that one does not. */
    int holder(int cell, int which) {
        boolean left = (which & 1) != 0;
        boolean above = (which & 2) != 0;
        if ((left && !isShared(Cell.x(cell))) || (above && !isShared(Cell.y(cell)))) {
            return -1;
        }
        return home(cell) - (left ? 1 : 0) - (above ? across : 0);
    }

    /** Shows each sector that holds some of the rectangle between two cells. */
    void forEachHolder(int first, int last, IntConsumer visitor) {
        for (int y = Math.max(0, Cell.y(first) - reach) / SIDE; y <= Cell.y(last) / SIDE; y++) {
            for (int x = Math.max(0, Cell.x(first) - reach) / SIDE; x <= Cell.x(last) / SIDE; x++) {
                visitor.accept(y * across + x);
            }
        }
    }

    /** The sector on this side of another, or -1. */
    int neighbour(LiveSector sector, int side) {
        int column = Cell.x(sector.origin) / SIDE + DX[side];
        int index = sector.index + DY[side] * across + DX[side];
        return column >= 0 && column < across && index >= 0 && index < count ? index : -1;
    }

    int origin(int sector) {
        return Cell.at(sector % across * SIDE, sector / across * SIDE);
    }

    private boolean isShared(int coordinate) {
        return coordinate >= SIDE && coordinate % SIDE < reach;
    }
}
