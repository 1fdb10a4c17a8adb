package dev.waybake.bake;

import dev.waybake.store.Columns;
import dev.waybake.table.Layout;
import java.util.ArrayList;
import java.util.List;

/** The parts that one region has written, and what the driver must know of them. */
final class RegionOutput {
    /** Where a receipt counts the loaded bytes, the longest distance, and the most slots in a tile. */
    static final int BYTES = 0;

    static final int LONGEST = 1;
    static final int MOST_SLOTS = 2;

    private final Layout layout;
    private final int region;
    private final Workspace workspace;
    private final List<String> parts = new ArrayList<>();
    private long bytes;
    private long longest;
    private long mostSlots;

    RegionOutput(Layout layout, int region, Workspace workspace) {
        this.layout = layout;
        this.region = region;
        this.workspace = workspace;
    }

    void write(String table, int direction, Columns columns) {
        parts.add(workspace.write(layout.part(table, direction, region), columns));
    }

    void noteBytes(long loaded) {
        bytes += loaded;
    }

    void noteDistance(long distance) {
        longest = Math.max(longest, distance);
    }

    void noteSlots(int slots) {
        mostSlots = Math.max(mostSlots, slots);
    }

    Receipt receipt() {
        return new Receipt(List.of(), parts, List.of(bytes, longest, mostSlots));
    }
}
