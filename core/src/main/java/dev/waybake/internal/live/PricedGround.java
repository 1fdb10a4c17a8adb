package dev.waybake.internal.live;

import dev.waybake.internal.edit.Overlay;
import dev.waybake.internal.index.BakedProfile;
import dev.waybake.internal.space.BakedGround;
import dev.waybake.internal.space.Bodies;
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
    private final int[] body;
    /** What all of the baked ground costs, if the bake found it to be of one cost; else 0. */
    private final int onlyCost;

    private boolean repriced;
    private boolean cheapened;

    PricedGround(BakedProfile tables) {
        baked = tables.ground();
        map = tables.map();
        size = tables.profile().size();
        body = new int[size * size];
        onlyCost = tables.evenCost();
        bakedPrices = BakedGround.prices(tables.map().info(), tables.profile());
        prices = bakedPrices.clone();
    }

    /** Takes an NPC's hundredths by kind, {@link Overlay#UNEDITED} where it has none, and says if any price moved. */
    boolean reprice(int[] own) {
        boolean moved = false;
        cheapened = false;
        for (int kind = 0; kind < prices.length; kind++) {
            int price = kind < own.length && own[kind] != Overlay.UNEDITED ? own[kind] : bakedPrices[kind];
            moved |= price != prices[kind];
            cheapened |= Bodies.isCheaper(price, bakedPrices[kind]);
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
        return repriced ? repricedBody(x, y) : baked.cost(x, y);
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

    private int repricedBody(int left, int top) {
        Bodies.read(map, prices, left, top, size, body);
        Bodies.price(body, size, size);
        return body[0];
    }
}
