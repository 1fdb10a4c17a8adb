package dev.waybake.internal.hub;

import dev.waybake.internal.format.Columns;
import dev.waybake.internal.pipeline.Workspace;
import dev.waybake.internal.space.Box;
import java.util.Arrays;

/** The finished {@link Slice}s of a hierarchy, as one step reads them. */
final class Slices {
    /** Is shown portals one by one. */
    interface Visitor {
        void visit(Slice slice, Columns labels, int portal);
    }

    private final Workspace workspace;

    /** In order of their ids. */
    private final Slice[] slices;

    private final int[] firstIds;

    Slices(Hierarchy hierarchy, Workspace workspace) {
        this.workspace = workspace;
        slices = hierarchy.directories().stream()
                .flatMap(directory -> Arrays.stream(Slice.listedIn(workspace.get(directory))))
                .toArray(Slice[]::new);
        firstIds = Arrays.stream(slices).mapToInt(Slice::firstId).toArray();
    }

    Slice holding(int id) {
        int at = Arrays.binarySearch(firstIds, id);
        return slices[at < 0 ? -at - 2 : at];
    }

    /** Shows the finished portals that lie in a box. */
    void forEachIn(Box box, Visitor visitor) {
        for (Slice slice : slices) {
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
