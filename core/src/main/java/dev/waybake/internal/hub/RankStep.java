package dev.waybake.internal.hub;

import dev.waybake.internal.format.Columns;
import dev.waybake.internal.pipeline.Step;
import dev.waybake.internal.pipeline.Workspace;

/** Ranks the portals of sectors that several {@link LinkStep}s share. It returns a blob with a column for each sector. */
record RankStep(Level level) implements Step<String> {
    @Override
    public long weight() {
        return level.bytes();
    }

    @Override
    public Object reuseKey(Workspace workspace) {
        return this;
    }

    @Override
    public String run(Workspace workspace) {
        Columns ranks = new Columns();
        level.forEachSector(
                level.graphs(workspace),
                (index, sector) ->
                        ranks.with(index.toString(), sector.rank(level.number(), level.reach(level.number()))));
        return workspace.put(ranks);
    }
}
