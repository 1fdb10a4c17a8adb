package dev.waybake.internal.hub;

import dev.waybake.internal.pipeline.Workspace;
import dev.waybake.internal.space.Box;

/** Grows the {@link RouteTrees} from a share of the portals of a level's box, which is one sector. It returns their blob. */
record TreeStep(Level level, Box share) implements LevelStep<String> {
    @Override
    public String run(Workspace workspace) {
        RouteTrees.Writer trees = new RouteTrees.Writer();
        level.forEachSector(
                level.graphs(workspace), (index, sector) -> sector.grow(level.reach(level.number()), share, trees));
        return workspace.put(trees.toBlob());
    }
}
