package dev.waybake.map;

import java.io.Serializable;

/**
 * A one-way stair, teleporter or ledge; a two-way one is this and its {@link #reversed}.
 *
 * @param fromX the column where it is entered
 * @param fromY the row where it is entered
 * @param toX the column where it is left
 * @param toY the row where it is left
 * @param cost the total cost, 0 or more
 */
public record Link(int fromX, int fromY, int toX, int toY, double cost) implements Serializable {
    /** Refuses a cost that is negative, too high or not a number. */
    public Link {
        Costs.ofLink(cost, "The link from " + fromX + "," + fromY + " to " + toX + "," + toY);
    }

    /** The way back, at the same cost. */
    public Link reversed() {
        return new Link(toX, toY, fromX, fromY, cost);
    }

    /** The cost in hundredths. */
    public int hundredths() {
        return Costs.ofLink(cost, "A link");
    }
}
