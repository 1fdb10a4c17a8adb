package dev.waybake.map;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Turns the bits that a map holds for each cell back into fences. */
record FenceList(GridMap map) {
    private interface Visitor {
        void visit(int x, int y, CellSide side, boolean oneWay);
    }

    Stream<Fence> stream() {
        return blocks().boxed().flatMap(block -> {
            List<Fence> found = new ArrayList<>();
            visitBlock(
                    block,
                    (x, y, side, oneWay) -> found.add(new Fence(x, y, side, oneWay, !has(x, y, Fence.sightBit(side)))));
            return found.stream();
        });
    }

    /** The number of two-way fences, and that of one-way ones. */
    long[] count() {
        long[] counts = new long[2];
        blocks().forEach(block -> visitBlock(block, (x, y, side, oneWay) -> counts[oneWay ? 1 : 0]++));
        return counts;
    }

    private IntStream blocks() {
        return IntStream.range(0, map.hasFences() ? blocksIn(map.width()) * blocksIn(map.height()) : 0);
    }

    private static int blocksIn(int cells) {
        return (cells + GridMap.BLOCK - 1) / GridMap.BLOCK;
    }

    private void visitBlock(int block, Visitor visitor) {
        int left = block % blocksIn(map.width()) * GridMap.BLOCK;
        int top = block / blocksIn(map.width()) * GridMap.BLOCK;
        if (!map.hasFencesAround(left, top)) {
            return;
        }
        for (int row = top; row < Math.min(map.height(), top + GridMap.BLOCK); row++) {
            for (int column = left; column < Math.min(map.width(), left + GridMap.BLOCK); column++) {
                if (map.fencesAt(column, row) != 0) {
                    visitCell(column + map.info().originX(), row + map.info().originY(), visitor);
                }
            }
        }
    }

    /** A two-way fence belongs to the first of its cells that is on the map, by the order of their sides. */
    private void visitCell(int x, int y, Visitor visitor) {
        Grid grid = map.info().grid();
        for (CellSide side : grid.sides()) {
            int otherX = grid.neighbourX(x, y, side);
            int otherY = grid.neighbourY(x, y, side);
            boolean inner = map.info().contains(otherX, otherY);
            boolean oneWay = inner && !has(otherX, otherY, Fence.stopBit(side.opposite()));
            if (has(x, y, Fence.stopBit(side)) && (oneWay || !inner || side.compareTo(side.opposite()) < 0)) {
                visitor.visit(x, y, side, oneWay);
            }
        }
    }

    private boolean has(int x, int y, int bit) {
        return (map.fencesAt(x - map.info().originX(), y - map.info().originY()) & bit) != 0;
    }
}
