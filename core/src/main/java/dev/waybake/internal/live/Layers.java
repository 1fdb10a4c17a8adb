package dev.waybake.internal.live;

import dev.waybake.internal.edit.Chunk;
import dev.waybake.internal.edit.Overlay;
import dev.waybake.internal.edit.StepEdit;
import dev.waybake.internal.space.Bodies;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.util.LongList;
import dev.waybake.map.Costs;
import dev.waybake.map.GridMap;
import dev.waybake.map.Link;
import dev.waybake.map.Profile;
import org.jspecify.annotations.Nullable;

/** Reads one NPC's map from its layers: the original map, the world's edits and its own. */
final class Layers {
    Overlay shared = Overlay.EMPTY;
    Overlay own = Overlay.EMPTY;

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

    /** The cost of one cell. */
    int cellCost(int x, int y) {
        if (!contains(x, y)) {
            return Costs.WALL;
        }
        int value = own.value(Cell.at(x, y));
        value = value == Overlay.UNEDITED ? shared.value(Cell.at(x, y)) : value;
        return value == Overlay.UNEDITED ? prices[map.kindAt(x, y)] : Overlay.price(value, prices);
    }

    /** Fills {@code out} with the cost of a body at each cell of a chunk. */
    void bodyCosts(int key, int[] out) {
        int stride = span * Chunk.SIDE;
        Bodies.read(map, prices, Cell.x(key), Cell.y(key), stride, window);
        for (int y = 0; y < stride; y += Chunk.SIDE) {
            for (int x = 0; x < stride && contains(Cell.x(key) + x, Cell.y(key) + y); x += Chunk.SIDE) {
                paintEdits(key + Cell.offset(x, y), y * stride + x, stride);
            }
        }
        Bodies.price(window, stride, size);
        for (int y = 0; y < Chunk.SIDE; y++) {
            System.arraycopy(window, y * stride, out, y * Chunk.SIDE, Chunk.SIDE);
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

    private void paintEdits(int key, int first, int stride) {
        shared.chunks.get(key).paint(prices, window, first, stride);
        own.chunks.get(key).paint(prices, window, first, stride);
    }

    private boolean contains(int x, int y) {
        return (x | y) >= 0 && x < map.width() && y < map.height();
    }
}
