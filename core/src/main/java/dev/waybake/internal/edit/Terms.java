package dev.waybake.internal.edit;

import dev.waybake.map.Link;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Where one NPC departs from its profile. It is immutable.
 *
 * @param prices its hundredths by kind of terrain, or {@link Overlay#UNEDITED}; the array must never change
 * @param tags for each tag of links that it has been allowed or denied: whether it is allowed
 */
@SuppressWarnings("ArrayRecordComponent")
public record Terms(int[] prices, Map<String, Boolean> tags) {
    /** Those of its profile. */
    public static final Terms NONE = new Terms(new int[0], Map.of());

    /** Those of its profile, but that it is allowed some tags. */
    public static Terms allowing(List<String> tags) {
        return new Terms(NONE.prices, tags.stream().distinct().collect(Collectors.toMap(tag -> tag, tag -> true)));
    }

    public Terms withPrices(int[] others) {
        return new Terms(others, tags);
    }

    public Terms withTag(String tag, boolean allowed) {
        Map<String, Boolean> all = new TreeMap<>(tags);
        all.put(Link.tagOf(tag), allowed);
        return new Terms(prices, all);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof Terms terms && Arrays.equals(prices, terms.prices) && tags.equals(terms.tags));
    }

    @Override
    public int hashCode() {
        return 31 * Arrays.hashCode(prices) + tags.hashCode();
    }
}
