package dev.waybake.internal.space;

import dev.waybake.map.Corners;
import dev.waybake.map.Costs;
import dev.waybake.map.Link;
import dev.waybake.map.Move;
import dev.waybake.map.Moves;
import dev.waybake.map.Profile;
import java.util.Arrays;
import java.util.List;

/**
 * One profile's moves and what each costs, in whole <em>units</em>: a move's length times the sum of its two ends'
 * hundredths. It is immutable.
 */
public final class Rules {
    /** The cost of a step that is illegal, or of a route that does not exist. Two of them can be added. */
    public static final long NEVER = 1L << 61;

    /** The length of a straight step; 577/408 is within 1.5 parts in a million of the root of 2. */
    public static final int STRAIGHT = 408;

    public static final int DIAGONAL = 577;

    private static final int[][] FOUR = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    private static final int[][] EIGHT = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}};
    private static final int[][] KNIGHT = {{2, 1}, {1, 2}, {-1, 2}, {-2, 1}, {-2, -1}, {-1, -2}, {1, -2}, {2, -1}};

    private final Moves moves;
    private final Corners corners;
    private final int[] dx;
    private final int[] dy;
    private final long[] length;
    private final long cellLength;
    private final long shortest;
    private final long longest;
    private final int reach;
    private final boolean symmetric;

    public Rules(Profile profile) {
        moves = profile.moves();
        corners = profile.corners();
        List<Move> custom = profile.customMoves();
        int[][] offsets = switch (moves) {
            case FOUR -> FOUR;
            case EIGHT -> EIGHT;
            case KNIGHT -> KNIGHT;
            case CUSTOM -> custom.stream().map(m -> new int[] {m.dx(), m.dy()}).toArray(int[][]::new);
        };
        cellLength = moves == Moves.CUSTOM ? coarsestCellLength(custom) : STRAIGHT;
        dx = new int[offsets.length];
        dy = new int[offsets.length];
        length = new long[offsets.length];
        int widest = 1;
        for (int m = 0; m < offsets.length; m++) {
            dx[m] = offsets[m][0];
            dy[m] = offsets[m][1];
            length[m] = moves == Moves.CUSTOM
                    ? custom.get(m).fineLength() / (Move.FINE / cellLength)
                    : moves == Moves.EIGHT && dx[m] * dy[m] != 0 ? DIAGONAL : STRAIGHT;
            widest = Math.max(widest, Math.max(Math.abs(dx[m]), Math.abs(dy[m])));
        }
        reach = widest;
        int steps = moves == Moves.KNIGHT ? 3 : 1;
        shortest = steps * Arrays.stream(length).min().getAsLong();
        longest = steps * Arrays.stream(length).max().getAsLong();
        symmetric = hasOpposites();
    }

    /** The smallest power of ten that makes every length whole. */
    private static long coarsestCellLength(List<Move> custom) {
        long cellLength = 1;
        for (Move move : custom) {
            while (move.fineLength() % (Move.FINE / cellLength) != 0) {
                cellLength *= 10;
            }
        }
        return cellLength;
    }

    public Moves moves() {
        return moves;
    }

    public Corners corners() {
        return corners;
    }

    /** Whether its moves are steps to the next cell, rather than leaps or jumps. */
    public boolean walks() {
        return moves == Moves.FOUR || moves == Moves.EIGHT;
    }

    /** Whether, on ground of one cost, its shortest routes turn only at the corners of walls. */
    public boolean bendsAtCorners() {
        return moves == Moves.EIGHT && corners == Corners.NEVER;
    }

    /** What to add to a cell to make a move. */
    public int offset(int move) {
        return Cell.offset(dx[move], dy[move]);
    }

    /** The number of moves; for 8 moves the four straight ones come first. */
    public int count() {
        return dx.length;
    }

    public int dx(int move) {
        return dx[move];
    }

    public int dy(int move) {
        return dy[move];
    }

    /** A move's length; for a leap, that of one small step. */
    public long length(int move) {
        return length[move];
    }

    /** The least that a move can cost on ground of at least these hundredths. */
    public long cheapestMove(long hundredths) {
        return 2 * hundredths * shortest;
    }

    /** The most that a move can cost on ground of at most these hundredths. */
    public long dearestMove(long hundredths) {
        return 2 * hundredths * longest;
    }

    /** The most cells that a move spans along either axis. */
    public int reach() {
        return reach;
    }

    /** The units in a cost of 1. */
    public long unit() {
        return 2 * Costs.ONE * cellLength;
    }

    public long cost(Link link) {
        return 2 * cellLength * link.hundredths();
    }

    /** Units as the cost that users see. */
    public double toCost(long units) {
        return units >= NEVER ? Double.POSITIVE_INFINITY : units / (double) unit();
    }

    /** Whether every move has an opposite of the same length. */
    public boolean isSymmetric() {
        return symmetric;
    }

    private boolean hasOpposites() {
        for (int m = 0; m < count(); m++) {
            boolean opposed = false;
            for (int back = 0; back < count(); back++) {
                opposed |= dx[back] == -dx[m] && dy[back] == -dy[m] && length[back] == length[m];
            }
            if (!opposed) {
                return false;
            }
        }
        return true;
    }

    /**
     * The cost of a move from ground at index {@code from}, or {@link #NEVER}. {@code costs} is a window of body costs,
     * {@code stride} wide, that holds the rectangle spanned by the move.
     */
    public long cost(int move, int[] costs, int from, int stride) {
        int across = dx[move];
        int down = dy[move] * stride;
        int there = costs[from + across + down];
        if (there == Costs.WALL) {
            return NEVER;
        }
        long ends = (long) costs[from] + there;
        if (moves == Moves.KNIGHT) {
            long inner = cheapestOrder(move, costs, from, stride) >> 2;
            return inner >= Integer.MAX_VALUE ? NEVER : STRAIGHT * (ends + 2 * inner);
        }
        if (moves == Moves.EIGHT && move >= FOUR.length && corners != Corners.ALWAYS) {
            boolean first = costs[from + across] != Costs.WALL;
            boolean second = costs[from + down] != Costs.WALL;
            if (corners == Corners.NEVER ? !(first && second) : !(first || second)) {
                return NEVER;
            }
        }
        return length[move] * ends;
    }

    /** As {@link #cost(int, int[], int, int)}, for a move that is known to be legal. */
    public long legalCost(int move, int[] costs, int from, int stride) {
        return moves == Moves.KNIGHT
                ? cost(move, costs, from, stride)
                : length[move] * ((long) costs[from] + costs[from + dx[move] + dy[move] * stride]);
    }

    /** Which of a legal leap's three small steps, 0 to 2, is the sideways one in its cheapest order. */
    public int sidewaysStep(int move, int[] costs, int from, int stride) {
        return (int) cheapestOrder(move, costs, from, stride) & 3;
    }

    /** The least sum of a leap's two inner cells, times 4, plus the index of the sideways step. */
    private long cheapestOrder(int move, int[] costs, int from, int stride) {
        boolean wide = Math.abs(dx[move]) == 2;
        int ahead = wide ? dx[move] / 2 : dy[move] / 2 * stride;
        int aside = wide ? dy[move] * stride : dx[move];
        // A wall's 0 becomes 2^32 - 1, which outweighs any two costs.
        long front = Integer.toUnsignedLong(costs[from + ahead] - 1) + 1;
        long farFront = Integer.toUnsignedLong(costs[from + 2 * ahead] - 1) + 1;
        long side = Integer.toUnsignedLong(costs[from + aside] - 1) + 1;
        long middle = Integer.toUnsignedLong(costs[from + ahead + aside] - 1) + 1;
        return Math.min(Math.min((side + middle) << 2, (front + middle) << 2 | 1), (front + farFront) << 2 | 2);
    }
}
