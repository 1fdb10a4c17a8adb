package dev.waybake.jobs.input.lists;

import dev.waybake.jobs.input.ImportOptions;
import dev.waybake.jobs.input.Words;
import dev.waybake.map.Area;
import dev.waybake.map.BadInputException;
import dev.waybake.map.MapInfo;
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
        if (area.isEmpty() && (map.areas().size() < 2 || !ImportOptions.wasJoined(map))) {
            return this;
        }
        Area found = map.areas().stream()
                .filter(one -> one.name().equalsIgnoreCase(area))
                .findFirst()
                .orElseThrow(() -> noSuchArea(map));
        if (!found.contains(found.worldX(x), found.worldY(y))) {
            throw new BadInputException("cell " + x + "," + y + " is off the area '" + found.name()
                    + "'; keep it within "
                    + found.originX() + "," + found.originY() + " to " + (found.originX() + found.width() - 1) + ","
                    + (found.originY() + found.height() - 1));
        }
        return new WrittenCell("", found.worldX(x), found.worldY(y));
    }

    private BadInputException noSuchArea(MapInfo map) {
        String fault =
                area.isEmpty() ? "cell " + x + "," + y + " names no area" : "there is no area " + Words.quote(area);
        return new BadInputException(fault
                + (map.areas().isEmpty()
                        ? ", as this is one map; leave the area out, or bake with --join"
                        : "; give one of: "
                                + Words.list(
                                        map.areas().stream().map(Area::name).toList())));
    }
}
