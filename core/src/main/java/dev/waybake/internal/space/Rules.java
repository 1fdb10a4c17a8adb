package dev.waybake.internal.space;

import dev.waybake.map.Corners;
import dev.waybake.map.Costs;
import dev.waybake.map.Grid;
import dev.waybake.map.Link;
import dev.waybake.map.MapInfo;
import dev.waybake.map.Move;
import dev.waybake.map.Moves;
import dev.waybake.map.Pay;
import dev.waybake.map.Profile;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One profile's moves and what each costs, in whole <em>units</em>: a move's length times the sum of its two ends'
 * hundredths, or twice those of the cell that it enters. Hexagons have the eight steps of squares, less their {@link Stops}. It is immutable.
 */
public final class Rules {
    /** The cost of a step that is illegal, or of a route that does not exist. Two of them can be added. */
    public static final long NEVER = 1L << 61;

    /** The usual lengths of steps; 577/408 is within 1.5 parts in a million of the root of 2. */
    public static final int STRAIGHT = 408;

    public static final int DIAGONAL = 577;

    /** A diagonal's length is the first fraction that comes this near to it. */
    private static final double PRECISION = 1.6e-6;

    private static final int[][] FOUR = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    private static final int[][] EIGHT = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}};
    private static final int[][] KNIGHT = {{2, 1}, {1, 2}, {-1, 2}, {-2, 1}, {-2, -1}, {-1, -2}, {1, -2}, {2, -1}};

    private final Moves moves;
    private final Corners corners;
    private final Grid grid;
    private final boolean paysOnEntry;
    private final long diagonal;
    private final int rankFlip;
    private final int[] dx;
    private final int[] dy;
    private final long[] length;
    private final long cellLength;
    private final long shortest;
    private final long longest;
    private final int reach;
    private final boolean reversible;

    /** The rules on a map's cells, which are counted from its top left. */
    public Rules(Profile profile, MapInfo map) {
        this(profile, map.grid().countedFrom(map.originX(), map.originY()));
    }

    public Rules(Profile profile, Grid grid) {
        this.grid = grid;
        paysOnEntry = profile.pay() == Pay.ENTER;
        moves = profile.moves();
        corners = grid.isHexagonal() ? Corners.ALWAYS : profile.corners();
        List<Move> custom = profile.customMoves();
        int[][] offsets = switch (moves) {
            case FOUR -> FOUR;
            case EIGHT -> EIGHT;
            case KNIGHT -> KNIGHT;
            case CUSTOM -> custom.stream().map(m -> new int[] {m.dx(), m.dy()}).toArray(int[][]::new);
        };
        double slant = grid.isHexagonal() ? 1 : profile.diagonal();
        cellLength = moves == Moves.CUSTOM ? coarsestCellLength(custom) : cellLengthFor(slant);
        diagonal = Math.round(cellLength * slant);
        rankFlip = moves == Moves.EIGHT && diagonal == cellLength && !grid.isHexagonal() ? FOUR.length : 0;
        dx = new int[offsets.length];
        dy = new int[offsets.length];
        length = new long[offsets.length];
        int widest = 1;
        for (int m = 0; m < offsets.length; m++) {
            dx[m] = offsets[m][0];
            dy[m] = offsets[m][1];
            length[m] = moves == Moves.CUSTOM
                    ? custom.get(m).fineLength() / (Move.FINE / cellLength)
                    : moves == Moves.EIGHT && dx[m] * dy[m] != 0 ? diagonal : cellLength;
            widest = Math.max(widest, Math.max(Math.abs(dx[m]), Math.abs(dy[m])));
        }
        reach = widest;
        int steps = moves == Moves.KNIGHT ? 3 : 1;
        shortest = steps * Arrays.stream(length).min().getAsLong();
        longest = steps * Arrays.stream(length).max().getAsLong();
        reversible = hasOpposites();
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

    /** The usual length of a straight step, or else the least, at which the diagonal's is whole. */
    private static long cellLengthFor(double slant) {
        long length = STRAIGHT;
        for (long next = 1; Math.abs(Math.rint(length * slant) / (length * slant) - 1) > PRECISION; next++) {
            length = next;
        }
        return length;
    }

    /** The shape of the cells. */
    public Grid grid() {
        return grid;
    }

    /** The length of a straight step. */
    public long straight() {
        return cellLength;
    }

    /** The length of a diagonal step, if it has any. */
    public long diagonal() {
        return diagonal;
    }

    public boolean paysOnEntry() {
        return paysOnEntry;
    }

    /** Whether two diagonals cost no more than the two straight steps beside them, so that ties must be broken with care. */
    public boolean canZigzag() {
        return rankFlip != 0;
    }

    /** What a move counts in tables beside its cost: enough to break a tie against a zigzag. */
    public int sliver(int move) {
        return move >= FOUR.length && canZigzag() ? 1 : 0;
    }

    /** A move's place in the order in which the later of two equally good moves is taken, and the move at a place. */
    public int rank(int move) {
        return move ^ rankFlip;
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

    /** Whether a diagonal is longer than one straight step and shorter than two, as the pruning of neighbours needs. */
    public boolean hasStrictDiagonals() {
        return moves == Moves.EIGHT && cellLength < diagonal && diagonal < 2 * cellLength;
    }

    /** What to add to a cell to make a move. */
    public int offset(int move) {
        return Cell.offset(dx[move], dy[move]);
    }

    /** The last of the shortest moves by this much; -1 if there is none. */
    public int moveBy(int across, int down) {
        int best = -1;
        for (int move = 0; move < count(); move++) {
            if (dx[move] == across && dy[move] == down && (best < 0 || length[move] <= length[best])) {
                best = move;
            }
        }
        return best;
    }

    /** The built-in move that undoes another. */
    public int opposite(int move) {
        return move ^ (moves == Moves.KNIGHT ? 4 : 2);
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
    public boolean isReversible() {
        return reversible;
    }

    /** Whether, but for one-way fences, every move costs what the way back does. */
    public boolean isSymmetric() {
        return reversible && !paysOnEntry;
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
     * {@code stride} wide, that holds the rectangle spanned by the move. So is {@code stops}, unless there are none.
     */
    public long cost(int move, int[] costs, byte @Nullable [] stops, int from, int stride) {
        int across = dx[move];
        int down = dy[move] * stride;
        int there = costs[from + across + down];
        if (there == Costs.WALL) {
            return NEVER;
        }
        long ends = ends(costs[from], there);
        if (moves == Moves.KNIGHT) {
            long inner = LeapOrder.innerCost(across, dy[move], costs, stops, from, stride);
            return inner >= Integer.MAX_VALUE ? NEVER : STRAIGHT * (ends + 2 * inner);
        }
        if (stops != null && walks() && (stops[from] >> move & 1) != 0) {
            return NEVER;
        }
        if (moves == Moves.EIGHT && move >= FOUR.length && !grid.isHexagonal()) {
            boolean first = corners == Corners.ALWAYS || costs[from + across] != Costs.WALL;
            boolean second = corners == Corners.ALWAYS || costs[from + down] != Costs.WALL;
            if (stops != null) {
                int along = Stops.straight(across, 0);
                int upOrDown = Stops.straight(0, dy[move]);
                first &= ((stops[from] >> along | stops[from + across] >> upOrDown) & 1) == 0;
                second &= ((stops[from] >> upOrDown | stops[from + down] >> along) & 1) == 0;
            }
            if (corners == Corners.NEVER ? !(first && second) : !(first || second)) {
                return NEVER;
            }
        }
        return length[move] * ends;
    }

    /** As {@link #cost(int, int[], byte[], int, int)}, for a move that is known to be legal. */
    public long legalCost(int move, int[] costs, byte @Nullable [] stops, int from, int stride) {
        return moves == Moves.KNIGHT
                ? cost(move, costs, stops, from, stride)
                : length[move] * ends(costs[from], costs[from + dx[move] + dy[move] * stride]);
    }

    /** What a move's length is multiplied by, given the hundredths of the cell that it leaves and of the one it enters. */
    public long ends(int left, int entered) {
        return (long) (paysOnEntry ? entered : left) + entered;
    }

    /** The cost of undoing a legal built-in move that has this cost, if no one-way fence is in the way. */
    public long costBack(int move, long cost, int left, int entered) {
        return paysOnEntry ? cost + 2 * length[move] * (left - entered) : cost;
    }
}
