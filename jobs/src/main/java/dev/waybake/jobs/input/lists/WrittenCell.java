package dev.waybake.jobs.input.lists;

import dev.waybake.map.Area;
import dev.waybake.map.Areas;
import dev.waybake.map.BadInputException;
import dev.waybake.map.MapInfo;
import dev.waybake.map.Terrain;
import java.io.Serializable;

/**
 * A cell as a user wrote it, before the map is known.
 *
 * @param area the area whose coordinates these are; empty for the map's own
 * @param x the column
 * @param y the row
 */
public record WrittenCell(String area, int x, int y) implements Serializable {
    /** The same cell in the map's own coordinates. An area that is missing, or lacks the cell, is refused. */
    WrittenCell on(MapInfo map) {
        // The levels of one LDtk world, with no void between them, also have the editor's coordinates.
        if (area.isEmpty() && (map.areas().size() < 2 || !map.terrain().contains(Terrain.VOID))) {
            return this;
        }
        if (area.isEmpty()) {
            throw new BadInputException("cell " + x + "," + y + " names no area, and the world is joined from several;"
                    + " give its area too, such as '" + map.areas().get(0).name() + "'");
        }
        Area found = Areas.of(map.areas()).named(area);
        if (!found.has(x, y)) {
            throw new BadInputException(
                    "cell " + found.label(x, y) + " is off its area; keep it within " + found.extent());
        }
        return new WrittenCell("", found.worldX(x), found.worldY(y));
    }
}
