package dev.waybake.map;

import java.io.Serializable;
import java.util.Locale;

/**
 * A one-way stair, teleporter or ledge; a two-way one is this and its {@link #reversed}.
 *
 * @param fromX the column where it is entered
 * @param fromY the row where it is entered
 * @param toX the column where it is left
 * @param toY the row where it is left
 * @param cost the total cost, 0 or more
 * @param tag what a profile or an NPC can be denied it by, such as {@code ferry}, in lower case; empty for none
 */
public record Link(int fromX, int fromY, int toX, int toY, double cost, String tag) implements Serializable {
    /** Refuses a cost that is negative, too high or not a number. */
    public Link {
        Costs.ofLink(cost, "The link from " + fromX + "," + fromY + " to " + toX + "," + toY);
        tag = tagOf(tag);
    }

    /** A link with no tag. */
    public Link(int fromX, int fromY, int toX, int toY, double cost) {
        this(fromX, fromY, toX, toY, cost, "");
    }

    /** A tag as links keep it, since tags match in any letter case. */
    public static String tagOf(String text) {
        return text.trim().toLowerCase(Locale.ROOT);
    }

    /** The way back, with the same cost and tag. */
    public Link reversed() {
        return new Link(toX, toY, fromX, fromY, cost, tag);
    }

    /** The cost in hundredths. */
    public int hundredths() {
        return (int) Math.round(cost * Costs.ONE);
    }
}
