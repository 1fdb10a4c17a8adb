package dev.waybake.internal.live;

import dev.waybake.internal.index.BakedProfile;
import dev.waybake.internal.space.BakedGround;
import dev.waybake.internal.space.Ground;
import dev.waybake.map.Costs;
import dev.waybake.map.GridMap;
import java.util.Arrays;

/** The baked map at one NPC's prices for terrain. */
final class PricedGround implements Ground {
    /** The hundredths of each kind of terrain. */
    final int[] prices;

    private final int[] bakedPrices;
    private final BakedGround baked;
    private final GridMap map;
    private final int size;
    /** What all of the baked ground costs, if the bake found it to be of one cost; else 0. */
    private final int onlyCost;

    private boolean repriced;
    private boolean cheapened;

    PricedGround(BakedProfile tables) {
        baked = tables.ground();
        map = tables.map();
        size = tables.profile().size();
        onlyCost = tables.evenCost();
        bakedPrices = BakedGround.prices(tables.map().info(), tables.profile());
        prices = bakedPrices.clone();
    }

    /** Whether the first cost is lower than the second, a wall being the dearest. */
    static boolean isCheaper(int cost, int than) {
        return Layers.dearer(cost, than) != cost;
    }

    /** Takes an NPC's hundredths by kind, {@link Overlay#UNEDITED} where it has none, and says if any price moved. */
    boolean reprice(int[] own) {
        boolean moved = false;
        cheapened = false;
        for (int kind = 0; kind < prices.length; kind++) {
            int price = kind < own.length && own[kind] != Overlay.UNEDITED ? own[kind] : bakedPrices[kind];
            moved |= price != prices[kind];
            cheapened |= isCheaper(price, bakedPrices[kind]);
            prices[kind] = price;
        }
        repriced = !Arrays.equals(prices, bakedPrices);
        return moved;
    }

    boolean isRepriced() {
        return repriced;
    }

    /** Whether any kind is cheaper than baked, so that baked distances bound nothing. */
    boolean isCheapened() {
        return cheapened;
    }

    @Override
    public int cost(int x, int y) {
        return repriced ? dearestUnderBody(x, y) : baked.cost(x, y);
    }

    /** Copies the costs of a rectangle, row by row. */
    void copyCosts(int left, int top, int width, int height, int[] out) {
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                out[y * width + x] = cost(left + x, top + y);
            }
        }
    }

    /** No ground costs less than this. */
    int cheapest() {
        int least = Costs.MAX * Costs.ONE;
        for (int price : prices) {
            least = price == Costs.WALL ? least : Math.min(least, price);
        }
        // The list of kinds may hold some that no cell has.
        return cheapened ? least : Math.max(least, onlyCost);
    }

    private int dearestUnderBody(int left, int top) {
        if (!baked.contains(left, top) || !baked.contains(left + size - 1, top + size - 1)) {
            return Costs.WALL;
        }
        int cost = 1;
        for (int y = top; y < top + size && cost != Costs.WALL; y++) {
            for (int x = left; x < left + size; x++) {
                cost = Layers.dearer(cost, prices[map.kindAt(x, y)]);
            }
        }
        return cost;
    }
}
