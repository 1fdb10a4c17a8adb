package dev.waybake.internal.edit;

import dev.waybake.map.Link;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What edits say about going straight from one cell to another.
 *
 * @param from the first cell
 * @param to the second cell
 * @param bansMove whether a move between them is forbidden
 * @param bansLinks whether the links underneath, baked or the world's, are removed
 * @param links the links that were added: the cheapest with each tag
 */
public record StepEdit(int from, int to, boolean bansMove, boolean bansLinks, List<Link> links) {
    /** Says which links somebody may not take. */
    public interface Denials {
        boolean denies(Link link);
    }

    /** This edit and then a later one of the same step. */
    StepEdit then(StepEdit later) {
        Map<String, Link> kept = new TreeMap<>();
        for (List<Link> added : List.of(later.bansLinks ? List.<Link>of() : links, later.links)) {
            added.forEach(link ->
                    kept.merge(link.tag(), link, (old, fresh) -> fresh.hundredths() < old.hundredths() ? fresh : old));
        }
        return new StepEdit(
                from, to, bansMove || later.bansMove, bansLinks || later.bansLinks, List.copyOf(kept.values()));
    }

    /** The cheapest link, of those whose tags are not denied, that is left when this edit lies over another. */
    public @Nullable Link over(@Nullable Link below, Denials denials) {
        Link best = bansLinks ? null : below;
        for (int i = 0; i < links.size(); i++) {
            best = cheaper(best, links.get(i), denials);
        }
        return best;
    }

    /** A rival, if it is cheaper than a link and its tag is not denied; else that link. */
    public static @Nullable Link cheaper(@Nullable Link link, Link rival, Denials denials) {
        return rival.hundredths() < hundredths(link) && !denials.denies(rival) ? rival : link;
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
}
