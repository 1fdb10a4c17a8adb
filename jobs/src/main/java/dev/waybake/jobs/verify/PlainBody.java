package dev.waybake.jobs.verify;

import static dev.waybake.jobs.verify.PlainRules.NEVER;

import dev.waybake.internal.util.PagedGrid;
import dev.waybake.map.CellSide;
import dev.waybake.map.Fence;
import dev.waybake.map.Grid;
import dev.waybake.map.GridMap;
import dev.waybake.map.Profile;
import java.util.Arrays;
import java.util.function.IntConsumer;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Where one profile's body can stand, what it pays there, and which fences stop it. Cells count from the top left. */
final class PlainBody {
    private static final int BLOCK = GridMap.BLOCK;
    /** By the signs of the way to the south and the way to the east. */
    private static final @Nullable CellSide[][] SIDES = {
        {CellSide.NORTH_WEST, CellSide.NORTH, CellSide.NORTH_EAST},
        {CellSide.WEST, null, CellSide.EAST},
        {CellSide.SOUTH_WEST, CellSide.SOUTH, CellSide.SOUTH_EAST}
    };

    private final GridMap map;
    private final Grid grid;
    private final int size;
    private final double besideWalls;
    private final int lastX;
    private final int lastY;
    /** The different prices in rising order, the last of them being that of a wall. */
    private final double[] prices;

    private final int wall;
    /** For each place of the body: the index of the highest price under it. */
    private final PagedGrid dearest;

    PlainBody(GridMap map, Profile profile, double[] priceByKind) {
        this.map = map;
        grid = map.info().grid();
        size = profile.size();
        besideWalls = profile.besideWalls();
        lastX = map.width() - size;
        lastY = map.height() - size;
        prices = DoubleStream.concat(Arrays.stream(priceByKind), DoubleStream.of(NEVER))
                .distinct()
                .sorted()
                .toArray();
        wall = prices.length - 1;
        int[] ranks = Arrays.stream(priceByKind)
                .mapToInt(price -> Arrays.binarySearch(prices, price))
                .toArray();
        PagedGrid cells =
                PagedGrid.of(map.width(), map.height(), prices.length, (x, y) -> ranks[map.kindAt(x, y)], (x, y) -> {
                    int sole = map.soleKindAround(x, y);
                    return sole < 0 ? PagedGrid.MIXED : ranks[sole];
                });
        dearest = size == 1 ? cells : dearestInLine(dearestInLine(cells, 1, 0), 0, 1);
        if (size > 1) {
            map.fences().forEach(this::keepOff);
        }
    }

    /** What it pays at a place; infinite where it cannot stand. */
    double cost(int x, int y) {
        for (int i = 0; i < 9 && besideWalls > 0; i++) {
            int dx = i % 3 - 1;
            int dy = i / 3 - 1;
            if ((grid == Grid.SQUARE || side(x, y, dx, dy) != null) && !canStand(x + dx, y + dy)) {
                return under(x, y) + besideWalls;
            }
        }
        return under(x, y);
    }

    boolean canStand(int x, int y) {
        return under(x, y) != NEVER;
    }

    /** Shows each place where it can stand, as {@code y * width + x}, in reading order. */
    void forEachPlace(IntConsumer visitor) {
        for (int top = 0; top < map.height(); top += BLOCK) {
            int row = top;
            int[] lefts = IntStream.iterate(0, left -> left < map.width(), left -> left + BLOCK)
                    .filter(left -> dearest.soleValue(left, row) != wall)
                    .toArray();
            for (int y = top; y < top + BLOCK; y++) {
                for (int left : lefts) {
                    for (int x = left; x < left + BLOCK; x++) {
                        if (canStand(x, y)) {
                            visitor.accept(y * map.width() + x);
                        }
                    }
                }
            }
        }
    }

    /** The side that a cell shares with the one at an offset of at most 1 each way, or null if they share none. */
    @Nullable
    CellSide side(int x, int y, int dx, int dy) {
        // How far apart their middles are, in half cells.
        int east = 2 * dx + halfEast(y + dy) - halfEast(y);
        int south = 2 * dy + halfSouth(x + dx) - halfSouth(x);
        return Math.abs(east) + Math.abs(south) > 3 || Math.abs(east) == 3 || Math.abs(south) == 3
                ? null
                : SIDES[1 + Integer.signum(south)][1 + Integer.signum(east)];
    }

    /** Whether it can pass from one place on the map to another across a side, with no fence stopping any of its cells. */
    boolean isUnfenced(int x, int y, int dx, int dy) {
        CellSide side = side(x, y, dx, dy);
        if (side == null) {
            return false;
        }
        // Each edge that a larger body crosses is inside it before or after, and it cannot stand across a fence.
        if (!map.hasFences() || (size > 1 && canStand(x, y) && canStand(x + dx, y + dy))) {
            return true;
        }
        for (int row = y; row < y + size; row++) {
            for (int column = x; column < x + size; column++) {
                if ((map.fencesAt(column, row) & Fence.stopBit(side)) != 0) {
                    return false;
                }
            }
        }
        return true;
    }

    private int halfEast(int y) {
        int odd = (y + map.info().originY()) & 1;
        return grid == Grid.ODD_R ? odd : grid == Grid.EVEN_R ? 1 - odd : 0;
    }

    private int halfSouth(int x) {
        int odd = (x + map.info().originX()) & 1;
        return grid == Grid.ODD_Q ? odd : grid == Grid.EVEN_Q ? 1 - odd : 0;
    }

    private double under(int x, int y) {
        return x < 0 || y < 0 || x > lastX || y > lastY ? NEVER : prices[dearest.get(x, y)];
    }

    /** For each cell, the highest price in the line of the body's length that starts there. */
    private PagedGrid dearestInLine(PagedGrid cells, int dx, int dy) {
        return PagedGrid.of(
                map.width(),
                map.height(),
                prices.length,
                (x, y) -> {
                    int worst = (dx == 1 ? x > lastX : y > lastY) ? wall : 0;
                    for (int i = 0; i < size && worst != wall; i++) {
                        worst = Math.max(worst, cells.get(x + i * dx, y + i * dy));
                    }
                    return worst;
                },
                (x, y) -> cells.soleValue(x, y) == wall ? wall : PagedGrid.MIXED);
    }

    /** Makes walls of the places from which the body would cover both sides of a fence. */
    private void keepOff(Fence fence) {
        int x = fence.x() - map.info().originX();
        int y = fence.y() - map.info().originY();
        CellSide side = fence.side();
        dearest.fill(
                Math.max(0, x + (side == CellSide.EAST ? 2 : 1) - size),
                Math.max(0, y + (side == CellSide.SOUTH ? 2 : 1) - size),
                x + (side == CellSide.WEST ? 0 : 1),
                y + (side == CellSide.NORTH ? 0 : 1),
                wall);
    }
}
