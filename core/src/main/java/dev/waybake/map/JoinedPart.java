package dev.waybake.map;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A map that is being joined.
 *
 * @param name what messages call it
 * @param map its cells
 * @param plane what it shares with the maps that it is laid beside; null if it stands alone
 * @param shiftX what is added to its x
 * @param shiftY what is added to its y
 * @param tiles those of a staggered map; null for any other
 */
record JoinedPart(
        String name,
        GridMap map,
        @Nullable String plane,
        int shiftX,
        int shiftY,
        @Nullable StaggeredTiles tiles) {
    JoinedPart(String name, GridMap map, @Nullable String plane, int shiftX, int shiftY) {
        this(name, map, plane, shiftX, shiftY, StaggeredTiles.of(map));
    }

    int left() {
        return map.info().originX() + shiftX;
    }

    int top() {
        return map.info().originY() + shiftY;
    }

    /** All of it as one area. */
    Area whole() {
        return new Area(
                name,
                left(),
                top(),
                map.width(),
                map.height(),
                map.info().originX(),
                map.info().originY(),
                tiles);
    }

    /** The shape of its cells in the shifted coordinates. */
    Grid grid() {
        return map.info().grid().countedFrom(shiftX, shiftY);
    }

    JoinedPart movedBy(int x, int y) {
        return new JoinedPart(name, map, plane, shiftX + x, shiftY + y, tiles);
    }

    boolean sharesPlane(JoinedPart other) {
        return plane != null && plane.equals(other.plane);
    }

    /** Whether two whose rectangles overlap have a cell in common. Staggered maps interlock, and so may not. */
    boolean overlaps(JoinedPart other) {
        return tiles == null || other.tiles == null || whole().overlaps(other.whole());
    }

    /** The map's own areas or, if it has none, the whole of it. */
    List<Area> areas() {
        if (map.info().areas().isEmpty()) {
            return List.of(whole());
        }
        return map.info().areas().stream()
                .map(own -> own.at(own.left() + shiftX, own.top() + shiftY))
                .collect(Collectors.toList());
    }

    /** Copies its cells, fences, links and areas into a world whose top left cell is this one. */
    void copyTo(GridMap.Builder world, int worldLeft, int worldTop) {
        int[] kinds = map.info().terrain().stream().mapToInt(world::kind).toArray();
        for (int row = 0; row < map.height(); row += GridMap.BLOCK) {
            for (int column = 0; column < map.width(); column += GridMap.BLOCK) {
                copyBlock(column, row, kinds, world, left() - worldLeft, top() - worldTop);
            }
        }
        for (Link link : map.info().links()) {
            world.link(new Link(
                    link.fromX() + shiftX,
                    link.fromY() + shiftY,
                    link.toX() + shiftX,
                    link.toY() + shiftY,
                    link.cost(),
                    link.tag()));
        }
        areas().forEach(world::area);
    }

    /** Its void is left out, as another map may lie there. */
    private void copyBlock(int column, int row, int[] kinds, GridMap.Builder world, int toX, int toY) {
        int none = world.kind(Terrain.VOID);
        int width = Math.min(GridMap.BLOCK, map.width() - column);
        int height = Math.min(GridMap.BLOCK, map.height() - row);

        if (map.isEvenAround(column, row)) {
            if (kinds[map.kindAt(column, row)] != none) {
                world.fill(toX + column, toY + row, width, height, kinds[map.kindAt(column, row)]);
            }
            return;
        }
        for (int y = row; y < row + height; y++) {
            for (int x = column; x < column + width; x++) {
                if (kinds[map.kindAt(x, y)] != none) {
                    world.set(toX + x, toY + y, kinds[map.kindAt(x, y)]);
                }
                if (map.fencesAt(x, y) != 0) {
                    world.addFences(toX + x, toY + y, map.fencesAt(x, y));
                }
            }
        }
    }

    /** The fences on its rim, whose other face may now be a cell of the next map. */
    Stream<Fence> rimFences() {
        MapInfo info = map.info();
        return map.fences()
                .filter(fence -> {
                    Fence back = fence.turned(info.grid());
                    return !info.contains(back.x(), back.y());
                })
                .map(fence -> fence.movedBy(shiftX, shiftY));
    }
}
