package dev.waybake.internal.live;

import dev.waybake.internal.edit.Overlay;
import dev.waybake.internal.space.BakedGround;
import dev.waybake.internal.space.Bodies;
import dev.waybake.internal.space.BodyWindow;
import dev.waybake.internal.space.Ground;
import dev.waybake.map.Costs;
import dev.waybake.map.Grid;
import dev.waybake.map.GridMap;
import dev.waybake.map.Profile;
import java.util.Arrays;

/** The map without edits, at one NPC's prices for terrain. */
final class PricedGround implements Ground {
    /** The hundredths of each kind of terrain. */
    final int[] prices;

    private final int[] bakedPrices;
    private final BakedGround baked;
    private final GridMap map;
    private final Bodies body;
    private final BodyWindow window;
    /** The {@link #usualCost} at the profile's prices. */
    final int bakedUsualCost;

    /** Those of the kinds that {@link #reprice} last moved that became walls or ground. */
    long rewalled;

    private boolean repriced;
    private boolean cheapened;
    /** The range of the prices of the ground that the map has; 0 until it is wanted. */
    private int cheapest;

    private int dearest;

    PricedGround(GridMap map, Profile profile, Grid grid, BakedGround baked) {
        this.map = map;
        this.baked = baked;
        body = Bodies.of(profile);
        window = new BodyWindow(body, grid);
        bakedPrices = BakedGround.prices(map.info(), profile);
        prices = bakedPrices.clone();
        bakedUsualCost = usualCost();
    }

    /** Takes an NPC's hundredths by kind, {@link Overlay#UNEDITED} where it has none, and returns a bit, modulo 64, for each whose price moved. */
    long reprice(int[] own) {
        long moved = 0;
        rewalled = 0;
        cheapened = false;
        for (int kind = 0; kind < prices.length; kind++) {
            int price = kind < own.length && own[kind] != Overlay.UNEDITED ? own[kind] : bakedPrices[kind];
            moved |= price == prices[kind] ? 0 : 1L << kind;
            cheapened |= Bodies.isCheaper(price, bakedPrices[kind]);
            rewalled |= (price == Costs.WALL) == (prices[kind] == Costs.WALL) ? 0 : 1L << kind;
            prices[kind] = price;
        }
        repriced = !Arrays.equals(prices, bakedPrices);
        cheapest = 0;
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
        if (!repriced || !baked.contains(x, y)) {
            return baked.cost(x, y);
        }
        if (body.isPlain()) {
            return prices[map.kindAt(x, y)];
        }
        window.price(map, prices, x, y, 1);
        return window.cost(x, y);
    }

    /** Whether a body may stand anywhere in the {@link GridMap#BLOCK} that holds a cell. */
    boolean mayHaveGroundAround(int x, int y) {
        return !BakedGround.isWallAround(map, prices, x, y);
    }

    /** Copies the costs of a square, row by row. */
    void copyCosts(int left, int top, int side, int[] out) {
        if (body.isPlain()) {
            BodyWindow.readCosts(map, prices, left, top, side, out);
            return;
        }
        window.price(map, prices, left, top, side);
        window.copyCosts(left, top, side, out);
    }

    /** No ground costs less than this. */
    int cheapest() {
        if (cheapest == 0) {
            cheapest = Costs.MAX * Costs.ONE;
            dearest = 0;
            for (int kind = 0; kind < prices.length; kind++) {
                if (prices[kind] != Costs.WALL && map.hasKind(kind)) {
                    cheapest = Math.min(cheapest, prices[kind]);
                    dearest = Math.max(dearest, prices[kind] + body.besideWalls());
                }
            }
        }
        return cheapest;
    }

    /** No ground costs more than this; 0 if there is none. */
    int dearest() {
        cheapest();
        return dearest;
    }

    /** The cost by which ground counts as even: that of the cheapest. A map that is all wall is for digging, at cost 1. */
    int usualCost() {
        return dearest() == 0 ? Costs.ONE : cheapest;
    }

    boolean hasOneCost() {
        return dearest() <= cheapest;
    }
}
