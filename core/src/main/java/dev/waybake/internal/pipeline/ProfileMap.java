package dev.waybake.internal.pipeline;

import dev.waybake.internal.format.TerrainRuns;
import dev.waybake.internal.space.Adjacency;
import dev.waybake.internal.space.BakedGround;
import dev.waybake.internal.space.UsableLinks;
import dev.waybake.map.GridMap;
import dev.waybake.map.MapInfo;
import dev.waybake.map.Profile;
import java.io.Serializable;
import java.nio.IntBuffer;
import java.util.List;

/** One profile on one map, as steps carry it. What is costly to make from it is made once in each process. */
public record ProfileMap(MapPieces pieces, Profile profile) implements Serializable {
    public MapInfo map() {
        return pieces.info();
    }

    /** A value that is equal for two profiles on one map if they have the same adjacency. */
    public Object adjacencyKey() {
        return List.of(
                IntBuffer.wrap(BakedGround.prices(map(), profile)),
                UsableLinks.declared(map(), profile),
                moveKey(),
                profile.size());
    }

    /** A value that is equal for two profiles if they have the same moves. */
    public Object moveKey() {
        return List.of(profile.moves(), profile.corners(), profile.customMoves());
    }

    /** The heap that the adjacency takes beside the map. */
    public long adjacencyBytes() {
        return profile.size() == 1 ? 0 : 2 * TerrainRuns.bytes(map());
    }

    public Adjacency adjacency(Workspace workspace) {
        GridMap map = pieces.assemble(workspace);
        return workspace.shared(this, Adjacency.class, adjacencyBytes(), () -> Adjacency.of(map, profile));
    }
}
