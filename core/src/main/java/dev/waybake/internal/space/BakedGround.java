package dev.waybake.internal.space;

import dev.waybake.internal.util.IntIndex;
import dev.waybake.internal.util.PackedGrid;
import dev.waybake.map.Costs;
import dev.waybake.map.GridMap;
import dev.waybake.map.MapInfo;
import dev.waybake.map.Profile;
import dev.waybake.map.Terrain;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One profile's ground on a map without edits. It is immutable. */
public final class BakedGround implements Ground {
    private static final int TILE = 256;

    private final GridMap map;
    private final int width;
    private final int height;
    /** By kind of terrain, then a wall, for a body that hangs over the edge, and then any dearer prices beside walls. */
    private final int[] prices;
    /** The index of the price at each cell, unless the body is plain. */
    private final @Nullable PackedGrid bodies;

    public BakedGround(GridMap map, Profile profile) {
        this.map = map;
        width = map.width();
        height = map.height();
        Bodies body = Bodies.of(profile);
        int[] byKind = prices(map.info(), profile);
        IntStream besideWalls = Arrays.stream(byKind)
                .map(price -> price + body.besideWalls())
                .limit(body.margin() * (long) byKind.length);
        prices = IntStream.concat(Arrays.stream(Arrays.copyOf(byKind, byKind.length + 1)), besideWalls)
                .toArray();
        bodies = body.isPlain() ? null : priceBodies(body);
    }

    /** What each of the map's kinds costs this profile, in hundredths. */
    public static int[] prices(MapInfo map, Profile profile) {
        int[] prices = map.terrain().stream().mapToInt(Terrain::hundredths).toArray();
        for (Terrain price : profile.terrain()) {
            prices[map.kindNamed(price.name())] = price.hundredths();
        }
        return prices;
    }

    @Override
    public int cost(int x, int y) {
        return contains(x, y) ? prices[bodies == null ? map.kindAt(x, y) : bodies.get(x, y)] : Costs.WALL;
    }

    public boolean contains(int x, int y) {
        return (x | y) >= 0 && x < width && y < height;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    private PackedGrid priceBodies(Bodies body) {
        IntIndex distinct = new IntIndex();
        int[] indexOf = new int[prices.length];
        for (int index = 0; index < prices.length; index++) {
            indexOf[distinct.add(prices[index])] = index;
        }
        PackedGrid out = new PackedGrid(width, height, prices.length);
        int side = Math.min(TILE, Math.max(width, height));
        int stride = body.sideAround(side);
        int[] window = new int[stride * stride];
        Tiling tiles = new Tiling(width, height, TILE, 0);
        for (int tile = 0; tile < tiles.count(); tile++) {
            Box box = tiles.box(tile);
            body.price(map, prices, box.left(), box.top(), side, window);
            for (int y = 0; y < box.height(); y++) {
                for (int x = 0; x < box.width(); x++) {
                    out.set(box.left() + x, box.top() + y, indexOf[distinct.find(window[y * stride + x])]);
                }
            }
        }
        return out;
    }
}
