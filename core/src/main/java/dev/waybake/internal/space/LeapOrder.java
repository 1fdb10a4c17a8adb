package dev.waybake.internal.space;

import org.jspecify.annotations.Nullable;

/** The cheapest of the three orders in which a knight's leap can be walked. Windows are as {@link Rules} takes them. */
final class LeapOrder {
    private LeapOrder() {}

    /** The sum of the two cells that it passes; {@link Integer#MAX_VALUE} or more if no order is legal. */
    static long innerCost(int dx, int dy, int[] costs, byte @Nullable [] stops, int from, int stride) {
        return cheapest(dx, dy, costs, stops, from, stride) >> 2;
    }

    /** Which of its three steps, 0 to 2, is the sideways one. */
    static int sidewaysStep(int dx, int dy, int[] costs, byte @Nullable [] stops, int from, int stride) {
        return (int) cheapest(dx, dy, costs, stops, from, stride) & 3;
    }

    /** The same on ground with no stops, from the costs of the four cells between its ends. */
    static int sidewaysStep(int side, int middle, int front, int farFront) {
        return (int) least(
                        weight(side) + weight(middle), weight(front) + weight(middle), weight(front) + weight(farFront))
                & 3;
    }

    /** The least sum of a leap's two inner cells, times 4, plus the index of the sideways step. */
    private static long cheapest(int dx, int dy, int[] costs, byte @Nullable [] stops, int from, int stride) {
        boolean wide = Math.abs(dx) == 2;
        int ahead = wide ? dx / 2 : dy / 2 * stride;
        int aside = wide ? dy * stride : dx;
        long front = weight(costs[from + ahead]);
        long farFront = weight(costs[from + 2 * ahead]);
        long side = weight(costs[from + aside]);
        long middle = weight(costs[from + ahead + aside]);
        long first = side + middle;
        long second = front + middle;
        long last = front + farFront;
        if (stops != null) {
            int on = wide ? Stops.straight(dx / 2, 0) : Stops.straight(0, dy / 2);
            int off = wide ? Stops.straight(0, dy) : Stops.straight(dx, 0);
            int fromMiddle = stops[from + ahead + aside] >> on;
            first += stopped(stops[from] >> off | stops[from + aside] >> on | fromMiddle);
            second += stopped(stops[from] >> on | stops[from + ahead] >> off | fromMiddle);
            last += stopped(stops[from] >> on | stops[from + ahead] >> on | stops[from + 2 * ahead] >> off);
        }
        return least(first, second, last);
    }

    private static long least(long first, long second, long last) {
        return Math.min(Math.min(first << 2, second << 2 | 1), last << 2 | 2);
    }

    /** A wall's 0 becomes 2^32, which outweighs any two costs. */
    private static long weight(int cost) {
        return Integer.toUnsignedLong(cost - 1) + 1;
    }

    /** As much as a wall weighs, if the lowest bit is set. */
    private static long stopped(int bits) {
        return (bits & 1L) << Integer.SIZE;
    }
}
