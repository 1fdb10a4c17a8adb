package dev.waybake.jobs.bake;

import dev.waybake.bake.MapPieces;
import dev.waybake.map.GridMap;
import dev.waybake.publish.BakeListener;
import dev.waybake.publish.StoredWorkspace;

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
