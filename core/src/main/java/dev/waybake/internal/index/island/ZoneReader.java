package dev.waybake.internal.index.island;

import dev.waybake.internal.live.LiveMap;
import dev.waybake.internal.live.LiveSpace;
import dev.waybake.internal.space.Bitboard;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.Rules;
import dev.waybake.map.Moves;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Finds the zones of a tile by flooding whole rows of bits. Its window is the tile and all within a move of it. */
final class ZoneReader {
    // The kinds of exits: by moves that can be undone, and by those that only leave or only enter.
    static final int BOTH_WAYS = 0;
    static final int OUT = 1;
    static final int IN = 2;
    static final int KINDS = 3;

    private static final int SIDE = Zones.SIDE;
    private static final int STRAIGHT_MOVES = 4;

    private final LiveMap map;
    private final Rules rules;
    private final int reach;
    private final int stride;
    private final LiveSpace space;
    private final int[] costs;
    private final byte[] stopsWindow;
    /** That window, if it has any stops. */
    private byte @Nullable [] stops;

    private final boolean[] hasOpposite;
    /** For each move and row of the tile: the cells from which it is legal. */
    private final long[] legal;
    // For each row of the window: its ground, the ground that a zone may spread over, and the zone being flooded.
    private final long[] open;
    private final long[] free;
    private final long[] zone;
    /** For each kind of exit and row of the window: the cells that are one move from the zone. */
    private final long[][] beside;

    ZoneReader(LiveMap map) {
        this.map = map;
        rules = map.rules();
        reach = rules.reach();
        stride = SIDE + 2 * reach;
        costs = new int[stride * stride];
        stopsWindow = new byte[costs.length];
        space = new LiveSpace(map);
        hasOpposite = new boolean[rules.count()];
        for (int move = 0; move < rules.count(); move++) {
            hasOpposite[move] = map.moveBetween(Cell.at(reach, reach) + rules.offset(move), Cell.at(reach, reach)) >= 0;
        }
        legal = new long[rules.count() * SIDE];
        open = new long[stride];
        free = new long[stride];
        zone = new long[stride];
        beside = new long[KINDS][stride];
    }

    /** Fills the tile that has this top left. */
    void read(int left, int top, Zones.Tile tile) {
        readGround(left, top);
        boolean anySpecial = map.hasSpecialSteps(left - reach, top - reach, stride, stride)
                || (stops != null && map.hasOneWayFences());
        // With no forbidden move, a diagonal that needs ground beside it joins nothing that straight steps do not.
        boolean straight = !anySpecial && stops == null && (rules.moves() == Moves.FOUR || rules.bendsAtCorners());
        int moves = straight ? STRAIGHT_MOVES : rules.count();
        for (int move = 0; move < moves; move++) {
            findLegal(move);
        }
        tile.firstExit.clear();
        tile.exits.clear();
        if (anySpecial || isTooWide()) {
            setApartSpecialCells(left, top, tile);
        }
        for (int y = reach; y < reach + SIDE; y++) {
            while (free[y] != 0) {
                flood(y, moves);
                addZone(Cell.offset(left - reach, top - reach), straight, tile);
            }
        }
        tile.firstExit.add(tile.exits.size());
    }

    /** Whether a row of the window overflows a word, so that every cell must count as special. */
    private boolean isTooWide() {
        return stride > Long.SIZE;
    }

    private void readGround(int left, int top) {
        map.copyCosts(left - reach, top - reach, stride, costs);
        stops = map.copyStops(left - reach, top - reach, stride, stopsWindow);
        for (int y = 0; y < stride; y++) {
            long row = 0;
            for (int x = stride - 1; x >= 0; x--) {
                row = row << 1 | Bitboard.isOpen(costs[y * stride + x]);
            }
            open[y] = row;
            free[y] = y >= reach && y < reach + SIDE ? row & (1L << SIDE) - 1 << reach : 0;
        }
    }

    /** A move is legal if all that it spans is ground with no stops, and else the rules must say. */
    private void findLegal(int move) {
        int dx = rules.dx(move);
        int dy = rules.dy(move);
        boolean passesCells = rules.moves() != Moves.CUSTOM && dx != 0 && dy != 0;
        for (int y = reach; y < reach + SIDE; y++) {
            long ends = free[y] & Long.rotateRight(open[y + dy], dx);
            long doubtful = stops == null ? 0 : ends;
            for (int down = Math.min(0, dy); passesCells && down <= Math.max(0, dy); down++) {
                for (int across = Math.min(0, dx); across <= Math.max(0, dx); across++) {
                    doubtful |= ends & ~Long.rotateRight(open[y + down], across);
                }
            }
            for (; doubtful != 0; doubtful &= doubtful - 1) {
                int x = Long.numberOfTrailingZeros(doubtful);
                ends ^= rules.cost(move, costs, stops, y * stride + x, stride) < Rules.NEVER ? 0 : 1L << x;
            }
            legal[move * SIDE + y - reach] = ends;
        }
    }

    private void setApartSpecialCells(int left, int top, Zones.Tile tile) {
        for (int place = 0; place < SIDE * SIDE; place++) {
            int cell = Cell.at(left + place % SIDE, top + place / SIDE);
            long bit = 1L << reach + place % SIDE;
            if ((free[reach + place / SIDE] & bit) != 0
                    && (isTooWide() || map.isSpecial(cell) || space.meetsOneWayFence(cell))) {
                free[reach + place / SIDE] ^= bit;
                tile.numbers[place] = (byte) (tile.firstExit.size() / KINDS);
                tile.firstExit.add(tile.exits.size());
                tile.exits.add(~cell);
                tile.firstExit.add(tile.exits.size());
                tile.firstExit.add(tile.exits.size());
            }
        }
    }

    /** Floods from the first free cell of a row. */
    private void flood(int first, int moves) {
        Arrays.fill(zone, 0);
        for (long[] rows : beside) {
            Arrays.fill(rows, 0);
        }
        long[] joined = beside[BOTH_WAYS];
        joined[first] = Long.lowestOneBit(free[first]);
        for (long due = 1L << first; due != 0; ) {
            int y = Long.numberOfTrailingZeros(due);
            long fresh =
                    rules.walks() && stops == null ? runsThrough(joined[y] & free[y], free[y]) : joined[y] & free[y];
            due &= due - 1;
            zone[y] |= fresh;
            free[y] ^= fresh;
            for (int move = 0; move < moves; move++) {
                int row = y + rules.dy(move);
                long ends = Long.rotateLeft(fresh & legal[move * SIDE + y - reach], rules.dx(move));
                if (hasOpposite[move]) {
                    joined[row] |= ends;
                    due |= (long) Long.signum(ends & free[row]) << row;
                } else {
                    beside[OUT][row] |= ends;
                    beside[IN][2 * y - row] |= Long.rotateRight(fresh, rules.dx(move)) & open[2 * y - row];
                }
            }
        }
    }

    /** The runs of a row's bits that hold any of some seeds. */
    private static long runsThrough(long seeds, long row) {
        long filled = seeds | row & ~(row + seeds);
        long ground = row;
        for (int span = 1; span < SIDE; span *= 2) {
            filled |= ground & filled >>> span;
            ground &= ground >>> span;
        }
        return filled;
    }

    private void addZone(int corner, boolean straight, Zones.Tile tile) {
        byte number = (byte) (tile.firstExit.size() / KINDS);
        for (int y = reach; y < reach + SIDE; y++) {
            for (long left = zone[y] >>> reach; left != 0; left &= left - 1) {
                tile.numbers[(y - reach) * SIDE + Long.numberOfTrailingZeros(left)] = number;
            }
        }
        for (long[] rows : beside) {
            tile.firstExit.add(tile.exits.size());
            long above = 0;
            for (int y = 0; y < stride; y++) {
                long exits = rows[y] & ~zone[y];
                // Straight steps join the cells of a line, so its first stands for it.
                for (long left = straight ? exits & ~(exits << 1 | above) : exits; left != 0; left &= left - 1) {
                    tile.exits.add(corner + Cell.offset(Long.numberOfTrailingZeros(left), y));
                }
                above = exits;
            }
        }
    }
}
