package dev.waybake.internal.live;

import dev.waybake.internal.edit.Chunk;
import dev.waybake.internal.edit.ChunkTrie;
import dev.waybake.internal.edit.Overlay;
import dev.waybake.internal.edit.StepEdit;
import dev.waybake.internal.space.Bodies;
import dev.waybake.internal.space.BodyWindow;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.util.IntIndex;
import dev.waybake.internal.util.IntList;
import dev.waybake.internal.util.LongList;
import dev.waybake.map.Costs;
import dev.waybake.map.Grid;
import dev.waybake.map.GridMap;
import dev.waybake.map.Link;
import dev.waybake.map.MapInfo;
import dev.waybake.map.Profile;
import org.jspecify.annotations.Nullable;

/** Reads one NPC's map from its layers: the original map, the world's edits and its own. */
final class Layers {
    /** The edits that the base holds. */
    final Overlay bakedIn;

    Overlay shared;
    Overlay own = Overlay.EMPTY;

    /** The cells, in whole chunks, before and after a chunk that decide what bodies anchored in it pay. */
    private final int before;

    private final int after;

    private final GridMap map;

    private final boolean[] blocksSight;
    private final int[] prices;
    private final Bodies body;
    private final BodyWindow window;
    private final Permits permits;
    /** For each chunk that has been asked about: the original kinds round it. */
    private final IntIndex sampledChunks = new IntIndex();

    private final LongList sampledKinds = new LongList();

    private final IntList listed = new IntList();

    /** The prices are by kind of terrain. The caller may change them, and the permits. */
    Layers(GridMap original, Overlay bakedIn, Profile profile, Grid grid, int[] prices, Permits permits) {
        this.bakedIn = bakedIn;
        shared = bakedIn;
        map = original;
        this.prices = prices;
        this.permits = permits;
        blocksSight = new boolean[prices.length];
        for (int kind = 0; kind < original.info().terrain().size(); kind++) {
            blocksSight[kind] = original.info().terrain().get(kind).blocksSight();
        }
        body = Bodies.of(profile);
        before = body.margin() * Chunk.SIDE;
        after = body.size() - 1 + body.margin() + Chunk.SIDE - 1 & -Chunk.SIDE;
        window = new BodyWindow(body, grid);
    }

    /** Whether the NPC's own edits may make some step cheaper than the world has it. */
    @SuppressWarnings("ReferenceEquality")
    boolean ownEditsMayHelp() {
        listed.clear();
        own.listDifferences(Overlay.EMPTY, listed);
        boolean may = own.fences.chunks() != ChunkTrie.EMPTY;
        while (!may && !listed.isEmpty()) {
            int key = listed.pop();
            Chunk chunk = own.chunks.get(key);
            may = chunk.addsLinks();
            for (long left = chunk.editedGround(); left != 0 && !may; left &= left - 1) {
                int cell = Chunk.cellAt(key, Long.numberOfTrailingZeros(left));
                may = Bodies.isCheaper(
                        Overlay.price(own.value(cell), prices),
                        Overlay.price(worldValue(Cell.x(cell), Cell.y(cell)), prices));
            }
        }
        return may;
    }

    MapInfo info() {
        return map.info();
    }

    /** Whether any layer may have a one-way fence. */
    boolean mayHaveOneWayFences() {
        return shared.fences.mayBeOneWay() || own.fences.mayBeOneWay() || map.countFences(true) > 0;
    }

    /** Whether one cell blocks sight; off the map it does. */
    boolean blocksSight(int x, int y) {
        int value = contains(x, y) ? value(x, y) : Costs.WALL;
        return value >= 0 ? value == Costs.WALL : blocksSight[Overlay.kindOf(value)];
    }

    /** Whether no kind that can be walked on blocks sight. */
    boolean isGroundClear() {
        boolean clear = true;
        for (int kind = 0; kind < prices.length; kind++) {
            clear &= prices[kind] == Costs.WALL || !blocksSight[kind];
        }
        return clear;
    }

    /** The fences of one cell. */
    int fencesAt(int x, int y) {
        return contains(x, y)
                ? own.fences.over(Cell.at(x, y), shared.fences.over(Cell.at(x, y), map.fencesAt(x, y)))
                : 0;
    }

    /** Whether any layer has fences, or has taken some down. */
    @SuppressWarnings("ReferenceEquality")
    boolean hasFences() {
        return map.hasFences() || shared.fences.chunks() != ChunkTrie.EMPTY || own.fences.chunks() != ChunkTrie.EMPTY;
    }

    /** The cost of one cell. */
    int cellCost(int x, int y) {
        return contains(x, y) ? Overlay.price(value(x, y), prices) : Costs.WALL;
    }

    /** Whether some edit, baked in or not, lies near enough to decide anything in a chunk. */
    boolean hasEditsAround(int key) {
        return hasEditsIn(
                Cell.at(Math.max(0, Cell.x(key) - before), Math.max(0, Cell.y(key) - before)),
                before + Chunk.SIDE + after);
    }

    boolean hasEditsIn(int corner, int side) {
        int left = Cell.x(corner);
        int top = Cell.y(corner);
        return own.isNear(left, top, side) || shared.isNear(left, top, side) || bakedIn.isNear(left, top, side);
    }

    /** A window, good until the next call, that has priced the bodies of a chunk. */
    BodyWindow bodies(int key) {
        int side = before + Chunk.SIDE + after;
        int left = Cell.x(key) - before;
        int top = Cell.y(key) - before;
        window.read(map, prices, left, top, side, hasFences());
        for (int y = top; y < top + side; y += Chunk.SIDE) {
            for (int x = left; x < left + side; x += Chunk.SIDE) {
                if (contains(x, y)) {
                    paint(shared, x, y, side);
                    paint(own, x, y, side);
                }
            }
        }
        window.price();
        return window;
    }

    /** Appends the pairs of cells, one of them in this chunk, whose step is edited. */
    void listSteps(int key, LongList pairs) {
        shared.chunks.get(key).listSteps(pairs);
        own.chunks.get(key).listSteps(pairs);
        bakedIn.chunks.get(key).listSteps(pairs);
    }

    boolean hasSteps(int key) {
        return shared.chunks.get(key).hasSteps()
                || own.chunks.get(key).hasSteps()
                || bakedIn.chunks.get(key).hasSteps();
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
        Link link = permits.between(from, to);
        link = lower == null ? link : lower.over(link, permits);
        return upper == null ? link : upper.over(link, permits);
    }

    /** The kinds whose prices decide how a chunk's edits differ from the base, while each stays a wall or ground. */
    long kindsPaidFor(int key) {
        if (!body.isPlain()) {
            return kindsAround(key);
        }
        long kinds = kindsPut(key);
        long cells =
                shared.chunks.get(key).editedGround() | own.chunks.get(key).editedGround() | bakedIn.editedCells(key);
        for (long left = cells; left != 0; left &= left - 1) {
            int cell = Chunk.cellAt(key, Long.numberOfTrailingZeros(left));
            kinds |= 1L << map.kindAt(Cell.x(cell), Cell.y(cell));
        }
        return kinds;
    }

    /** The kinds that a chunk's edits put down, and the original ones in every chunk that a body meets with them. */
    long kindsAround(int key) {
        int place = sampledChunks.add(key);
        if (place == sampledKinds.size()) {
            int margin = before + after;
            long kinds = 0;
            for (int y = Cell.y(key) - margin; y < Cell.y(key) + Chunk.SIDE + margin; y++) {
                for (int x = Cell.x(key) - margin; x < Cell.x(key) + Chunk.SIDE + margin; x++) {
                    kinds |= contains(x, y) ? 1L << map.kindAt(x, y) : 0;
                }
            }
            sampledKinds.add(kinds);
        }
        return sampledKinds.get(place) | kindsPut(key);
    }

    private long kindsPut(int key) {
        return shared.chunks.get(key).kinds()
                | own.chunks.get(key).kinds()
                | bakedIn.chunks.get(key).kinds();
    }

    /** An overlay's value for a cell of the map, which is its kind if it is unedited. */
    private int value(int x, int y) {
        int value = own.value(Cell.at(x, y));
        return value == Overlay.UNEDITED ? worldValue(x, y) : value;
    }

    private int worldValue(int x, int y) {
        int value = shared.value(Cell.at(x, y));
        return value == Overlay.UNEDITED ? Overlay.ofKind(map.kindAt(x, y)) : value;
    }

    private void paint(Overlay edits, int x, int y, int stride) {
        edits.chunks.get(Cell.at(x, y)).paint(prices, window.cellCosts(), window.index(x, y), stride);
        edits.fences.paint(Cell.at(x, y), window.cellFences(), window.index(x, y), stride);
    }

    private boolean contains(int x, int y) {
        return (x | y) >= 0 && x < map.width() && y < map.height();
    }
}
