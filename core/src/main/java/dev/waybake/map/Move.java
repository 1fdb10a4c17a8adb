package dev.waybake.map;

import java.io.Serializable;

/**
 * A one-way jump that needs ground only at its two ends, and costs its length times their mean cost.
 *
 * @param dx columns to the right
 * @param dy rows down
 * @param length the length in cells
 */
public record Move(int dx, int dy, double length) implements Serializable {
    /** The most cells that a move can span along either axis. */
    public static final int MAX_REACH = 32;

    /** The greatest length of a move. */
    public static final int MAX_LENGTH = 1000;

    /** The decimals of a length that count. */
    public static final int DECIMALS = 7;

    /** A length of 1 in units of its last decimal. */
    public static final int FINE = 10_000_000;

    /** Refuses a move that stays put, reaches too far or has a length that is not positive or is too fine. */
    public Move {
        String name = "The move {dx: " + dx + ", dy: " + dy + "}";
        if ((dx == 0 && dy == 0) || Math.max(Math.abs((long) dx), Math.abs((long) dy)) > MAX_REACH) {
            throw new BadInputException(name + " must span 1 to " + MAX_REACH + " cells; use a link to go farther");
        }
        if (!(length > 0 && length <= MAX_LENGTH)) {
            throw new BadInputException(
                    name + " has length " + length + "; give a number above 0 and at most " + MAX_LENGTH);
        }
        if (Math.abs(Math.rint(length * FINE) / (length * FINE) - 1) > 1e-6) {
            throw new BadInputException(name + " has length " + length
                    + ", which cannot be summed exactly; give at most " + DECIMALS + " decimals");
        }
    }

    /** The length in units of its last decimal. */
    public long fineLength() {
        return Math.round(length * FINE);
    }
}
