package dev.waybake.map;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Turns the bits that a map holds for each cell back into fences. */
record FenceList(GridMap map) {
    Stream<Fence> stream() {
        int across = (map.width() + GridMap.BLOCK - 1) / GridMap.BLOCK;
        int down = (map.height() + GridMap.BLOCK - 1) / GridMap.BLOCK;
        return IntStream.range(0, map.hasFences() ? across * down : 0)
                .boxed()
                .flatMap(block -> inBlock(block % across * GridMap.BLOCK, block / across * GridMap.BLOCK).stream());
    }

    private List<Fence> inBlock(int left, int top) {
        List<Fence> found = new ArrayList<>();
        for (int row = top;
                row < Math.min(map.height(), top + GridMap.BLOCK) && map.hasFencesAround(left, top);
                row++) {
            for (int column = left; column < Math.min(map.width(), left + GridMap.BLOCK); column++) {
                if (map.fencesAt(column, row) != 0) {
                    addOfCell(column + map.info().originX(), row + map.info().originY(), found);
                }
            }
        }
        return found;
    }

    /** A two-way fence belongs to the first of its cells that is on the map, by the order of their sides. */
    private void addOfCell(int x, int y, List<Fence> out) {
        Grid grid = map.info().grid();
        for (CellSide side : grid.sides()) {
            int otherX = grid.neighbourX(x, y, side);
            int otherY = grid.neighbourY(x, y, side);
            boolean inner = map.info().contains(otherX, otherY);
            boolean oneWay = inner && !has(otherX, otherY, Fence.stopBit(side.opposite()));
            if (has(x, y, Fence.stopBit(side)) && (oneWay || !inner || side.compareTo(side.opposite()) < 0)) {
                out.add(new Fence(x, y, side, oneWay, !has(x, y, Fence.sightBit(side))));
            }
        }
    }

    private boolean has(int x, int y, int bit) {
        return (map.fencesAt(x - map.info().originX(), y - map.info().originY()) & bit) != 0;
    }
}
