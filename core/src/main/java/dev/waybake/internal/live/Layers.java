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

    /** The cells, in whole chunks, before and after a chunk that decide what bodies anchored in it pay. */
    final int before;

    final int after;

    private final GridMap map;
    private final Links originalLinks;
    private final int[] prices;
    private final Bodies body;
    private final int[] window;

    /** The prices are by kind of terrain, and the caller may change them. */
    Layers(GridMap original, Profile profile, int[] prices) {
        map = original;
        this.prices = prices;
        originalLinks = new Links(original.info(), profile);
        body = Bodies.of(profile);
        before = body.margin() * Chunk.SIDE;
        after = body.size() - 1 + body.margin() + Chunk.SIDE - 1 & -Chunk.SIDE;
        window = new int[stride() * stride()];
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
        int stride = stride();
        int left = Cell.x(key) - before;
        int top = Cell.y(key) - before;
        Bodies.read(map, prices, left, top, stride, window);
        for (int y = 0; y < stride; y += Chunk.SIDE) {
            for (int x = 0; x < stride; x += Chunk.SIDE) {
                if (contains(left + x, top + y)) {
                    paintEdits(Cell.at(left + x, top + y), y * stride + x, stride);
                }
            }
        }
        body.price(window, stride);
        int first = (before - body.margin()) * (stride + 1);
        for (int y = 0; y < Chunk.SIDE; y++) {
            System.arraycopy(window, first + y * stride, out, y * Chunk.SIDE, Chunk.SIDE);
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

    private int stride() {
        return before + Chunk.SIDE + after;
    }

    private void paintEdits(int key, int first, int stride) {
        shared.chunks.get(key).paint(prices, window, first, stride);
        own.chunks.get(key).paint(prices, window, first, stride);
    }

    private boolean contains(int x, int y) {
        return (x | y) >= 0 && x < map.width() && y < map.height();
    }
}
