package dev.waybake.internal.bake;

import dev.waybake.internal.format.Columns;
import dev.waybake.internal.table.Layout;

/** Writes one region's tables, with its tiles where the portals are corners. Its receipt is a {@link RegionOutput}'s. */
record RegionStep(Subject subject, Hierarchy hierarchy, int region) implements Step {
    /** Takes a region's part of one table. */
    interface Sink {
        void write(String table, int direction, Columns columns);
    }

    @Override
    public Receipt run(Workspace workspace) {
        return workspace.remember("region " + subject.key() + hierarchy + region, () -> write(workspace));
    }

    private Receipt write(Workspace workspace) {
        Layout layout = hierarchy.layout();
        RegionOutput out = new RegionOutput();
        Sink sink = (table, direction, columns) ->
                out.parts().add(workspace.write(layout.part(table, direction, region), columns));
        new RegionRows(hierarchy, region, workspace, sink, out).write();
        if (layout.corner()) {
            RegionSight sight = new RegionSight(
                    subject.board(workspace), hierarchy.regions().box(region), layout.region());
            RowCache cache = new RowCache(hierarchy, workspace);
            for (int direction = 0; direction < layout.directions(); direction++) {
                new RegionTiles(layout, sight, cache, direction).write(sink, out);
            }
        }
        return out.receipt();
    }
}
