package dev.waybake.internal.live;

import dev.waybake.internal.edit.Chunk;
import dev.waybake.internal.edit.StepEdit;
import dev.waybake.internal.space.Bodies;
import dev.waybake.internal.space.BodyWindow;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.util.LongList;
import dev.waybake.map.Costs;
import dev.waybake.map.Link;
import java.util.Arrays;

/** Fills a patch by holding one chunk of the layers against the bake. */
final class PatchReader {
    private final LiveMap map;
    private final Layers layers;
    private final int[] unedited = new int[Chunk.CELLS];
    private final LongList pairs = new LongList();

    PatchReader(LiveMap map, Layers layers) {
        this.map = map;
        this.layers = layers;
    }

    void read(Patch patch) {
        BodyWindow bodies = layers.bodies(patch.key);
        bodies.copyCosts(Cell.x(patch.key), Cell.y(patch.key), Chunk.SIDE, patch.costs);
        readCosts(patch);
        readStops(patch, bodies);
        readSteps(patch);
    }

    private void readCosts(Patch patch) {
        patch.changed = 0;
        patch.cheaper = 0;
        patch.least = Integer.MAX_VALUE;
        patch.uneven = 0;
        map.unedited.copyCosts(Cell.x(patch.key), Cell.y(patch.key), Chunk.SIDE, unedited);
        long wasOpen = Clutter.groundOf(unedited);
        long open = wasOpen;
        for (int bit = 0; bit < Chunk.CELLS; bit++) {
            int cost = patch.costs[bit];
            if (cost == unedited[bit]) {
                continue;
            }
            patch.changed |= 1L << bit;
            open ^= cost == Costs.WALL || unedited[bit] == Costs.WALL ? 1L << bit : 0;
            map.noteCost(cost);
            patch.uneven += cost == Costs.WALL || cost == map.unedited.bakedUsualCost ? 0 : 1;
            if (Bodies.isCheaper(cost, unedited[bit])) {
                patch.cheaper |= 1L << bit;
                patch.least = Math.min(patch.least, cost);
            }
        }
        patch.priced = patch.changed;
        patch.moreGround = Long.bitCount(open) - Long.bitCount(wasOpen);
        patch.moreCorners = Clutter.cornersOf(open) - Clutter.cornersOf(wasOpen);
    }

    private void readStops(Patch patch, BodyWindow bodies) {
        patch.isFenced = false;
        Arrays.fill(patch.stops, (byte) 0);
        for (int bit = layers.hasFences() || map.baked.hasStops() ? Chunk.CELLS - 1 : -1; bit >= 0; bit--) {
            int x = Cell.x(Chunk.cellAt(patch.key, bit));
            int y = Cell.y(Chunk.cellAt(patch.key, bit));
            int stops = map.contains(x, y) ? bodies.stops(x, y) : 0;
            int before = map.baked.stops(x, y);
            patch.stops[bit] = (byte) stops;
            if (stops != before) {
                patch.isFenced = true;
                patch.uneven++;
                patch.changed |= 1L << bit;
                patch.cheaper |= (before & ~stops) == 0 ? 0 : 1L << bit;
            }
        }
    }

    private void readSteps(Patch patch) {
        patch.steps.clear();
        patch.links.clear();
        patch.stepEnds = 0;
        patch.banEnds = 0;
        patch.hasNewLink = false;
        patch.hasOneWayStep = false;
        pairs.clear();
        layers.listSteps(patch.key, pairs);
        pairs.sort();
        for (int i = 0; i < pairs.size(); i++) {
            if (i == 0 || pairs.get(i) != pairs.get(i - 1)) {
                readStep(patch, StepEdit.first(pairs.get(i)), StepEdit.second(pairs.get(i)));
            }
        }
    }

    private boolean bansRealMove(int from, int to) {
        return layers.bansMove(from, to) && map.moveBetween(from, to) >= 0;
    }

    private void readStep(Patch patch, int from, int to) {
        Link link = layers.link(from, to);
        int now = StepEdit.hundredths(link);
        Link baked = map.bakedLinks.between(from, to);
        int before = StepEdit.hundredths(baked);
        boolean retagged = link != null && baked != null && !link.tag().equals(baked.tag());
        boolean oneWay = now != StepEdit.hundredths(layers.link(to, from));
        // Tags may open the way back alone, where an edit has removed a link that the bake did not have either.
        if (from != to && (now != before || retagged || bansRealMove(from, to) || (oneWay && map.permits.differ()))) {
            patch.steps.add(StepEdit.pair(from, to));
            patch.links.add(link);
            map.noteCost(link == null ? 0 : now);
            patch.hasNewLink |= now < before;
            patch.hasOneWayStep |= oneWay || bansRealMove(from, to) != bansRealMove(to, from);
            long ends = Chunk.keyOf(from) == patch.key ? 1L << Chunk.bitOf(from) : 0;
            ends |= Chunk.keyOf(to) == patch.key ? 1L << Chunk.bitOf(to) : 0;
            patch.stepEnds |= ends;
            patch.banEnds |= bansRealMove(from, to) ? ends : 0;
        }
    }
}
