package dev.waybake.internal.space;

import dev.waybake.internal.util.IntIndex;
import dev.waybake.internal.util.PagedGrid;
import dev.waybake.map.Costs;
import dev.waybake.map.Grid;
import dev.waybake.map.GridMap;
import dev.waybake.map.MapInfo;
import dev.waybake.map.Profile;
import dev.waybake.map.Terrain;
import java.util.function.Function;
import java.util.function.IntBinaryOperator;
import org.jspecify.annotations.Nullable;

/** One profile's ground on a map without edits. It is immutable. */
public final class BakedGround implements Ground {
    private final GridMap map;
    private final int width;
    private final int height;
    private final Grid grid;
    private final boolean hasStops;
    /** By kind of terrain. */
    private final int[] prices;
    /** All that the body can pay, a wall first, and the index of that at each cell, unless the body is plain. */
    private final IntIndex bodyPrices = new IntIndex();

    private final @Nullable PagedGrid bodies;
    /** Only for a larger body among fences. */
    private final @Nullable PagedGrid bodyStops;

    public BakedGround(GridMap map, Profile profile) {
        this.map = map;
        width = map.width();
        height = map.height();
        Bodies body = Bodies.of(profile);
        grid = map.info().grid().countedFrom(map.info().originX(), map.info().originY());
        hasStops = map.hasFences() || grid.isHexagonal();
        prices = prices(map.info(), profile);
        bodyPrices.add(Costs.WALL);
        for (int price : prices) {
            bodyPrices.add(price);
            bodyPrices.add(price == Costs.WALL ? price : price + body.besideWalls());
        }
        bodies = body.isPlain()
                ? null
                : bodyGrid(body, bodyPrices.size(), window -> (x, y) -> bodyPrices.find(window.cost(x, y)));
        bodyStops = body.size() > 1 && hasStops ? bodyGrid(body, 1 << Byte.SIZE, window -> window::stops) : null;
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
        if (!contains(x, y)) {
            return Costs.WALL;
        }
        return bodies == null ? prices[map.kindAt(x, y)] : bodyPrices.key(bodies.get(x, y));
    }

    @Override
    public int stops(int x, int y) {
        if (!hasStops || !contains(x, y)) {
            return 0;
        }
        return bodyStops == null ? Stops.of(grid, x, y, map.fencesAt(x, y)) : bodyStops.get(x, y);
    }

    @Override
    public boolean hasStops() {
        return hasStops;
    }

    /** Whether it is known that no body stands in the {@link GridMap#BLOCK} that holds this cell of the map. */
    public boolean isWallAround(int x, int y) {
        return isWallAround(map, prices, x, y);
    }

    /** The same at any prices by kind. */
    public static boolean isWallAround(GridMap map, int[] prices, int x, int y) {
        int kind = map.soleKindAround(x, y);
        return kind >= 0 && prices[kind] == Costs.WALL;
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

    /** What a reader takes from the priced window of each page. */
    private PagedGrid bodyGrid(Bodies body, int limit, Function<BodyWindow, IntBinaryOperator> reader) {
        BodyWindow window = new BodyWindow(body, grid);
        return PagedGrid.of(width, height, limit, reader.apply(window), (left, top) -> {
            // No body stands where its anchor cannot, but a fence there can still stop a cut corner.
            if (isWallAround(left, top) && !hasFencesNear(left, top)) {
                return 0;
            }
            window.price(map, prices, left, top, PagedGrid.SIDE);
            return PagedGrid.MIXED;
        });
    }

    /** A body that is anchored in a page may reach into the next ones. */
    private boolean hasFencesNear(int left, int top) {
        int right = Math.min(width - 1, left + PagedGrid.SIDE);
        int bottom = Math.min(height - 1, top + PagedGrid.SIDE);
        return map.hasFencesAround(left, top)
                || map.hasFencesAround(right, top)
                || map.hasFencesAround(left, bottom)
                || map.hasFencesAround(right, bottom);
    }
}
