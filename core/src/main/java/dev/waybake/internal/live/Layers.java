package dev.waybake.internal.live;

import dev.waybake.internal.edit.Chunk;
import dev.waybake.internal.edit.ChunkTrie;
import dev.waybake.internal.edit.Overlay;
import dev.waybake.internal.edit.StepEdit;
import dev.waybake.internal.edit.Terms;
import dev.waybake.internal.space.Bodies;
import dev.waybake.internal.space.BodyWindow;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.UsableLinks;
import dev.waybake.internal.util.IntList;
import dev.waybake.internal.util.LongList;
import dev.waybake.map.Costs;
import dev.waybake.map.Grid;
import dev.waybake.map.GridMap;
import dev.waybake.map.Link;
import dev.waybake.map.MapInfo;
import dev.waybake.map.Profile;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads one NPC's map from its layers: the original map, the world's edits and its own. */
final class Layers {
    Overlay shared = Overlay.EMPTY;
    Overlay own = Overlay.EMPTY;

    /** The cells, in whole chunks, before and after a chunk that decide what bodies anchored in it pay. */
    final int before;

    final int after;

    private final GridMap map;
    private final Profile profile;
    private final boolean[] blocksSight;
    private final int[] prices;
    private final BodyWindow window;
    /** By chunk: the pairs of cells, one of them in it, that the original map or the profile joins by a tagged link. It is filled when a tag first matters. */
    private final Map<Integer, LongList> taggedPairs = new HashMap<>();

    private List<String> denied;
    private Links originalLinks;

    /** The prices are by kind of terrain, and the caller may change them. It lends the profile's links on that map, if it has them. */
    Layers(GridMap original, Profile profile, Grid grid, int[] prices, @Nullable Links links) {
        map = original;
        this.prices = prices;
        this.profile = profile;
        denied = profile.denied();
        originalLinks = links != null ? links : linksNow();
        blocksSight = new boolean[prices.length];
        for (int kind = 0; kind < original.info().terrain().size(); kind++) {
            blocksSight[kind] = original.info().terrain().get(kind).blocksSight();
        }
        Bodies body = Bodies.of(profile);
        before = body.margin() * Chunk.SIDE;
        after = body.size() - 1 + body.margin() + Chunk.SIDE - 1 & -Chunk.SIDE;
        window = new BodyWindow(body, grid);
    }

    /** Takes an NPC's tags. If that changes what it is denied, it lists the chunks of the original tagged links and says so. */
    boolean deny(Terms terms, IntList keys) {
        List<String> now = terms.denied(profile);
        if (now.equals(denied)) {
            return false;
        }
        denied = now;
        originalLinks = linksNow();
        if (taggedPairs.isEmpty()) {
            UsableLinks.declared(map.info(), profile, List.of()).forEach(this::noteIfTagged);
        }
        taggedPairs.keySet().forEach(keys::add);
        return true;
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

    /** Appends the pairs of cells, one of them in this chunk, whose step is edited or has a tagged link. */
    void listSteps(int key, LongList pairs) {
        shared.chunks.get(key).listSteps(pairs);
        own.chunks.get(key).listSteps(pairs);
        LongList tagged = taggedPairs.isEmpty() ? null : taggedPairs.get(key);
        for (int i = 0; tagged != null && i < tagged.size(); i++) {
            pairs.add(tagged.get(i));
        }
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
        link = lower == null ? link : lower.over(link, denied);
        return upper == null ? link : upper.over(link, denied);
    }

    private Links linksNow() {
        return new Links(UsableLinks.onAnyGround(map.info(), profile, denied));
    }

    private void noteIfTagged(Link link) {
        int from = originalLinks.index.from(link);
        int to = originalLinks.index.to(link);
        for (int end : link.tag().isEmpty() ? new int[0] : new int[] {from, to}) {
            taggedPairs.computeIfAbsent(Chunk.keyOf(end), key -> new LongList()).add(StepEdit.pair(from, to));
        }
    }

    /** An overlay's value for a cell of the map, which is its kind if it is unedited. */
    private int value(int x, int y) {
        int value = own.value(Cell.at(x, y));
        value = value == Overlay.UNEDITED ? shared.value(Cell.at(x, y)) : value;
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
