package dev.waybake;

import dev.waybake.internal.live.LiveMap;
import dev.waybake.internal.live.Walls;
import dev.waybake.internal.space.Cell;
import dev.waybake.map.MapInfo;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Turns {@link Blockers} into a map's temporary walls. Many NPCs ask with one set, which is then read only once. */
final class BlockerWalls implements Blockers.Rectangles {
    private @Nullable Blockers blockers;
    private @Nullable Walls raised;
    private long blockersVersion;
    private long wallsVersion;

    @Override
    public void add(int left, int top, int right, int bottom) {
        Objects.requireNonNull(raised).add(left, top, right, bottom);
    }

    /** Raises the walls, but for those under a body at x, y. */
    @SuppressWarnings("ReferenceEquality")
    void raise(Blockers units, MapInfo info, int x, int y, LiveMap map) {
        Walls walls = map.walls();
        if (units != blockers
                || units.version() != blockersVersion
                || walls != raised
                || walls.version() != wallsVersion) {
            raised = walls;
            units.addTo(this, info);
            walls.raise();
            blockers = units;
            blockersVersion = units.version();
            wallsVersion = walls.version();
        }
        walls.restore();
        int cell = Cell.at(x - info.originX(), y - info.originY());
        if (info.contains(x, y) && walls.stops(cell)) {
            if (map.size() > 1) {
                units.addAround(cell, map.size(), walls, info);
            }
            walls.liftAround(cell);
        }
    }
}
