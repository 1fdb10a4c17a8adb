package dev.waybake.jobs.input.lists;

import dev.waybake.map.Area;
import org.jspecify.annotations.Nullable;

/**
 * A cell as the user gave it, once its area is known.
 *
 * @param area null for a cell of the world
 */
public record GivenCell(@Nullable Area area, int ownX, int ownY) {

    /** The world's x, which is off the map if the cell is outside its area. */
    public int x() {
        return area == null ? ownX : area.has(ownX, ownY) ? area.worldX(ownX) : Area.OUTSIDE;
    }

    /** The world's y. */
    public int y() {
        return area == null ? ownY : area.worldY(ownY);
    }

    /** Words that say that it is outside its area, or null if it is not. */
    public @Nullable String outside() {
        return area == null || area.has(ownX, ownY)
                ? null
                : this + " is outside its area, which runs from " + area.extent();
    }

    @Override
    public String toString() {
        return area == null ? ownX + "," + ownY : area.label(ownX, ownY);
    }
}
