package dev.waybake.map;

/** Costs are whole hundredths inside Waybake; this is where a user's number becomes one. */
public final class Costs {
    /** The hundredths that stand for a wall. */
    public static final int WALL = 0;

    /** The hundredths in a cost of 1. */
    public static final int ONE = 100;

    /** The highest cost of a cell or a link. */
    public static final int MAX = 1_000_000;

    private Costs() {}

    /** The cost of ground, to the nearest hundredth; {@code what} names it in an error. */
    public static int ofGround(double cost, String what) {
        if (!(cost >= 0.005 && cost <= MAX)) {
            throw new BadInputException(
                    what + " has cost " + cost + "; give a number from 0.01 to " + MAX + ", or make it a wall");
        }
        return (int) Math.round(cost * ONE);
    }

    /** The cost of a link, to the nearest hundredth; {@code what} names it in an error. */
    public static int ofLink(double cost, String what) {
        if (!(cost >= 0 && cost <= MAX)) {
            throw new BadInputException(what + " has cost " + cost + "; give a number from 0 to " + MAX);
        }
        return (int) Math.round(cost * ONE);
    }

    /** Whether this cost is finer than a hundredth, and so gets rounded. */
    public static boolean isRounded(double cost) {
        return Math.abs(cost * ONE - Math.rint(cost * ONE)) > 1e-6;
    }
}
