package dev.waybake.internal.live;

import dev.waybake.internal.space.Cell;
import dev.waybake.internal.util.LongList;
import dev.waybake.map.Costs;
import dev.waybake.map.GridMap;
import dev.waybake.map.Link;
import dev.waybake.map.Profile;
import org.jspecify.annotations.Nullable;

/** Reads one NPC's map from its layers: the original map, the world's edits, its own, and temporary walls. */
final class Layers {
    Overlay shared = Overlay.EMPTY;
    Overlay own = Overlay.EMPTY;
    final CellSet walls = new CellSet();

    /** The chunks along each side of the square that the bodies anchored in one chunk cover. */
    final int span;

    private final GridMap map;
    private final Links originalLinks;
    private final int[] prices;
    private final int size;
    private final int[] window;

    /** The prices are by kind of terrain, and the caller may change them. */
    Layers(GridMap original, Profile profile, int[] prices) {
        map = original;
        this.prices = prices;
        originalLinks = new Links(original.info(), profile);
        size = profile.size();
        span = (2 * Chunk.SIDE + size - 2) / Chunk.SIDE;
        window = new int[span * span * Chunk.CELLS];
    }

    /** The dearer of two costs, a wall being the dearest. */
    static int dearer(int first, int second) {
        return first == Costs.WALL || second == Costs.WALL ? Costs.WALL : Math.max(first, second);
    }

    /** The cost of one cell, without temporary walls. */
    int cellCost(int x, int y) {
        if (!contains(x, y)) {
            return Costs.WALL;
        }
        int value = own.value(Cell.at(x, y));
        value = value == Overlay.UNEDITED ? shared.value(Cell.at(x, y)) : value;
        return value == Overlay.UNEDITED ? terrain(x, y) : value;
    }

    /** Fills {@code out} with the cost of a body at each cell of a chunk. */
    void bodyCosts(int key, int[] out) {
        if (size == 1) {
            readChunk(Cell.x(key), Cell.y(key), out, 0, Chunk.SIDE);
            return;
        }
        int stride = span * Chunk.SIDE;
        for (int y = 0; y < stride; y += Chunk.SIDE) {
            for (int x = 0; x < stride; x += Chunk.SIDE) {
                readChunk(Cell.x(key) + x, Cell.y(key) + y, window, y * stride + x, stride);
            }
        }
        for (int y = 0; y < Chunk.SIDE + size - 1; y++) {
            for (int at = y * stride; at < y * stride + Chunk.SIDE; at++) {
                window[at] = dearestInLine(at, 1);
            }
        }
        for (int bit = 0; bit < Chunk.CELLS; bit++) {
            out[bit] = dearestInLine(Chunk.index(bit, 0, stride), stride);
        }
    }

    /** Appends the pairs of cells, one of them in this chunk, whose step is edited. */
    void listSteps(int key, LongList pairs) {
        shared.chunks.get(key).listSteps(pairs);
        own.chunks.get(key).listSteps(pairs);
    }

    boolean bansMove(int from, int to) {
        StepEdit lower = shared.step(from, to);
        StepEdit upper = own.step(from, to);
        return (lower != null && lower.bansMove()) || (upper != null && upper.bansMove());
    }

    /** The cheapest link from one cell to another. */
    @Nullable
    Link link(int from, int to) {
        StepEdit lower = shared.step(from, to);
        StepEdit upper = own.step(from, to);
        Link link = originalLinks.between(from, to);
        link = lower == null ? link : lower.over(link);
        return upper == null ? link : upper.over(link);
    }

    private int dearestInLine(int first, int step) {
        int cost = window[first];
        for (int i = 1; i < size; i++) {
            cost = dearer(cost, window[first + i * step]);
        }
        return cost;
    }

    private void readChunk(int left, int top, int[] out, int first, int stride) {
        for (int y = 0; y < Chunk.SIDE; y++) {
            for (int x = 0; x < Chunk.SIDE; x++) {
                out[first + y * stride + x] = contains(left + x, top + y) ? terrain(left + x, top + y) : Costs.WALL;
            }
        }
        if (contains(left, top)) {
            int key = Cell.at(left, top);
            shared.chunks.get(key).paint(out, first, stride);
            own.chunks.get(key).paint(out, first, stride);
            for (long walled = walls.maskOf(key); walled != 0; walled &= walled - 1) {
                out[Chunk.index(Long.numberOfTrailingZeros(walled), first, stride)] = Costs.WALL;
            }
        }
    }

    private int terrain(int x, int y) {
        return prices[map.kindAt(x, y)];
    }

    private boolean contains(int x, int y) {
        return (x | y) >= 0 && x < map.width() && y < map.height();
    }
}
