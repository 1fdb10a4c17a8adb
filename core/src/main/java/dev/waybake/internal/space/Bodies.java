package dev.waybake.internal.space;

import dev.waybake.map.Costs;
import dev.waybake.map.GridMap;
import java.util.Arrays;

/** What a square body pays: the cost of the dearest cell under it, a wall being the dearest. */
public final class Bodies {
    private Bodies() {}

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

    /**
     * Turns the costs of a square of cells, row by row, into those of bodies anchored there. The last {@code size - 1}
     * rows and columns are left undefined.
     */
    public static void price(int[] costs, int stride, int size) {
        for (int side = 1; side < size; ) {
            int more = Math.min(side, size - side);
            keepDearer(costs, stride * stride, more);
            keepDearer(costs, stride * stride, more * stride);
            side += more;
        }
    }

    private static void keepDearer(int[] costs, int count, int offset) {
        for (int at = 0; at < count - offset; at++) {
            costs[at] = isCheaper(costs[at], costs[at + offset]) ? costs[at + offset] : costs[at];
        }
    }
}
