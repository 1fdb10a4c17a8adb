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
 */
record JoinedPart(String name, GridMap map, @Nullable String plane, int shiftX, int shiftY) {
    int left() {
        return map.info().originX() + shiftX;
    }

    int top() {
        return map.info().originY() + shiftY;
    }

    int right() {
        return left() + map.width();
    }

    int bottom() {
        return top() + map.height();
    }

    /** The shape of its cells in the shifted coordinates. */
    Grid grid() {
        return map.info().grid().countedFrom(shiftX, shiftY);
    }

    JoinedPart movedBy(int x, int y) {
        return new JoinedPart(name, map, plane, shiftX + x, shiftY + y);
    }

    boolean sharesPlane(JoinedPart other) {
        return plane != null && plane.equals(other.plane);
    }

    /** Whether the two share a plane, with fewer than this many cells between them. */
    boolean isWithin(int cells, JoinedPart other) {
        return sharesPlane(other)
                && left() - cells < other.right()
                && other.left() - cells < right()
                && top() - cells < other.bottom()
                && other.top() - cells < bottom();
    }

    /** The map's own areas or, if it has none, the whole of it. */
    List<Area> areas() {
        MapInfo info = map.info();
        if (info.areas().isEmpty()) {
            return List.of(new Area(name, left(), top(), info.width(), info.height(), info.originX(), info.originY()));
        }
        return info.areas().stream()
                .map(own -> new Area(
                        own.name(),
                        own.left() + shiftX,
                        own.top() + shiftY,
                        own.width(),
                        own.height(),
                        own.originX(),
                        own.originY()))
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

    private void copyBlock(int column, int row, int[] kinds, GridMap.Builder world, int toX, int toY) {
        int width = Math.min(GridMap.BLOCK, map.width() - column);
        int height = Math.min(GridMap.BLOCK, map.height() - row);
        
        if (map.isEvenAround(column, row)) {
            world.fill(toX + column, toY + row, width, height, kinds[map.kindAt(column, row)]);
            return;
        }
        for (int y = row; y < row + height; y++) {
            for (int x = column; x < column + width; x++) {
                world.set(toX + x, toY + y, kinds[map.kindAt(x, y)]);
                if (map.fencesAt(x, y) != 0) {
                    world.setFences(toX + x, toY + y, map.fencesAt(x, y));
                }
            }
        }
    }

    /** The fences on its rim, whose other face may now be a cell of the next map. */
    Stream<Fence> rimFences() {
        MapInfo info = map.info();
return map.fences().filter(fence -> { Fence back = fence.turned(info.grid()); return !info.contains(back.x(), back.y()); })
                .map(fence -> fence.movedBy(shiftX, shiftY));
    }

    
}
