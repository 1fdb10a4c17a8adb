package dev.waybake.jobs.bake;

import dev.waybake.internal.bake.MapPieces;
import dev.waybake.internal.publish.BakeListener;
import dev.waybake.internal.publish.StoredWorkspace;
import dev.waybake.map.GridMap;

/** A map that can put itself into a bake's workspace. */
public interface MapInput {
    MapPieces putInto(StoredWorkspace workspace, BakeListener listener);

    /** A map that this process holds. */
    record Whole(GridMap map) implements MapInput {
        @Override
        public MapPieces putInto(StoredWorkspace workspace, BakeListener listener) {
            return MapPieces.of(map, workspace);
        }
    }
}
