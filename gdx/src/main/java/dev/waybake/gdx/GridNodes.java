package dev.waybake.gdx;

import com.badlogic.gdx.math.GridPoint2;
import dev.waybake.map.MapInfo;

/**
 * Pairs a game's own nodes with Waybake's cells, whose rows count down from the top.
 *
 * @param <N> the game's type of node
 */
public interface GridNodes<N> {
    /** Points that count rows up from the bottom, as a {@code TiledMapTileLayer} does. Each is a new object. */
    static GridNodes<GridPoint2> pointsYUp(MapInfo map) {
        int bottom = map.originY() + map.height() - 1;
        return new GridNodes<>() {
            @Override
            public int x(GridPoint2 node) {
                return node.x;
            }

            @Override
            public int y(GridPoint2 node) {
                return bottom - node.y;
            }

            @Override
            public GridPoint2 at(int x, int y) {
                return new GridPoint2(x, bottom - y);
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
