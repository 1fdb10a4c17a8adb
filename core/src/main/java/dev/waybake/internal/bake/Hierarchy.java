package dev.waybake.internal.bake;

import dev.waybake.internal.format.Columns;
import dev.waybake.internal.space.Box;
import dev.waybake.internal.space.Tiling;
import dev.waybake.internal.table.Layout;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The rows that are finished so far, as steps carry them. Ids count from the top level down.
 *
 * @param portals the number of portals in the whole set
 * @param directories for each finished level from the top, a {@link Slice#directory}
 */
record Hierarchy(Layout layout, Tiling regions, int portals, List<String> directories) implements Serializable {
    /** The bits below the distance in a row's entry. */
    int hubBits() {
        return Layout.bitsFor(portals);
    }

    Hierarchy withLevel(String directory) {
        List<String> more = new ArrayList<>(directories);
        more.add(directory);
        return new Hierarchy(layout, regions, portals, more);
    }

    /** The slices, in order of their ids. */
    Slice[] slices(Workspace workspace) {
        return workspace.shared("slices " + directories, Slice[].class, portals, () -> {
            List<Slice> slices = new ArrayList<>();
            for (String directory : directories) {
                slices.addAll(Arrays.asList(Slice.listedIn(workspace.get(directory))));
            }
            return slices.toArray(new Slice[0]);
        });
    }

    /** Is shown portals one by one. */
    interface Visitor {
        void visit(Slice slice, Columns rows, int portal);
    }

    /** Shows the finished portals that lie in one region. */
    void forEachIn(int region, Workspace workspace, Visitor visitor) {
        Box box = regions.box(region);
        for (Slice slice : slices(workspace)) {
            if (slice.box().overlaps(box)) {
                Columns rows = workspace.get(slice.rows());
                int[] cells = rows.ints("cell");
                for (int portal = 0; portal < cells.length; portal++) {
                    if (box.contains(cells[portal])) {
                        visitor.visit(slice, rows, portal);
                    }
                }
            }
        }
    }
}
