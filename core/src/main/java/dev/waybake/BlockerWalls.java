package dev.waybake;

import dev.waybake.internal.edit.CellSet;
import dev.waybake.internal.live.LiveMap;
import dev.waybake.internal.space.Cell;
import dev.waybake.map.MapInfo;
import org.jspecify.annotations.Nullable;

/** Turns {@link Blockers} into a map's temporary walls. Many NPCs ask with one set, which is then read only once. */
final class BlockerWalls {
    private final CellSet cells = new CellSet();
    private final CellSet underBody = new CellSet();
    private @Nullable Blockers blockers;
    private @Nullable LiveMap map;
    private long blockersVersion;
    private long wallsVersion;

    /** Raises the walls, but for those under a body at x, y. */
    @SuppressWarnings("ReferenceEquality")
    void raise(Blockers units, MapInfo info, int x, int y, LiveMap on) {
        if (units != blockers || units.version() != blockersVersion || on != map || on.wallsVersion() != wallsVersion) {
            units.list(info, cells);
            on.setWalls(cells);
            blockers = units;
            blockersVersion = units.version();
            map = on;
            wallsVersion = on.wallsVersion();
        }
        underBody.clear();
        for (int j = 0; j < on.size() && info.contains(x, y); j++) {
            for (int i = 0; i < on.size(); i++) {
                int cell = Cell.at(x - info.originX() + i, y - info.originY() + j);
                if (cells.contains(cell)) {
                    underBody.add(cell);
                }
            }
        }
        on.spare(underBody);
    }
}
