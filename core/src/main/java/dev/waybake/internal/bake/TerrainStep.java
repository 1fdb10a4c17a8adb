package dev.waybake.internal.bake;

import dev.waybake.internal.format.Part;
import dev.waybake.internal.format.TerrainRuns;
import dev.waybake.internal.pipeline.MapPieces;
import dev.waybake.internal.pipeline.Step;
import dev.waybake.internal.pipeline.Workspace;

/** Writes one band of the map itself, which all profiles share. */
record TerrainStep(MapPieces map, int band) implements Step<Part> {
    @Override
    public Part run(Workspace workspace) {
        return workspace.write(TerrainRuns.part(band), TerrainRuns.write(map.assemble(workspace), band));
    }
}
