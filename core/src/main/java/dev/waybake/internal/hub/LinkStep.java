package dev.waybake.internal.hub;

import dev.waybake.internal.format.Columns;
import dev.waybake.internal.pipeline.Workspace;
import dev.waybake.internal.space.Box;
import java.io.Serializable;
import java.util.List;

/**
 * Links a share of a level's portals. If the share is the whole map, it runs all the levels that are left.
 *
 * @param ranks what the {@link RankStep} returned; empty if this step has all of the level's box, and so ranks it too
 */
record LinkStep(Level level, Box share, String ranks) implements LevelStep<LinkStep.Result> {
    /** The portals that go on to the next level, those that were dropped, and how many levels were run. */
    record Result(Subgraph kept, Subgraph dropped, EdgeCounts upward, int levels) implements Serializable {}

    @Override
    public Result run(Workspace workspace) {
        Graph.Builder dropping = new Graph.Builder(level.directions());
        Columns kept = reduce(level.graphs(workspace), level.number(), dropping, workspace);
        int levels = 1;
        for (; ranks.isEmpty() && level.sectors().count() == 1 && kept.length("cell") > 0; levels++) {
            kept = reduce(List.of(new Graph(kept, level.directions())), level.number() + levels, dropping, workspace);
        }
        Columns dropped = dropping.build();
        return new Result(
                Subgraph.put(share, kept, workspace),
                Subgraph.put(share, dropped, workspace),
                level.climbs() ? EdgeCounts.of(new Graph(dropped, level.directions())) : EdgeCounts.NONE,
                levels);
    }

    private Columns reduce(List<Graph> graphs, int number, Graph.Builder dropped, Workspace workspace) {
        Graph.Builder kept = new Graph.Builder(level.directions());
        Way way = new Way(level.moves());
        level.forEachSector(graphs, (index, sector) -> {
            int[] ranked = ranks.isEmpty()
                    ? sector.rank(number, level.reach(number), List.of())
                    : workspace.get(ranks).ints(index.toString());
            sector.link(ranked, share, way, kept, dropped);
        });
        return kept.build();
    }
}
