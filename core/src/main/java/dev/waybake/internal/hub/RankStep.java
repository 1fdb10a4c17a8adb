package dev.waybake.internal.hub;

import dev.waybake.internal.format.Columns;
import dev.waybake.internal.pipeline.Workspace;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Ranks the portals of sectors that several {@link LinkStep}s share. It returns a blob with a column for each sector.
 *
 * @param trees what the box's {@link TreeStep}s returned; empty if this step is to grow the trees
 */
record RankStep(Level level, List<String> trees) implements LevelStep<String> {
    @Override
    public String run(Workspace workspace) {
        List<Columns> grown = trees.stream().map(workspace::get).collect(Collectors.toList());
        Columns ranks = new Columns();
        level.forEachSector(
                level.graphs(workspace),
                (index, sector) ->
                        ranks.with(index.toString(), sector.rank(level.number(), level.reach(level.number()), grown)));
        return workspace.put(ranks);
    }
}
