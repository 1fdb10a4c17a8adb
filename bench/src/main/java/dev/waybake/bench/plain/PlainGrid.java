package dev.waybake.bench.plain;

import dev.waybake.map.Fence;
import dev.waybake.map.Grid;
import dev.waybake.map.GridMap;
import dev.waybake.map.Move;
import dev.waybake.map.Moves;
import dev.waybake.map.Pay;
import dev.waybake.map.Profile;
import dev.waybake.map.Terrain;
import java.util.ArrayList;
import java.util.List;

/**
 * A map of whole costs as one profile sees it, in flat arrays with a rim of wall. It never cuts corners. Steps cost
 * whole units, so that equal routes tie exactly.
 */
public final class PlainGrid {
    /** The units in a cost of 1. */
    public static final int STRAIGHT = 816;

    private static final int RIM = 2;

    final int size;
    final int stride;
    final Moves moves;
    final int diagonal;
    final boolean paysOnEntry;

    /** For each cell, a {@link #bit} for each step that two-way fences or its shape rule out; empty if none do. */
    final short[] stops;

    /** What each cell costs, and what a body that is anchored on it pays; 0 for a wall. */
    final byte[] ground;

    final byte[] body;
    final int[] dx;
    final int[] dy;

    /** Half of each move's length. */
    final int[] half;

    /** The start, the end and the cost of each link. */
    final int[][] links;

    final boolean[] isLinkEnd;

    private final Profile profile;
    private final boolean hexagonal;
    private final int width;
    private final int height;
    private int cheapest = Byte.MAX_VALUE;

    /** Custom moves may span two cells, and must be no shorter than the steps that they pass over. Hexagons must be odd-r. */
    public PlainGrid(GridMap map, Profile profile) {
        this.profile = profile;
        width = map.width();
        height = map.height();
        size = profile.size();
        moves = profile.moves();
        hexagonal = map.info().grid().isHexagonal();
        diagonal = hexagonal ? STRAIGHT : units(profile.diagonal());
        paysOnEntry = profile.pay() == Pay.ENTER;
        stride = width + 2 * RIM;
        ground = new byte[stride * (height + 2 * RIM)];
        body = size == 1 ? ground : new byte[ground.length];
        int[] prices = map.info().terrain().stream().mapToInt(this::price).toArray();
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                set(cell(x, y), prices[map.kindAt(x, y)]);
            }
        }
        stops = new short[hexagonal || map.hasFences() ? ground.length : 0];
        for (int cell = 0; hexagonal && cell < stops.length; cell++) {
            int away = y(cell) % 2 == 0 ? 1 : -1;
            stops[cell] = (short) (bit(away, -1) | bit(away, 1));
        }
        map.fences().forEach(this::stopAt);
        List<Move> all = moves == Moves.CUSTOM ? profile.customMoves() : builtInMoves();
        dx = all.stream().mapToInt(Move::dx).toArray();
        dy = all.stream().mapToInt(Move::dy).toArray();
        half = all.stream().mapToInt(move -> units(move.length() / 2)).toArray();
        links = map.info().links().stream()
                .map(link ->
                        new int[] {cell(link.fromX(), link.fromY()), cell(link.toX(), link.toY()), units(link.cost())})
                .toArray(int[][]::new);
        isLinkEnd = new boolean[ground.length];
        for (int[] link : links) {
            isLinkEnd[link[0]] = true;
            isLinkEnd[link[1]] = true;
        }
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public int cell(int x, int y) {
        return (y + RIM) * stride + x + RIM;
    }

    public int x(int cell) {
        return cell % stride - RIM;
    }

    public int y(int cell) {
        return cell / stride - RIM;
    }

    /** What the body pays here; 0 where it cannot stand. */
    public int priceAt(int x, int y) {
        return contains(x, y) ? body[cell(x, y)] : 0;
    }

    public void set(int x, int y, Terrain kind) {
        set(cell(x, y), price(kind));
    }

    /** The cost on the cheapest open ground, or for a knight a close bound on it. It knows nothing of links. */
    public int estimate(int across, int down) {
        int most = Math.max(Math.abs(across), Math.abs(down));
        int both = Math.abs(across) + Math.abs(down);
        if (moves == Moves.KNIGHT) {
            int leaps = Math.max((most + 1) / 2, (both + 2) / 3);
            return cheapest * 3 * STRAIGHT * (leaps + ((leaps + both) & 1));
        }
        return cheapest
                * (moves == Moves.FOUR ? STRAIGHT * both : STRAIGHT * most + (diagonal - STRAIGHT) * (both - most));
    }

    /** The same between two cells, which may be hexagons. */
    int estimate(int x, int y, int toX, int toY) {
        if (!hexagonal) {
            return estimate(x - toX, y - toY);
        }
        int rows = Math.abs(y - toY);
        return cheapest * STRAIGHT * Math.max(rows, (Math.abs(2 * (x - toX) + (y & 1) - (toY & 1)) + rows) / 2);
    }

    /** Whether it knows what is in range of a cell, and in its sight. */
    public boolean hasPlainGeometry() {
        return stops.length == 0;
    }

    public static int units(double cost) {
        return (int) Math.round(cost * STRAIGHT);
    }

    boolean contains(int x, int y) {
        return x >= 0 && y >= 0 && x < width && y < height;
    }

    void set(int cell, int price) {
        ground[cell] = (byte) price;
        cheapest = price > 0 ? Math.min(cheapest, price) : cheapest;
        for (int i = 0; size > 1 && i < size * size; i++) {
            int anchor = cell - under(i);
            int dearest = 1;
            for (int j = 0; j < size * size && dearest > 0; j++) {
                dearest = ground[anchor + under(j)] == 0 ? 0 : Math.max(dearest, ground[anchor + under(j)]);
            }
            body[anchor] = (byte) dearest;
        }
    }

    /** The offset from its anchor of one of the cells under the body. */
    int under(int index) {
        return index / size * stride + index % size;
    }

    /** The cost of a move by this offset from a cell on which the body stands, or 0 if it is not legal. */
    int step(int cell, int across, int down, int halfLength) {
        int end = body[cell + down * stride + across];
        if (end == 0 || (stops.length > 0 && (stops[cell] & bit(across, down)) != 0)) {
            return 0;
        }
        if (moves == Moves.KNIGHT) {
            int between = leap(cell, across, down);
            return between == 0 ? 0 : STRAIGHT / 2 * (body[cell] + 2 * between + end);
        }
        if (moves == Moves.EIGHT && !hexagonal && (body[cell + across] == 0 || body[cell + down * stride] == 0)) {
            return 0;
        }
        return halfLength * ((paysOnEntry ? end : body[cell]) + end);
    }

    /** The cost between two cells that follow each other on a cheapest route, with a knight's leaps in small steps. */
    int between(int from, int to) {
        if (moves == Moves.KNIGHT) {
            return STRAIGHT / 2 * (body[from] + body[to]);
        }
        int least = Integer.MAX_VALUE;
        for (int move = 0; move < dx.length; move++) {
            int cost = from + dy[move] * stride + dx[move] == to ? step(from, dx[move], dy[move], half[move]) : 0;
            least = cost > 0 ? Math.min(least, cost) : least;
        }
        for (int[] link : links) {
            least = link[0] == from && link[1] == to ? Math.min(least, link[2]) : least;
        }
        return least;
    }

    /** The square of the distance from a target to the nearest cell of a body at this offset from it. */
    int gap(int across, int down) {
        int wide = Math.max(across, Math.max(0, -across - size + 1));
        int tall = Math.max(down, Math.max(0, -down - size + 1));
        return wide * wide + tall * tall;
    }

    /** Whether the line from a cell's centre by this offset touches no wall, not even at a corner. */
    boolean inSight(int from, int across, int down) {
        int wide = Math.abs(across);
        int tall = Math.abs(down);
        int aside = Integer.signum(across);
        int ahead = Integer.signum(down) * stride;
        int end = from + down * stride + across;
        int error = wide - tall;
        int cell = from;
        while (cell != end && ground[cell] != 0) {
            if (error == 0 && (ground[cell + aside] == 0 || ground[cell + ahead] == 0)) {
                return false;
            }
            cell += (error >= 0 ? aside : 0) + (error <= 0 ? ahead : 0);
            error += (error <= 0 ? 2 * wide : 0) - (error >= 0 ? 2 * tall : 0);
        }
        return ground[cell] != 0;
    }

    /** The least that the two cells inside a leap cost together, over its three orders; 0 if none is open. */
    private int leap(int cell, int across, int down) {
        int ahead = down / 2 * stride + across / 2;
        int aside = down % 2 * stride + across % 2;
        int straight = orFar(body[cell + ahead]);
        int least = Math.min(
                straight + orFar(body[cell + 2 * ahead]),
                orFar(body[cell + ahead + aside]) + Math.min(straight, orFar(body[cell + aside])));
        return least < Short.MAX_VALUE ? least : 0;
    }

    /** A fence on a square stops the step across it, and the diagonals that pass its ends. */
    private void stopAt(Fence fence) {
        int across = Grid.SQUARE.neighbourX(0, 0, fence.side());
        int down = Grid.SQUARE.neighbourY(0, 0, fence.side());
        for (int from = -1; from <= 1; from++) {
            for (int to = -1; to <= 1; to++) {
                if (from * to == 0) {
                    int stepX = across + (to - from) * down;
                    int stepY = down + (to - from) * across;
                    int cell = cell(fence.x() + from * down, fence.y() + from * across);
                    stops[cell] |= bit(stepX, stepY);
                    stops[cell + stepY * stride + stepX] |= bit(-stepX, -stepY);
                }
            }
        }
    }

    private static short bit(int across, int down) {
        return (short) (1 << 3 * down + across + 4);
    }

    private static int orFar(int price) {
        return price == 0 ? Short.MAX_VALUE : price;
    }

    private int price(Terrain kind) {
        Terrain own = kind;
        for (Terrain priced : profile.terrain()) {
            own = priced.name().equals(kind.name()) ? priced : own;
        }
        return own.isWall() ? 0 : (int) own.cost();
    }

    private List<Move> builtInMoves() {
        List<Move> all = new ArrayList<>();
        for (int y = -RIM; y <= RIM; y++) {
            for (int x = -RIM; x <= RIM; x++) {
                int square = x * x + y * y;
                if (moves == Moves.KNIGHT ? square == 5 : square == 1 || (square == 2 && moves == Moves.EIGHT)) {
                    all.add(new Move(x, y, square == 2 ? (double) diagonal / STRAIGHT : 1));
                }
            }
        }
        return all;
    }
}
