package dev.waybake.internal.space;

import dev.waybake.internal.util.PackedGrid;
import dev.waybake.map.Costs;
import dev.waybake.map.GridMap;
import dev.waybake.map.MapInfo;
import dev.waybake.map.Profile;
import dev.waybake.map.Terrain;
import java.util.function.IntBinaryOperator;
import org.jspecify.annotations.Nullable;

/** One profile's ground on the map as it was baked. It is immutable. */
public final class BakedGround implements Ground {
    private final int width;
    private final int height;
    private final int[] prices;
    private final GridMap map;
    /** The dearest kind under a body at each cell; null for a body of one cell. */
    private final @Nullable PackedGrid bodyKinds;

    public BakedGround(GridMap map, Profile profile) {
        width = map.width();
        height = map.height();
        prices = prices(map.info(), profile);
        this.map = map;
        PackedGrid kinds = null;
        for (int side = 1; side < profile.size(); ) {
            int more = Math.min(side, profile.size() - side);
            kinds = dearestOfPairs(dearestOfPairs(kinds == null ? map::kindAt : kinds::get, more, 0)::get, 0, more);
            side += more;
        }
        bodyKinds = kinds;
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
        return contains(x, y) ? costInside(bodyKinds == null ? map.kindAt(x, y) : bodyKinds.get(x, y)) : Costs.WALL;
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

    private int costInside(int kind) {
        return kind < prices.length ? prices[kind] : Costs.WALL;
    }

    /** The kind past the last stands for a body that hangs over the edge, since a profile may walk on any real kind. */
    private PackedGrid dearestOfPairs(IntBinaryOperator kinds, int dx, int dy) {
        PackedGrid out = new PackedGrid(width, height, prices.length + 1);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                int here = kinds.applyAsInt(x, y);
                int there = contains(x + dx, y + dy) ? kinds.applyAsInt(x + dx, y + dy) : prices.length;
                boolean dearer = Integer.compareUnsigned(costInside(there) - 1, costInside(here) - 1) > 0;
                out.set(x, y, dearer ? there : here);
            }
        }
        return out;
    }
}
