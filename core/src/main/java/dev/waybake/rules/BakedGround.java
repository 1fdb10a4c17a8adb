package dev.waybake.rules;

import dev.waybake.map.Costs;
import dev.waybake.map.GridMap;
import dev.waybake.map.MapInfo;
import dev.waybake.map.Profile;
import dev.waybake.map.Terrain;
import dev.waybake.util.PackedGrid;

/** One profile's ground on the map as it was baked. It is immutable. */
public final class BakedGround implements Ground {
    private final int width;
    private final int height;
    private final int[] prices;
    private final PackedGrid cellKinds;
    /** The dearest kind under a body at each cell. */
    private final PackedGrid bodyKinds;

    public BakedGround(GridMap map, Profile profile) {
        width = map.width();
        height = map.height();
        prices = prices(map.info(), profile);
        cellKinds = map.kinds();
        PackedGrid kinds = cellKinds;
        for (int side = 1; side < profile.size(); ) {
            int more = Math.min(side, profile.size() - side);
            kinds = dearestOfPairs(dearestOfPairs(kinds, more, 0), 0, more);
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
        return contains(x, y) ? costInside(bodyKinds.get(x, y)) : Costs.WALL;
    }

    /** The cost of this one cell, whatever the body's size. */
    public int cellCost(int x, int y) {
        return contains(x, y) ? prices[cellKinds.get(x, y)] : Costs.WALL;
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

    /** The heap that this takes beside the map. */
    public long bytes() {
        return bodyKinds == cellKinds ? 0 : 8L * bodyKinds.words().length;
    }

    private int costInside(int kind) {
        return kind < prices.length ? prices[kind] : Costs.WALL;
    }

    /** The kind past the last stands for a body that hangs over the edge, since a profile may walk on any real kind. */
    private PackedGrid dearestOfPairs(PackedGrid kinds, int dx, int dy) {
        PackedGrid out = new PackedGrid(width, height, prices.length + 1);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                int here = kinds.get(x, y);
                int there = contains(x + dx, y + dy) ? kinds.get(x + dx, y + dy) : prices.length;
                boolean dearer = Integer.compareUnsigned(costInside(there) - 1, costInside(here) - 1) > 0;
                out.set(x, y, dearer ? there : here);
            }
        }
        return out;
    }
}
