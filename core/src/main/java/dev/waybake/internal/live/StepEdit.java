package dev.waybake.internal.live;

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
        Link kept = later.bansLinks ? later.link : Links.cheaper(link, later.link);
        return new StepEdit(from, to, bansMove || later.bansMove, bansLinks || later.bansLinks, kept);
    }

    /** The link that is left when this edit lies over another. */
    @Nullable
    Link over(@Nullable Link below) {
        return bansLinks ? link : Links.cheaper(below, link);
    }

    /** Orders steps by their first cell and then their second. */
    long pair() {
        return pair(from, to);
    }

    static long pair(int first, int second) {
        return (long) first << 32 | second;
    }

    static int first(long pair) {
        return (int) (pair >> 32);
    }

    static int second(long pair) {
        return (int) pair;
    }
}
