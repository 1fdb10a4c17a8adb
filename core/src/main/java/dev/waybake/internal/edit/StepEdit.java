package dev.waybake.internal.edit;

import dev.waybake.map.Link;
import org.jspecify.annotations.Nullable;

/**
 * What edits say about going straight from one cell to another.
 *
 * @param from the first cell
 * @param to the second cell
 * @param bansMove whether a move between them is forbidden
 * @param bansLinks whether the links underneath, baked or the world's, are removed
 * @param link the link that was added
 */
public record StepEdit(
        int from,
        int to,
        boolean bansMove,
        boolean bansLinks,
        @Nullable Link link) {
    /** This edit and then a later one of the same step. */
    StepEdit then(StepEdit later) {
        Link kept = later.bansLinks ? later.link : cheaper(link, later.link);
        return new StepEdit(from, to, bansMove || later.bansMove, bansLinks || later.bansLinks, kept);
    }

    /** The link that is left when this edit lies over another. */
    @Nullable
    public Link over(@Nullable Link below) {
        return bansLinks ? link : cheaper(below, link);
    }

    /** Orders steps by their first cell and then their second. */
    long pair() {
        return pair(from, to);
    }

    public static long pair(int first, int second) {
        return (long) first << 32 | second;
    }

    public static int first(long pair) {
        return (int) (pair >> 32);
    }

    public static int second(long pair) {
        return (int) pair;
    }

    /** A link's cost; no link is dearer than any. */
    public static int hundredths(@Nullable Link link) {
        return link == null ? Integer.MAX_VALUE : link.hundredths();
    }

    private static @Nullable Link cheaper(@Nullable Link first, @Nullable Link second) {
        return hundredths(second) < hundredths(first) ? second : first;
    }
}
