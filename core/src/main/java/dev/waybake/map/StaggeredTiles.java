package dev.waybake.map;

import java.io.Serializable;
import java.util.IntSummaryStatistics;
import org.jspecify.annotations.Nullable;

/**
 * The rectangle of tiles that a staggered map has in the editor. Its cells fill the middle of their box, and leave the corners.
 *
 * @param stagger how the tiles interlock
 * @param subdivision the cells along each side of a tile
 * @param left the editor's x of its leftmost tiles
 * @param top the editor's y of its top tiles
 * @param width the number of its columns of tiles
 * @param height the number of its rows of tiles
 */
public record StaggeredTiles(Stagger stagger, int subdivision, int left, int top, int width, int height)
        implements Serializable {
    /** Refuses a subdivision below 1. */
    public StaggeredTiles {
        if (subdivision < 1) {
            throw new BadInputException("The subdivision is " + subdivision + "; give 1 or more");
        }
    }

    /** The least that holds all but the void of a staggered map; null for any other map. */
    static @Nullable StaggeredTiles of(GridMap map) {
        MapInfo info = map.info();
        Stagger stagger = Stagger.of(info).orElse(null);
        if (stagger == null) {
            return null;
        }
        int cuts = WorldGrid.subdivision(info);
        IntSummaryStatistics across = new IntSummaryStatistics();
        IntSummaryStatistics down = new IntSummaryStatistics();
        for (int y = info.originY(); y < info.originY() + info.height(); y += cuts) {
            for (int x = info.originX(); x < info.originX() + info.width(); x += cuts) {
                if (!map.terrainAt(x, y).equals(Terrain.VOID)) {
                    across.accept(stagger.tileX(Math.floorDiv(x, cuts), Math.floorDiv(y, cuts)));
                    down.accept(stagger.tileY(Math.floorDiv(x, cuts), Math.floorDiv(y, cuts)));
                }
            }
        }
        return across.getCount() == 0
                ? null
                : new StaggeredTiles(
                        stagger,
                        cuts,
                        across.getMin(),
                        down.getMin(),
                        across.getMax() - across.getMin() + 1,
                        down.getMax() - down.getMin() + 1);
    }

    /** Whether one of its tiles has this cell. */
    public boolean has(int cellX, int cellY) {
        int x = Math.floorDiv(cellX, subdivision);
        int y = Math.floorDiv(cellY, subdivision);
        int column = stagger.tileX(x, y) - left;
        int row = stagger.tileY(x, y) - top;
        return column >= 0 && row >= 0 && column < width && row < height;
    }
}
