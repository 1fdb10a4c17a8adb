package dev.waybake.internal.hub;

import dev.waybake.internal.space.Tiling;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;

/**
 * The hub labels that are finished so far, as steps carry them. Ids count from the top level down.
 *
 * @param portals the number of portals in the whole set
 * @param levels each level's sectors, from the lowest
 * @param directories for each finished round of levels from the top, a {@link Slice#directory}
 * @param leastTier the lowest tier of {@link Rank}s whose portals have labels
 */
public record Hierarchy(
        Layout layout, Tiling regions, int portals, List<Tiling> levels, List<String> directories, int leastTier)
        implements Serializable {
    /** The bits below the distance in a label's entry. */
    public int hubBits() {
        return Layout.hubBits(portals);
    }

    Hierarchy withRound(String directory, int tier) {
        List<String> more = new ArrayList<>(directories);
        more.add(directory);
        return new Hierarchy(layout, regions, portals, levels, more, tier);
    }
}
