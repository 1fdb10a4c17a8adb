package dev.waybake.internal.space;

import dev.waybake.map.CellSide;
import dev.waybake.map.Costs;
import dev.waybake.map.Fence;
import dev.waybake.map.Grid;
import dev.waybake.map.GridMap;
import java.util.Arrays;

/** Works out a body's costs and {@link Stops} on a square of a map. It holds scratch, so each thread needs its own. */
public final class BodyWindow {
    /** Beside a cell's fences: it is cut off from the next cell of its row, or of its column. */
    private static final int CUT_ACROSS = 1 << 16;

    private static final int CUT_DOWN = 1 << 17;

    private final Bodies body;
    private final Grid grid;
    private int[] costs = {};
    private int[] fences = {};
    private boolean fenced;
    private int left;
    private int top;
    private int stride;

    /** The grid is counted from the map's top left. */
    public BodyWindow(Bodies body, Grid grid) {
        this.body = body;
        this.grid = grid;
    }

    /** Reads the costs of a square of single cells, row by row, at these prices by kind; off the map they are walls. */
    public static void readCosts(GridMap map, int[] prices, int left, int top, int side, int[] out) {
        Arrays.fill(out, 0, side * side, Costs.WALL);
        int x = Math.max(0, left);
        int count = Math.min(left + side, map.width()) - x;
        for (int y = Math.max(0, top); y < Math.min(top + side, map.height()); y++) {
            map.lookUpKinds(x, y, count, prices, out, (y - top) * side + x - left);
        }
    }

    /** Reads and prices all that decides the body's costs and stops on a square. */
    public void price(GridMap map, int[] prices, int squareLeft, int squareTop, int side) {
        read(
                map,
                prices,
                squareLeft - body.margin(),
                squareTop - body.margin(),
                body.sideAround(side),
                map.hasFences());
        price();
    }

    /** Reads a square of single cells, which the caller may change before it has them priced. */
    public void read(GridMap map, int[] prices, int squareLeft, int squareTop, int side, boolean withFences) {
        left = squareLeft;
        top = squareTop;
        stride = side;
        fenced = withFences;
        costs = costs.length < side * side ? new int[side * side] : costs;
        readCosts(map, prices, left, top, side, costs);
        if (fenced) {
            fences = fences.length < side * side ? new int[side * side] : fences;
            Arrays.fill(fences, 0, side * side, 0);
            for (int y = Math.max(0, top); y < Math.min(top + side, map.height()); y++) {
                for (int x = Math.max(0, left); x < Math.min(left + side, map.width()); x++) {
                    fences[index(x, y)] = map.fencesAt(x, y);
                }
            }
        }
    }

    /** The costs of the cells that were read, row by row. */
    public int[] cellCosts() {
        return costs;
    }

    /** Their fences likewise, if those were read. */
    public int[] cellFences() {
        return fences;
    }

    /** Where a cell that was read lies in those. */
    public int index(int x, int y) {
        return (y - top) * stride + x - left;
    }

    /** Turns single cells into bodies, for each anchor whose body and margin lie in the square. */
    public void price() {
        int count = stride * stride;
        if (fenced && body.size() > 1) {
            spreadFences(count);
        }
        for (int side = 1; side < body.size(); ) {
            int more = Math.min(side, body.size() - side);
            keepDearer(count, more);
            keepDearer(count, more * stride);
            side += more;
        }
        for (int at = 0; fenced && body.size() > 1 && at < count; at++) {
            costs[at] = fences[at] >= CUT_ACROSS ? Costs.WALL : costs[at];
        }
        // Each answer moves up and left, over a cell that no later one reads.
        for (int at = 0; body.besideWalls() > 0 && at < stride * (stride - 2) - 2; at++) {
            int own = costs[at + stride + 1];
            costs[at] = own != Costs.WALL && touchesWall(at + stride + 1) ? own + body.besideWalls() : own;
        }
    }

    /** What a body pays here, once priced. */
    public int cost(int x, int y) {
        return costs[index(x - body.margin(), y - body.margin())];
    }

    /** A body's stops here, once priced. */
    public int stops(int x, int y) {
        return Stops.of(grid, x, y, fenced ? fences[index(x, y)] : 0);
    }

    /** Copies what a body pays on a square, row by row. */
    public void copyCosts(int squareLeft, int squareTop, int side, int[] out) {
        for (int y = 0; y < side; y++) {
            System.arraycopy(
                    costs, index(squareLeft - body.margin(), squareTop + y - body.margin()), out, y * side, side);
        }
    }

    /** It touches a wall if it could not stand one step away. */
    private boolean touchesWall(int at) {
        int shape = grid.isHexagonal() ? Stops.of(grid, left + at % stride, top + at / stride, 0) : 0;
        return (isWall(at + 1)
                        | isWall(at + stride) << 1
                        | isWall(at - 1) << 2
                        | isWall(at - stride) << 3
                        | (isWall(at + stride + 1) << 4
                                        | isWall(at + stride - 1) << 5
                                        | isWall(at - stride - 1) << 6
                                        | isWall(at - stride + 1) << 7)
                                & ~shape)
                != 0;
    }

    private int isWall(int at) {
        return costs[at] - 1 >>> 31;
    }

    private void keepDearer(int count, int offset) {
        for (int at = 0; at < count - offset; at++) {
            costs[at] = Bodies.isCheaper(costs[at], costs[at + offset]) ? costs[at + offset] : costs[at];
        }
    }

    /** Gives each anchor the fences of all its body's cells, and the cuts between any two of them. */
    private void spreadFences(int count) {
        for (int at = 0; at < count; at++) {
            int across = fences[at] & Fence.stopBit(CellSide.EAST)
                    | (at + 1 < count ? fences[at + 1] & Fence.stopBit(CellSide.WEST) : 0);
            int down = fences[at] & Fence.stopBit(CellSide.SOUTH)
                    | (at + stride < count ? fences[at + stride] & Fence.stopBit(CellSide.NORTH) : 0);
            fences[at] |= (across == 0 ? 0 : CUT_ACROSS) | (down == 0 ? 0 : CUT_DOWN);
        }
        for (int side = 1; side < body.size() - 1; ) {
            int more = Math.min(side, body.size() - 1 - side);
            gather(count, more, -1);
            gather(count, more * stride, -1);
            side += more;
        }
        gather(count, 1, ~CUT_ACROSS);
        gather(count, stride, ~CUT_DOWN);
    }

    private void gather(int count, int offset, int mask) {
        for (int at = 0; at < count - offset; at++) {
            fences[at] |= fences[at + offset] & mask;
        }
    }
}
