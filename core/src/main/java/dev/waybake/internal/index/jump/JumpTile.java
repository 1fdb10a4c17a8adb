package dev.waybake.internal.index.jump;

import dev.waybake.internal.edit.Chunk;
import dev.waybake.internal.live.LiveMap;
import dev.waybake.internal.space.Bitboard;
import dev.waybake.internal.space.Cell;
import dev.waybake.map.Costs;
import java.util.Arrays;

/**
 * The layout of a {@link JumpGrid}'s tiles, and a painter of them. A tile covers 64 by 64 cells, with four words for
 * each row and then four for each column.
 */
final class JumpTile {
    // The words of a line: where runs up it stop, where runs down it stop, the ground, and the rough cells.
    static final int RISING = 0;
    static final int FALLING = 1;
    static final int OPEN = 2;
    static final int ROUGH = 3;

    static final int WORDS = 512;

    /** A chunk with a margin of one cell. */
    private static final int WINDOW = Chunk.SIDE + 2;

    private final LiveMap map;
    private final int[] costs = new int[WINDOW * WINDOW];
    private final byte[] stops = new byte[costs.length];
    private final int[] rows = new int[WINDOW];
    private final int[] columns = new int[WINDOW];

    JumpTile(LiveMap map) {
        this.map = map;
    }

    static int row(int y) {
        return (y & 63) << 2;
    }

    static int column(int x) {
        return WORDS / 2 + ((x & 63) << 2);
    }

    /** Paints the chunk with this top-left cell, taking its goals, as a mask, to be rough. */
    void paint(long[] tile, int left, int top, long goals) {
        map.copyCosts(left - 1, top - 1, WINDOW, costs);
        boolean even = readLines();
        boolean fenced = map.copyStops(left - 1, top - 1, WINDOW, stops) != null;
        boolean special = map.hasSpecialSteps(left - 1, top - 1, WINDOW, WINDOW);
        for (int at = 0; (fenced || special) && at < costs.length; at++) {
            if (costs[at] != Costs.WALL
                    && ((fenced && stops[at] != 0)
                            || (special
                                    && map.endsBannedMove(Cell.at(left - 1 + at % WINDOW, top - 1 + at / WINDOW))))) {
                costs[at] = -1;
                even = false;
            }
        }
        // A link changes no move round its ends, so runs need only stop there.
        long rough = goals | (special ? map.specialCells(Cell.at(left, top)) : 0) | (even ? 0 : roughCells());
        for (int i = 0; i < Chunk.SIDE; i++) {
            paintLine(tile, row(top + i), left, rows, i + 1, (int) (rough >>> 8 * i));
            // The product gathers every eighth bit in the top byte.
            int roughColumn = (int) ((rough >>> i & Chunk.LEFT_COLUMN) * 0x0102040810204080L >>> 56);
            paintLine(tile, column(left + i), top, columns, i + 1, roughColumn);
        }
    }

    /** Notes the window's ground as bits, and says whether it is all of one cost. */
    private boolean readLines() {
        Arrays.fill(columns, 0);
        int anyBits = 0;
        int allBits = -1;
        for (int y = 0; y < WINDOW; y++) {
            int row = 0;
            for (int x = 0; x < WINDOW; x++) {
                int cost = costs[y * WINDOW + x];
                int open = Bitboard.isOpen(cost);
                row |= open << x;
                columns[x] |= open << y;
                anyBits |= cost;
                allBits &= cost | (open - 1);
            }
            rows[y] = row;
        }
        return anyBits == 0 || anyBits == allBits;
    }

    private static void paintLine(long[] tile, int word, int first, int[] lines, int line, int rough) {

        int always = ~lines[line] | rough << 1;
        setByte(tile, word + RISING, first, (always | corners(lines, line, 1)) >> 1);
        setByte(tile, word + FALLING, first, (always | corners(lines, line, -1)) >> 1);
        setByte(tile, word + OPEN, first, lines[line] >> 1);
        setByte(tile, word + ROUGH, first, rough);
    }

    /** The cells of a line at which a run in this direction has just passed a corner, on either side. */
    private static int corners(int[] lines, int line, int sign) {
        int behind = Integer.rotateLeft(lines[line], sign);
        return (int) (Bitboard.corners(behind, lines[line - 1], Integer.rotateLeft(lines[line - 1], sign))
                | Bitboard.corners(behind, lines[line + 1], Integer.rotateLeft(lines[line + 1], sign)));
    }

    private static void setByte(long[] tile, int word, int first, int bits) {
        tile[word] = (tile[word] & ~(0xffL << first)) | (bits & 0xffL) << first;
    }

    private long roughCells() {
        long rough = 0;
        for (int bit = 0; bit < Chunk.CELLS; bit++) {
            int corner = (bit >> 3) * WINDOW + (bit & 7);
            int centre = costs[corner + WINDOW + 1];
            boolean uneven = centre < 0;
            for (int near = 0; near < 9; near++) {
                int cost = costs[corner + near / 3 * WINDOW + near % 3];
                uneven |= cost != Costs.WALL && cost != centre;
            }
            rough |= uneven && centre != Costs.WALL ? 1L << bit : 0;
        }
        return rough;
    }
}
