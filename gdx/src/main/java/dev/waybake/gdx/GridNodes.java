package dev.waybake.gdx;

import com.badlogic.gdx.math.GridPoint2;
import dev.waybake.map.MapInfo;
import dev.waybake.map.Stagger;

/**
 * Pairs a game's own nodes with Waybake's cells, whose rows count down from the top.
 *
 * @param <N> the game's type of node
 */
public interface GridNodes<N> {
    /** Points that count rows up from the bottom, as a {@code TiledMapTileLayer} does; on a staggered map, the rows of its tiles. Each is a new object. */
    static GridNodes<GridPoint2> pointsYUp(MapInfo map) {
        Stagger stagger = Stagger.of(map).orElse(null);
        int lastRow = map.originY() + map.height() - 1;
        // The lowest tiles of a staggered map are at no corner of its box of cells.
        int bottom = stagger == null || stagger.columns()
                ? lastRow
                : map.originX() + map.width() - 1 + map.originY() + lastRow;
        return new GridNodes<>() {
            @Override
            public int x(GridPoint2 node) {
                return stagger == null ? node.x : stagger.cellX(node.x, bottom - node.y);
            }

            @Override
            public int y(GridPoint2 node) {
                return stagger == null ? bottom - node.y : stagger.cellY(node.x, bottom - node.y);
            }

            @Override
            public GridPoint2 at(int x, int y) {
                return stagger == null
                        ? new GridPoint2(x, bottom - y)
                        : new GridPoint2(stagger.tileX(x, y), bottom - stagger.tileY(x, y));
            }
        };
    }

    /** The column of a node. */
    int x(N node);

    /** The row of a node. */
    int y(N node);

    /** The node of a cell. */
    N at(int x, int y);
}
