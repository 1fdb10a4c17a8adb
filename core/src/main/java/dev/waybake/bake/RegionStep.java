package dev.waybake.bake;

/** Writes one region's tables, with its tiles where the portals are corners. Its receipt is a {@link RegionOutput}'s. */
record RegionStep(Subject subject, Hierarchy hierarchy, int region) implements Step {
    @Override
    public Receipt run(Workspace workspace) {
        return workspace.remember("region " + subject.key() + hierarchy + region, () -> {
            RegionOutput out = new RegionOutput(hierarchy.layout(), region, workspace);
            new RegionRows(hierarchy, region, workspace, out).write();
            if (hierarchy.layout().corner()) {
                RegionSight sight = new RegionSight(
                        subject.board(workspace),
                        hierarchy.regions().box(region),
                        hierarchy.layout().region());
                RowCache cache = new RowCache(hierarchy, workspace);
                for (int direction = 0; direction < hierarchy.layout().directions(); direction++) {
                    new RegionTiles(hierarchy.layout(), sight, cache, direction).write(out);
                }
            }
            return out.receipt();
        });
    }
}
