package dev.waybake.internal.bake;

import dev.waybake.internal.table.TerrainRuns;
import java.util.List;

/** Writes one band of the map itself, which all profiles share. */
record TerrainStep(MapPieces map, int band) implements Step {
    @Override
    public Receipt run(Workspace workspace) {
        return workspace.remember("terrain " + map.key() + " " + band, () -> {
            String part = workspace.write(TerrainRuns.part(band), TerrainRuns.write(map.assemble(workspace), band));
            return new Receipt(List.of(), List.of(part), List.of());
        });
    }
}
