package dev.waybake.internal.space;

import dev.waybake.map.Costs;
import dev.waybake.map.GridMap;
import dev.waybake.map.Profile;
import java.io.Serializable;
import java.util.Arrays;

/**
 * What a square body pays: the cost of the dearest cell under it, a wall being the dearest.
 *
 * @param besideWalls the hundredths that it pays on top where it touches a wall
 */
public record Bodies(int size, int besideWalls) implements Serializable {
    public static Bodies of(Profile profile) {
        return new Bodies(profile.size(), (int) Math.round(profile.besideWalls() * Costs.ONE));
    }

    /** Whether the first cost is lower than the second. */
    public static boolean isCheaper(int cost, int than) {
        return (cost - 1 & Integer.MAX_VALUE) < (than - 1 & Integer.MAX_VALUE);
    }

    /** Reads the costs of a square of single cells, row by row, at these prices by kind; off the map they are walls. */
    public static void read(GridMap map, int[] prices, int left, int top, int side, int[] out) {
        Arrays.fill(out, 0, side * side, Costs.WALL);
        for (int y = Math.max(0, top); y < Math.min(top + side, map.height()); y++) {
            for (int x = Math.max(0, left); x < Math.min(left + side, map.width()); x++) {
                out[(y - top) * side + x - left] = prices[map.kindAt(x, y)];
            }
        }
    }

    /** Whether it pays just what its one cell costs. */
    public boolean isPlain() {
        return size == 1 && besideWalls == 0;
    }

    /** How many cells above and to the left of its anchor decide what it pays. */
    public int margin() {
        return besideWalls == 0 ? 0 : 1;
    }

    /** The side of the square of cells that decides what it pays on a square of this side. */
    public int sideAround(int side) {
        return side + size - 1 + 2 * margin();
    }

    /** Fills {@code out}, whose rows are {@link #sideAround} long, with what it pays on a square of a map. */
    public void price(GridMap map, int[] prices, int left, int top, int side, int[] out) {
        read(map, prices, left - margin(), top - margin(), sideAround(side), out);
        price(out, sideAround(side));
    }

    /**
     * Turns the costs of a square of cells, row by row, into what it pays. The answers move {@link #margin} cells up and
     * left, and the last rows and columns are left undefined.
     */
    public void price(int[] costs, int stride) {
        for (int side = 1; side < size; ) {
            int more = Math.min(side, size - side);
            keepDearer(costs, stride * stride, more);
            keepDearer(costs, stride * stride, more * stride);
            side += more;
        }
        for (int at = 0; besideWalls > 0 && at < stride * (stride - 2) - 2; at++) {
            // It touches a wall if it could not stand one step away.
            int least = Integer.MAX_VALUE;
            for (int row = at; row <= at + 2 * stride; row += stride) {
                least = Math.min(Math.min(least, costs[row]), Math.min(costs[row + 1], costs[row + 2]));
            }
            int own = costs[at + stride + 1];
            costs[at] = own != Costs.WALL && least == Costs.WALL ? own + besideWalls : own;
        }
    }

    private static void keepDearer(int[] costs, int count, int offset) {
        for (int at = 0; at < count - offset; at++) {
            costs[at] = isCheaper(costs[at], costs[at + offset]) ? costs[at + offset] : costs[at];
        }
    }
}
