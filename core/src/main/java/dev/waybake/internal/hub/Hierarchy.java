package dev.waybake.internal.hub;

import dev.waybake.internal.format.Columns;
import dev.waybake.internal.pipeline.Workspace;
import dev.waybake.internal.space.Box;
import dev.waybake.internal.space.Tiling;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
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

    /** The slices, in order of their ids. */
    Slice[] slices(Workspace workspace) {
        return workspace.shared(directories, Slice[].class, portals, () -> {
            List<Slice> slices = new ArrayList<>();
            for (String directory : directories) {
                slices.addAll(Arrays.asList(Slice.listedIn(workspace.get(directory))));
            }
            return slices.toArray(new Slice[0]);
        });
    }

    /** Is shown portals one by one. */
    interface Visitor {
        void visit(Slice slice, Columns labels, int portal);
    }

    /** Shows the finished portals that lie in one region. */
    void forEachIn(int region, Workspace workspace, Visitor visitor) {
        Box box = regions.box(region);
        for (Slice slice : slices(workspace)) {
            if (slice.box().overlaps(box)) {
                Columns labels = workspace.get(slice.labels());
                int[] cells = labels.ints("cell");
                for (int portal = 0; portal < cells.length; portal++) {
                    if (box.contains(cells[portal])) {
                        visitor.visit(slice, labels, portal);
                    }
                }
            }
        }
    }
}
