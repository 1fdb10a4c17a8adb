package dev.waybake;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.waybake.map.BakeOptions;
import dev.waybake.map.GridMap;
import dev.waybake.map.Link;
import dev.waybake.map.MapInfo;
import dev.waybake.map.Moves;
import dev.waybake.map.Profile;
import dev.waybake.map.Terrain;
import dev.waybake.testing.Reference;
import dev.waybake.testing.RouteChecks;
import dev.waybake.testing.Spot;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Maps at the edges of what is allowed: empty, tiny, as long as can be, and as dear as can be. */
class ExtremeMapsTest {
    private static final List<Profile> PROFILES = List.of(
            Profile.DEFAULT,
            Profile.DEFAULT.withMoves(Moves.FOUR),
            Profile.DEFAULT.withMoves(Moves.KNIGHT),
            Profile.DEFAULT.withSize(2));

    @Test
    void allWallAllOpenAndOneCell() {
        for (String drawing : List.of("#", ".", "###\n###", "....\n....\n....")) {
            GridMap map = GridMap.drawn(drawing);
            for (Profile profile : PROFILES) {
                checkCornerToCorner(map, profile, BakeOptions.of(profile));
            }
        }
    }

    @Test
    void theLongestSideWorksBothWays() {
        int side = MapInfo.MAX_SIDE;
        for (boolean wide : new boolean[] {true, false}) {
            GridMap.Builder map = GridMap.builder(wide ? side : 3, wide ? 3 : side);
            map.fill(0, 0, wide ? side : 3, wide ? 3 : side, Terrain.GROUND);
            for (int along = 50; along < side; along += 997) {
                map.fill(wide ? along : along % 2, wide ? along % 2 : along, wide ? 1 : 2, wide ? 2 : 1, Terrain.WALL);
            }
            for (Profile profile : PROFILES.subList(0, 2)) {
                checkCornerToCorner(map.build(), profile, BakeOptions.of(profile));
            }
        }
    }

    @Test
    void aRouteOfFarMoreThan32BitsIsExact() {
        GridMap.Builder winding = GridMap.builder(41, 41).fill(0, 0, 41, 41, new Terrain("tar", 999_999.99));
        for (int y = 1; y < 41; y += 2) {
            winding.fill(y % 4 == 1 ? 0 : 1, y, 40, 1, Terrain.WALL);
        }
        GridMap oneCost = winding.link(new Link(0, 0, 1, 0, 0.01)).build();
        GridMap twoCosts = winding.set(20, 20, Terrain.ofCost(0.02)).build();
        for (GridMap map : List.of(oneCost, twoCosts)) {
            double cost = checkCornerToCorner(map, Profile.DEFAULT, BakeOptions.DEFAULT.withSector(8));
            assertTrue(cost * 100 * 408 > 0x1p40, "cost " + cost);
        }
    }

    @Test
    void manyQueriesOutlastTheScratchsRange() {
        GridMap map = GridMap.builder(9, 2)
                .fill(0, 0, 9, 2, new Terrain("tar", 999_999.99))
                .set(4, 0, Terrain.WALL)
                .link(new Link(0, 1, 1, 1, 0.01))
                .link(new Link(8, 1, 7, 1, 0))
                .build();
        Navigator nav = RouteTables.bake(map).navigator();
        Reference reference = new Reference(map, Profile.DEFAULT);
        double[] distances = {reference.distance(0, 0, 5, 0), reference.distance(0, 0, 8, 0)};
        for (int query = 0; query < 300_000; query++) {
            assertEquals(distances[query % 2], nav.distance(0, 0, 5 + 3 * (query % 2), 0), 20);
        }
    }

    private static double checkCornerToCorner(GridMap map, Profile profile, BakeOptions options) {
        Navigator nav = RouteTables.bake(map, options).navigator();
        Reference reference = new Reference(map, profile);
        Spot last = new Spot(map.width() - profile.size(), map.height() - profile.size());
        RouteChecks.assertExact(reference, nav, new Spot(0, 0), last, profile.toString());
        RouteChecks.assertExact(reference, nav, last, new Spot(0, 0), profile.toString());
        return nav.distance(0, 0, last.x(), last.y());
    }
}
