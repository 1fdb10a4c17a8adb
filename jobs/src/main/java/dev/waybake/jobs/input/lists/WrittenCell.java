package dev.waybake.jobs.input.lists;

import dev.waybake.map.Area;
import dev.waybake.map.Areas;
import dev.waybake.map.BadInputException;
import dev.waybake.map.MapInfo;
import dev.waybake.map.Terrain;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * A cell as a user wrote it, before the map is known.
 *
 * @param area the area whose coordinates these are; empty for the map's own
 * @param x the column
 * @param y the row
 */
public record WrittenCell(String area, int x, int y) implements Serializable {
    /** The cell in the area that it names, or else in the other, which is null for the world. An unknown name is refused. */
    public GivenCell among(Areas areas, @Nullable Area otherwise) {
        return new GivenCell(area.isEmpty() ? otherwise : areas.named(area), x, y);
    }

    /** The cell on a map. An area that is missing, or lacks the cell, is refused. */
    GivenCell on(MapInfo map) {
        // The levels of one LDtk world, with no void between them, also have the editor's coordinates.
        if (area.isEmpty() && map.areas().size() > 1 && map.terrain().contains(Terrain.VOID)) {
            throw new BadInputException("cell " + x + "," + y + " names no area, and the world is joined from several;"
                    + " give its area too, such as '" + map.areas().get(0).name() + "'");
        }
        GivenCell cell = among(Areas.of(map.areas()), null);
        if (cell.outside() != null) {
            throw new BadInputException("cell " + cell.outside());
        }
        return cell;
    }
}
